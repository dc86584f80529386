"""The save file, and what is derived from it."""

from importlib import import_module
from typing import TYPE_CHECKING

from .claims import MatchInUseError
from .errors import SaveError
from .job import Job, JobCancelledError
from .record import Record
from .store import Store

if TYPE_CHECKING:
    from .export import ExportError, export_history
    from .statistics import Leak, PastMatch, Statistics
else:

    def __getattr__(name: str) -> object:
        """Python asks here for a name that is missing, so the launch need not load these files."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        file = "export" if name in ("ExportError", "export_history") else "statistics"
        return getattr(import_module(f".{file}", __name__), name)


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
