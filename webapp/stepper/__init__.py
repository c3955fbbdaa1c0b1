"""The stepper: sessions that hold live runs, and what views show of them. It names no problem."""
