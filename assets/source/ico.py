"""Pack pictures into a Windows icon.

Tk 8.6 takes every entry for a bitmap, and finds no size that it wants among PNGs. So only the
largest, which Explorer alone uses, is a PNG. Pillow cannot write such a mixture.
"""

import struct
from collections.abc import Sequence
from io import BytesIO

from PIL import Image

LARGEST = 256


def to_ico(squares: Sequence[Image.Image]) -> bytes:
    entries = [_png(square) if square.width == LARGEST else _bitmap(square) for square in squares]
    directory = struct.pack("<3H", 0, 1, len(entries))
    start = len(directory) + 16 * len(entries)
    for square, entry in zip(squares, entries, strict=True):
        side = square.width % LARGEST  # one byte, in which 0 means 256
        directory += struct.pack("<2B2x2H2I", side, side, 1, 32, len(entry), start)
        start += len(entry)
    return directory + b"".join(entries)


def _bitmap(square: Image.Image) -> bytes:
    """A header, the colours and a one-bit mask. Rows run upwards, in whole 32-bit words."""
    side = square.width
    header = struct.pack("<3I2H24x", 40, side, 2 * side, 1, 32)
    clear = square.getchannel("A").point(lambda alpha: 255 * (alpha == 0), "1")
    mask = clear.tobytes("raw", "1", -(-side // 32) * 4, -1)
    return header + square.tobytes("raw", "BGRA", 0, -1) + mask


def _png(square: Image.Image) -> bytes:
    square.save(file := BytesIO(), "png", optimize=True)
    return file.getvalue()
