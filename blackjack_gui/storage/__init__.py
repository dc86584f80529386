"""The save file, and what is derived from it."""

from .database import SaveError, default_folder
from .export import ExportError, export_history
from .options import FELTS, SPEEDS, Options
from .record import Record
from .statistics import Leak, PastMatch, Statistics
from .store import Store

__all__ = [
    "FELTS",
    "SPEEDS",
    "ExportError",
    "Leak",
    "Options",
    "PastMatch",
    "Record",
    "SaveError",
    "Statistics",
    "Store",
    "default_folder",
    "export_history",
]
