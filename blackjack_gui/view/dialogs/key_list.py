"""The list of keys, made from the table of commands."""

from ...language import _, pgettext
from ..audio import narration
from ..commands import Commands, Id
from ..desktop import keys
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import MIST, SLATE
from . import messages
from .dialog import Dialog, Host

_WIDTH = 672
_TOP, _ROW = 44, 36
_KEY_WIDTH = 104


def _rows(commands: Commands) -> list[tuple[str, str]]:
    return [
        *((keys.label(command.key), command.text) for command in commands.with_keys()),
        (pgettext("key", "Tab"), _("Go to the next button")),
        (pgettext("key", "Space"), _("Press that button")),
        (pgettext("key", "Enter"), _("Press that button, or deal")),
    ]


def show(host: Host) -> None:
    title, rows = host.commands[Id.KEYS].text, _rows(host.commands)
    in_column = (len(rows) + 1) // 2

    def paint(scene: Scene) -> None:
        messages.title(scene, title, _WIDTH)
        for place, (key, meaning) in enumerate(rows):
            column, row = divmod(place, in_column)
            left, y = column * (_WIDTH + 16) / 2, _TOP + _ROW * (row + 0.5)
            width = min(max(30, scene.text_width(key, 16, bold=True) + 18), _KEY_WIDTH)
            cap = Box(left + _KEY_WIDTH - width, y - 14, left + _KEY_WIDTH, y + 14)
            scene.box(cap, SLATE, 6)
            scene.text(cap.centre, key, 16, bold=True, anchor="center", room=width - 8)
            room = (_WIDTH - 16) / 2 - _KEY_WIDTH - 12
            scene.text(Point(cap.right + 12, y), meaning, 16, MIST, room=room)

    dialog = Dialog(host, title)
    words = [title, *(narration.named(*row) for row in rows)]
    dialog.open((_WIDTH, _TOP + _ROW * in_column), paint, words, dialog.close_button())
