"""Solved tables, opponents and hints."""
