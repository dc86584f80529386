"""Keeps what was played, and gives it back."""

from .errors import ExportError, MatchInUseError, SaveError
from .export import export_history
from .record import Record
from .store import Store

__all__ = ["ExportError", "MatchInUseError", "Record", "SaveError", "Store", "export_history"]
