"""Opening the calendar and the list of duels, with 100 entries and with 1,000."""

import os
import random
import tempfile
from datetime import date, timedelta
from functools import partial
from statistics import median

from benchmarks.common import timed
from game.play.daily import daily_id
from game.play.duel import duel_level
from game.play.duels import new_duel, note_duel
from game.play.session import PERSON
from game.puzzles.placing import PieceMove
from game.solver.answers import Strength
from game.storage.progress import Record, Result
from game.ui.app import App
from game.ui.toolkit.routes import DailyRoute, KeptDuelsRoute


def fill(app: App, entries: int) -> None:
    chance, profile, game = random.Random(1), app.profile, new_duel(duel_level(), ())
    while moves := list(game.level.puzzle.legal(game.history.state)):  # type: ignore[attr-defined]
        game.history.play([PieceMove.placing(chance.choice(moves))])
    for number in range(entries):
        record = Record(True, True, 60, first=Result(60, False))
        profile.records[daily_id(date.today() - timedelta(number))] = record
        duel = new_duel(game.level, (PERSON, chance.choice(list(Strength))))
        duel.history = game.history
        profile.save_game(duel)
        note_duel(profile, duel)


def main() -> None:
    for entries in (100, 1000):
        with tempfile.TemporaryDirectory() as os.environ["PENTOMINO_HOME"]:
            app = App((1280, 800))
            fill(app, entries)
            for name, route in (("daily", DailyRoute()), ("duels", KeptDuelsRoute())):
                times = []
                for _ in range(21):
                    times.append(timed(partial(app.go, route))[0] + timed(app.step)[0])
                    app.back()
                print(f"{name}, {entries} entries: {1000 * median(times):.1f} ms")
            app.close()


if __name__ == "__main__":
    main()
