"""The table: a canvas and its buttons, kept in step with the options and the window's size."""

import tkinter as tk
from collections.abc import Callable, Sequence

from ...controller import DOUBLE_CLICK
from ...controller.steps import Step, Table
from ...options import Options
from ..commands import Command, Commands
from ..desktop import focus, keys
from ..desktop.delay import Delay
from ..drawing import art, theme
from ..drawing.geometry import Point
from ..drawing.scene import Scene
from ..job import Job
from . import painter
from .animator import Animator
from .controls import Controls
from .felt import Cloth
from .layout import Layout

_LARGE = 1.25  # above this scale, a card takes most of a frame to load


class TableView:
    """Acts out steps. `shown` is the table after the last step that has ended."""

    def __init__(
        self,
        root: tk.Tk,
        size: tuple[int, int],
        options: Options,
        commands: Commands,
        on_steps: Callable[[Sequence[Step]], None],
    ) -> None:
        # A canvas that has the focus would run a timer to blink a cursor that it does not have.
        self.canvas = canvas = tk.Canvas(
            root, highlightthickness=0, takefocus=False, insertofftime=0
        )
        self.animator = Animator(canvas, self._draw, self._after)
        self.animator.speed = options.speed
        self.shown = Table()
        self._last_failure = ""
        self._focused = ""  # what had the keyboard when a page opened
        self._options, self._commands, self._on_steps = options, commands, on_steps
        self._size, self._layout = size, Layout(*size, options.text_size / 100)
        self._cloth = Cloth(canvas, theme.FELTS[options.felt])
        self.scene = Scene(canvas, self._layout.scale)
        self.scene.text_zoom = self._layout.text_zoom
        self.scene.background = lambda x, y: self._cloth.colour_at(x, y)
        self._controls = Controls(canvas, commands, self._draw)
        self._sharpen = Delay(canvas, 120, self._remake_images)
        self._news, self._news_shows = "", Delay(canvas, 4000, self._draw)
        self._just_skipped = Delay(canvas, round(DOUBLE_CLICK * 1000), lambda: None)
        keys.once(canvas)
        canvas.bind("<Motion>", self._on_motion)
        canvas.bind("<Button-1>", self._on_click)
        canvas.bind("<Configure>", lambda event: self._resize((event.width, event.height)))
        canvas.bind("<Destroy>", lambda _event: self.animator.stop(), add=True)
        canvas.pack(fill="both", expand=True)
        canvas.focus_set()

    def play(self, steps: Sequence[Step]) -> None:
        self.animator.play(steps)
        if self.animator.moving:
            self._prepare_pictures(steps[-1].table)

    def follow(self, options: Options) -> None:
        before, self._options = self._options, options
        self.animator.speed = options.speed
        if options.felt != before.felt:
            self._cloth = Cloth(self.canvas, theme.FELTS[options.felt])
        if options.look != before.look:
            self._layout = Layout(*self._size, options.text_size / 100)
            self.scene.text_zoom = self._layout.text_zoom
            self.scene.images.start_afresh(self._layout.scale)
        self._draw()

    def hide(self) -> None:
        """Brings any move to its end, and makes way for a page."""
        self.animator.skip()
        self._focused = focus.last_in(self.canvas)
        self.canvas.pack_forget()

    def show(self) -> None:
        self.canvas.pack(fill="both", expand=True)
        buttons = {str(button): button for button in self._controls.buttons.values()}
        buttons.get(self._focused, self.canvas).focus_set()
        self.follow(self._options)

    def flash(self, news: str) -> None:
        """Shows a few words for a moment, at the foot of the felt."""
        self._news = news
        self._news_shows.restart()
        self._draw()

    def _after(self, steps: Sequence[Step]) -> None:
        self.shown = steps[-1].table
        self._on_steps(steps)

    def _draw(self) -> None:
        if not self.shown.hand:
            return
        moving, table = self.animator.moving, self.shown
        self._cloth.stretch(self._size[0], self._layout.felt.bottom * self._layout.scale)
        news = self._news if self._news_shows.is_pending else ""
        picture = painter.Picture(table, moving, self._cloth.felt, news)
        try:
            painter.paint(self.scene, self._layout, self._commands, picture)
        except Exception as error:
            if repr(error) != self._last_failure:  # the next frame will fail in the same way
                self._last_failure = repr(error)
                raise
        finally:
            if moving:
                # An ending's buttons come with its card, and not while the cards make room for it.
                coming = moving[0].step.table
                table = coming._replace(remark=None, ending=table.ending and coming.ending)
            self._controls.show(table, self._layout, self.scene.images)

    def _prepare_pictures(self, last: Table) -> None:
        """Another thread starts early on the slow pictures that are to come."""
        images, lying = self.scene.images, (*self.shown.player, *self.shown.dealer)
        width = images.pixels(self._layout.card_width)
        new = [card for card in (*last.player, *last.dealer) if card not in lying]
        if images.scale > _LARGE:  # if it fails, Tk's thread meets the same error and reports it
            Job(lambda _on_progress: [art.face(card, width) for card in new])

    def _resize(self, size: tuple[int, int]) -> None:
        if size != self._size and min(size) > 50:
            self._size, self._layout = size, Layout(*size, self._layout.text_zoom)
            self.scene.scale = self._layout.scale
            self._sharpen.restart()
            self._draw()

    def _remake_images(self) -> None:
        if self.scene.images.scale != self._layout.scale:
            self.scene.images.start_afresh(self._layout.scale)
            self._draw()

    def _command_at(self, event: "tk.Event[tk.Canvas]") -> Command | None:
        at = Point(event.x / self._layout.scale, event.y / self._layout.scale)
        spots = self._layout.spots(self.shown)
        found = (self._commands[name] for name, box in spots.items() if box.holds(at))
        return next((command for command in found if command.is_available()), None)

    def _on_motion(self, event: "tk.Event[tk.Canvas]") -> None:
        cursor = "hand2" if self._command_at(event) else ""
        if cursor != self.canvas["cursor"]:  # configuring a canvas repaints all of it
            self.canvas.configure(cursor=cursor)

    def _on_click(self, event: "tk.Event[tk.Canvas]") -> None:
        if command := self._command_at(event):
            # The double of a click that skipped to a result must not deal that result away.
            if not self._just_skipped.is_pending:
                self._commands.run(command)
        elif self.animator.moving:
            self._controls.note_click()
            self._just_skipped.restart()
            self.animator.skip()
