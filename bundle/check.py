"""Trying a finished bundle: each part that is imported late could have been left out."""

import os
import subprocess
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

_ANSWERS = {
    "count 6x10": "2339 distinct",
    "solve first-drag": "PPPX#",
    "hint knights-five": "solvable",
    "duel 8x8 --seconds 0": "win",
    "duel duel-10": "win",
    "count 3x3x3 --pieces soma": "240 distinct",
    "count wide.txt": "2 distinct",
    "print 6x10 --out sheet.pdf": "",
}
_SECONDS_OF_PLAY = 8


def check(program: Path) -> None:
    for package in ("pygame*", "fpdf2", "python-bidi", "numpy", "libraries"):
        if not any(program.parent.glob(f"licences/{package}/*")):
            raise SystemExit(f"the bundle lacks the licence of {package}")
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        home = Path(folder)
        environment = {k: v for k, v in os.environ.items() if not k.startswith("PYTHON")}
        environment.update(PENTOMINO_HOME=folder, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

        def start(command: str) -> subprocess.Popen[bytes]:
            arguments, pipe = [str(program), *command.split()], subprocess.PIPE
            return subprocess.Popen(arguments, cwd=home, env=environment, stdout=pipe, stderr=pipe)

        def logs() -> bytes:
            return b"".join(log.read_bytes() for log in home.glob("*.log"))

        # Not UTF-8, so that its encoding must be guessed.
        (home / "wide.txt").write_text(("é" * 20 + "\n") * 3, "cp1252")
        for command, answer in _ANSWERS.items():
            process = start(command)
            output, errors = process.communicate(timeout=120)
            if process.returncode or errors or answer.encode() not in output:
                raise SystemExit(f"the bundle fails at `{command}`: {output + errors + logs()!r}")
        if not (home / "sheet.pdf").read_bytes().startswith(b"%PDF"):
            raise SystemExit("the bundle's worksheet is no PDF")

        environment["LANGUAGE"] = "ja"  # which needs a catalogue, a font and Babel's data
        game = start("play 6x10")  # which starts the solver's worker
        with suppress(subprocess.TimeoutExpired):
            game.wait(_SECONDS_OF_PLAY)
        ended = game.poll() is not None
        game.kill()
        errors = game.communicate(timeout=60)[1] + logs()
        if ended or errors:
            raise SystemExit(f"the bundle's game fails: {errors!r}")
