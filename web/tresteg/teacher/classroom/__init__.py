"""Her class: making it, sharing the lesson, scanning, and what the answers show."""
