"""Reading, generating, editing, writing and encoding mazes."""
