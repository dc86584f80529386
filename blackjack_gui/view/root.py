"""Where another program gets a window in which to open the game."""

from .desktop.root import root_window

__all__ = ["root_window"]
