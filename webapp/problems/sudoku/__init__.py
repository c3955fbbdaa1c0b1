"""Sudoku, 4 x 4 and 9 x 9."""
