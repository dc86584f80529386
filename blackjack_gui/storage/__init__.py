"""The save file, and what is derived from it."""

from .claims import MatchInUseError
from .errors import SaveError
from .export import ExportError, export_history
from .job import Job, JobCancelledError
from .record import Record
from .statistics import Leak, PastMatch, Statistics
from .store import Store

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
