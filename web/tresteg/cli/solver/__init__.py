"""The exact solution of one player's race, with NumPy."""
