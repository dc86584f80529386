"""The table: its canvas, its buttons, and the animation of steps."""
