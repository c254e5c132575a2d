"""Turning a moment of a reviewed duel into slides, which ask first and then count out the turns.

The slides are drawn over the position before the moment's move. The window imports this, so it
needs no numpy.
"""

from game.puzzles.duel import Duel, DuelPosition
from game.puzzles.slides import Question, Slide
from game.solver.duel.findings import Moment, PlayedOut
from game.solver.duel.sentences import Duellists, counted_out
from game.solver.duel.telling import YOU_AND_OPPONENT, name_of, numbers
from game.words import gettext, joined

_MOST_COUNTED = 4
"""The largest answer on offer to "How many more pieces will go on the board?"."""

_FITS_NOWHERE = gettext("That piece fits nowhere.")


class Story:
    """The slides of one moment. The last of them says what to remember."""

    def __init__(self, duel: Duel, before: DuelPosition, moment: Moment, sides: Duellists) -> None:
        """`before` is the position before the move. `sides` starts with the one who made it."""
        self._duel = duel
        self._before = before
        self._moment = moment
        self._mover, other = sides
        self._asks_for_the_move = not (moment.played.wins and moment.played.rest)
        """Whether the player must find a winning move, rather than say what follows one."""

        # To find an opponent's move, "you" changes seats. Two named players keep their names.
        is_borrowed_seat = self._asks_for_the_move and other.is_you
        self._sides = YOU_AND_OPPONENT if is_borrowed_seat else sides

    def slides(self, win: PlayedOut | None = None) -> list[Slide]:
        """Tell the moment. `win` is the winning move that the player is finding, if any yet."""
        moment = self._moment
        played = moment.played
        if not self._asks_for_the_move:
            return [self._what_follows(played), self._winning(played), _lesson(played)]

        win = win or (played if played.wins else moment.wins[0])
        slides = [*self._which_piece(), self._which_place(win), self._winning(win)]
        if not self._mover.is_you:
            intro = gettext("Play for {name}.").format(name=self._mover.name)
            slides[0] = slides[0]._replace(text=joined([intro, slides[0].text]))
        if moment.kind == "missed":
            if self._mover.is_you:
                text = gettext("In the game, you put the {piece} here.")
            else:
                text = gettext("In the game, {name} put the {piece} here.")
            text = text.format(name=self._mover.name, piece=self._name(played))
            slides.append(self._played_out(played, text))
        return [*slides, _lesson(win)]

    def _name(self, choice: PlayedOut) -> str:
        return name_of(self._duel, choice.move)

    def _which_piece(self) -> list[Slide]:
        """Ask which piece wins, unless all do. For any other, its most tempting move is shown."""
        winning = tuple(dict.fromkeys(win.move.piece for win in self._moment.wins))
        replies = {}
        for choice in self._moment.choices:
            piece = choice.move.piece
            if piece not in winning and piece not in replies:
                text = gettext("Say it goes here.")
                replies[piece] = self._reply(choice, text)
        if not replies:
            return []
        question = Question("piece", winning, tuple(replies.items()), _FITS_NOWHERE)
        return [Slide(gettext("Which piece can win? Tap it."), question=question)]

    def _which_place(self, win: PlayedOut) -> Slide:
        """Ask for a winning move. Any other move is played out."""
        moment = self._moment
        right = tuple(each.move for each in moment.wins)
        replies = tuple(
            (choice.move, self._reply(choice)) for choice in moment.choices if not choice.wins
        )
        text = gettext("Put the {piece} where it wins.").format(piece=self._name(win))
        return Slide(text, piece=win.move.piece, question=Question("move", right, replies))

    def _what_follows(self, played: PlayedOut) -> Slide:
        """Show a winning move, and ask how many pieces follow it; or if that varies, which can."""
        mover = self._mover
        if mover.is_you:
            intro = gettext("You put the {piece} here.")
        else:
            intro = gettext("{name} put the {piece} here.")
        intro = intro.format(name=mover.name, piece=self._name(played))
        if played.is_certain and len(played.rest) <= _MOST_COUNTED:
            text = gettext("How many more pieces will go on the board?")
            options = tuple(str(count) for count in range(1, _MOST_COUNTED + 1))
            miss = gettext("Not quite. Try the pieces that are left in each gap.")
            question = Question("choice", (len(played.rest) - 1,), miss=miss, options=options)
            return Slide(joined([intro, text]), (played.move,), question=question)

        reply = played.rest[0]
        fitting = self._duel.playable_pieces((*self._before, played.move, reply))
        question = Question("piece", tuple(sorted(fitting)), miss=_FITS_NOWHERE)
        text = gettext("Say the {piece} comes next. Tap a piece that still fits.")
        text = text.format(piece=name_of(self._duel, reply))
        return Slide(
            joined([intro, text]), (played.move, reply), numbers([reply]), question=question
        )

    def _reply(self, loser: PlayedOut, intro: str = "") -> Slide:
        """Play out a wrong answer. The piece that beats it may be the right one, so it stays."""
        return self._played_out(loser, intro)._replace(keeps_tray=True)

    def _winning(self, win: PlayedOut) -> Slide:
        text = gettext("The {piece} wins here.").format(piece=self._name(win))
        return self._played_out(win, text)

    def _played_out(self, played: PlayedOut, intro: str = "") -> Slide:
        """Draw a move and number those that follow. A short win's every reply is in the detail."""
        mover, other = self._sides
        counted = counted_out(len(played.rest), (other, mover), played.is_certain)
        detail = []
        if len(played.answers) > 1:
            for number, answer in enumerate(played.answers, 1):
                # Translators: this numbers the ways in which the other player could answer a move.
                way = gettext("Way {number} of {total}.")
                way = way.format(number=number, total=len(played.answers))
                text = joined([way, counted_out(len(answer), (other, mover), is_certain=False)])
                detail.append(Slide(text, (played.move, *answer), numbers(answer)))
        trial = (played.move, *played.rest)
        return Slide(joined([intro, counted]), trial, numbers(played.rest), detail=tuple(detail))


def _lesson(win: PlayedOut) -> Slide:
    """Make the slide that says, in general, what a winning move shows."""
    if win.stranded:
        text = gettext("If only one piece fits a gap, use that piece somewhere else.")
        return Slide(text, (win.move,), regions=(win.stranded.cells,), tone="good")
    if win.gaps:
        text = gettext("Leave two gaps. They fill one, and you fill the other.")
        return Slide(text, (win.move,), regions=win.gaps, tone="good")
    if not win.rest:
        text = gettext("Before you move, look for a place that leaves no room for any piece.")
    elif win.is_certain and len(win.rest) == 2:
        text = gettext("Leave room for just two pieces. They place one, and you place the last.")
    else:
        text = gettext("Before you move, ask: wherever they go next, is there still room for me?")
    return Slide(text, (win.move, *win.rest), numbers(win.rest), tone="good")
