"""The one table of commands: each one's label, key and action, and when it is available."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ..language import N_, _
from ..model import ALL_POINTS
from .audio import narration
from .commands import Command, Commands, Id
from .desktop import clipboard
from .shell import Shell


def commands_of(shell: Shell) -> Commands:
    table = _of_play(shell) | _of_matches(shell) | _of_learning(shell) | _of_window(shell)
    return Commands(shell.root, table, shell.audio.hush)


def _of_play(shell: Shell) -> dict[Id, Command]:
    """None of these acts under a page."""
    game = shell.controller

    def can_move() -> bool:
        return game.can_move and not shell.pages

    def can_deal() -> bool:
        return game.can_deal and not shell.pages

    def can_hint() -> bool:
        return game.can_hint and not shell.pages

    return {
        Id.HIT: Command(N_("Hit"), game.hit, "H", can_move, N_("Take another card")),
        Id.STAND: Command(N_("Stand"), game.stand, "S", can_move, N_("Keep what you have")),
        Id.DEAL: Command(N_("Deal"), game.deal, "D", can_deal, N_("Next hand")),
        Id.NEXT: Command(N_("Next"), game.deal, "", can_deal, N_("Next question")),
        Id.HINT: Command(N_("Hint"), game.hint, "C", can_hint, N_("Ask the coach")),
        Id.COPY_SEED: Command(
            N_("Copy the match number"),
            lambda: _copy(shell, Id.COPY_SEED, str(game.seed)),
            "Ctrl+C",
            lambda: not (game.is_drilling or shell.pages),
            N_("The match number decides the shuffle. Click to copy it"),
        ),
    }


def _of_matches(shell: Shell) -> dict[Id, Command]:
    game = shell.controller
    return {
        Id.NEW_MATCH: Command(
            N_("New match"),
            partial(_new_match, shell),
            "Ctrl+N",
            tip=N_("Start again with five points each"),
        ),
        Id.TODAY: Command(
            N_("Today’s match"),
            partial(shell.to_table, game.play_todays_match),
            is_available=lambda: not game.is_practice,
            tip=N_("One match a day, with the same cards for everyone"),
        ),
        Id.BACK: Command(
            N_("Back to your match"),
            game.back_to_paused_match,
            tip=N_("Go on with the match that you left"),
        ),
        Id.TRY_AGAIN: Command(
            N_("Try again"),
            lambda: game.new_match(game.seed),
            tip=N_("Play the same cards again. A replay does not count"),
        ),
        Id.COPY_RESULT: Command(
            N_("Copy result"),
            lambda: _copy(shell, Id.COPY_RESULT, game.result_to_share()),
            tip=N_("A few lines to send to a friend. They name no card"),
        ),
        Id.PLAY_SEED: Command(N_("Play a match number…"), partial(_ask, shell, Id.PLAY_SEED)),
    }


def _of_learning(shell: Shell) -> dict[Id, Command]:
    game = shell.controller
    start_drill = partial(shell.to_table, game.start_drill)

    def of_history(label: str, action: Callable[[Shell, Id], None], name: Id) -> Command:
        return Command(label, partial(action, shell, name), "", lambda: not game.is_practice)

    return {
        Id.CHART: Command(N_("The chart"), partial(_open_page, shell, Id.CHART)),
        Id.FIVE_RULES: Command(
            N_("Five rules for winning"),
            partial(_open_page, shell, Id.FIVE_RULES),
            tip=N_("Learn when to hit and when to stand"),
        ),
        Id.DRILL: Command(N_("Start a drill"), start_drill),
        Id.NEXT_DRILL: Command(N_("Another drill"), start_drill, tip=N_("Twenty quick questions")),
        Id.PRACTISE: Command(
            N_("Practise that"), game.practise_worst_habit, tip=N_("A drill on those hands")
        ),
        Id.END_DRILL: Command(
            N_("Leave the drill"),
            partial(shell.to_table, game.end_drill),
            is_available=lambda: game.is_drilling,
            tip=N_("Go back to your match"),
        ),
        Id.REVIEW: Command(
            N_("Review"),
            partial(_open_page, shell, Id.REVIEW),
            "R",
            lambda: game.can_review,
            N_("See how you played, hand by hand"),
        ),
        Id.STATISTICS: of_history(N_("Statistics"), _open_page, Id.STATISTICS),
        Id.PAST_MATCHES: of_history(N_("Past matches"), _open_page, Id.PAST_MATCHES),
        Id.EXPORT: of_history(N_("Export as CSV…"), _ask, Id.EXPORT),
        Id.CLEAR_HISTORY: of_history(N_("Clear history…"), _ask, Id.CLEAR_HISTORY),
    }


def _of_window(shell: Shell) -> dict[Id, Command]:
    return {
        Id.TELL: Command(
            N_("Read aloud"),
            partial(_tell, shell),
            "T",
            lambda: bool(shell.controller.options.speech),
        ),
        Id.SKIP: Command(N_("Skip or go back"), partial(_skip, shell), "Escape"),
        Id.QUIT: Command(N_("Quit"), partial(_quit_if_saved, shell), "Ctrl+Q"),
        Id.FULL_SCREEN: Command(N_("Full screen"), shell.placement.toggle_full_screen, "F11"),
        Id.AUTO_DEAL: _switch(shell, Id.AUTO_DEAL, N_("Deal automatically"), "auto_deal"),
        Id.SOUND: _switch(
            shell, Id.SOUND, N_("Sound"), "sound", key="M", tip=N_("Turn sound on or off")
        ),
        Id.SPEECH: _switch(shell, Id.SPEECH, N_("Speech"), "speech", key="F2"),
        Id.ADD_ICON: Command(N_("Add icon to desktop"), partial(_ask, shell, Id.ADD_ICON)),
        Id.RULES: Command(N_("How to play"), partial(_open_page, shell, Id.RULES), "F1"),
        Id.ABOUT: Command(N_("About {name}"), partial(_ask, shell, Id.ABOUT)),
    }


def _switch(shell: Shell, name: Id, label: str, option: str, **details: Any) -> Command:
    def is_on() -> bool:
        return bool(getattr(shell.controller.options, option))

    def toggle() -> None:
        shell.audio.hush()  # a dialog calls this without `Commands.run`
        if is_on():  # said beforehand, as it may be speech that is going off
            shell.audio.say(narration.switched(_(label), False))
        shell.set_options(**{option: not is_on()})
        if is_on():
            shell.audio.say(narration.switched(_(label), True))

    problem = partial(shell.audio.problem, name)
    return Command(label, toggle, is_on=is_on, problem=problem, **details)


def _open_page(shell: Shell, name: Id) -> None:
    from . import pages  # not before one is wanted, which keeps them out of the launch

    pages.BY_COMMAND[name](shell)


def _ask(shell: Shell, name: Id) -> None:
    from . import dialogs  # as for the pages

    dialogs.BY_COMMAND[name](shell)


def _tell(shell: Shell) -> None:
    if shell.pages:
        shell.pages[-1].speak()
    else:
        shell.audio.say(*narration.whole_table(shell.table.shown))


def _skip(shell: Shell) -> None:
    if shell.pages:
        shell.go_back()
    elif shell.table.animator.moving:
        shell.table.animator.skip()
    elif shell.controller.is_drilling:
        shell.controller.end_drill()
    elif shell.placement.is_full_screen:
        shell.placement.toggle_full_screen()


def _new_match(shell: Shell) -> None:
    if shell.table.shown.points in (0, ALL_POINTS):  # the player has seen the match decided
        shell.table.animator.skip()
    if shell.controller.is_match_over:
        shell.to_table(shell.controller.new_match)
    else:
        _ask(shell, Id.NEW_MATCH)


def _copy(shell: Shell, what: Id, text: str) -> None:
    clipboard.copy(shell.root, text)
    shell.table.show_copied(what)
    shell.audio.say(_("Copied. Paste it into a message."), *text.splitlines()[:2])


def _quit_if_saved(shell: Shell) -> None:
    if shell.controller.history.unsaved():
        _ask(shell, Id.QUIT)
    else:
        shell.quit()
