"""All that exists only for programs written for an earlier release. The game uses none of it.

A module that has moved can still be imported by its old path. Where it has also lost some names,
the old path leads to a module in this folder that has them all.
"""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

_PREFIX = "blackjack_gui."

_MOVED = {
    "drill": "controller.drill",
    "duel": "_compat.duel",
    "former_wording": "_compat.wording",
    "narration": "view.audio.narration",
    "reasons": "controller.reasons",
    "steps": "controller.steps",
    "storage.database": "_compat.database",
    "wording": "_compat.wording",
    "view.animator": "view.table.animator",
    "view.button": "view.widgets.button",
    "view.chores": "view.save_notices",
    "view.controls": "view.table.controls",
    "view.delay": "view.desktop.delay",
    "view.dialogs.chart": "view.drawing.graph",
    "view.drawing.patches": "view.drawing.scene",
    "view.felt": "view.table.felt",
    "view.focus": "view.desktop.focus",
    "view.images": "view.drawing.images",
    "view.keys": "view.desktop.keys",
    "view.layout": "view.table.layout",
    "view.notice": "view.widgets.notice",
    "view.painter": "view.table.painter",
    "view.placement": "view.desktop.placement",
    "view.plain_dialog": "view.widgets.plain_dialog",
    "view.scene": "view.drawing.scene",
    "view.screen": "view.desktop.screen",
    "view.sound": "view.audio.sound",
    "view.styles": "view.widgets.styles",
    "view.theme": "view.drawing.theme",
}


class _OldPaths:
    """An import hook. Python asks it last, when it has found no file for a module's path."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        has_moved = name.startswith(_PREFIX) and name.removeprefix(_PREFIX) in _MOVED
        return ModuleSpec(name, self) if has_moved else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """Python makes a blank module, which `exec_module` then replaces."""

    def exec_module(self, module: ModuleType) -> None:
        new_path = _MOVED[module.__name__.removeprefix(_PREFIX)]
        sys.modules[module.__name__] = import_module(_PREFIX + new_path)


sys.meta_path.append(_OldPaths())
