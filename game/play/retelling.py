"""Going through one moment of a reviewed duel, as questions on the board. Nothing is saved."""

from collections.abc import Callable

from game.play.game import Game
from game.play.profile import Profile
from game.play.review import Review
from game.play.slideshow import Slideshow
from game.play.solver_client import SolverClient
from game.puzzles.duel import Duel
from game.puzzles.slides import Answer, same_answer
from game.solver.duel.findings import Moment
from game.solver.duel.story import Story


class _StorySlideshow(Slideshow):
    """A moment's slides, which go on with whichever winning piece and move the player picks."""

    def __init__(self, story: Story, moment: Moment) -> None:
        super().__init__(story.slides())
        self._story = story
        self._wins = moment.wins

    def answer(self, answer: Answer) -> bool:
        for win in self._wins:
            if answer == win.move.piece or same_answer(answer, win.move):
                self.slides = self._story.slides(win)
                break
        return super().answer(answer)

    @property
    def has_more_to_ask(self) -> bool:
        """Return True, so that a tap in the tray never closes the slides.

        There is no game behind them to go back to.
        """
        return True


class Retelling(Game[Duel]):
    """The position before a moment's move, with the moment's slides open over it."""

    def __init__(
        self,
        review: Review,
        moment: Moment,
        profile: Profile,
        solver: SolverClient,
        on_close: Callable[[], None],
    ) -> None:
        super().__init__(review.play_on(review.position(moment.number)), profile, solver)
        self.review = review
        self.moment = moment
        self._on_close = on_close
        self.lesson = ()
        self.playable = self.puzzle.playable_pieces(self.state)
        """The names of the pieces that still fit somewhere."""

        story = Story(self.puzzle, self.state, moment, review.sides_at(moment))
        self.slideshow = _StorySlideshow(story, moment)

    @property
    def help_costs_star(self) -> bool:
        return False

    def leave(self) -> None:
        """Save nothing, so that the reviewed game's save stays as it is."""

    def close_slides(self) -> None:
        """Go back to the review, which repeats the last slide if the player got that far."""
        if self.slideshow and self.slideshow.at_end:
            self.review.learned[self.moment.number] = self.slideshow.slides[-1].text
        self._on_close()
