"""All that a player can ask for: the one table that buttons, menus, keys and Help read."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import cached_property, partial
from typing import Any, NamedTuple

from .. import NAME, language
from ..controller import Controller
from ..language import N_, _
from .audio.narration import switched


class Id(Enum):
    """The identity of a command, which no translation changes."""

    HIT = auto()
    STAND = auto()
    DEAL = auto()
    NEXT = auto()
    HINT = auto()
    TELL = auto()
    SKIP = auto()
    NEW_MATCH = auto()
    TODAY = auto()
    BACK = auto()
    PLAY_SEED = auto()
    COPY_SEED = auto()
    COPY_RESULT = auto()
    TRY_AGAIN = auto()
    QUIT = auto()
    CHART = auto()
    FIVE_RULES = auto()
    DRILL = auto()
    NEXT_DRILL = auto()
    PRACTISE = auto()
    END_DRILL = auto()
    REVIEW = auto()
    STATISTICS = auto()
    PAST_MATCHES = auto()
    EXPORT = auto()
    CLEAR_HISTORY = auto()
    FULL_SCREEN = auto()
    AUTO_DEAL = auto()
    SOUND = auto()
    SPEECH = auto()
    ADD_ICON = auto()
    RULES = auto()
    KEYS = auto()
    FAIRNESS = auto()
    ABOUT = auto()


class Command(NamedTuple):
    """Its words are kept in English, and translated when they are shown."""

    label: str
    action: Callable[[], object]
    key: str = ""
    is_available: Callable[[], bool] = lambda: True
    tip: str = ""
    is_on: Callable[[], bool] | None = None  # for an option
    problem: Callable[[], str] = lambda: ""  # why an option that is on does not work

    @property
    def text(self) -> str:
        label, problem = _(self.label).format(name=NAME), self.problem()
        return _("{option} ({problem})").format(option=label, problem=problem) if problem else label


class Choice(NamedTuple):
    """Options of which exactly one is on."""

    heading: str
    commands: list[Command]


class Actions(NamedTuple):
    """What the window does for the commands that are not the controller's."""

    open_dialog: Callable[[Id], object]
    is_under_dialog: Callable[[], bool]
    set_options: Callable[..., object]
    problem: Callable[[Id], str]
    hush: Callable[[], object]
    say: Callable[[str], object]
    tell: Callable[[], object]
    skip: Callable[[], object]
    new_match: Callable[[], object]
    copy: Callable[[Id, str], object]
    toggle_full_screen: Callable[[], object]
    quit: Callable[[], object]


