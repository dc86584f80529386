"""What is saved and when: every move, the options, drill answers, and the match on the table."""

import sqlite3
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

from ..coach import Answer, Attempt, Summary
from ..words import saving
from . import backup, choices, export, files, record, schema, summaries
from .errors import FAILURES, MatchInUseError, is_damage
from .record import Record, Row
from .save_file import SaveFile, T, Work
from .summaries import OnProgress, Tally

_SET = "INSERT INTO settings VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value"


class Store:
    """The saved games in one folder. `news` is for the caller to take.

    If the save cannot be used, `trouble` says why, and play waits in memory, where reads find it.
    Only the slow `count`, `export`, `back_up` and `clear` raise `FAILURES`, and suit any thread.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / files.SAVE
        self.trouble: Exception | None = None
        self.unsaved_matches: dict[Record, list[Row]] = {}
        self.unsaved_answers: list[Answer] = []
        self.unsaved_settings: dict[str, object] = {}
        self._file = SaveFile(self.path)
        self.news = self._file.news
        self._on_table: Record | None = None
        self._claims: dict[int, sqlite3.Connection] = {}

    def save(self, played: Record) -> None:
        """Saves the match, as the one that is now on the table."""
        self._on_table, self.unsaved_matches[played] = played, played.rows()
        self.flush()

    def save_answer(self, answer: Answer) -> None:
        self.unsaved_answers.append(answer)
        self.flush()

    def save_options(self, **changes: object) -> None:
        self.unsaved_settings |= {name: new for name, new in changes.items() if new is not None}
        self.flush()

    def flush(self) -> None:
        """Tries to save all that waits."""

        def write(db: sqlite3.Connection) -> None:
            for played, match_id in self._write_unsaved(db).items():
                played.id, played.stored = match_id, self.unsaved_matches.pop(played)
            self.unsaved_answers, self.unsaved_settings, self.trouble = [], {}, None

        try:
            if self._has_unsaved():
                self._file.use(write, writes=True)
        except FAILURES as error:
            self.trouble = error
        with suppress(MatchInUseError):  # a save that was since replaced gave out this id too
            self.put_on_table(self._on_table)

    def put_on_table(self, played: Record | None) -> None:
        """Keeps other windows out of this match, and lets them have the one before."""
        match_id = played.id if played else None
        if match_id and match_id not in self._claims:
            try:
                self._claims[match_id] = files.lock(self._claim_of(match_id), seconds=0)
            except sqlite3.Error as error:
                raise MatchInUseError(saving.match_in_use()) from error
        for other in self._claims.keys() - {match_id}:
            self._claims.pop(other).close()
        self._on_table = played

    def settings(self) -> dict[str, object]:
        return self._read(lambda db: dict(db.execute("SELECT name, value FROM settings")))

    def ids(self, seed: int | str, day: date | None = None) -> list[int]:
        """The matches with this seed, oldest first. With a `day`, only those begun on it."""
        condition = "seed = ? AND (? OR id IN (SELECT match_id FROM match_days WHERE day = ?))"
        return self._read(lambda db: record.ids(db, condition, seed, not day, str(day)))

    def recorded(self, match_id: int | None = None) -> Record | None:
        """That match, or with no id the one that was left on the table."""
        return self._read(lambda db: record.find(db, match_id))

    def hands_played(self, most: int, but: Record) -> int:
        """The hands of other matches in which the player has moved, counted up to `most`."""
        query = "SELECT 1 FROM hands WHERE moves != '' AND match_id IS NOT ? LIMIT ?"
        return len(self._read(lambda db: db.execute(query, (but.id, most)).fetchall()))

    def choices(self) -> list[Answer | Attempt]:
        return self._read(choices.read)

    def summaries(self, after_id: int = 0, and_ids: tuple[int, ...] = ()) -> list[Summary]:
        """Oldest first. Until `count` has caught up with a long history, it gives only a part."""
        which = f"id > {after_id} OR id IN ({', '.join(map(str, and_ids))})"
        return self._read(lambda db: summaries.read(db, which, tallies=[], on_progress=None))

    def count(self, on_progress: OnProgress) -> list[Summary]:
        """Every match's summary, oldest first. What it had to count is kept, even if it stops."""
        tallies: list[Tally] = []
        try:
            return self._on_copy(lambda db: summaries.read(db, "1", tallies, on_progress))
        finally:
            if tallies and not self._has_unsaved():
                with suppress(*FAILURES):  # then they are counted again next time
                    self._file.use(lambda db: summaries.keep(db, tallies), writes=True)

    def export(self, file: Path, on_progress: OnProgress) -> int:
        return self._on_copy(lambda db: export.write(db, file, self.path, on_progress))

    def back_up(self) -> None:
        """Checks the save and renews its backup, but not with what waits, which has no id yet."""
        if self.path.exists() and not self._has_unsaved():
            with closing(files.lock(files.backup_of(self.path))):
                if kept := self._on_copy(lambda db: backup.renew(db, self.path), and_unsaved=False):
                    self.news.append(lambda: saving.replaced(self.path, kept))

    def clear(self, on_progress: OnProgress, paused: Record | None) -> None:
        """Deletes the history from every file, apart from the matches in play and this one."""

        def delete(db: sqlite3.Connection) -> None:
            on_progress(0)  # the player may have cancelled while this waited for its turn
            if self._on_table and self._on_table.match.is_over:
                self.put_on_table(None)
            files.sweep_locks(self.path.parent)  # which leaves those of the matches in play
            others = record.ids(db, "id IS NOT ?", paused and paused.id)
            unwanted = [(each,) for each in others if not self._claim_of(each).exists()]
            with db:
                db.executescript("PRAGMA foreign_keys = ON; BEGIN EXCLUSIVE")
                # First, to make room on a full disk, and so that a crash leaves none to come back.
                for file in [file for each in files.COPIES for file in self.path.parent.glob(each)]:
                    file.unlink()
                db.executemany("DELETE FROM matches WHERE id = ?", unwanted)
                db.execute("DELETE FROM answers")
            for played in self.unsaved_matches.keys() - {self._on_table, paused}:
                del self.unsaved_matches[played]
            self.unsaved_answers.clear()
            with suppress(sqlite3.OperationalError):  # it needs room, and the history has gone
                db.execute("VACUUM")  # or the deleted rows would stay in the file's unused pages

        with closing(files.lock(files.backup_of(self.path))):
            self._file.use(delete, writes=True)

    def close(self) -> None:
        if self._on_table:  # again, in case the save has since been deleted or replaced
            self.save(self._on_table)
        with suppress(*FAILURES):  # nobody is left to tell, so the next launch will
            self.back_up()
        self.save_options(news="\n".join(tell() for tell in self.news) or None)  # likewise
        self.put_on_table(None)
        files.sweep_locks(self.path.parent)

    def _claim_of(self, match_id: int) -> Path:
        return self.path.with_name(f"match-{match_id}.lock")

    def _has_unsaved(self) -> bool:
        return bool(self.unsaved_matches or self.unsaved_answers or self.unsaved_settings)

    def _write_unsaved(self, db: sqlite3.Connection) -> dict[Record, int]:
        """Writes it all in one transaction, and returns the id that each match has there."""
        with db:
            db.execute("BEGIN IMMEDIATE")
            waiting = self.unsaved_matches.copy()  # another thread may add to it
            ids = {played: record.write(db, played, rows) for played, rows in waiting.items()}
            table = [("table", ids[played]) for played in ids if played is self._on_table]
            db.executemany(_SET, [*self.unsaved_settings.items(), *table])
            for answer in self.unsaved_answers:
                choices.write(db, answer)
        return ids

    def _fill(self, copy: sqlite3.Connection, save: sqlite3.Connection, and_unsaved: bool) -> None:
        save.backup(copy)
        schema.upgrade(copy)
        if and_unsaved:
            self._write_unsaved(copy)

    def _read(self, work: Work[T]) -> T:
        """If the save cannot be read, it reads what waits alone."""
        try:
            is_behind = self._has_unsaved() or self._file.use(schema.version) < schema.VERSION
            return self._on_copy(work) if is_behind else self._file.use(work)
        except FAILURES as error:
            self.trouble = error
        with schema.in_memory() as empty:
            self._write_unsaved(empty)
            return work(empty)

    def _on_copy(self, work: Work[T], and_unsaved: bool = True, may_mend: bool = True) -> T:
        """Does the work on a private copy, so that saving can go on."""
        try:
            with schema.in_memory() as copy:
                self._file.use(lambda db: self._fill(copy, db, and_unsaved))
                return work(copy)
        except FAILURES as error:
            if not (may_mend and is_damage(error)):
                raise
            broken = getattr(error, "match_id", None)
        # Meeting the damage in the file itself mends it, unless another window has just done so.
        self._file.use(lambda db: record.find(db, broken) if broken else schema.check(db))
        return self._on_copy(work, and_unsaved, may_mend=False)
