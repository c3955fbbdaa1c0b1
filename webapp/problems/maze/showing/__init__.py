"""What a stepper draws and says about a run through a maze."""
