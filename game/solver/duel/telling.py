"""The coach's findings in a player's words, as slides. The window imports this."""

from typing import NamedTuple

from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.puzzles.slides import Slide
from game.puzzles.wording import listed
from game.solver.duel.findings import Continuation, MoveCount, Region, Study


class Side(NamedTuple):
    whom: str
    whose: str
    own: str
    """As in `you`, `your` and `yours`."""

    @classmethod
    def named(cls, name: str) -> "Side":
        return cls(name, f"{name}’s", f"{name}’s")


Sides = tuple[Side, Side]
"""The player to move, and the other."""

YOU = Side("you", "your", "yours")
YOU_AND_OPPONENT = YOU, Side.named("your opponent")


def tally_text(tally: MoveCount, side: Side, noun: tuple[str, str] = ("move", "moves")) -> str:
    moves, wins = tally.moves, tally.wins
    among, win = f"of {side.whose} {moves} {noun[1]}", "wins" if wins == 1 else "win"
    if tally.result == "unknown":
        return f"Whether any {among} wins is not known."
    if not tally.exact:
        return f"At least {wins} {among} {win}."
    if moves == 1:
        return _capital(f"{side.whose} only {noun[0]} {'wins' if wins else 'loses'}.")
    if wins in (0, moves):
        return f"{'Each' if wins else 'None'} {among} wins."
    return f"{'Only ' * (wins == 1)}{wins} {among} {win}."


def missed_text(tally: MoveCount, side: Side) -> str:
    """The same count, looking back from a slip."""
    wins = f"{'' if tally.exact else 'At least '}{tally.wins}"
    return f"{wins} of {side.whose} {tally.moves} moves would have won."


def position_slides(study: Study, sides: Sides, seats: int = 2) -> list[Slide]:
    """How many moves win, and the regions."""
    if seats > 2:
        text = "With three players, who wins is not known: one who cannot win may choose who does."
        return [Slide(text), *_region_slides(study, None, ())]
    return [Slide(tally_text(study.tally, sides[0])), *_region_slides(study, sides, ())]


def move_slides(move: Placement, after: Study, sides: Sides) -> list[Slide]:
    """Whether a move wins, or what punishes it; the regions that it leaves; and the line."""
    this, replies, line = f"The {move.piece} here", after.tally, after.line
    count, turned = tally_text(replies, sides[1], ("reply", "replies")), (sides[1], sides[0])
    if replies.result == "unknown":
        verdict = Slide(f"Whether the {move.piece} wins here is not known.", (move,))
    elif not replies.moves:
        verdict = Slide(f"{this} wins: no piece fits after it.", (move,), tone="good")
    elif replies.result == "loss":
        verdict = Slide(f"{this} wins. {count}", (move,), tone="good")
    else:
        trial = move, *line.moves[:1]
        punished = f": the {trial[1].piece} punishes it" if line.moves else ""
        if line.ends and len(line.moves) == 1:
            punished, after = (
                f"{punished}, and then no piece fits",
                after._replace(line=Continuation()),
            )
        verdict = Slide(f"{this} loses{punished}. {count}", trial, _numbered(trial), tone="bad")
    return [verdict, *_region_slides(after, turned, (move,)), *line_slides(after, turned, (move,))]


def line_slides(study: Study, sides: Sides, before: tuple[Placement, ...] = ()) -> list[Slide]:
    """One way to the end of the game, with its moves numbered."""
    line, wins = study.line, study.tally.result == "win"
    if not line.moves:
        return []
    trial, pieces = (*before, *line.moves), listed([move.piece for move in line.moves])
    start = f"After the {before[-1].piece}, the game" if before else "The game"
    end = f"Then no piece fits, so the last move is {sides[not wins].own}."
    text = f"{start} could go on with the {pieces}. "
    return [
        Slide(text + (end if line.ends else "What follows is not known."), trial, _numbered(trial))
    ]


def _numbered(trial: tuple[Placement, ...]) -> tuple[tuple[Cell, str], ...]:
    return tuple((move.pose.anchor, str(n)) for n, move in enumerate(trial, 1))


def _region_slides(study: Study, sides: Sides | None, trial: tuple[Placement, ...]) -> list[Slide]:
    regions = sorted(study.regions, key=lambda region: (not region.holds, region.holds))
    if not regions:
        return []
    count, holds = len(regions), [region.holds for region in regions]
    cause = f"The {trial[-1].piece} leaves" if trial else "The board has split into"
    text = f"{cause} {count} regions."
    if set(holds) == {(1, 1)}:
        text += " Taken alone, each holds 1 move."
    else:
        amounts = [_label(region) if region.holds else "an unknown number of" for region in regions]
        text += f" Taken alone, they hold {listed(amounts)} moves."
    if shared := sorted({name for region in regions for name in region.shared}):
        pieces = f"The {listed(shared)}" if len(shared) < 4 else f"{len(shared)} pieces"
        fit = "fits" if len(shared) == 1 else "each fit"
        text += f" {pieces} {fit} in more than one, but can be played only once."
    elif sides and all(each and each[0] == each[1] for each in holds):
        total = sum(each[0] for each in holds if each)
        text += f" That is {total} in all, so the last move is {sides[total % 2 == 0].own}."
    labels = tuple((_middle(region), _label(region)) for region in regions)
    return [Slide(text, trial, labels, regions=tuple(region.cells for region in regions))]


def _label(region: Region) -> str:
    return "–".join(map(str, sorted(set(region.holds)))) if region.holds else "?"


def _middle(region: Region) -> Cell:
    def remoteness(cell: Cell) -> int:
        return sum(abs(cell[0] - row) + abs(cell[1] - column) for row, column in region.cells)

    return min(sorted(region.cells), key=remoteness)


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]
