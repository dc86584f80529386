"""What a restless player does besides playing. None of it may change a card or a point."""

from .guest import OPTIONS, PAGES
from .player import ALT, CTRL

KEYS = {"Hit": "h", "Stand": "s", "Deal": "d"}
_IDLE_KEYS = "c", "t", "x", "F5", "Delete", "BackSpace", "Escape", "space"


def between_moves(guest, dice, allowed):
    """Tries the moves that are not allowed, does one thing more, and leaves the game alone."""
    guest.press(*(key for move, key in KEYS.items() if move not in allowed))
    guest.press(dice.choice(_IDLE_KEYS))
    guest.press(*KEYS.values(), state=CTRL)
    guest.press("s", "d", state=ALT)  # with H it opens the Help menu
    guest.poke(*guest.hole_cards_place())
    if "Deal" not in allowed:
        guest.press("Return")
        guest.poke(*guest.layout.deck.centre)
    choices = [_resize, read_a_page, take_a_drill, quit_and_come_back, try_a_language]
    if "New match" not in allowed:
        choices += [_think_of_leaving, ask_for_this_match, _clear_the_history]
        choices += [
            _visit_todays_match,
            _finish_todays_match,
            _continue_from_past_matches,
            _minimise,
        ]
    dice.choice(choices)(guest, dice)
    guest.wait(600)
    _change_an_option(guest, dice)


def while_cards_move(guest, dice):
    choices = [_press_every_key, _skip, _resize, _change_an_option, read_a_page]
    dice.choice([*choices, take_a_drill, quit_and_come_back])(guest, dice)


def _press_every_key(guest, _dice):
    guest.press(*KEYS.values(), "c", "Return", "space")


def _skip(guest, dice):
    if place := dice.choice((guest.layout.middle, guest.hole_cards_place(), None)):
        guest.poke(*place)
    else:
        guest.press("Escape")


def _resize(guest, dice):
    guest.resize(*dice.choice(guest.sizes()))


def _change_an_option(guest, dice):
    name = dice.choice(list(OPTIONS))
    guest.window.set_options(**{name: dice.choice(OPTIONS[name])})


def try_a_language(guest, dice):
    guest.window.set_options(language=dice.choice(("de", "es", "fr")))
    guest.window.set_options(language="en")
    guest.voice.said.clear()


def read_a_page(guest, dice):
    if guest.open_page(dice.choice(list(PAGES))):
        guest.press(*KEYS.values(), "Escape")
        guest.voice.said.clear()  # it may have spoken of other hands


def take_a_drill(guest, _dice):
    guest.choose("Learn", "Start a drill")
    guest.choose("Learn", "Leave the drill")
    guest.voice.said.clear()  # it has cards of its own


def _think_of_leaving(guest, _dice):
    guest.choose("Game", "New match")
    guest.press(*KEYS.values())
    guest.click("Keep playing")


def ask_for_this_match(guest, _dice):
    guest.choose("Game", "Play a match number…")
    guest.click("Play")


def _visit_todays_match(guest, _dice):
    seed = guest.table.seed
    guest.choose("Game", "Today’s match")
    guest.play_match_number(seed)
    guest.voice.said.clear()


def _finish_todays_match(guest, _dice):
    """The referee has stacked it, so that it needs no move but Deal."""
    guest.choose("Game", "Today’s match")
    for _hand in range(5):
        guest.press("Escape", "d")
    guest.press("Escape")
    guest.click("Back to your match")
    guest.voice.said.clear()


def _continue_from_past_matches(guest, _dice):
    """The list has only matches with a finished hand, and today's may be above this one."""
    seed = guest.table.seed
    guest.open_page("Past matches")
    listed = [each.seed for each in guest.controller.history.progress().matches][::-1]
    if seed in listed:
        guest.press(*["Down"] * listed.index(seed))
        guest.click("Continue")
    else:
        guest.press("Escape")
    guest.voice.said.clear()


def _minimise(guest, _dice):
    guest.root.withdraw()
    guest.wait(5)
    guest.root.deiconify()
    guest.take_the_keyboard()


def _clear_the_history(guest, _dice):
    guest.choose("History", "Clear history…")
    guest.click("Clear history")


def quit_and_come_back(guest, _dice):
    guest.leave()
    guest.arrive()
