"""The standalone builds' parts. A whole build is too slow here, so `.ci/run` makes that."""

import json
import os
import re
import runpy
import shutil
import struct
import subprocess
import sys
from importlib import import_module
from importlib.metadata import distribution
from itertools import product
from pathlib import Path
from unittest.mock import Mock

import pytest
from PIL import Image, ImageChops

from blackjack_gui import __version__

from .helpers import ROOT
from .process import command

DESKTOP = ROOT / "assets" / "desktop"


@pytest.fixture(autouse=True)
def scripts(monkeypatch):
    monkeypatch.syspath_prepend(DESKTOP)


@pytest.fixture
def recipe():
    return import_module("recipe")


@pytest.fixture
def notices():
    pytest.importorskip("PyInstaller")
    return import_module("notices")


def library(file, *needs):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(b"\0".join([b"\x7fELF", *(need.encode() for need in needs), b""]))
    return file


def noticed(notices, folder, *sources):
    notices.write(folder, sources)
    return " ".join((folder / "NOTICES.txt").read_text("utf-8").split())


@pytest.mark.slow
def test_the_notices_have_the_terms_of_python_and_of_each_wheel(notices, tmp_path):
    text = noticed(notices, tmp_path, Path(json.__file__), Path(Image.core.__file__))
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in text
    assert f"File: {Path(Image.core.__file__).name}" in text
    assert "Secret Labs AB" in text  # Pillow
    assert "Bootloader Exception" in text  # PyInstaller, whose launcher is in every build


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("tcl86t.dll", "Regents of the University of California"),
        ("libtk8.6.dylib", "Regents of the University of California"),
        ("VCRUNTIME140_1.dll", "MICROSOFT SOFTWARE LICENSE TERMS"),
        ("libffi-8.dll", "Anthony Green"),
        ("python311.dll", "Julian R Seward"),
        ("Python.framework/Versions/3.11/Python", "PYTHON SOFTWARE FOUNDATION"),
        ("prismatoid.libs/libgio-2-ce46001f.0.so.0", "GNU LESSER GENERAL PUBLIC LICENSE"),
    ],
)
@pytest.mark.slow
def test_a_library_that_comes_without_its_terms_gets_our_copy(notices, tmp_path, name, words):
    assert words in noticed(notices, tmp_path, library(tmp_path / name))
    assert notices.uncovered(tmp_path) == []


@pytest.mark.parametrize("name", ["libglib-2.so", "libgiomm-2.so", "libsigc-3.so", "libmount.so"])
@pytest.mark.slow
def test_an_lgpl_library_has_its_version_and_a_link_to_that_source(notices, tmp_path, name):
    text = noticed(notices, tmp_path, library(tmp_path / "prismatoid.libs" / name))
    assert re.search(r" (\d+\.\d+\.\d+) \(source: https://\S+-\1\.tar\.xz", text)


def test_another_version_of_the_speech_library_stops_the_build(notices, tmp_path, monkeypatch):
    monkeypatch.setattr(notices, "version", lambda _package: "99")
    with pytest.raises(SystemExit, match=r"The version of .*libglib"):
        notices.write(tmp_path, [library(tmp_path / "prismatoid.libs/libglib-2.so")])


def test_each_kept_licence_is_used_and_none_is_missing(notices):
    used = " ".join([notices.IN_PYTHON, *(copies for _, copies in notices.KEPT.values())])
    assert set(used.split()) == {file.stem for file in notices.LICENCES.iterdir()}


def test_a_debian_library_brings_its_terms_and_those_that_they_point_to(notices, tmp_path):
    found = list(Path("/lib").glob("*/libgcc_s.so.1"))
    if not (found and shutil.which("dpkg-query")):
        pytest.skip("this is not Debian or Ubuntu")
    text = noticed(notices, tmp_path, found[0])
    assert re.search(r"libgcc-s1 \S+ \(source: apt-get source gcc-\d+=\S+\) File: libgcc_s", text)
    assert "GNU GENERAL PUBLIC LICENSE Version 3, 29 June 2007" in text


def test_a_library_of_unknown_origin_stops_the_build(notices, tmp_path):
    with pytest.raises(SystemExit, match=r"No licence is known for .*libmystery"):
        notices.write(tmp_path, [library(tmp_path / "libmystery.so.1")])


def test_a_bundled_library_that_the_notices_leave_out_is_found(notices, tmp_path):
    library(tmp_path / "blackjack-duel")
    notices.write(tmp_path, [library(tmp_path / "_internal/zlib1.dll")])
    library(tmp_path / "_internal/deep/stowaway")
    assert notices.uncovered(tmp_path) == ["stowaway"]


def test_the_read_me_names_the_oldest_glibc_that_every_library_accepts(tmp_path):
    library(tmp_path / "blackjack-duel", "GLIBC_2.2.5", "GLIBC_2.9")
    library(tmp_path / "_internal/libtk.so", "GLIBC_2.35", "GLIBC_2.4", "GLIBCXX_3.4.29")
    (tmp_path / "NOTICES.txt").write_text("\0GLIBC_2.99")
    read_me = runpy.run_path(str(DESKTOP / "build.py"))["read_me"]
    assert "glibc 2.35 or later" in read_me(tmp_path, "linux")


@pytest.mark.parametrize(("system", "click"), [("win32", "Run anyway"), ("darwin", "Open Anyway")])
def test_the_read_me_says_what_to_click_when_the_system_warns(tmp_path, system, click):
    assert click in import_module("build").read_me(tmp_path, system)


