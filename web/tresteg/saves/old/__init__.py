"""Readers of the formats that earlier releases wrote. They give today's values."""
