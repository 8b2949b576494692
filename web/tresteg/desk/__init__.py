"""What runs at a desk and never in the browser: command line, site build and solver."""
