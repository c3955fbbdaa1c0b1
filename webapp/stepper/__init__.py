"""The stepper: sessions that hold live runs, and what each view shows of them."""
