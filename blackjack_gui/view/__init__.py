"""Everything that is seen or heard. Only this package imports Tkinter or Pillow."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

# Programs may still import a module by its path in release 1.0.
_MOVED = {
    "animator": "table.animator",
    "painter": "table.painter",
    "layout": "table.layout",
    "controls": "table.controls",
    "felt": "table.felt",
    "sound": "audio.sound",
    "button": "widgets.button",
    "styles": "widgets.styles",
    "notice": "widgets.notice",
    "plain_dialog": "widgets.plain_dialog",
    "root": "desktop.root",
    "screen": "desktop.screen",
    "placement": "desktop.placement",
    "keys": "desktop.keys",
    "focus": "desktop.focus",
    "delay": "desktop.delay",
    "theme": "drawing.theme",
    "images": "drawing.images",
    "scene": "drawing.scene",
    "dialogs.chart": "drawing.graph",
}


class _OldPaths:
    """An import hook that answers an old path with the very module that moved."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        has_moved = name.startswith(f"{__name__}.") and _within_view(name) in _MOVED
        return ModuleSpec(name, self) if has_moved else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """Python makes a blank module, which `exec_module` then replaces."""

    def exec_module(self, module: ModuleType) -> None:
        new_path = _MOVED[_within_view(module.__name__)]
        sys.modules[module.__name__] = import_module(f".{new_path}", __name__)


def _within_view(name: str) -> str:
    return name.removeprefix(f"{__name__}.")


sys.meta_path.append(_OldPaths())
