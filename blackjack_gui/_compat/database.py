"""What `storage.database` offered in releases 1.0 and 1.1."""

# ruff: noqa: F401 (the names are here only to be imported)

from ..storage.copying import copy_aside, drafted, flush_to_disk
from ..storage.errors import (
    FAILURES,
    BrokenMatchError,
    DamagedSaveError,
    NewerSaveError,
    SaveError,
    cause,
    is_busy,
    is_damage,
)
from ..storage.opening import (
    check_pages,
    connect,
    is_blank,
    prepare,
    reading,
    scratch,
    snapshot,
    writing,
)
from ..storage.paths import FILE_NAME, delete, files
from ..storage.paths import backup_of as spare_of
from ..storage.schema import COLUMNS, VERSION, Rows, upgrade, version
