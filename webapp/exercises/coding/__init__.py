"""Exercises that are judged by running a program. The browser runs it; the server never does."""