class Commands:
    """The table of commands, and the one way to run them."""

    def __init__(self, game: Controller, window: Actions) -> None:
        self._game, self._window = game, window
        self._table = {**self._of_play(), **self._of_learning(), **self._of_window()}
        self.speed = self._choice(
            N_("Animation"),
            "speed",
            {"slow": N_("Slow"), "normal": N_("Normal"), "fast": N_("Fast"), "off": N_("Off")},
        )
        self.felt = self._choice(
            N_("Felt"),
            "felt",
            {
                "green": N_("Green"),
                "blue": N_("Blue"),
                "wine": N_("Wine"),
                "contrast": N_("High contrast"),
            },
        )
        sizes = {100: N_("Normal"), 125: N_("Large"), 150: N_("Largest")}
        self.text_size = self._choice(N_("Text size"), "text_size", sizes)
        self.coaching = Choice(
            N_("Show the coach"),
            [
                self._option(N_("On request"), coach=False, corrects=False),
                self._option(N_("After a mistake"), coach=False, corrects=True),
                self._option(N_("Always"), coach=True, corrects=False),
            ],
        )

    @cached_property
    def language(self) -> Choice:
        """Not made at the launch, since it has to look through the system's fonts."""
        names = {"": N_("Same as the system"), **language.available()}
        return self._choice(N_("Language"), "language", names)

    def __getitem__(self, name: Id) -> Command:
        return self._table[name]

    def with_keys(self) -> Iterator[Command]:
        return (self[name] for name in Id if self[name].key)

    def run(self, command: Command) -> None:
        """Windows and macOS keep the menu bar live under a dialog, where only Quit may act."""
        is_blocked = self._window.is_under_dialog() and command is not self[Id.QUIT]
        if command.is_available() and not is_blocked:
            self._window.hush()
            command.action()

    def _of_play(self) -> dict[Id, Command]:
        game = self._game
        return {
            Id.HIT: Command(
                N_("Hit"), game.hit, "H", lambda: game.can_move, N_("Take another card")
            ),
            Id.STAND: Command(
                N_("Stand"), game.stand, "S", lambda: game.can_move, N_("Keep what you have")
            ),
            Id.DEAL: Command(N_("Deal"), game.deal, "D", lambda: game.can_deal, N_("Next hand")),
            Id.NEXT: Command(N_("Next"), game.deal, "", lambda: game.can_deal, N_("Next question")),
            Id.HINT: Command(
                N_("Hint"),
                game.hint,
                "C",
                lambda: game.can_hint,
                N_("Ask the coach"),
            ),
            Id.TELL: Command(
                N_("Read the table aloud"),
                self._window.tell,
                "T",
                lambda: bool(game.options.speech),
            ),
            Id.SKIP: Command(N_("Skip or go back"), self._window.skip, "Escape"),
            Id.NEW_MATCH: Command(
                N_("New match"),
                self._window.new_match,
                "Ctrl+N",
                tip=N_("Start again with five points each"),
            ),
            Id.TODAY: Command(
                N_("Today’s match"),
                game.play_todays_match,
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
                lambda: self._window.copy(Id.COPY_RESULT, game.result_to_share()),
                tip=N_("A few lines to send to a friend. They name no card"),
            ),
            Id.PLAY_SEED: self._dialog(Id.PLAY_SEED, N_("Play a match number…")),
            Id.COPY_SEED: Command(
                N_("Copy the match number"),
                lambda: self._window.copy(Id.COPY_SEED, str(game.seed)),
                "Ctrl+C",
                lambda: not game.is_drilling,
                N_("The match number decides the shuffle. Click to copy it"),
            ),
        }

    def _of_learning(self) -> dict[Id, Command]:
        game = self._game
        history = {
            Id.STATISTICS: N_("Statistics"),
            Id.PAST_MATCHES: N_("Past matches"),
            Id.EXPORT: N_("Export as CSV…"),
            Id.CLEAR_HISTORY: N_("Clear history…"),
        }
        return {
            Id.CHART: self._dialog(Id.CHART, N_("The chart")),
            Id.FIVE_RULES: self._dialog(
                Id.FIVE_RULES,
                N_("Five rules for winning"),
                tip=N_("Learn when to hit and when to stand"),
            ),
            Id.DRILL: Command(N_("Start a drill"), game.start_drill),
            Id.NEXT_DRILL: Command(
                N_("Another drill"), game.start_drill, tip=N_("Twenty quick questions")
            ),
            Id.PRACTISE: Command(
                N_("Practise that"),
                game.practise_worst_habit,
                tip=N_("A drill on those hands"),
            ),
            Id.END_DRILL: Command(
                N_("Leave the drill"),
                game.end_drill,
                "",
                lambda: game.is_drilling,
                N_("Go back to your match"),
            ),
            Id.REVIEW: self._dialog(
                Id.REVIEW,
                N_("Review"),
                key="R",
                is_available=lambda: game.can_review,
                tip=N_("See how you played, hand by hand"),
            ),
        } | {
            name: self._dialog(name, label, is_available=lambda: not game.is_practice)
            for name, label in history.items()
        }

    def _of_window(self) -> dict[Id, Command]:
        window = self._window
        return {
            Id.QUIT: Command(N_("Quit"), window.quit, "Ctrl+Q"),
            Id.FULL_SCREEN: Command(N_("Full screen"), window.toggle_full_screen, "F11"),
            Id.AUTO_DEAL: self._switch(Id.AUTO_DEAL, N_("Deal automatically"), "auto_deal"),
            Id.SOUND: self._switch(
                Id.SOUND, N_("Sound"), "sound", key="M", tip=N_("Turn sound on or off")
            ),
            Id.SPEECH: self._switch(Id.SPEECH, N_("Speech"), "speech", key="F2"),
            Id.ADD_ICON: self._dialog(Id.ADD_ICON, N_("Add icon to desktop")),
            Id.RULES: self._dialog(Id.RULES, N_("How to play"), key="F1"),
            Id.KEYS: self._dialog(Id.KEYS, N_("Keys")),
            Id.FAIRNESS: self._dialog(Id.FAIRNESS, N_("Luck and fairness")),
            Id.ABOUT: self._dialog(Id.ABOUT, N_("About {name}")),
        }

    def _dialog(self, name: Id, label: str, **details: Any) -> Command:
        return Command(label, partial(self._window.open_dialog, name), **details)

    def _switch(self, name: Id, label: str, option: str, **details: Any) -> Command:
        def is_on() -> bool:
            return bool(getattr(self._game.options, option))

        def toggle() -> None:
            self._window.hush()  # a dialog calls this without `run`
            self._window.say(switched(_(label), False) if is_on() else "")  # while it still can
            self._window.set_options(**{option: not is_on()})
            self._window.say(switched(_(label), True) if is_on() else "")

        problem = partial(self._window.problem, name)
        return Command(label, toggle, is_on=is_on, problem=problem, **details)

    def _choice(self, heading: str, option: str, labels: dict[Any, str]) -> Choice:
        return Choice(heading, [self._option(labels[each], **{option: each}) for each in labels])

    def _option(self, label: str, **values: object) -> Command:
        def is_on() -> bool:
            in_effect = self._game.options._asdict()
            if "corrects" in values:
                in_effect["corrects"] = self._game.is_correcting
            return in_effect.items() >= values.items()

        return Command(label, partial(self._window.set_options, **values), is_on=is_on)
