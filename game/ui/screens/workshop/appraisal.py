"""What the solver makes of the workshop's draft, in words."""

from pygame import Rect

from game.play.workshop import Workshop
from game.puzzles.wording import amount, counted, sentence
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas


def appraisal_text(workshop: Workshop) -> tuple[str, str, str]:
    """A headline, a detail, and the name of their colour."""
    draft, appraisal = workshop.draft, workshop.appraisal
    solution, count = appraisal.solution, appraisal.count
    cells, area = draft.cells, sum(piece.size for piece in draft.chosen)
    sizes = counted(cells, "cell") + ("." if draft.repeats else f"; the pieces cover {area}.")
    if 0 < cells < area and not draft.repeats:
        sizes = f"{counted(cells, 'cell')}, for any of the pieces."
    if appraisal.fault:
        return "Not possible", sentence(appraisal.fault), "bad"
    if appraisal.level is None:
        return "Paint a board" if not cells else "Choose some pieces", sizes, "soft_ink"
    if cells > area and not draft.repeats:
        return (
            f"{counted(cells - area, 'cell')} too many",
            f"{sizes} Click cells to make holes.",
            "bad",
        )
    if solution is None and appraisal.solving:
        return "Solving…", sizes, "soft_ink"
    if solution is None or solution.result == "unknown":
        return "Not known", "The solver could not settle this board in time.", "soft_ink"
    if solution.result == "impossible":
        return "No solution", sentence(solution.reason or ""), "bad"
    if count is None:
        return "It can be solved", f"{sizes} Counting…", "good"
    if count.distinct is None:
        return (
            f"At least {amount(max(1, count.at_least))}",
            "There are too many solutions to count them all here.",
            "good",
        )
    return counted(count.distinct, "solution"), sizes, "good"


def paint_appraisal(canvas: Canvas, card: Rect, workshop: Workshop) -> None:
    headline, detail, tone = appraisal_text(workshop)
    colour = getattr(canvas.theme, tone)
    canvas.box(card, t.mix(canvas.theme.page, colour, 0.12), t.WIDE)
    inner = canvas.inset(card, t.WIDE, 12)
    canvas.text(headline, canvas.cut(inner, "top", 40), t.TITLE - 2, colour, "centre", True)
    canvas.text(detail, inner, t.SMALL + 1, None, "centre")
