"""All orders of a list of items."""
