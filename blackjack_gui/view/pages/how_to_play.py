"""How to play: the rules, each beside the cards that show it, and the keys."""

from ...language import _
from ...model import Card
from ...words import how_to_play as words
from ..audio import narration
from ..commands import Id
from ..desktop import keys
from ..drawing.geometry import Box, Point
from ..drawing.prose import Line, panel, write
from ..drawing.theme import GOLD, MIST, SLATE
from .page import Page

_KEYS, _FAIRNESS, _GAP = 292, 92, 8


class HowToPlay(Page):
    """Its keys come from the table of commands, so none can be left out."""

    command = Id.RULES

    def note(self) -> str:
        return words.goal()

    def spoken(self) -> list[str]:
        topics = (line for topic in words.topics().values() for line in topic.splitlines())
        return [*topics, words.fairness(), *(narration.named(*row) for row in self._keys())]

    def paint(self, room: Box) -> None:
        scene, divide = self.scene, room.right - _KEYS
        foot = room._replace(top=room.bottom - _FAIRNESS, right=divide - _GAP)
        width, height = (divide - room.left) / 2, (foot.top - room.top) / 3
        card = 76 / scene.text_zoom**0.7  # larger text takes its room from the cards
        blocks = {panel(scene, foot).inset(-4): [Line(words.fairness(), MIST, 17, gap=0)]}
        for place, (cards, topic) in enumerate(words.topics().items()):
            left, top = room.left + width * (place % 2), room.top + height * (place // 2)
            tile = Box(left, top, left + width - _GAP, top + height - _GAP)
            box, names = panel(scene, tile).inset(-6), cards.split()
            for number, name in enumerate(names):
                x = box.left + 2 + card * (0.5 + 0.44 * number / (len(names) - 1))
                scene.card(Point(x, box.centre.y), None if name == "?" else Card.parse(name), card)
            heading, text = topic.splitlines()
            lines = [Line(heading, GOLD, 19, bold=True, gap=0), Line(text, MIST, 17)]
            blocks[box._replace(left=box.left + 1.44 * card + 14)] = lines
        write(scene, blocks)
        self._paint_keys(panel(scene, room._replace(left=divide), _("Keys")))

    def _keys(self) -> list[tuple[str, str]]:
        commands = self.shell.commands.with_keys()
        return [*((keys.label(each.key), each.text) for each in commands), *words.other_keys()]

    def _paint_keys(self, box: Box) -> None:
        scene, rows, size = self.scene, self._keys(), 16 / self.scene.text_zoom**0.6
        widest = min(max(scene.text_width(key, size, bold=True) for key, _text in rows), 100) + 12
        divide = box.left + widest
        for place, (key, meaning) in enumerate(rows):
            y = box.top + box.height * (place + 0.5) / len(rows)
            width = min(max(28, scene.text_width(key, size, bold=True) + 12), widest)
            scene.box(cap := Box(divide - width, y - 14, divide, y + 14), SLATE, 6)
            scene.text(cap.centre, key, size, bold=True, room=width - 6)
            beside = Box(divide + 10, y - 16, box.right + 8, y + 16)
            write(scene, {beside: [Line(meaning, MIST, size, gap=0)]})
