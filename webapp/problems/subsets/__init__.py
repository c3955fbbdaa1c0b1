"""All subsets of a list of items."""
