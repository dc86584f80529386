"""The least program that imports Tkinter, Pillow and sqlite3 and shows four cards.

No game made of those parts can open sooner, so the launch is measured against it.
"""

import sqlite3  # noqa: F401
import sys
import tkinter as tk

from PIL import Image, ImageTk

root = tk.Tk()
canvas = tk.Canvas(root, width=1100, height=750, background="#1b744f", highlightthickness=0)
canvas.pack()
names = "6S", "10D", "QD", "back"
cards = [ImageTk.PhotoImage(Image.open(f"{sys.argv[1]}/{name}.png")) for name in names]
for place, card in enumerate(cards):
    canvas.create_image(470 + 164 * (place % 2), 490 - 360 * (place // 2), image=card)
root.mainloop()
