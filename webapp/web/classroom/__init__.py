"""The pages of a class: for its teacher, for its students, and for a lecture."""
