"""Reading the mazes that people bring."""
