"""Tresteg: Sten Rydh's dice game about the pairs that make ten."""
