"""The last two weeks: a filled tile for each day that was played, and a star if it was flawless."""

from datetime import date

from ...coach.progress import Calendar
from ...language import weekday_letter
from ...words import results as words
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import INK, PAPER, SILVER, SKY, SLATE

_WEEK = 7
_HEAD, _FOOT = 20, 30  # the heights of the days' letters, and of the streaks


def paint(scene: Scene, box: Box, calendar: Calendar, ground: str) -> None:
    """It fills the box, which has the plain colour `ground`."""
    zoom = scene.text_zoom
    grid = box._replace(top=box.top + _HEAD, bottom=box.bottom - _FOOT)
    across, down = grid.width / _WEEK, grid.height * _WEEK / len(calendar.days)
    for place, day in enumerate(calendar.days):
        row, column = divmod(place, _WEEK)
        centre = Point(grid.left + across * (column + 0.5), grid.top + down * (row + 0.5))
        if not row:
            at = Point(centre.x, box.top + 8)
            scene.text(at, weekday_letter(day), 13 / zoom**0.5, SILVER)
        _paint_day(scene, Box.around(centre, across - 4, down - 4), day, calendar, ground)
    streak, best = words.streaks(calendar)
    y, room = box.bottom - 10, box.width / 2 - 6
    scene.text(Point(box.left + 2, y), streak, 17, PAPER, bold=True, room=room, anchor="w")
    scene.text(Point(box.right - 2, y), best, 17, SILVER, anchor="e", room=room)


def _paint_day(scene: Scene, tile: Box, day: date, calendar: Calendar, ground: str) -> None:
    is_played, is_starred = day in calendar.played, day in calendar.starred
    is_today = day == calendar.days[-1]
    colour = SKY if is_played and not is_starred else SLATE if is_starred else ground
    scene.box(tile, PAPER if is_today else SLATE if not is_played else colour, 8)
    scene.box(tile.inset(2 if is_today else 1), colour, 7)
    if is_starred:
        scene.mark("star", tile.centre, min(tile.width, tile.height) - 8, colour)
    else:
        size, ink = 15 / scene.text_zoom**0.5, INK if is_played else SILVER
        scene.text(tile.centre, str(day.day), size, ink, bold=is_played)
