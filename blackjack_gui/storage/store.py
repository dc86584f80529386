"""What is saved and when: every move, the options, drill answers, and the match on the table."""

import sqlite3
from contextlib import closing, suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import TypeVar

from ..coach import Answer, Attempt, Summary
from ..language import _
from ..options import Options
from ..words import saving
from . import backup, choices, export, files, record, schema, summaries
from .errors import FAILURES, MatchInUseError, is_damage
from .record import Record, Row
from .save_file import SaveFile, Work

T = TypeVar("T")


class Store:
    """The saved games in one folder. `news` is for the caller to take.

    While the save cannot be used, `trouble` says why, and play waits in memory, where every reading
    finds it. Only `count`, `export`, `back_up` and `clear` raise, with one of `FAILURES`. They are
    slow, and may run on another thread.
    """

    def __init__(self, folder: Path) -> None:
        self.path, self.trouble = folder / files.SAVE, ""
        self.news: list[str] = []
        self.unsaved_matches: dict[Record, list[Row]] = {}
        self.unsaved_answers: list[Answer] = []
        self.unsaved_settings: dict[str, object] = {}
        self._file = SaveFile(self.path, self.news)
        self._on_table: Record | None = None
        self._claims: dict[int, sqlite3.Connection] = {}

    def save(self, played: Record) -> None:
        """Saves the match, as the one that is now on the table."""
        self.unsaved_matches[played] = played.rows()
        self.flush()
        with suppress(MatchInUseError):  # a save that was since replaced gave out this id too
            self.put_on_table(played)

    def save_answer(self, answer: Answer) -> None:
        self.unsaved_answers.append(answer)
        self.flush()

    def save_options(self, **changes: object) -> None:
        self.unsaved_settings.update(changes)
        self.flush()

    def flush(self) -> None:
        """Tries to save all that waits."""

        def write(db: sqlite3.Connection) -> None:
            for played, match_id in self._write_unsaved(db).items():
                played.id, played.stored = match_id, self.unsaved_matches.pop(played)
            self.unsaved_answers, self.unsaved_settings, self.trouble = [], {}, ""

        if self._has_unsaved():
            try:
                self._file.use(write, writes=True)
            except FAILURES as error:
                self._note_trouble(error)

    def put_on_table(self, played: Record | None) -> None:
        """Keeps other windows out of this match, and lets them have the one before."""
        match_id = played.id if played else None
        if match_id and match_id not in self._claims:
            try:
                self._claims[match_id] = files.lock(files.claim_of(self.path, match_id), seconds=0)
            except sqlite3.Error as error:
                raise MatchInUseError(_("Your match is open in another window.")) from error
        for other in [each for each in self._claims if each != match_id]:
            self._claims.pop(other).close()
        self._on_table = played

    def options(self) -> Options:
        query = "SELECT name, value FROM settings"
        return Options.from_settings(self._read(lambda db: dict(db.execute(query)), {}))

    def ids(self, seed: int, day: date | None = None) -> list[int]:
        """The matches with this seed, oldest first. With a `day`, only those begun on it."""
        condition = "seed = ? AND (? OR id IN (SELECT match_id FROM match_days WHERE day = ?))"
        return self._read(lambda db: record.ids(db, condition, seed, not day, str(day)), [])

    def recorded(self, match_id: int | None = None) -> Record | None:
        """That match, or with no id the one that was left on the table."""
        return self._read(partial(record.find, match_id=match_id), None)

    def hands_played(self, most: int, but: Record) -> int:
        """The hands of other matches in which the player has moved, counted up to `most`."""
        query = "SELECT 1 FROM hands WHERE moves != '' AND match_id IS NOT ? LIMIT ?"
        return len(self._read(lambda db: db.execute(query, (but.id, most)).fetchall(), []))

    def choices(self) -> list[Answer | Attempt]:
        """The latest that the player made, in matches and drills together, oldest first."""
        return self._read(choices.read, [])

    def summaries(self) -> list[Summary]:
        """Oldest first. Until `count` has caught up with a long history, it gives only a part."""
        return self._read(partial(summaries.read, tallies=[]), [])

    def count(self, on_progress: export.OnProgress) -> list[Summary]:
        """Every match's summary, oldest first. What it had to count is kept, even if it stops."""
        tallies: list[summaries.Tally] = []
        try:
            return self._on_copy(lambda db: summaries.read(db, tallies, on_progress))
        finally:
            if tallies and not self._has_unsaved():
                with suppress(*FAILURES):  # then they are counted again next time
                    self._file.use(partial(summaries.keep, tallies=tallies), writes=True)

    def export(self, file: Path, on_progress: export.OnProgress) -> int:
        """Writes every finished hand as CSV, and returns how many."""
        return self._on_copy(lambda db: export.write(db, file, self.path, on_progress))

    def back_up(self, may_set_aside: bool = True) -> None:
        """Checks the save and renews its backup."""
        if self.path.exists() and not self._has_unsaved():
            with closing(files.lock(files.backup_of(self.path))):
                if kept := self._on_copy(lambda db: backup.renew(db, self.path, may_set_aside)):
                    self.news.append(saving.replaced(self.path, kept))

    def clear(self) -> None:
        """Deletes the history from every file. The options stay, and so do matches in play."""
        if self._on_table and self._on_table.match.is_over:
            self.put_on_table(None)

        def delete(db: sqlite3.Connection) -> None:
            held = files.sweep_locks(self.path)
            unwanted = [(n,) for n in record.ids(db) if files.claim_of(self.path, n) not in held]
            db.execute("PRAGMA foreign_keys = ON")
            with db:
                db.executemany("DELETE FROM matches WHERE id = ?", unwanted)
                db.execute("DELETE FROM answers")
                files.delete_copies(self.path)  # first, or a crash could leave one to come back
            for played in self.unsaved_matches.keys() - {self._on_table}:
                del self.unsaved_matches[played]
            self.unsaved_answers.clear()
            db.execute("VACUUM")  # or the deleted rows would stay in the file's unused pages

        with closing(files.lock(files.backup_of(self.path))):
            self._file.use(delete, writes=True)

    def close(self) -> None:
        if self._on_table and self._on_table.id:
            self.unsaved_settings["table"] = self._on_table.id  # the last window to close wins
        self.flush()
        with suppress(*FAILURES):  # nobody is left to tell, so the next launch will
            self.back_up(may_set_aside=False)
        self.put_on_table(None)
        files.sweep_locks(self.path)

    def _has_unsaved(self) -> bool:
        return bool(self.unsaved_matches or self.unsaved_answers or self.unsaved_settings)

    def _write_unsaved(self, db: sqlite3.Connection) -> dict[Record, int]:
        """Writes it all in one transaction, and returns the id that each match has there."""
        with db:
            db.execute("BEGIN IMMEDIATE")
            ids = {
                each: record.write(db, each, rows) for each, rows in [*self.unsaved_matches.items()]
            }
            settings = [*(("table", each) for each in ids.values()), *self.unsaved_settings.items()]
            db.executemany(schema.SET, settings)
            for answer in self.unsaved_answers:
                choices.write(db, answer)
        return ids

    def _read(self, work: Work[T], otherwise: T) -> T:
        try:
            is_current = (
                not self._has_unsaved() and self._file.use(schema.version) == schema.VERSION
            )
            return self._file.use(work) if is_current else self._on_copy(work)
        except FAILURES as error:
            self._note_trouble(error)
            return otherwise

    def _on_copy(self, work: Work[T], may_recover: bool = True) -> T:
        """Does the work on a private copy that also has what waits, so that saving can go on."""
        try:
            with schema.in_memory() as copy:
                self._file.use(lambda db: self._write_unsaved(schema.copied(db, copy)))
                return work(copy)
        except FAILURES as error:
            if not (may_recover and is_damage(error)):
                raise
            with closing(files.lock(self.path)):
                self._file.recover(error)
        return self._on_copy(work, may_recover=False)

    def _note_trouble(self, error: Exception) -> None:
        self.trouble = self.trouble or saving.failure(saving.CANNOT_SAVE, self.path, error)
