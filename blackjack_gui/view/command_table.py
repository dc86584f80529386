"""The one table of commands: each one's label, key and action, and when it is available."""

from collections.abc import Callable
from functools import partial
from typing import Any

from .. import language
from ..language import N_, _
from ..model import ALL_POINTS
from .audio import narration
from .commands import Choice, Command, Commands, Id
from .desktop import clipboard
from .shell import Shell


def commands_of(shell: Shell) -> Commands:
    table = _of_play(shell) | _of_learning(shell) | _of_window(shell)
    return Commands(shell.root, table, shell.audio.hush)


def _of_play(shell: Shell) -> dict[Id, Command]:
    game = shell.controller

    def at_table(
        label: str, action: Callable[[], object], key: str, can: Callable[[], bool]
    ) -> Command:
        return Command(label, action, key, lambda: can() and not shell.pages)

    def copy_seed() -> None:
        _copy(shell, str(game.seed))

    today = partial(shell.to_table, game.play_todays_match)
    return {
        Id.HIT: at_table(N_("Hit"), game.hit, "H", lambda: game.can_move),
        Id.STAND: at_table(N_("Stand"), game.stand, "S", lambda: game.can_move),
        Id.DEAL: at_table(N_("Deal"), game.deal, "D", lambda: game.can_deal),
        Id.NEXT: at_table(N_("Next"), game.deal, "", lambda: game.can_deal),
        Id.HINT: at_table(N_("Hint"), game.hint, "C", lambda: game.can_hint),
        Id.COPY_SEED: at_table(
            N_("Copy the match number"), copy_seed, "Ctrl+C", lambda: not game.is_drilling
        ),
        Id.NEW_MATCH: Command(N_("New match"), partial(_new_match, shell), "Ctrl+N"),
        Id.TODAY: Command(N_("Today’s match"), today, "", lambda: not game.is_practice),
        Id.BACK: Command(N_("Back to your match"), game.back_to_paused_match),
        Id.TRY_AGAIN: Command(N_("Try again"), lambda: game.new_match(game.seed)),
        Id.COPY_RESULT: Command(N_("Copy result"), lambda: _copy(shell, game.result_to_share())),
        Id.PLAY_SEED: Command(N_("Play a match number…"), partial(_ask, shell, Id.PLAY_SEED)),
    }


def _of_learning(shell: Shell) -> dict[Id, Command]:
    game = shell.controller
    start_drill = partial(shell.to_table, game.start_drill)
    end_drill = partial(shell.to_table, game.end_drill)
    review = partial(_open_page, shell, Id.REVIEW)

    def of_history(label: str, action: Callable[[Shell, Id], None], name: Id) -> Command:
        return Command(label, partial(action, shell, name), "", lambda: not game.is_practice)

    return {
        Id.CHART: Command(N_("The chart"), partial(_open_page, shell, Id.CHART)),
        Id.FIVE_RULES: Command(
            N_("Five rules for winning"), partial(_open_page, shell, Id.FIVE_RULES)
        ),
        Id.DRILL: Command(N_("Start a drill"), start_drill),
        Id.NEXT_DRILL: Command(N_("Another drill"), start_drill),
        Id.PRACTISE: Command(N_("Practise that"), game.practise_worst_habit),
        Id.END_DRILL: Command(N_("Leave the drill"), end_drill, "", lambda: game.is_drilling),
        Id.REVIEW: Command(N_("Review"), review, "R", lambda: game.can_review),
        Id.STATISTICS: of_history(N_("Statistics"), _open_page, Id.STATISTICS),
        Id.PAST_MATCHES: of_history(N_("Past matches"), _open_page, Id.PAST_MATCHES),
        Id.EXPORT: of_history(N_("Export as CSV…"), _ask, Id.EXPORT),
        Id.CLEAR_HISTORY: of_history(N_("Clear history…"), _ask, Id.CLEAR_HISTORY),
    }


