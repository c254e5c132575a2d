"""The workshop's card that says whether the draft is a good puzzle, and offers to make it one."""

from typing import Literal, NamedTuple

from pygame import Rect

from game.play.draft import Draft
from game.play.workshop import Workshop
from game.puzzles.difficulty import GRADE_NAMES
from game.solver.answers import Count, NoPuzzle, Rating
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.words import amount, as_sentence, gettext, joined, ngettext


class AppraisalText(NamedTuple):
    """What the card says."""

    headline: str
    detail: str
    tone: Literal["soft_ink", "good", "bad"] = "soft_ink"
    """The name of the theme's colour for the card."""


_NOT_KNOWN = AppraisalText(
    gettext("Not known"), gettext("The solver could not settle this board in time.")
)


def paint_card(canvas: Canvas, card: Rect, text: AppraisalText, command: Command | None) -> None:
    """Paint the card with these words, and with a button at its foot if there is a command."""
    colour = getattr(canvas.theme, text.tone)
    canvas.box(card, t.mix(canvas.theme.page, colour, 0.12), t.WIDE)
    inner = canvas.inset(card, 12, 10)
    if command:
        canvas.button(canvas.cut(inner, "bottom", 42, t.TIGHT), command)
    else:
        inner = canvas.inset(inner, 0, 16)
    top = canvas.cut(inner, "top", 36)
    canvas.text(text.headline, top, t.TITLE - 2, colour, "centre", bold=True)
    canvas.text(text.detail, inner, t.SMALL + 1, align="centre")


def making_command(workshop: Workshop) -> Command | None:
    """Return the button that makes the draft a puzzle, or the one that changes it so first."""
    refusal = workshop.appraisal.refusal
    if refusal and refusal.remedy:
        # Translators: a button that makes the small change to the board that was suggested.
        return Command("make", gettext("Change it for me"), "sparkle", workshop.accept_remedy)
    if workshop.can_make_puzzle:
        return Command("make", gettext("Make it a puzzle"), "sparkle", workshop.make_puzzle)
    return None


def appraisal_text(workshop: Workshop) -> AppraisalText:
    """Say what is wrong with the draft, or else what the solver has found out about it so far."""
    draft = workshop.draft
    appraisal = workshop.appraisal
    is_solid = draft.lattice.is_solid
    sizes = _describe_sizes(draft)
    if workshop.making:
        return AppraisalText(gettext("Thinking"), gettext("Choosing pieces and clues."))
    if appraisal.refusal:
        return _describe_refusal(appraisal.refusal)
    if appraisal.fault:
        return AppraisalText(gettext("Not possible"), as_sentence(appraisal.fault), "bad")
    if appraisal.level is None and draft.cells == 0:
        headline = gettext("Paint a solid") if is_solid else gettext("Paint a board")
        return AppraisalText(headline, sizes)
    if appraisal.level is None:
        return AppraisalText(gettext("Choose some pieces"), sizes)

    excess = draft.cells - _piece_area(draft)
    if excess > 0 and not draft.repeats:
        if is_solid:
            headline = ngettext("{count} cube too many", "{count} cubes too many", excess)
        else:
            headline = ngettext("{count} cell too many", "{count} cells too many", excess)
        detail = joined([sizes, gettext("Click cells to make holes.")])
        return AppraisalText(headline.format(count=excess), detail, "bad")

    solution = appraisal.solution
    if solution is None and appraisal.solving:
        return AppraisalText(gettext("Solving…"), sizes)
    if solution is None or solution.result == "unknown":
        return _NOT_KNOWN
    if solution.result == "impossible":
        return AppraisalText(gettext("No solution"), as_sentence(solution.reason or ""), "bad")
    text = _describe_count(appraisal.count, sizes)
    if appraisal.count and appraisal.rating:
        return text._replace(detail=_with_rating(text.detail, appraisal.rating, appraisal.count))
    return text


def _describe_refusal(refusal: NoPuzzle) -> AppraisalText:
    """Say why no puzzle could be made, and which change would help."""
    if refusal.reason is None:
        return _NOT_KNOWN
    remedy = refusal.remedy
    if remedy is None:
        advice = gettext("No small change was found. Try a plumper shape.")
    elif not remedy.cells:
        advice = gettext("It works with any number of each piece.")
    elif remedy.repeats:
        advice = ngettext(
            "Change the marked cell, and allow any number of each piece.",
            "Change the {count} marked cells, and allow any number of each piece.",
            len(remedy.cells),
        ).format(count=len(remedy.cells))
    else:
        advice = ngettext(
            "It works if the marked cell is changed.",
            "It works if the {count} marked cells are changed.",
            len(remedy.cells),
        ).format(count=len(remedy.cells))
    detail = joined([as_sentence(refusal.reason), advice])
    return AppraisalText(gettext("No solution"), detail, "bad")


def _with_rating(detail: str, rating: Rating, count: Count) -> str:
    """Add the grade to the card's detail. With one solution, also say if that takes a guess."""
    sentences = [detail]
    if rating.is_pure_logic:
        sentences = [gettext("You never need to guess.")]
    elif count.raw == 1:
        sentences = [gettext("You may have to try things out.")]
    if rating.grade is not None:
        # Translators: how hard a puzzle is. The grade is a word such as "Gentle" or "Tricky".
        sentences.append(gettext("Grade: {grade}.").format(grade=GRADE_NAMES[rating.grade - 1]))
    return joined(sentences)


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
    if draft.lattice.is_solid and draft.repeats:
        sentence = ngettext("{count} cube.", "{count} cubes.", cells)
    elif draft.lattice.is_solid:
        # Translators: {area} is the number of cubes in all the chosen pieces.
        sentence = ngettext(
            "{count} cube; the pieces have {area}.", "{count} cubes; the pieces have {area}.", cells
        )
    elif draft.repeats:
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
