"""The table: a canvas and its buttons, kept in step with the window's size."""

import tkinter as tk
from collections.abc import Callable, Mapping, Sequence

from ...steps import Phase, Step, Table
from ..desktop import keys
from ..desktop.delay import Delay
from ..drawing import theme
from ..drawing.images import Images
from ..drawing.scene import Scene
from .animator import Animator
from .controls import Controls
from .felt import Cloth
from .layout import Layout
from .painter import Painter


class TableView:
    def __init__(
        self,
        parent: tk.Misc,
        size: tuple[int, int],
        felt_name: str,
        commands: Mapping[str, Callable[[], object]],
        on_steps: Callable[[Sequence[Step]], None],
    ) -> None:
        # A canvas that has the focus would run a timer to blink a cursor that it does not have.
        self.canvas = tk.Canvas(parent, highlightthickness=0, takefocus=False, insertofftime=0)
        self.animator = Animator(self.canvas, self._draw, self._after)
        self.shown = Table(seed=0, hand=0, points=0)
        self._on_steps = on_steps
        self._size, self._layout = size, Layout(*size)
        self._scene = Scene(self.canvas, Images(parent, self._layout.scale))
        self._controls = Controls(self.canvas, commands)
        self._sharpen = Delay(self.canvas, 120, self._remake_images)
        self._says_copied = Delay(self.canvas, 1500, self._draw)
        self.set_felt(felt_name)
        keys.once(self.canvas)
        self.canvas.bind("<Configure>", lambda event: self._resize((event.width, event.height)))
        self.canvas.bind("<Button-1>", self._click)
        self.canvas.bind("<Motion>", self._point)
        self.canvas.bind("<Destroy>", lambda _: self.animator.stop(), add=True)

    @property
    def scale(self) -> float:
        return self._layout.scale

    def set_felt(self, name: str) -> None:
        self._cloth = Cloth(self.canvas, theme.FELTS[name])
        self._draw()

    def copy_seed(self) -> None:
        self.canvas.clipboard_clear()
        self.canvas.clipboard_append(str(self.shown.seed))
        self._says_copied.restart()
        self._draw()

    def _after(self, steps: Sequence[Step]) -> None:
        self.shown = steps[-1].table
        self._on_steps(steps)

    def _draw(self) -> None:
        table, step = self.shown, self.animator.step
        if not table.hand:
            return
        caption = "Seed copied" if self._says_copied.is_pending else f"Hand {table.hand} · seed"
        self._cloth.stretch(self._size[0], self._layout.felt.bottom * self.scale)
        painter = Painter(self._scene, self._layout, self._cloth.felt, table)
        painter.paint(step, self.animator.progress, caption)
        busy = table._replace(phase=Phase.BUSY, advice=None)
        self._controls.show(busy if step else table, self._layout, self._scene.images)

    def _resize(self, size: tuple[int, int]) -> None:
        if size != self._size and min(size) > 50:
            self._size, self._layout = size, Layout(*size)
            self._scene.scale = self._layout.scale
            self._sharpen.restart()
            self._draw()

    def _remake_images(self) -> None:
        if self._scene.images.scale != self.scale:
            self._scene.images = Images(self.canvas, self.scale)
            self._draw()

    def _is_on_seed(self, event: "tk.Event[tk.Canvas]") -> bool:
        left, top, right, bottom = self.canvas.bbox("seed")
        return left <= event.x <= right and top <= event.y <= bottom

    def _point(self, event: "tk.Event[tk.Canvas]") -> None:
        cursor = "hand2" if self._is_on_seed(event) else ""
        if cursor != self.canvas["cursor"]:  # configuring a canvas repaints all of it
            self.canvas.configure(cursor=cursor)

    def _click(self, event: "tk.Event[tk.Canvas]") -> None:
        if self._is_on_seed(event):
            self.copy_seed()
        elif event.y < self._layout.felt.bottom * self.scale:
            self.animator.skip()
