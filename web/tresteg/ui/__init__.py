"""The page: views that describe it, and the callbacks that wire it."""
