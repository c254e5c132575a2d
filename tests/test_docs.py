"""The manual's examples are true."""

import doctest
import inspect
import re
import shlex
from collections import Counter

import pytest

import game
from game.cli import main
from game.cli.parser import build_parser
from game.formats.level_file import parse_toml, read_chapter
from game.queries.questions import fault_in
from tests.support import CATALOG, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = (ROOT / "docs/command-line.md").read_text("utf-8")


def blocks(language):
    pattern = re.compile(f"```{language}\n(.*?)```", re.DOTALL)
    return [block for page in PAGES for block in pattern.findall(page.read_text("utf-8"))]


COMMANDS = [part.split("\n", 1) for block in blocks("console") for part in block.split("$ ")[1:]]


@pytest.mark.parametrize(("command", "output"), COMMANDS, ids=[command for command, _ in COMMANDS])
def test_commands(command, output, capsys):
    main(shlex.split(command)[1:])
    assert capsys.readouterr().out == output


def test_python_examples():
    examples = doctest.DocTestParser().get_doctest(
        "\n".join([*blocks("pycon"), game.__doc__]), {}, "docs", None, 0
    )
    failed, tried = doctest.DocTestRunner().run(examples)
    assert (failed, tried > 5) == (0, True)


def test_the_public_api_is_what_the_manual_says():
    python = MANUAL.partition("## Python")[2]
    assert set(re.findall(r"\bgame\.(\w+)", python)) == set(game.__all__)
    keywords = {
        name
        for function in set(game.__all__) - {"BadInput"}
        for name in list(inspect.signature(getattr(game, function)).parameters)[1:]
    }
    assert keywords <= set(re.findall(r"`(\w+)`", python))


def test_the_manual_lists_every_command_and_flag():
    (commands,) = (a.choices for a in build_parser()._actions if a.dest == "command")
    assert set(re.findall(r"^\| `pentomino (\w+)", MANUAL, re.MULTILINE)) == set(commands)
    flags = {f for c in commands.values() for a in c._actions for f in a.option_strings}
    text = "".join(page.read_text("utf-8") for page in PAGES)
    assert flags - set(re.findall(r"--[a-z-]+", text)) <= {"-h", "--help"}


def test_the_readme_counts_the_levels():
    kinds = Counter(level.kind for level in CATALOG)
    others = kinds.total() - kinds["tiling"] - kinds["duel"]
    words = " ".join(PAGES[0].read_text("utf-8").split())
    assert f"{kinds['tiling']} tilings" in words
    assert f"{others} packings" in words


def test_the_levels_that_the_problems_name_exist():
    named = re.findall(
        r"\| `([a-z0-9-]+)`[^|]*\|$", (ROOT / "docs/problems.md").read_text("utf-8"), re.M
    )
    assert len(named) > 15
    assert [name for name in named if CATALOG.get(name) is None] == []


def test_the_example_level_works():
    (text,) = [block for block in blocks("toml") if "[[level]]" in block]
    chapter, problems = read_chapter(parse_toml(text))
    assert (problems, [fault_in(level) for level in chapter.levels]) == ([], [None])


def test_ci_runs_the_readmes_test_command():
    assert blocks("sh")[1] in (ROOT / ".ci/run").read_text("utf-8")


def test_links_lead_somewhere():
    for page in PAGES:
        for link in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), f"{page.name}: {link}"
