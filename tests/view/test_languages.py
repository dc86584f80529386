"""Every word in the window is translated, and fits."""

import gettext
import re
from itertools import combinations

import pytest

from blackjack_gui import NAME, language
from blackjack_gui.coach import play_by_advice
from blackjack_gui.language import LANGUAGES
from blackjack_gui.model import Match

from ..helpers import TEN_CARD_DEALER, finished
from ..storage.history import store_matches

pytestmark = pytest.mark.slow

HANDS = f"AS 10H 6D 7C 9S KD / AS AH KD QC / {TEN_CARD_DEALER} / 2S 10H 3D 7C 2H 4S 3C"
SMALLEST = "720x500"


def every_table(launch, **options):
    """Yields the player at each state of the table."""
    player = launch(HANDS, seed=999_999_999, speed="off", geometry=SMALLEST, **options)
    for keys in ("", "c", "hh", "d", "ds", "dhhh"):
        player.press(*keys)
        yield player
    player.window.set_options(coach=True)
    for keys in ("dh", "hd"):
        player.press(*keys)
        yield player
    player.is_patient = False
    player.controller.start_drill()
    yield player
    while player.controller.can_move:
        player.controller.hit()
        if player.table.remark.is_right is False and player.table.quiz.marks.count(False) == 1:
            yield player
        player.controller.deal()
    yield player


def every_page_and_dialog(launch, folder, **options):
    from blackjack_gui.view import dialogs, pages
    from blackjack_gui.view.commands import Id

    player = launch(speed="off", geometry=SMALLEST, seed=7, **options)
    for name in (Id.STATISTICS, Id.PAST_MATCHES):  # with nothing played
        player.run(name)
        yield player
    player = launch(HANDS, speed="off", geometry=SMALLEST, **options)
    player.press(*"hhddsdhhh", "r")
    for key in ("Right", "Right", "Right"):  # to the longest hands
        yield player
        player.press(key)
    yield player
    (begun := Match(270101006)).stand()
    played = [finished(seed, hit_below=13 + seed) for seed in range(6)]
    store_matches(folder, begun, play_by_advice(999_999_999), play_by_advice(1), *played)
    player = launch(speed="off", geometry=SMALLEST, **options)
    yield player
    for name in pages.BY_COMMAND:
        player.run(name)
        yield player
        player.press("Escape")
    player.controller.new_match(7)  # New match asks only about a match that is unfinished
    for name in dialogs.BY_COMMAND.keys() - {Id.EXPORT, Id.ADD_ICON}:
        dialogs.BY_COMMAND[name](player.window)
        player.wait_until(player.dialog.winfo_viewable)
        yield player
        player.dialog.close()
    player.controller.play_todays_match()
    while not player.table.ending:
        player.controller.stand()
        player.controller.deal()
    yield player


def every_state(launch, folder, **options):
    yield from every_table(launch, **options)
    yield from every_page_and_dialog(launch, folder, **options)


class Mumble(gettext.NullTranslations):
    """Turns every letter outside the blanks into one that English lacks."""

    def gettext(self, text):
        return re.sub(r"(\{\w+\})|[A-Za-z]", lambda found: found[1] or "ñ", text)

    def ngettext(self, _one, many, _count):
        return self.gettext(many)

    def pgettext(self, _context, text):
        return self.gettext(text)


def test_no_text_on_the_table_on_a_page_in_a_menu_or_in_a_dialog_bypasses_translation(
    launch, folder, monkeypatch
):
    from .sight import words_in

    monkeypatch.setattr(gettext, "translation", lambda *_: Mumble())
    texts = set()
    for player in every_state(launch, folder, language="de"):
        texts |= {player.front.title(), *player.buttons()}
        texts |= {words.text for words, _ in words_in(player.front)}
    for title, menu in player.menus().items():
        entries = (n for n in range(menu.index("end") + 1) if menu.type(n) != "separator")
        texts |= {title, *(menu.entrycget(place, "label") for place in entries)}
    plain = {text.replace(NAME, "") for text in texts - set(LANGUAGES.values())}
    assert len(plain) > 200
    without_keys = (re.sub("Command|Control", "", text) for text in plain)
    assert {text for text in without_keys if re.search("[A-Za-z]{2}", text)} == set()


def clipped_labels(player):
    """Those of the buttons."""
    from .sight import box_of

    tk, window = player.root.tk, box_of(player.front)

    def width(font, text):
        return int(tk.call("font", "measure", font, text))

    for text, button in player.buttons().items():
        font = tk.call("ttk::style", "lookup", button["style"], "-font")
        is_inside = window.left <= box_of(button).left and box_of(button).right <= window.right
        is_legible = -int(tk.splitlist(font)[1]) >= 8
        if not (is_inside and is_legible and width(font, text) < button.winfo_width() - 8):
            yield text


@pytest.mark.parametrize(("code", "size"), [*((code, 100) for code in LANGUAGES), ("de", 150)])
def test_nothing_is_clipped_or_overlaps_in_the_smallest_window(launch, folder, code, size):
    from .sight import overlap, words_in

    for player in every_state(launch, folder, language=code, text_size=size):
        player.root.update()
        words = [each for each, _colour in words_in(player.front)]
        assert [each.text for each in words if not each.is_whole or 0 < each.size < 8] == []
        assert [(a.text, b.text) for a, b in combinations(words, 2) if overlap(a.box, b.box)] == []
        assert list(clipped_labels(player)) == []


def test_a_language_takes_effect_at_once_keeps_the_keys_and_is_remembered(launch):
    player = launch(seed=7)
    player.choose("Options", "Deutsch")
    question = language._("You have {total}. Hit or stand?").format(total=16)
    assert ("You have" in question, player.sees(question)) == (False, True)
    assert ("Game" in player.menus(), "Hit" in player.buttons()) == (False, False)
    player.press("s")
    assert player.table.points == 4
    assert "Deal" not in launch().buttons()


@pytest.mark.parametrize("code", LANGUAGES)
def test_larger_text_is_never_smaller(launch, code):
    from .sight import words_in

    def sizes(text_size):
        for player in every_table(launch, language=code, text_size=text_size):
            if not player.table.quiz:  # a drill's hands are drawn by lot
                yield {words.text: words.size for words, _colour in words_in(player.root)}

    for normal, large in zip(list(sizes(100)), list(sizes(150)), strict=True):
        assert [text for text in normal if large.get(text, 99) < normal[text]] == []
