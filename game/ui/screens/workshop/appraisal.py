"""The workshop's card that says whether the draft can be solved, and in how many ways."""

from typing import Literal, NamedTuple

from pygame import Rect

from game.play.draft import Draft
from game.play.workshop import Workshop
from game.solver.answers import Count
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.words import amount, as_sentence, gettext, joined, ngettext


class AppraisalText(NamedTuple):
    """What the card says."""

    headline: str
    detail: str
    tone: Literal["soft_ink", "good", "bad"] = "soft_ink"
    """The name of the theme's colour for the card."""


def paint_appraisal(canvas: Canvas, card: Rect, workshop: Workshop) -> None:
    text = appraisal_text(workshop)
    colour = getattr(canvas.theme, text.tone)
    canvas.box(card, t.mix(canvas.theme.page, colour, 0.12), t.WIDE)
    inner = canvas.inset(card, t.WIDE, 12)
    top = canvas.cut(inner, "top", 40)
    canvas.text(text.headline, top, t.TITLE - 2, colour, "centre", bold=True)
    canvas.text(text.detail, inner, t.SMALL + 1, align="centre")


def appraisal_text(workshop: Workshop) -> AppraisalText:
    """Say what is wrong with the draft, or else what the solver has found out about it so far."""
    draft = workshop.draft
    appraisal = workshop.appraisal
    sizes = _describe_sizes(draft)
    if appraisal.fault:
        return AppraisalText(gettext("Not possible"), as_sentence(appraisal.fault), "bad")
    if appraisal.level is None and draft.cells == 0:
        return AppraisalText(gettext("Paint a board"), sizes)
    if appraisal.level is None:
        return AppraisalText(gettext("Choose some pieces"), sizes)

    excess = draft.cells - _piece_area(draft)
    if excess > 0 and not draft.repeats:
        headline = ngettext("{count} cell too many", "{count} cells too many", excess)
        detail = joined([sizes, gettext("Click cells to make holes.")])
        return AppraisalText(headline.format(count=excess), detail, "bad")

    solution = appraisal.solution
    if solution is None and appraisal.solving:
        return AppraisalText(gettext("Solving…"), sizes)
    if solution is None or solution.result == "unknown":
        detail = gettext("The solver could not settle this board in time.")
        return AppraisalText(gettext("Not known"), detail)
    if solution.result == "impossible":
        return AppraisalText(gettext("No solution"), as_sentence(solution.reason or ""), "bad")
    return _describe_count(appraisal.count, sizes)


def _describe_count(count: Count | None, sizes: str) -> AppraisalText:
    """Say how many solutions a solvable draft has. `count` is None while they are counted."""
    if count is None:
        detail = joined([sizes, gettext("Counting…")])
        return AppraisalText(gettext("It can be solved"), detail, "good")
    if count.distinct is None:
        # Translators: a number of solutions.
        headline = gettext("At least {count}").format(count=amount(max(1, count.at_least)))
        detail = gettext("There are too many solutions to count them all here.")
        return AppraisalText(headline, detail, "good")
    headline = ngettext("{count} solution", "{count} solutions", count.distinct)
    return AppraisalText(headline.format(count=amount(count.distinct)), sizes, "good")


def _describe_sizes(draft: Draft) -> str:
    """Say how many cells the board has, and how that compares with the chosen pieces."""
    cells = draft.cells
    area = _piece_area(draft)
    if draft.repeats:
        sentence = ngettext("{count} cell.", "{count} cells.", cells)
    elif 0 < cells < area:
        sentence = ngettext(
            "{count} cell, for any of the pieces.", "{count} cells, for any of the pieces.", cells
        )
    else:
        sentence = ngettext(
            "{count} cell; the pieces cover {area}.",
            "{count} cells; the pieces cover {area}.",
            cells,
        )
    return sentence.format(count=amount(cells), area=area)


def _piece_area(draft: Draft) -> int:
    """Return how many cells the chosen pieces cover, with one of each."""
    return sum(piece.size for piece in draft.chosen)
