import errno
import os
from datetime import date

import pytest

from game.formats.level_file import Level
from game.play.bench import Bench
from game.play.profile import Profile
from game.play.session import Session
from game.storage.progress import Best, Record
from game.storage.store import File, Store
from game.words import gettext


def test_a_message_is_stored_as_its_english_wherever_it_is(profile, notices):
    words = gettext("{count} cells").format(count=5)
    level = Level("mine-1", words, {"board": "....."}, words)
    profile.save_game(Session(level))
    profile.add_record(level, Record(best=Best(-5, words, ())))
    profile.save_bench(Bench(title=words), Bench())
    profile.keep_level(level)
    again = Profile(notices.append)
    stored = [
        again.saved_game(level.id).level.goal,
        again.record(level).best.score,
        again.bench().title,
        again.catalog.get(level.id).title,
    ]
    assert [(type(text), text) for text in stored] == [(str, "5 cells")] * 4
    assert notices == []


def test_a_date_in_a_level_file_stays_a_date(tmp_path):
    store, file = Store(tmp_path, pytest.fail), File("a.toml", dict, dict, "")
    store.update(file, lambda _: {"made": date(2026, 1, 2), "level": []})
    assert store.load(file)["made"] == date(2026, 1, 2)


@pytest.mark.parametrize(
    ("code", "saved"),
    [(errno.ENOLCK, True), (errno.EOPNOTSUPP, True), (errno.ENOSYS, True), (errno.EIO, False)],
)
@pytest.mark.filterwarnings("ignore:flock not supported")
def test_a_file_system_without_locks_still_saves(tmp_path, monkeypatch, notices, code, saved):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refuse)
    Store(tmp_path, notices.append).update(File("a.json", dict, dict, ""), lambda _: {"n": 1})
    assert (tmp_path / "a.json").exists() == saved
    assert len(notices) == (0 if saved else 1)
