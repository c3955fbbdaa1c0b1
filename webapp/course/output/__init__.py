"""Checking what a student’s program printed."""
