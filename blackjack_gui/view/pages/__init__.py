"""The pages, which lie in the game's own window. Their sentences are in `words/`."""

from collections.abc import Callable
from functools import partial

from ...coach import Progress
from ...language import _
from ..commands import Id
from ..dialogs.dialog import wait_for
from ..shell import Shell
from .chart import Chart
from .five_rules import FiveRules
from .how_to_play import HowToPlay
from .page import Page
from .past_matches import PastMatches
from .review import ReviewPage
from .statistics import Statistics


def _review_table(shell: Shell) -> None:
    ending = shell.table.shown.ending
    shell.open_page(ReviewPage(shell, shell.controller.review(), bool(ending and ending.has_star)))


def _count_and_open(page: Callable[[Shell, Progress], Page], shell: Shell) -> None:
    words = _("One moment"), _("Your matches are being counted.")
    count = shell.controller.history.count
    wait_for(shell, count, words, lambda progress: shell.open_page(page(shell, progress)))


BY_COMMAND: dict[Id, Callable[[Shell], object]] = {
    Id.FIVE_RULES: lambda shell: shell.open_page(FiveRules(shell)),
    Id.CHART: lambda shell: shell.open_page(Chart(shell)),
    Id.RULES: lambda shell: shell.open_page(HowToPlay(shell)),
    Id.REVIEW: _review_table,
    Id.STATISTICS: partial(_count_and_open, Statistics),
    Id.PAST_MATCHES: partial(_count_and_open, PastMatches),
}
