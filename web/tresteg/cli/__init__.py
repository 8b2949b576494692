"""What never runs in the browser: command line, site build and solver."""
