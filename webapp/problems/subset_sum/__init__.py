"""The subsets of some numbers that add up to a target."""
