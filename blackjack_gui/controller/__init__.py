"""Between the rules and the window: commands come in, and steps to act out go to the view."""

from .controller import DOUBLE_CLICK, Controller, View

__all__ = ["DOUBLE_CLICK", "Controller", "View"]
