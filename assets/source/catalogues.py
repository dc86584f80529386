"""Brings each catalogue up to date with the game's sentences, and compiles it."""

import io
import sys
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))

from blackjack_gui import COMMAND, NAME  # noqa: E402
from blackjack_gui.language import LANGUAGES  # noqa: E402

CODES = [code for code in LANGUAGES if code != "en"]
HEADER = f"""\
# {NAME}. This translation is model-written, and no native speaker has checked it.
# To correct it, change a msgstr and run: python assets/source/catalogues.py
# assets/README.md says how to add a language."""


def source_of(code: str) -> Path:
    return ROOT / "assets/locales" / code / "LC_MESSAGES" / f"{COMMAND}.po"


def sentences() -> Catalog:
    """All that the source marks for translation."""
    template = Catalog()
    found = extract.extract_from_dir(
        ROOT / "blackjack_gui",
        keywords={"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)},
        comment_tags=["Translators:"],
        strip_comment_tags=True,
    )
    for file, _line, text, comments, context in found:
        place = Path(file).as_posix(), 0
        template.add(text, None, [place], auto_comments=comments, context=context)
    return template


def read(code: str) -> Catalog:
    if not source_of(code).exists():
        return Catalog(code, project=NAME, fuzzy=False)
    with source_of(code).open("rb") as file:
        return pofile.read_po(file, code)


def compiled(catalogue: Catalog) -> bytes:
    mofile.write_mo(data := io.BytesIO(), catalogue)
    return data.getvalue()


def update(code: str, template: Catalog) -> None:
    catalogue, file = read(code), source_of(code)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    catalogue.header_comment = HEADER
    catalogue.last_translator = catalogue.language_team = "model-written"
    catalogue.msgid_bugs_address, catalogue.revision_date = "none", catalogue.creation_date
    for message in catalogue:
        message.flags.discard("python-format")  # Babel takes "% c" for one
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("wb") as text:
        pofile.write_po(text, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    file.with_suffix(".mo").write_bytes(compiled(read(code)))


if __name__ == "__main__":
    found = sentences()
    for each in sys.argv[1:] or CODES:
        update(each, found)
