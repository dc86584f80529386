"""Lists what the package offers: `python -m tests.released > tests/data/api-VERSION.txt`."""

import ast
import inspect
from enum import Enum
from importlib import import_module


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


def offered():
    """Each name in `__all__` of these packages, and each member of a class there."""
    for package in ("model", "coach", "storage"):
        for name in find(f"{package}:").__all__:
            yield f"{package}:{name}"
            thing = find(f"{package}:{name}")
            if inspect.isclass(thing) and not issubclass(thing, Enum):
                members = dict.fromkeys([*vars(thing), *attributes(thing)])
                public = (each for each in members if each[0] != "_" or each == "__init__")
                yield from (f"{package}:{name}.{member}" for member in public)


if __name__ == "__main__":
    for path in offered():
        print(path, *shape(find(path)))
