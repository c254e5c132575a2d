"""`pentomino levels`: list the levels, or check them."""

import json
from argparse import Namespace
from typing import Any

from game.cli.status import ANSWERED, BAD_INPUT, IMPOSSIBLE, UNKNOWN, warn
from game.play.profile import Profile
from game.queries.questions import fault_in
from game.solver.limits import Stopped
from game.storage.catalog import Catalog


def run(options: Namespace) -> int:
    catalog = Catalog(extra=Profile(warn).own_chapters())
    for problem in catalog.problems:
        warn(problem)
    status = BAD_INPUT if catalog.problems and options.check else ANSWERED
    for level in catalog:
        report: dict[str, Any] = {"id": level.id, "chapter": level.chapter, "kind": level.kind}
        report |= {"title": level.title, "effort": level.effort}
        report["grade"] = None if level.difficulty is None else level.difficulty + 1
        if options.check:
            try:
                fault = fault_in(level, options.seconds)
                report["check"], status = (
                    fault or "ok",
                    max(status, IMPOSSIBLE if fault else ANSWERED),
                )
            except Stopped:
                report["check"], status = "unknown", max(status, UNKNOWN)
        columns = f"{level.id:22} {level.chapter:14} {level.kind:9} {level.title:22} "
        print(
            json.dumps(report) if options.json else (columns + report.get("check", "")).rstrip(),
            flush=options.check,
        )
    return status
