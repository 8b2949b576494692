"""A class: its pupils, its facts, how they merge, and advice. No screens and no bytes."""
