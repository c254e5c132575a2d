"""What the reasoner finds, in a player's words: as slides, and as one clause."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.puzzles.slides import Slide
from game.puzzles.wording import counted, has_letter, listed, sentence
from game.solver.reasoning.position import Remainder
from game.solver.reasoning.reasons import Deduction, Finding, Flaw, Lookahead, Rival, Topic, grouped
from game.solver.reasoning.techniques import Techniques

Trial = tuple[Placement, ...]

NO_SHORT_REASON = Slide(
    "There is no short reason. The solver has tried every way on, and none leads to a finish."
)
_MOST_SHOWN = 2  # of the moves that fail alike; the others are left to a slide's detail
_HARD_WORK = 40
_FATES = {
    "pocket": ("cuts", "cut", "off a pocket of the wrong size"),
    "shape": ("leaves", "leave", "cells that cannot be filled"),
    "homeless": ("leaves", "leave", "no place for another piece"),
    "parity": ("upsets", "upset", "the balance of dark and light cells"),
    "chain": ("fails", "fail", "a few moves later"),
    "search": ("fails", "fail", "for no short reason"),
}


class Teller:
    """It speaks of one position."""

    def __init__(self, techniques: Techniques, position: Remainder) -> None:
        self._techniques, self._rows, self._position = techniques, techniques.rows, position

    def summary(self, case: Deduction) -> str:
        """As in `Try the U: only the U fits this nook`."""
        on_cell = not isinstance(case.topic, str)
        place = f"this {self._noun(case.topic, ())}"
        name = case.move.piece if case.move else ""
        only = f"only the {name}" if has_letter(name) else "no other piece"
        moves = f"moves on {place}" if on_cell else "places for it"
        if case.moves == 1 and case.move:
            return f"{only} fits {place}" if on_cell else "it has one place left"
        if case.others or case.unsettled:
            least = "at least " * bool(case.unsettled)
            if len(case.others) + 1 == case.moves:
                return f"each of the {case.moves} {moves} can lead to a finish"
            return f"{least}{1 + len(case.others)} of the {case.moves} {moves} can lead to a finish"
        fates = Counter(map(_fate, case.rivals))
        if len(fates) == 1:
            (verb, _, rest), which = next(iter(fates)), "the" if case.moves == 2 else "every"
            return f"{which} other {moves.replace('s ', ' ', 1)} {verb} {rest}"
        parts = [f"{n} {fate[n > 1]} {fate[2]}" for fate, n in fates.items()]
        return f"of the other {case.moves - 1} {moves}, {listed(parts)}"

    def slides(self, case: Deduction | Finding | None) -> tuple[Slide, ...]:
        if case is None:
            return (NO_SHORT_REASON,)
        if isinstance(case, Finding):
            return (self._finding("This position", case, ()),)
        if case.moves == 1 and case.move:
            return (self._conclusion(case),)
        return (self._opening(case), *self._rivals(case.groups, ()), self._conclusion(case))

    def _opening(self, case: Deduction) -> Slide:
        if isinstance(case.topic, str):
            text = f"The {case.topic} must go somewhere. It has {counted(case.moves, 'place')} left"
        else:
            noun = self._noun(case.topic, ())
            text = f"The ringed {noun} must be covered. {counted(case.moves, 'move')} could do it"
        if case.others or case.unsettled:
            text += f", and {len(case.rivals) or 'none'} of them {_plainly(case)}"
        else:
            hard = not case.reasoned or case.work > _HARD_WORK
            text += (
                ". This is a hard step" if hard else f": try {'each' if case.moves > 1 else 'it'}"
            )
        return _about(case.topic, Slide(text + "."))

    def _conclusion(self, case: Deduction) -> Slide:
        cell = not isinstance(case.topic, str)
        thing = f"the ringed {self._noun(case.topic, ())}" if cell else f"the {case.topic}"
        if case.move is None:
            text = f"So {'nothing can cover' if cell else 'there is no place for'} {thing}."
            return _about(case.topic, Slide(text + " This is a dead end.", tone="bad"))
        name = case.move.piece
        if case.others or case.unsettled:
            text = f"Nothing is forced yet. The solver has checked that the {name} here can work"
            text += f", and so can {counted(len(case.others), 'other move')}" * bool(case.others)
        elif case.moves > 1:
            text = f"That leaves one move: the {name} must go here"
        elif cell:
            text = f"Only the {name} fits {thing}, and only this way round"
        else:
            text = f"The {name} must go somewhere, and this is its only place"
        return _about(case.topic, Slide(text + ".", (case.move,), tone="good"))

    def _rivals(self, groups: Sequence[Sequence[Rival]], before: Trial) -> Iterator[Slide]:
        """Past the first few of a sort, one slide stands for the rest, which are its detail."""
        ahead = [
            rival for group in groups for rival in group if isinstance(rival.reason, Lookahead)
        ]
        plain = [group for group in groups if isinstance(group[0].reason, Finding)]
        for group in sorted(filter(None, [*plain, ahead]), key=lambda g: g[0].reason.work):
            shown = group if len(group) <= _MOST_SHOWN + 1 else group[:_MOST_SHOWN]
            for rival in shown:
                yield from self._rival(rival, before)
            if rest := group[len(shown) :]:
                _, verb, fate = _fate(rest[0])
                told = tuple(slide for rival in rest for slide in self._rival(rival, before))
                striped = frozenset[Cell]().union(*(x.striped for x in told if group is not ahead))
                slide = _trying(f"{len(rest)} more moves {verb} {fate}, in the same way.", before)
                yield slide._replace(striped=striped, tone="bad", detail=told)

    def _rival(self, rival: Rival, before: Trial, opening: str = "") -> Iterator[Slide]:
        """`opening` is what leads to this move, if it is not simply the next to try."""
        (move, reason), trial = rival, (*before, rival.move)
        if isinstance(reason, Finding):
            subject = f"{opening} That" if opening else f"The {move.piece} here"
            yield self._finding(subject, reason, trial)
        else:
            yield _trying(opening or f"Suppose the {move.piece} goes here.", trial)
            yield from self._lookahead(reason, trial)

    def _lookahead(self, ahead: Lookahead, trial: Trial) -> Iterator[Slide]:
        topic, spoilers, tries = ahead
        after = self._after(trial)
        flaws = (self._techniques.flaw(*self._step(after, move)) for move in spoilers)
        failing = [Rival(move, flaw) for move, flaw in zip(spoilers, flaws, strict=True) if flaw]
        if not tries and len(failing) <= _MOST_SHOWN:
            failing, tries = [], tuple(failing)
        total, detail = len(failing) + len(tries), tuple(self._rivals(grouped(failing), trial))
        few = ("only " * (total == 1)) + counted(
            total, "place" if isinstance(topic, str) else "move"
        )
        text = f"Then {few} could cover the ringed {self._noun(topic, trial)}"
        text = f"Then the {topic} has {few} left" if isinstance(topic, str) else text
        if failing:
            some = len(failing) if tries else "each"
            text += f", and {some} of them {'fails' if some in (1, 'each') else 'fail'} at once"
        slide = _about(topic, _trying(text + ".", trial))._replace(detail=detail)
        yield slide if tries else slide._replace(tone="bad")
        for number, rival in enumerate(tries, 1):
            opening = f"Case {number} of {len(tries)}: the {rival.move.piece} goes here."
            forced = f"So the {rival.move.piece} must go here."
            yield from self._rival(rival, trial, opening if len(tries) > 1 else forced)

    def _finding(self, subject: str, finding: Finding, trial: Trial) -> Slide:
        flaw, cells, piece = finding
        size, dark = len(cells), sum(sum(cell) % 2 for cell in cells)
        striped = "the striped cell" + "s" * (size > 1)
        spare = ", more than may stay empty" * bool(self._rows.spare)
        sizes = set(self._rows.sizes)
        pieces = f"pieces of {min(sizes)}" if len(sizes) == 1 else "the other pieces"
        what = {
            Flaw.WALLED_IN: f"walls in {counted(size, 'cell')}{spare or ': too few for any piece'}",
            Flaw.WRONG_SIZE: f"cuts off {size} cells, and {pieces} cannot add up to {size}",
            Flaw.BARE: f"leaves {striped}, which none of the other pieces can cover",
            Flaw.HOMELESS: f"leaves no place for the {piece}",
            Flaw.TWICE: f"leaves two striped cells that only the {piece} can cover, "
            "and it cannot cover both",
            Flaw.UNFILLABLE: f"cuts off {size} cells whose shape the other pieces cannot make",
            Flaw.PARITY: f"leaves {dark} dark and {size - dark} light cells, "
            "and the other pieces cannot cover those numbers",
            Flaw.SEARCH: "leads to no finish. The solver has tried every way, "
            "but there is no short reason",
        }[flaw]
        if flaw is Flaw.WRONG_SIZE and spare:
            what = f"cuts off {size} cells, of which too many would stay empty"
        slide = _trying(sentence(f"{subject} {what}"), trial)._replace(piece=piece, tone="bad")
        if flaw is Flaw.PARITY:
            return slide._replace(regions=(cells,), chequered=True)
        return slide._replace(striped=cells)

    def _after(self, trial: Trial) -> Remainder:
        position = self._position
        for move in trial:
            position, _ = self._step(position, move)
        return position

    def _step(self, position: Remainder, move: Placement) -> tuple[Remainder, int]:
        row = self._rows.row_of(move)
        return self._rows.after(position, row), row

    def _noun(self, topic: Topic, trial: Trial) -> str:
        if isinstance(topic, str):
            return "piece"
        board, empty = self._rows.board, self._after(trial).empty
        links = board.links[topic]
        exits = [
            n for n, x in enumerate(links) if x and empty >> board.number.get(x[0], 1 << 20) & 1
        ]
        corner = len(exits) == 2 and board.lattice.opposite(exits[0]) != exits[1]
        return "nook" if len(exits) <= 1 else "corner" if corner else "cell"


def _fate(rival: Rival) -> tuple[str, str, str]:
    return _FATES.get(rival.reason.technique, _FATES["chain"])


def _plainly(case: Deduction) -> str:
    verb = "fails" if len(case.rivals) <= 1 else "fail"
    return f"plainly {verb}" if case.unsettled else verb


def _about(topic: Topic, slide: Slide) -> Slide:
    return slide._replace(piece=topic) if isinstance(topic, str) else slide._replace(spot=topic)


def _trying(text: str, trial: Trial) -> Slide:
    numbers = tuple((move.pose.anchor, str(n)) for n, move in enumerate(trial, 1))
    return Slide(text, trial, numbers if len(trial) > 1 else ())
