"""Teachers, classes, attempts, votes and worksheets."""