def _of_window(shell: Shell) -> dict[Id, Command]:
    game = shell.controller
    tell = partial(_tell, shell)
    return {
        Id.TELL: Command(N_("Read aloud"), tell, "T", lambda: bool(game.options.speech)),
        Id.SKIP: Command(N_("Skip or go back"), partial(_skip, shell), "Escape"),
        Id.QUIT: Command(N_("Quit"), partial(_quit_if_saved, shell), "Ctrl+Q"),
        Id.FULL_SCREEN: Command(N_("Full screen"), shell.placement.toggle_full_screen, "F11"),
        Id.AUTO_DEAL: _switch(shell, Id.AUTO_DEAL, N_("Deal automatically"), "auto_deal"),
        Id.SOUND: _switch(shell, Id.SOUND, N_("Sound"), "sound", key="M"),
        Id.SPEECH: _switch(shell, Id.SPEECH, N_("Speech"), "speech", key="F2"),
        Id.ADD_ICON: Command(N_("Add icon to desktop"), partial(_ask, shell, Id.ADD_ICON)),
        Id.RULES: Command(N_("How to play"), partial(_open_page, shell, Id.RULES), "F1"),
        Id.ABOUT: Command(N_("About {name}"), partial(_ask, shell, Id.ABOUT)),
    }


def speed(shell: Shell) -> Choice:
    labels = {"slow": N_("Slow"), "normal": N_("Normal"), "fast": N_("Fast"), "off": N_("Off")}
    return Choice(N_("Animation"), _options(shell, "speed", labels))


def felt(shell: Shell) -> Choice:
    colours = {"green": N_("Green"), "blue": N_("Blue"), "wine": N_("Wine")}
    labels = colours | {"contrast": N_("High contrast")}
    return Choice(N_("Felt"), _options(shell, "felt", labels), starts_column=True)


def text_size(shell: Shell) -> Choice:
    labels = {100: N_("Normal"), 125: N_("Large"), 150: N_("Largest")}
    return Choice(N_("Text size"), _options(shell, "text_size", labels))


def languages(shell: Shell) -> Choice:
    labels = {"": N_("Same as the system"), **language.available()}
    return Choice(N_("Language"), _options(shell, "language", labels), starts_column=True)


def coaching(shell: Shell) -> Choice:
    options = [
        _option(shell, N_("On request"), coach=False, corrects=False),
        _option(shell, N_("After a mistake"), coach=False, corrects=True),
        _option(shell, N_("Always"), coach=True, corrects=False),
    ]
    return Choice(N_("Show the coach"), options)


def _options(shell: Shell, option: str, labels: dict[Any, str]) -> list[Command]:
    return [_option(shell, label, **{option: value}) for value, label in labels.items()]


def _option(shell: Shell, label: str, **values: object) -> Command:
    def is_on() -> bool:
        in_effect = shell.controller.options._asdict()
        if "corrects" in values:
            in_effect["corrects"] = shell.controller.is_correcting
        return in_effect.items() >= values.items()

    return Command(label, partial(shell.set_options, **values), is_on=is_on)


def _switch(shell: Shell, name: Id, label: str, option: str, key: str = "") -> Command:
    def is_on() -> bool:
        return bool(getattr(shell.controller.options, option))

    def toggle() -> None:
        shell.audio.hush()  # a dialog calls this without `Commands.run`
        if is_on():  # said beforehand, as it may be speech that is going off
            shell.audio.say(narration.switched(_(label), False))
        shell.set_options(**{option: not is_on()})
        if is_on():
            shell.audio.say(narration.switched(_(label), True))

    return Command(label, toggle, key, is_on=is_on, problem=partial(shell.audio.problem, name))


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


def _copy(shell: Shell, text: str) -> None:
    clipboard.copy(shell.root, text)
    shell.table.flash(_("Copied. Paste it into a message."))
    shell.audio.say(_("Copied. Paste it into a message."), *text.splitlines()[:2])


def _quit_if_saved(shell: Shell) -> None:
    if shell.controller.history.unsaved():
        _ask(shell, Id.QUIT)
    else:
        shell.quit()
