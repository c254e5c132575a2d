import io
import json
import sys

import pytest

from game.cli import main


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(command, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        status = main(command.split())
        out, err = capsys.readouterr()
        return (
            status,
            [json.loads(line) for line in out.splitlines()] if "--json" in command else out,
            err,
        )

    return run
