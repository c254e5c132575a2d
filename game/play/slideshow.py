"""Stepping through an explanation or a lesson, and answering its questions."""

from collections.abc import Callable, Iterable

from game.geometry.placements import Placement
from game.puzzles.slides import Answer, Question, Slide, same_answer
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

        self._last_move_found: Placement | None = None
        """The last move that the player gave as a right answer."""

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
        text = joined([self.remark, slide.text]) if self.remark else slide.text
        if self._reply:
            slide = self._reply
        elif self._is_earned:
            slide = slide._replace(tone="good")
        return self._with_answers(slide._replace(text=text))

    @property
    def remark(self) -> str:
        """What is said of the player's last answer, before the slide's own text, if anything."""
        if self._reply:
            return self._reply.text
        # Translators: this stands before the sentence that follows a right answer.
        return gettext("That’s it!") if self._is_earned else ""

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
            self._last_move_found = answer
        self._found.append(answer)
        self.is_pointing = False
        if not question.needs_all or self.wanted is None:
            self._go_to(self.at + 1)
            self._is_earned = True
        return True

    def take_back(self) -> None:
        """Forget the last answer, and its reply."""
        self.attempt = None
        self._reply = None
        self._is_earned = False

    def show_me(self) -> None:
        """Give away the open question's answer: point it out, or else go on to the next slide."""
        if self.question and self.question.insists:
            self.take_back()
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
        return self.question is not None and self.question.asks_for == "move"

    @property
    def asks_for_moves(self) -> bool:
        """Whether any of the slides asks for a move."""
        return any(slide.question and slide.question.asks_for == "move" for slide in self.slides)

    @property
    def has_more_to_ask(self) -> bool:
        """Whether a question that the player must answer is open, or still to come."""
        return any(slide.question and slide.question.insists for slide in self.slides[self.at :])

    @property
    def kept(self) -> tuple[Placement, ...]:
        """The pieces that stay on the board when the slides close.

        They are those of the last slide, if it is in view and has the move that the player found.
        """
        found = self._last_move_found
        trial = self.slides[-1].trial
        if self.at_end and found and any(same_answer(found, each) for each in trial):
            return trial
        return ()

    @property
    def laid(self) -> tuple[Placement, ...]:
        """The pieces that the hand must find on the board, while a question asks for a move."""
        if not self.wants_move:
            return ()
        trial = self.slides[self.at].trial
        return (*trial, self.attempt) if isinstance(self.attempt, Placement) else trial

    def _with_answers(self, slide: Slide) -> Slide:
        """Return a slide with marks on the answers found so far, and on any that Show me shows."""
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
            if reply and not is_right and not self.wants_move:
                # Translators: said of a square or a piece that was the wrong one to tap.
                reply = reply._replace(text=joined([gettext("Not that one."), reply.text]))
        if is_right:
            # Translators: the player has found one of several right answers.
            return (reply or asked._replace(text=gettext("That is one.")))._replace(tone="good")
        if reply:
            return reply
        reply = asked._replace(text=question.miss or _MISSES[question.asks_for])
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
