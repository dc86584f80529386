"""Keeps what a crash left beside one save away from a file that has since taken its place.

SQLite cannot tell whose a journal or a log is, and would write the old file's pages into the new.
"""

from pathlib import Path

from . import files

# Places in a database's header, from sqlite.org/fileformat.html.
_LOG_MODE, _COMMITS, _PAGES, _FILE_ID = slice(18, 20), slice(24, 28), slice(28, 32), slice(68, 72)
_HEADER_START = b"SQLite format 3\0"


def drop_if_foreign(save: Path) -> None:
    """If the save's header is damaged they stay, as they may have the page that mends it."""
    journal, log = files.beside(save, "-journal"), files.beside(save, "-wal")
    header = save.read_bytes()[:100] if files.size(journal) or files.size(log) else b""
    if header.startswith(_HEADER_START):
        if files.size(log) and header[_LOG_MODE] != b"\2\2":
            log.unlink()
        if files.size(journal) and not _is_journal_of(header, journal.read_bytes()):
            journal.unlink()


def _is_journal_of(header: bytes, journal: bytes) -> bool:
    """A journal has the file's old length, and the old version of each page that was to change."""
    if _HEADER_START not in journal:
        return header[_PAGES] == journal[16:20]
    old_header = journal[journal.index(_HEADER_START) :]
    commits_since = int.from_bytes(header[_COMMITS]) - int.from_bytes(old_header[_COMMITS])
    return header[_FILE_ID] == old_header[_FILE_ID] and commits_since in (0, 1)
