"""Sound, which listens to the steps."""
