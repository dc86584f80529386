"""What a player can see of a window: its pixels, and the words that show in them."""

import tkinter as tk
from typing import NamedTuple

from PIL import Image, ImageChops, ImageGrab

from blackjack_gui.view.drawing.geometry import Box, Point


class Words(NamedTuple):
    text: str
    box: Box  # on the screen
    size: int
    is_whole: bool  # neither cut off nor covered


def descendants(widget):
    for child in widget.children.values():
        if not isinstance(child, tk.Toplevel):
            yield child
            yield from descendants(child)


def box_of(widget):
    x, y = widget.winfo_rootx(), widget.winfo_rooty()
    return Box(x, y, x + widget.winfo_width(), y + widget.winfo_height())


def pixels(widget):
    widget.update()
    widget.winfo_pointerxy()  # a round trip, after which the server has drawn everything
    box = box_of(widget)
    # On a Retina screen Pillow 13 gives two pixels, each way, for every one of Tk's.
    # Its `scale_down` would shrink them too, but the older Pillows that we support lack it.
    return ImageGrab.grab(box).convert("RGB").resize((box.width, box.height), Image.Resampling.BOX)


def overlap(one, other):
    is_across = one.left < other.right and other.left < one.right
    return is_across and one.top < other.bottom and other.top < one.bottom


def is_level(box, *others):
    return any(other.top < box.centre.y < other.bottom for other in others)


def words_in(window):
    """Every text of the window's canvases and labels, whether or not it can be read."""
    for widget in descendants(window):
        if isinstance(widget, tk.Canvas) and widget.winfo_manager():  # and so not under a page
            yield from _words_on(widget)
        elif isinstance(widget, tk.Label) and widget.winfo_viewable():
            is_whole = widget.winfo_reqheight() <= widget.winfo_height()
            yield Words(widget["text"], box_of(widget), 0, is_whole), widget["fg"]


def readable(window):
    return [words.text for words in readable_words(window, pixels(window))]


def readable_words(window, screen):
    """Those that are whole, and whose own colour is really there in the window's pixels."""
    corner, found = box_of(window), []
    for words, colour in words_in(window):
        left, top, right, bottom = words.box
        area = screen.crop(
            (left - corner.left, top - corner.top, right - corner.left, bottom - corner.top)
        )
        distance = ImageChops.difference(area, Image.new("RGB", area.size, colour)).convert("L")
        nearest, farthest = distance.getextrema()
        if words.is_whole and nearest < 0.5 * farthest:
            found.append(words)
    return found


def _words_on(canvas):
    frame, stack = box_of(canvas), canvas.find_all()
    widgets = [box_of(child) for child in canvas.winfo_children() if child.winfo_viewable()]
    for height, item in enumerate(stack):
        if canvas.type(item) == "text":
            size = -int(canvas.tk.splitlist(canvas.itemcget(item, "font"))[1])
            inked = ink(canvas, item)
            above = set(canvas.find_overlapping(*inked)) & set(stack[height + 1 :])
            covers = [each for each in above if canvas.type(each) != "text"]
            box = Box(*(edge + shift for edge, shift in zip(inked, frame[:2] * 2, strict=True)))
            is_inside = frame.holds(Point(*box[:2])) and frame.holds(Point(*box[2:]))
            is_whole = is_inside and not covers and not any(overlap(box, each) for each in widgets)
            yield (
                Words(canvas.itemcget(item, "text"), box, size, is_whole),
                canvas.itemcget(item, "fill"),
            )


def ink(canvas, item):
    """A text's box, less the room that its font keeps above its capitals and under its line."""
    left, top, right, bottom = canvas.bbox(item)
    font = canvas.itemcget(item, "font")
    size = -int(canvas.tk.splitlist(font)[1])
    ascent, descent = (
        int(canvas.tk.call("font", "metrics", font, name)) for name in ("-ascent", "-descent")
    )
    return Box(left + 2, top + max(0, ascent - round(0.72 * size)), right - 2, bottom - descent)
