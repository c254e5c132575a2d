"""Stepping through an explanation or a lesson, and answering its questions."""

from collections.abc import Callable, Iterable

from game.geometry.placements import Placement
from game.puzzles.slides import Answer, Question, Slide
from game.words import gettext, joined

_MISSES = {
    "square": gettext("Not that square. Have another look."),
    "piece": gettext("Not that piece. Have another look."),
    "move": gettext("Not like that. Try another way."),
    "choice": gettext("Not quite. Have another look."),
}
"""What is said to a wrong answer, by the kind of question, if the question has no words for it."""

PlayOut = Callable[[Slide, Answer], Slide | None]
"""Given a question's slide and an answer, returns a slide that shows what comes of it, or None."""


class Slideshow:
    """One or more slides, which of them is in view, and how far the player is with its question."""

    def __init__(self, slides: Iterable[Slide], play_out: PlayOut | None = None) -> None:
        """`play_out` makes the replies for which a question has no words of its own."""
        self.slides = list(slides)
        self._play_out = play_out
        self.at = 0
        """The index of the slide in view."""

        self.moves_found: list[Placement] = []
        """The moves that the player has given as right answers."""

        self._go_to(0)

    def _go_to(self, index: int) -> None:
        """Bring a slide into view, with its question not yet tried."""
        self.at = max(0, min(index, len(self.slides) - 1))
        self.attempt: Answer | None = None
        """The last answer to the open question."""

        self._reply: Slide | None = None
        """The slide that plays out that answer."""

        self.is_pointing = False
        """Whether Show me is pointing out the open question's answer."""

        self._found: list[Answer] = []
        """The right answers given so far, where a question needs several."""

        self._is_earned = False
        """Whether a right answer led to this slide."""

    @property
    def question(self) -> Question | None:
        """The question that is waiting for an answer."""
        return self.slides[self.at].question

    @property
    def at_end(self) -> bool:
        return self.at == len(self.slides) - 1

    @property
    def slide(self) -> Slide:
        """What to draw: the slide in view, or the reply to the last answer to its question."""
        slide = self.slides[self.at]
        if self._is_earned and self._reply is None:
            # Translators: this stands before the sentence that follows a right answer.
            slide = slide._replace(text=joined([gettext("Right!"), slide.text]), tone="good")
        return self._asking(slide) if slide.question else slide

    def move(self, steps: int) -> None:
        """Go one slide forward, or back if `steps` is negative. An open question bars the way."""
        if steps < 0 or self.question is None:
            self._go_to(self.at + steps)

    def open_detail(self) -> None:
        """Insert the slides that explain this one in detail before it, and go to their first."""
        slide = self.slides[self.at]
        self.slides[self.at : self.at + 1] = [*slide.detail, slide._replace(detail=())]
        self._go_to(self.at)

    # Questions.

    def answer(self, answer: Answer) -> bool:
        """Answer the open question, and return whether that was right.

        The next slide follows once the question is settled. Until then, `slide` is the reply.
        """
        question = self.question
        if question is None:
            return False
        self.attempt = answer
        self._reply = self._reply_to(answer, question)
        if not question.is_right(answer):
            return False
        if isinstance(answer, Placement):
            self.moves_found.append(answer)
        self._found.append(answer)
        self.is_pointing = False
        if not question.needs_all or self.wanted is None:
            self._go_to(self.at + 1)
            self._is_earned = True
        return True

    def show_me(self) -> None:
        """Give away the open question's answer: point it out, or else go on to the next slide."""
        if self.question and self.question.insists:
            self.attempt = None
            self._reply = None
            self.is_pointing = True
        elif self.question:
            self._go_to(self.at + 1)

    @property
    def wanted(self) -> Answer | None:
        """A right answer to the open question that has not been given yet."""
        right = self.question.right if self.question else ()
        return next((answer for answer in right if answer not in self._found), None)

    @property
    def wants_move(self) -> bool:
        """Whether the open question is answered by placing a piece."""
        return self.question is not None and self.question.kind == "move"

    @property
    def laid(self) -> tuple[Placement, ...]:
        """The pieces that the hand must find on the board, while a question asks for a move."""
        if not self.wants_move:
            return ()
        trial = self.slides[self.at].trial
        return (*trial, self.attempt) if isinstance(self.attempt, Placement) else trial

    def _asking(self, asked: Slide) -> Slide:
        """Return what to draw for an open question: any reply, and the answers found or shown."""
        slide = asked
        if self._reply:
            slide = self._reply._replace(text=joined([self._reply.text, asked.text]))
        for found in self._found:
            if isinstance(found, str):
                slide = slide._replace(ticked=slide.ticked | {found})
            else:
                slide = _pointing_at(slide, found)
        return _pointing_at(slide, self.wanted) if self.is_pointing else slide

    def _reply_to(self, answer: Answer, question: Question) -> Slide:
        """Return the question's own reply, or else one that is played out, or else a plain one."""
        asked = self.slides[self.at]
        is_right = question.is_right(answer)
        reply = question.reply_to(answer)
        if reply is None and self._play_out and (is_right or not question.miss):
            reply = self._play_out(asked, answer)
        if is_right:
            return (reply or asked._replace(text=gettext("That is one.")))._replace(tone="good")
        if reply:
            return reply
        reply = asked._replace(text=question.miss or _MISSES[question.kind])
        if isinstance(answer, tuple) and not isinstance(answer, Placement):
            return reply._replace(labels=(*reply.labels, (answer, "×")))
        return reply


def _pointing_at(slide: Slide, answer: Answer | None) -> Slide:
    """Return a slide with a move, a piece or a square pointed out. An option is not drawn on it."""
    if isinstance(answer, Placement):
        return slide._replace(piece=answer.piece, ghost=answer)
    if isinstance(answer, str):
        return slide._replace(piece=answer)
    if isinstance(answer, tuple):
        return slide._replace(regions=(*slide.regions, frozenset({answer})))
    return slide
