"""The save file, and what is derived from it."""

from importlib import import_module
from typing import TYPE_CHECKING

from .claims import MatchInUseError
from .errors import SaveError
from .job import Job, JobCancelledError
from .record import Record
from .store import Store

_LOADED_LATE = "clearing", "export", "rescue", "salvage", "statistics", "tally", "tally_cache"

if TYPE_CHECKING:
    from .export import ExportError, export_history
    from .statistics import Leak, PastMatch, Statistics
else:

    def __getattr__(name: str) -> object:
        """Python asks here for a name that is missing, so the launch need not load these files."""
        if name in __all__:
            file = "export" if name in ("ExportError", "export_history") else "statistics"
            return getattr(import_module(f".{file}", __name__), name)
        if name in _LOADED_LATE:
            return import_module(f".{name}", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "ExportError",
    "Job",
    "JobCancelledError",
    "Leak",
    "MatchInUseError",
    "PastMatch",
    "Record",
    "SaveError",
    "Statistics",
    "Store",
    "export_history",
]
