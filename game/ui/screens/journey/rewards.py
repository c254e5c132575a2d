"""The row that shows which finishes for the pieces the player's stars have opened."""

from functools import partial

from pygame import Rect

from game.play.finishes import FINISHES, Finish, chosen_finish, star_count
from game.ui.drawing.finish_sample import paint_finish_sample
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.shell import Shell
from game.words import gettext, ngettext, pgettext

REWARDS_HEIGHT = 118


def paint_rewards(canvas: Canvas, row: Rect, shell: Shell) -> None:
    """Paint a card for each finish. Pressing one that is open chooses it."""
    row = row.copy()
    caption = gettext("Stars open new looks for your pieces.")
    canvas.label("star", caption, canvas.cut(row, "top", 24, t.GAP), canvas.theme.soft_ink, t.SMALL)
    for place, finish in zip(canvas.columns(row, len(FINISHES)), FINISHES, strict=True):
        _paint_finish(canvas, place, finish, shell)


def _paint_finish(canvas: Canvas, place: Rect, finish: Finish, shell: Shell) -> None:
    theme = canvas.theme
    missing = finish.stars - star_count(shell.profile)
    note: str
    if missing > 0:
        canvas.box(place, t.mix(theme.page, theme.edge, 0.35))
        icon = "lock"
        note = ngettext("{count} more star", "{count} more stars", missing).format(count=missing)
    else:
        choose = partial(shell.profile.change_settings, finish=finish.id)
        hovered = canvas.target(("finish", finish.id), place, choose)
        canvas.card(place, theme.hover if hovered else None)
        icon = ""
        note = pgettext("finish of the pieces", "Try it")
    if finish is chosen_finish(shell.profile):
        canvas.box(place, theme.accent, ring=2)
        icon = "check"
        note = pgettext("finish of the pieces", "In use")
    inner = canvas.inset(place, 12)
    paint_finish_sample(canvas, canvas.cut(inner, "left", 72, 12), finish.id)
    title = canvas.cut(inner, "top", 32)
    if icon:
        canvas.icon(icon, canvas.cut(title, "right", 20).center, theme.soft_ink, size=18)
    canvas.text(finish.title, title, t.BODY + 1, bold=True)
    canvas.text(note, inner, t.SMALL, theme.soft_ink)
