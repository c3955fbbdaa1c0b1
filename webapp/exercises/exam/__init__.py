"""Exam-style exercises. Each has a new input in every round."""
