"""Lessons, listings, exercises and the diagnosis of answers."""
