"""All that is made to be printed."""
