"""Lists what the package offers: `python -m tests.released > tests/data/api-VERSION.txt`."""

import ast
import inspect
import pkgutil
import re
import sys
from enum import Enum
from importlib import import_module

import blackjack_gui

_OF_THE_VIEW = {"view.root": ["root_window"], "view.window": ["Window"]}
_OF_THE_WINDOW = "__init__", "play", "notify", "quit"
_NOT_IMPORTABLE = "__main__", *(["shortcut.windows"] * (sys.platform != "win32"))


def shape(thing):
    """Its arguments, its fields or its members, in order. An optional one ends with `=`."""
    if inspect.isclass(thing) and issubclass(thing, Enum):
        return [member.name for member in thing]
    if inspect.isclass(thing) and hasattr(thing, "_fields"):
        return [name + "=" * (name in thing._field_defaults) for name in thing._fields]
    if inspect.isroutine(thing):
        parameters = inspect.signature(thing).parameters.values()
        return [each.name + "=" * (each.default is not each.empty) for each in parameters]
    return []


def attributes(kind):
    """The public names that a class's methods give to `self`. The class itself shows none."""
    trees = (ast.parse(inspect.getsource(each)) for each in kind.__mro__ if _is_ours(each))
    targets = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Attribute))
    stored = (each for each in targets if isinstance(each.ctx, ast.Store))
    names = {each.attr for each in stored if ast.unparse(each.value) == "self"}
    return sorted(name for name in names if not name.startswith("_"))


def _is_ours(kind):
    return kind.__module__.startswith("blackjack_gui")


def find(path):
    """What `module:Name.member` leads to, or None for an attribute that only instances have."""
    module, _, names = path.partition(":")
    thing = import_module(f"blackjack_gui.{module}".rstrip("."))
    for name in filter(None, names.split(".")):
        if not hasattr(thing, name) and inspect.isclass(thing) and name in attributes(thing):
            return None
        thing = getattr(thing, name)
    return thing


def paths():
    found = pkgutil.walk_packages(blackjack_gui.__path__, "blackjack_gui.")
    for name in ["", *(each.name.partition(".")[2] for each in found)]:
        if name not in _NOT_IMPORTABLE:
            yield f"{name}:"
            yield from _paths_in(name)


def _paths_in(module_name):
    module = find(module_name)
    source = inspect.getsource(module)
    for name, thing in vars(module).items():
        is_defined = re.search(rf"^(def|class) {name}\b", source, re.MULTILINE)
        is_constant = len(name) > 1 and any(f"\n{name}{end}" in source for end in (" =", ":"))
        is_offered = is_defined or is_constant or name in getattr(module, "__all__", ())
        if module_name.startswith("view"):
            is_offered = name in _OF_THE_VIEW.get(module_name, ())
        if is_offered and not name.startswith("_"):
            yield f"{module_name}:{name}"
            if is_defined and inspect.isclass(thing) and not issubclass(thing, Enum):
                members = [each for each in vars(thing) if each[0] != "_" or each == "__init__"]
                members += [each for each in attributes(thing) if each not in members]
                members = _OF_THE_WINDOW if name == "Window" else members
                yield from (f"{module_name}:{name}.{member}" for member in members)


if __name__ == "__main__":
    for path in paths():
        print(path, *shape(find(path)))
