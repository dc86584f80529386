"""On a table of any kind, size and language, nothing lies on top of anything else."""

from itertools import combinations, pairwise
from random import Random
from typing import NamedTuple

import pytest

from blackjack_gui import language
from blackjack_gui.controller import Controller
from blackjack_gui.controller.steps import Action, Table
from blackjack_gui.model import parse_stacks
from blackjack_gui.options import TEXT_SIZES
from blackjack_gui.view.drawing import theme
from blackjack_gui.view.drawing.geometry import CARD_HEIGHT, CARD_WIDTH, Box, Point

from ..helpers import DEALER_DRAWS, LOSE, TEN_CARD_DEALER, WIN
from ..stage import Stage

pytestmark = pytest.mark.slow

DECKS = [
    *(WIN, LOSE, DEALER_DRAWS, "AS 10H KD QC", "AS AH KD QC", "AS 10H AD 7C 2S 3H KD"),
    *("2S 10H 3D 7C 2H 4S 8C", "2S 10H 3D 7C 4S 5H KD", TEN_CARD_DEALER),
]
SHAPES = [(720, 500), (1100, 750), (720, 1100), (1920, 1020), (2400, 520)]


class Thing(NamedTuple):
    kind: str
    box: Box
    name: object


def random_steps(random):
    """Of a match, and then of a drill."""
    deck = "/".join(random.choices(DECKS, k=3))
    controller = Controller(None, parse_stacks(deck))
    is_known = random.random() < 0.5
    controller.assume(knows_the_game=is_known)
    controller.assume(coach=random.random() < 0.3, corrects=random.random() < 0.5)
    stage = Stage(controller, random.choice((999_999_999, 270101006)))
    for _ in range(60):
        random.choice([controller.hit] * 3 + [controller.stand, controller.hint])()
        controller.deal()
    controller.start_drill()
    while controller.can_move:
        stage.make(random.choice("HS"))
        controller.deal()
    return stage.steps


def things_in(scene, paint, monkeypatch):
    """All that `paint` draws, from the cloth upwards, in units."""
    from .sight import ink

    things, canvas = [], scene.canvas
    card, box, picture = scene.card, scene.box, scene.picture

    def note_card(at, which, width=CARD_WIDTH, turn=1, is_flying=False):
        things.append(Thing("card", Box.around(at, width, width * CARD_HEIGHT / CARD_WIDTH), which))
        card(at, which, width, turn, is_flying)

    def note_deck(at, width):
        size = width + 8, width * CARD_HEIGHT / CARD_WIDTH + 8
        things.append(Thing("deck", Box.around(at.moved(4, 4), *size), None))

    def note_box(place, colour, radius=0):
        things.append(Thing("box", place, colour))
        box(place, colour, radius)

    def note_picture(at, photo):
        size = (canvas.tk.call("image", side, photo) / scene.scale for side in ("width", "height"))
        things.append(Thing("picture", Box.around(at, *size), photo))
        picture(at, photo)

    with monkeypatch.context() as patch:
        for name, note in (("card", note_card), ("box", note_box), ("picture", note_picture)):
            patch.setattr(scene, name, note)
        patch.setattr(scene, "deck", note_deck)
        scene.images.edition += 1  # so that no part of the last frame is reused, unseen
        paint()
    for item in canvas.find_all():
        if canvas.type(item) == "text":
            place = Box(*(edge / scene.scale for edge in ink(canvas, item)))
            things.append(Thing("words", place, canvas.itemcget(item, "text")))
    return things


def clashes(things, is_moving):
    """A box may be the ground of what lies wholly on it, and cards may fan out over each other."""
    from .sight import overlap

    for under, over in combinations(things, 2):
        corners = Point(*over.box[:2]), Point(*over.box[2:])
        is_ground = under.kind == "box" and all(map(under.box.inset(-1).holds, corners))
        is_fan = under.kind == over.kind == "card" and abs(under.box.top - over.box.top) < 10
        matters = over.kind == "words" or not is_moving  # a moving card may pass over anything else
        is_allowed = is_ground or is_fan or not matters
        if overlap(under.box.inset(0.8), over.box.inset(0.8)) and not is_allowed:
            yield under, over


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_no_card_frame_chip_badge_or_word_covers_another(launch, monkeypatch, code):
    from blackjack_gui.view.table import painter
    from blackjack_gui.view.table.animator import Motion
    from blackjack_gui.view.table.layout import Layout

    player, random = launch(WIN, language=code), Random(code)
    scene, commands = player.window.table.scene, player.window.commands
    for size in TEXT_SIZES * 2:
        layout = Layout(*random.choice(SHAPES), size / 100)
        scene.scale, scene.text_zoom = layout.scale, layout.text_zoom
        scene.images.start_afresh(layout.scale)
        pairs = list(pairwise(random_steps(random)))
        endings = [pair for pair in pairs if pair[1].action is Action.END_MATCH]
        for before, step in [*random.sample(pairs, 14), *endings, pairs[-1]]:
            table = step.table
            if not (table.quiz or table.ending):
                table = table._replace(points=random.randrange(1, 10))
            pictures = [(table, ())]
            if step.action is not Action.SHOW and step.action is not Action.JUDGE:
                pictures.append((before.table, [Motion(step, random.random())]))
            for shown, moving in pictures:
                picture = painter.Picture(shown, moving, theme.FELTS["green"])
                paint = lambda: painter.paint(scene, layout, commands, picture)  # noqa: B023, E731
                things = things_in(scene, paint, monkeypatch)
                assert list(clashes(things, bool(moving))) == [], (layout.scale, size, picture)
                words = (each.box for each in things if each.kind == "words")
                assert all(0 <= each.left < each.right <= layout.width for each in words)


@pytest.mark.parametrize("size", TEXT_SIZES)
def test_in_a_tall_window_no_total_reaches_the_label_of_a_tray(size):
    layout = pytest.importorskip("blackjack_gui.view.table.layout").Layout(720, 1100, size / 100)
    half_a_badge, half_a_label = 34 * layout.text_zoom, 13
    for seat, tray in zip(layout.seats(Table(hand=1, points=5)), layout.trays, strict=True):
        assert abs(tray.label.y - seat.y) >= half_a_badge + half_a_label
