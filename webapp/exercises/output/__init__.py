"""Checking what a student's program printed.

`transcript` reads the text, `kinds` settles what it is, and `report` asks that kind's judge.
"""
