"""The table on screen: its views, and the screens that play on it."""
