import pytest

from game.play.profile import Profile
from game.solver.limits import never


class Solver:
    """Runs the real jobs in this process, when a test says so."""

    ready = True

    def __init__(self):
        self.pending = {}

    def ask(self, topic, on_answer, job, *arguments):
        self.pending[topic] = on_answer, job, arguments

    def cancel(self, *topics):
        for topic in topics or list(self.pending):
            self.pending.pop(topic, None)

    def busy(self, topic):
        return topic in self.pending

    def answer(self):
        while self.pending:
            on_answer, job, arguments = self.pending.pop(next(iter(self.pending)))
            on_answer(job(never, *arguments))


@pytest.fixture
def solver():
    return Solver()


@pytest.fixture
def notices():
    return []


@pytest.fixture
def profile(notices):
    return Profile(notices.append)
