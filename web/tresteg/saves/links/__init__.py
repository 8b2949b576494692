"""The class link that goes out, and the result link that comes back."""
