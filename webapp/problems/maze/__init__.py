"""The maze: its search and rules, and making, reading and showing mazes."""
