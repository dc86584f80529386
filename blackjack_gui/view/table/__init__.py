"""The table: its canvas, its buttons, and the animation of steps."""

from .table_view import TableView

__all__ = ["TableView"]
