"""The editor for boards of her own."""
