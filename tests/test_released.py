"""A program written against a release keeps working."""

import pytest

from .helpers import DATA
from .released import find, shape


@pytest.mark.parametrize("file", sorted(DATA.glob("api-*.txt")), ids=lambda file: file.stem)
def test_every_released_name_keeps_its_signature(file):
    pytest.importorskip("tkinter")
    broken = []
    for path, *released in map(str.split, file.read_text("utf-8").splitlines()):
        try:
            now = shape(thing := find(path))
        except (ImportError, AttributeError):
            broken.append(path)
            continue
        is_kept = len(now) >= len(released) and all(
            new in (old, f"{old}=") for old, new in zip(released, now, strict=False)
        )
        added = now[len(released) :]
        if not (is_kept and (hasattr(thing, "__members__") or all(n[-1] == "=" for n in added))):
            broken.append(f"{path} {released} {now}")
    assert broken == []


def test_a_module_at_its_old_path_is_the_one_that_moved():
    pytest.importorskip("tkinter")
    from blackjack_gui.view import root
    from blackjack_gui.view.desktop import root as moved

    assert root is moved
