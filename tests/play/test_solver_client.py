import os
import signal
import subprocess
import sys
import time

import pytest

from game.play.solver_client import SolverClient
from game.solver.worker import jobs
from tests.support import ROOT, tiling

ENDLESS = tiling("9x10", "one-sided-pentominoes")


@pytest.fixture
def errors():
    return []


@pytest.fixture
def client(errors):
    client = SolverClient(errors.append)
    yield client
    client.close()


def wait(client, done):
    deadline = time.monotonic() + 120
    while not done():
        assert time.monotonic() < deadline
        client.poll()
        time.sleep(0.005)


def crash(_cancelled):
    os._exit(1)


def test_only_the_latest_request_on_a_topic_is_answered_and_slow_ones_delay_nothing(client):
    answers = []
    client.start()
    client.ask("slow", answers.append, jobs.count, ENDLESS, frozenset())
    client.ask("meter", answers.append, jobs.count, tiling("4x15"), frozenset())
    client.ask("meter", answers.append, jobs.count, tiling("3x20"), frozenset())
    wait(client, lambda: answers)
    assert ([count.distinct for count in answers], client.busy("slow")) == ([2], True)


def test_a_dead_worker_is_restarted_and_its_request_still_answered(client, errors):
    answers = []
    client.start()
    first = client.pid
    client.ask("meter", answers.append, jobs.count, tiling("3x20"), frozenset())
    os.kill(first, signal.SIGTERM)
    wait(client, lambda: answers)
    assert (answers[0].distinct, errors) == (2, [])
    assert client.pid != first


def test_a_request_that_kills_the_worker_is_given_up(client, errors):
    client.ask("bad", pytest.fail, crash)
    wait(client, lambda: errors)
    assert ("keeps stopping" in errors[0], client.busy("bad")) == (True, False)


def test_the_worker_does_not_outlive_a_killed_window():
    script = """if True:
        import os
        from game.play.solver_client import SolverClient
        client = SolverClient(print)
        client.start()
        while not client.ready:
            client.poll()
        os._exit(0)
    """
    # The worker shares the output pipe, which closes only when it too has gone.
    assert (
        subprocess.run(
            [sys.executable, "-c", script], cwd=ROOT, capture_output=True, timeout=120
        ).stderr
        == b""
    )
