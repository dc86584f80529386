"""The shape of the project: its imports, its assets, its zip and its README."""

import ast
import doctest
import re
import runpy
import stat
import subprocess
import sys
import zipfile
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest
from PIL import Image

from blackjack_gui.model import Deck

from .helpers import ROOT

PACKAGE = ROOT / "blackjack_gui"
BUILD = "assets/desktop/build.py"
LAYERS = [
    {"__init__", "resources", "language", "options", "model"},
    {"coach", "shortcut"},
    {"words"},
    {"storage"},
    {"controller"},
    {"view"},
    {"report"},
    {"cli"},
    {"__main__"},
]
VIEW_LAYERS = [
    {"__init__", "drawing", "job", "error_log"},
    {"desktop"},
    {"widgets"},
    {"root", "launcher"},
    {"commands", "audio"},
    {"table"},
    {"shell"},
    {"dialogs"},
    {"pages"},
    {"command_table", "menus", "maintenance", "auto_deal"},
    {"window"},
]


def modules():
    """Each module's part of the package, its syntax tree, and the dotted names that it imports."""
    for file in PACKAGE.rglob("*.py"):
        tree, imported = ast.parse(file.read_text("utf-8")), []
        package = ".".join(file.parent.relative_to(ROOT).parts)
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                imported += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                source = resolve_name("." * node.level + (node.module or ""), package)
                imported += [f"{source}.{alias.name}" for alias in node.names]
        yield file.relative_to(PACKAGE).with_suffix("").parts, tree, imported


@pytest.mark.parametrize(("within", "layers"), [((), LAYERS), (("view",), VIEW_LAYERS)])
@pytest.mark.slow
def test_imports_run_one_way(within, layers):
    height, depth = {part: n for n, layer in enumerate(layers) for part in layer}, len(within)
    prefix = ".".join([PACKAGE.name, *within, ""])
    for path, _, imported in modules():
        if path[:depth] == within:
            ours = [name.split(".")[depth + 1] for name in imported if name.startswith(prefix)]
            assert [name for name in ours if height.get(name, 0) > height[path[depth]]] == [], path


@pytest.mark.slow
def test_no_modules_import_each_other_in_a_circle():
    imports = {".".join([PACKAGE.name, *path]): names for path, _, names in modules()}

    def source(name):
        """A name is a module itself, or comes from a module or from a package's `__init__`."""
        parent = name.rpartition(".")[0]
        options = name, f"{name}.__init__", parent, f"{parent}.__init__"
        return next((each for each in options if each in imports), None)

    graph = {module: set(map(source, names)) - {None} for module, names in imports.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(imports)


def test_the_folders_show_the_design():
    names = {each.name for each in PACKAGE.iterdir() if not each.name.startswith(("__", "."))}
    folders = {"model", "coach", "words", "storage", "controller", "view", "shortcut"}
    loose = {"cli.py", "language.py", "options.py", "report.py", "resources.py", "py.typed"}
    assert names == folders | loose | {"README.md", "CHANGELOG.md"}


@pytest.mark.slow
def test_each_public_class_has_a_docstring():
    classes = [
        node for _, tree, _ in modules() for node in tree.body if isinstance(node, ast.ClassDef)
    ]
    assert [c.name for c in classes if not (c.name[0] == "_" or ast.get_docstring(c))] == []


@pytest.mark.slow
def test_only_the_view_imports_tkinter_or_pillow():
    toolkit = re.compile(r"_?tkinter|PIL")
    assert {part for (part, *_), _, names in modules() if any(map(toolkit.match, names))} == {
        "view"
    }


@pytest.mark.slow
def test_the_view_never_holds_a_match_a_round_a_deck_or_a_store():
    secret = {"Match", "Round", "Deck", "Record", "Store", "Script", "Duel", "Drill"}
    secret |= {"_store", "_duel", "_drill"}
    for (part, *_), tree, imported in modules():
        if part == "view":
            names = {name.rpartition(".")[2] for name in imported}
            names |= {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
            assert not names & secret


@pytest.mark.slow
def test_all_53_cards_are_there_and_differ():
    for folder in ("cards", "cards/250", "cards/152"):
        pictures = set()
        for name in [*Deck.shuffled(0, 1).cards, "back"]:
            with Image.open(ROOT / "assets" / folder / f"{name}.png") as image:
                pictures.add(image.convert("RGBA").tobytes())
        assert len(pictures) == 53


@pytest.mark.slow
def test_plain_python_makes_a_source_zip_that_has_the_whole_project_and_nothing_else(
    tmp_path, monkeypatch
):
    monkeypatch.syspath_prepend(ROOT)  # as the script does, but undone afterwards
    with zipfile.ZipFile(runpy.run_path(str(ROOT / BUILD))["zip_source"](tmp_path)) as archive:
        archive.extractall(tmp_path / "unpacked")
    (project,) = (tmp_path / "unpacked").glob("blackjack-duel-*")
    (project / PACKAGE.name / ".DS_Store").write_text("Finder leaves one in each folder it opens")
    subprocess.run([sys.executable, "-S", project / BUILD, "source"], check=True)  # -S: no packages
    (made,) = (project / "dist").iterdir()
    with zipfile.ZipFile(made) as archive:
        names = [name.split("/", 1)[1] for name in archive.namelist() if "/" in name]
        beside = {e.filename: e.external_attr >> 16 for e in archive.infolist()[: -len(names)]}
    # Python's own unpacking took the marks off the programs, as Windows does.
    assert {name: stat.filemode(mode) for name, mode in beside.items()} == {
        "Play on Linux.sh": "-rwxr-xr-x",
        "Play on a Mac.command": "-rwxr-xr-x",
        "Play on Windows.cmd": "-rw-r--r--",
    }
    assert [name for name in names if "DS_Store" in name] == []
    visible = {name.split("/")[0] for name in names if not name.startswith(".")}
    files, folders = (
        {"pyproject.toml", "README.md", "TEST_PLAN.md"},
        {"assets", PACKAGE.name, "tests"},
    )
    assert visible == files | folders
    assert {"assets/cards/KS.png", "tests/data/save-v1.sqlite3", ".ci/run"} <= set(names)


def test_the_readmes_two_commands_are_scripts_that_any_terminal_can_start():
    blocks = re.findall(r"```sh\n(.*?)\n```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)
    assert blocks[:2] == ["python3 assets/start/start.py", "python3 tests/run.py"]


def test_the_readmes_python_example_is_true():
    text = (ROOT / "README.md").read_text("utf-8").replace("```", "\n")
    example = doctest.DocTestParser().get_doctest(text, {}, "README.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert (failed, attempted > 0) == (0, True)


def test_every_link_in_the_docs_leads_somewhere():
    pages = [*ROOT.glob("*.md"), *ROOT.glob("[a-z]*/**/*.md")]
    for page in pages:
        for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), (page, target)
    assert len(pages) >= 5
