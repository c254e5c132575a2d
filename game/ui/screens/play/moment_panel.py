"""The play screen's panel for a moment of a reviewed duel."""

from game.play.retelling import Retelling
from game.play.review import MOMENT_TITLES
from game.ui.screens.play.panel import Panel
from game.ui.toolkit.menu import Entry


class MomentPanel(Panel[Retelling]):
    """Supplies the heading. The moment's slides, which never close, have the words and buttons."""

    def heading(self) -> tuple[str, str]:
        moment = self.game.moment
        return MOMENT_TITLES[moment.kind], self.game.review.caption(moment)

    def menu_entries(self) -> list[Entry]:
        """Leave out Restart, since there is no game to start again."""
        return [entry for entry in super().menu_entries() if entry.command.id != "restart"]