@pytest.mark.parametrize(
    ("instead_of_the_window", "complaint"),
    [
        ("sys.exit(3)", "closed by itself, with status 3"),
        ("time.sleep(600)", r"its history has \[\]"),
    ],
)
@pytest.mark.slow
def test_a_game_that_plays_no_hand_fails_its_trial(
    monkeypatch, tmp_path, instead_of_the_window, complaint
):
    trial = import_module("trial")
    monkeypatch.setattr(trial, "SECONDS_TO_PLAY", 0 if "sleep" in instead_of_the_window else 60)
    monkeypatch.chdir(ROOT)
    before = f"import time\nif '--seed' in sys.argv: {instead_of_the_window}"
    with pytest.raises(SystemExit, match=complaint):
        trial.play_a_hand(command(before=before), tmp_path)


@pytest.mark.parametrize(("job", "tests"), [("linux", "checks"), ("others", "pytest")])
def test_a_game_is_handed_over_after_its_trial_and_before_the_tests(job, tests):
    yaml = pytest.importorskip("ruamel.yaml").YAML(typ="safe")
    steps = yaml.load(ROOT / ".github/workflows/build.yml")["jobs"][job]["steps"]
    *_, trial, upload, last = steps
    assert re.search(r"trial\.py|run standalone", trial["run"]) and tests not in trial["run"]
    assert "upload-artifact" in upload["uses"] and "if" not in upload
    assert tests in last["run"] and "continue-on-error" not in last


@pytest.mark.parametrize("users_own", [None, "/opt/mine"])
def test_the_standalone_games_children_get_the_users_own_libraries(monkeypatch, users_own):
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", users_own or "")
    if not users_own:
        monkeypatch.delenv("LD_LIBRARY_PATH_ORIG")
    monkeypatch.setenv("LD_LIBRARY_PATH", "/game/_internal")
    runpy.run_path(str(DESKTOP / "own_libraries.py"))
    assert os.environ.get("LD_LIBRARY_PATH") == users_own


def test_the_mac_app_has_the_games_version_and_a_folder_for_its_notices(
    recipe, monkeypatch, tmp_path
):
    bundle = Mock(side_effect=lambda _, name, **__: (tmp_path / name).mkdir())
    monkeypatch.setitem(sys.modules, "PyInstaller.building.osx", Mock(BUNDLE=bundle))
    recipe.wrap_as_app([], tmp_path)
    assert bundle.call_args.kwargs["version"] == __version__
    assert (tmp_path / "blackjack-duel" / "Blackjack Duel.app").is_dir()


def test_every_module_is_bundled_however_it_is_imported(recipe):
    assert {"blackjack_gui.view.dialogs", "blackjack_gui.view.pages.review"} <= {
        *recipe.own_modules()
    }


def test_speech_is_bundled_with_its_native_files(recipe):
    if not any(Path(folder, "prism").is_dir() for folder in sys.path):
        pytest.skip("prismatoid is not installed")
    ((pattern, place),) = recipe.speech_binaries()
    bundled = {f"{place}/{file.name}" for file in Path(pattern).parent.glob(Path(pattern).name)}
    files = distribution("prismatoid").files
    assert bundled == {file.as_posix() for file in files if "_native" in file.parts} != set()


@pytest.mark.skipif(sys.platform != "linux", reason="the release is made on Linux")
def test_the_release_gets_the_archives_of_the_systems_that_passed(tmp_path):
    yaml = pytest.importorskip("ruamel.yaml").YAML(typ="safe")
    jobs = yaml.load(ROOT / ".github/workflows/build.yml")["jobs"]
    assert "!cancelled()" in jobs["release"]["if"]
    assert jobs["others"]["strategy"]["fail-fast"] is False
    for file in ("linux/a.tar.xz", "linux/source.zip", "windows/b.zip", "windows/source.zip"):
        library(tmp_path / "built" / file)
    gh = 'GITHUB_REF_NAME=v2; gh() { echo "$@"; [ "$2" != view ]; }\n'
    script = ["bash", "-ec", gh + jobs["release"]["steps"][-1]["run"]]
    assert subprocess.check_output(script, cwd=tmp_path, text=True).splitlines()[1:] == [
        "release create v2 --generate-notes",
        "release upload v2 --clobber release/a.tar.xz release/b.zip release/source.zip",
    ]


def test_tk_finds_the_small_and_the_large_picture_in_the_windows_icon():
    icon = (ROOT / "assets/icon.ico").read_bytes()
    starts = [struct.unpack_from("<I", icon, 18 + 16 * entry)[0] for entry in range(icon[4])]
    # Tk 8.6 ignores the directory's sizes, and reads each entry's start as a bitmap's header.
    headers = {struct.unpack_from("<3I2H", icon, start) for start in starts}
    assert {(40, side, 2 * side, 1, 32) for side in (16, 32)} <= headers
    with Image.open(ROOT / "assets/icon.ico") as ico, Image.open(ROOT / "assets/icon.png") as png:
        for size in ((16, 16), (32, 32), (256, 256)):
            expected = png.resize(size, Image.Resampling.LANCZOS)
            assert ico.ico.getimage(size).tobytes() == expected.tobytes()


def test_the_pips_keep_clear_of_the_corner_index():
    for rank, suit in product(range(2, 11), "SHDC"):
        with Image.open(ROOT / f"assets/cards/250/{rank}{suit}.png") as card:
            lane = card.convert("RGBA").convert("RGB").crop((53, 10, 70, 340))
        paper = Image.new("RGB", lane.size, lane.getpixel((0, 0)))
        assert ImageChops.difference(lane, paper).getbbox() is None, (rank, suit)
