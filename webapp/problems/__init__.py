"""One package per problem, what their boards share, and in kinds.py the list of them all."""
