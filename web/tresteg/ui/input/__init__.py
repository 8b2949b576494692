"""From the browser's events to taps: a few delegated listeners that live as long as the page."""
