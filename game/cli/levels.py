"""`pentomino levels`: list the levels, or check them."""

import json
from argparse import Namespace

from game.cli.status import ANSWERED, BAD_INPUT, IMPOSSIBLE, UNKNOWN, warn
from game.formats.level_file import Level
from game.play.profile import Profile
from game.queries.questions import fault_in
from game.queries.reports import level_report
from game.solver.limits import Stopped
from game.storage.catalog import Catalog


def run(options: Namespace) -> int:
    """Print a line for each level, the player's own too, and return the highest exit status."""
    catalog = Catalog(extra=Profile(warn).own_chapters())
    for problem in catalog.problems:
        warn(problem)
    status = BAD_INPUT if catalog.problems and options.check else ANSWERED
    for level in catalog:
        check = ""
        if options.check:
            check, level_status = _check(level, options.seconds)
            status = max(status, level_status)
        if options.json:
            line = json.dumps(level_report(level, check))
        else:
            line = f"{level.id:22} {level.chapter:14} {level.kind:9} {level.title:22} {check}"
        print(line.rstrip(), flush=options.check)
    return status


def _check(level: Level, seconds: float | None) -> tuple[str, int]:
    """Solve a level. Return "ok", "unknown" or its fault, and the exit status for that."""
    try:
        fault = fault_in(level, seconds)
    except Stopped:
        return "unknown", UNKNOWN
    if fault:
        return fault, IMPOSSIBLE
    return "ok", ANSWERED
