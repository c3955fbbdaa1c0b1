"""One module per kind of exercise, in kinds.py the list of them, and the output check."""
