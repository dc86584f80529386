"""The options of which exactly one is on, as the menus list them."""

from functools import partial
from typing import Any

from .. import language
from ..language import N_
from .commands import Choice, Command
from .shell import Shell


def speed(shell: Shell) -> Choice:
    labels = {"slow": N_("Slow"), "normal": N_("Normal"), "fast": N_("Fast"), "off": N_("Off")}
    return Choice(N_("Animation"), _options(shell, "speed", labels))


def felt(shell: Shell) -> Choice:
    labels = {
        "green": N_("Green"),
        "blue": N_("Blue"),
        "wine": N_("Wine"),
        "contrast": N_("High contrast"),
    }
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
