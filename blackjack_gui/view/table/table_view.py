"""The table: a canvas and its buttons, kept in step with the options and the window's size."""

import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ...controller.steps import Step, Table
from ...options import Options
from ..commands import Commands, Id
from ..desktop import focus, keys
from ..desktop.delay import Delay
from ..drawing import art, theme
from ..drawing.geometry import Point
from ..drawing.scene import Scene
from ..job import Job
from . import painter, tips
from .animator import Animator
from .auto_deal import AutoDeal
from .controls import Controls
from .felt import Cloth
from .layout import Layout
from .pointer import Pointer

_LARGE = 1.25  # above this scale, a card takes most of a frame to load


class TableView:
    """Acts out steps. `shown` is the table after the last step that has ended."""

    def __init__(
        self,
        root: tk.Tk,
        size: tuple[int, int],
        options: Options,
        commands: Commands,
        shortcuts: keys.Keys,
        on_steps: Callable[[Sequence[Step]], None],
        is_talking: Callable[[], bool],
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
        self.scene = Scene(canvas, self.scale)
        self.scene.text_zoom = self._layout.text_zoom
        self.scene.background = lambda x, y: self._cloth.colour_at(x, y)
        self._controls = Controls(canvas, commands, shortcuts, self._draw)
        self._pointer = Pointer(canvas, commands, self._spots_at, self._skip, self._draw)
        self._auto_deal = AutoDeal(canvas, root, commands, is_talking)
        self._sharpen = Delay(canvas, 120, self._remake_images)
        self._copied: Id | None = None
        self._says_copied = Delay(canvas, 2500, self._draw)
        for name, button in self._controls.buttons.items():
            button.bind("<Motion>", partial(self._point_at, name), add=True)
            button.bind("<Leave>", lambda _event: self._pointer.rest_on(None), add=True)
            button.bind("<ButtonPress-1>", lambda _event: self._pointer.hide_tip(), add=True)
        keys.once(canvas)
        canvas.bind("<Configure>", lambda event: self._resize((event.width, event.height)))
        canvas.bind("<Destroy>", lambda _event: self.animator.stop(), add=True)
        canvas.pack(fill="both", expand=True)
        canvas.focus_set()

    @property
    def scale(self) -> float:
        return self._layout.scale

    def play(self, steps: Sequence[Step]) -> None:
        self._auto_deal.cancel()
        self._pointer.hide_tip()
        self.animator.play(steps)
        if self.animator.moving:
            self._prepare_pictures(steps[-1].table)

    def follow(self, options: Options) -> None:
        before, self._options = self._options, options
        self.animator.speed = options.speed
        if options.felt != before.felt:
            self._cloth = Cloth(self.canvas, theme.FELTS[options.felt])
        if any(
            getattr(options, n) != getattr(before, n) for n in ("felt", "text_size", "language")
        ):
            self._layout = Layout(*self._size, options.text_size / 100)
            self.scene.text_zoom = self._layout.text_zoom
            self.scene.images.start_afresh(self.scale)
        if not self.animator.moving:
            self._auto_deal.consider(self.shown, options)
        self._draw()

    def hide(self) -> None:
        """Brings any move to its end, and makes way for a page."""
        self.animator.skip()
        self._auto_deal.cancel()
        self._pointer.rest_on(None)
        self._focused = focus.last_in(self.canvas)
        self.canvas.pack_forget()

    def show(self) -> None:
        self.canvas.pack(fill="both", expand=True)
        buttons = {str(button): button for button in self._controls.buttons.values()}
        buttons.get(self._focused, self.canvas).focus_set()
        self.follow(self._options)

    def explain_silence(self) -> None:
        """Shows the loudspeaker's tip at once if sound is on and cannot be heard."""
        sound = self._commands[Id.SOUND]
        self._pointer.tip = tips.Spot.of(self._layout.sound, sound) if sound.problem() else None
        self._draw()

    def show_copied(self, what: Id) -> None:
        self._copied = what
        self._says_copied.restart()
        self._draw()

    def _after(self, steps: Sequence[Step]) -> None:
        self.shown = steps[-1].table
        self._on_steps(steps)
        self._auto_deal.consider(self.shown, self._options)

    def _draw(self) -> None:
        if not self.shown.hand:
            return
        moving, table = self.animator.moving, self.shown
        self._cloth.stretch(self._size[0], self._layout.felt.bottom * self.scale)
        copied = self._copied if self._says_copied.is_pending else None
        picture = painter.Picture(table, moving, self._cloth.felt, copied, self._pointer.tip)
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
            self.scene.scale = self.scale
            self._sharpen.restart()
            self._pointer.hide_tip()
            self._draw()

    def _remake_images(self) -> None:
        if self.scene.images.scale != self.scale:
            self.scene.images.start_afresh(self.scale)
            self._draw()

    def _spots_at(self, pixel: Point) -> Iterator[tips.Spot]:
        at = Point(pixel.x / self.scale, pixel.y / self.scale)
        spots = tips.spots(self._layout, self._commands, self.shown)
        return (spot for spot in spots if spot.box.holds(at))

    def _point_at(self, name: Id, _event: object) -> None:
        box = self._layout.button(name, self.shown)
        self._pointer.rest_on(tips.Spot.of(box, self._commands[name]))

    def _skip(self) -> bool:
        if not self.animator.moving:
            return False
        self._controls.note_click()
        self.animator.skip()
        return True
