"""The search, and the trace that every view reads. This package imports nothing else of ours."""
