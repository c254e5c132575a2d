"""Codes: they come back whole, however they travelled, or are refused in words."""

import base64
import random
import textwrap
import zlib
from dataclasses import replace

import msgspec
import pytest

import game
from game.cli import main
from game.errors import BadInput
from game.formats import codes
from game.formats.codes import read_codes, rules_of, write_code
from game.formats.level_file import Play
from game.play.profile import Profile
from game.play.sharing import level_code, receive, recognised
from game.queries.dropping import dropped
from game.solver.registry import solver_for
from game.words import english
from tests.support import CATALOG, ROOT, level

SAMPLES = dict(
    line.split() for line in (ROOT / "tests/samples/codes-1.txt").read_text().splitlines()
)
CODE = SAMPLES["level"]


def forged(packed, version=1):
    packer = zlib.compressobj(9, wbits=-15)
    data = packer.compress(packed) + packer.flush()
    letters = base64.b32encode(data + zlib.crc32(data).to_bytes(4)).decode().rstrip("=")
    return f"pento{version}-{letters}-0"


def test_the_stored_samples_of_version_1_open_whole():
    (own,), (position,), (duel,) = (read_codes(SAMPLES[x]) for x in ("level", "position", "duel"))
    assert (own.title, game.count(CODE)["distinct"]) == ("Ωmega 拼图", 1)
    assert (position.kind, {(p.piece, p.colour) for p in position.position}) == (
        "packing",
        {("L", 2)},
    )
    assert ([p.piece for p in duel.position], duel.play.names) == (["X", "I"], ("Ana", "Bo"))


def test_every_level_comes_back_as_itself():
    for each in CATALOG:
        (back,) = read_codes(level_code(each, CATALOG))
        assert replace(recognised(back, CATALOG), play=None) == each


@pytest.mark.parametrize(
    "travel",
    [
        lambda code: f"Try this one: {code}. It took me ages!",
        lambda code: textwrap.indent(
            "\r\n".join(textwrap.wrap(code, 4, break_on_hyphens=False)), "> > "
        ),
        lambda code: code.replace("-", "\\-"),
        lambda code: f"“`{code.upper()}`”",
        lambda code: code.replace("-", "–")[:30] + "=\n\u200b" + code[30:],
        lambda code: f"Pento 1 - Long strip\n\n{code}\n\nYou wrote:\n> {code}",
    ],
)
def test_a_code_survives_chat_and_mail(travel):
    assert game.count(travel(CODE))["distinct"] == 1


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (CODE[:20] + CODE[21:], "mistyped"),
        (CODE[:20] + "8" + CODE[21:], "mistyped"),
        (CODE[:-9], "cut short"),
        (CODE.replace("pento1", "pento2"), "newer version"),
        (f"pento1-{'a' * 30_000}-0", "over the limit of 20000"),
        (forged(bytes(10_000_000)), "unpacks to over"),
        (forged(b"\x93\x01"), "holds no level"),
        (
            forged(
                msgspec.msgpack.encode(
                    ["x", "", "", {"board": "2x2", "pieces": "README.md"}, [], [], []]
                )
            ),
            "no piece",
        ),
        (write_code(replace(level("first-drag"), play=Play(("X 0,0 r0",)))), "breaks a rule"),
    ],
    ids=lambda value: value[:16],
)
def test_a_bad_code_is_refused_with_its_cause(code, cause):
    with pytest.raises(BadInput, match=cause):
        game.count(code)


def test_a_code_cannot_take_the_record_of_another_level():
    (back,) = read_codes(write_code(replace(level("first-drag"), id="classic-6x10")))
    assert recognised(back, CATALOG).id.startswith("board-")


@pytest.mark.parametrize(
    "name", ["first-ring", "packing-first", "cover-five", "morph-first", "knights-two"]
)
def test_the_commands_start_from_a_codes_position(name):
    puzzle = level(name).puzzle
    moves = [*map(puzzle.format_move, solver_for(puzzle).solve().moves)]
    code = write_code(replace(level(name), play=Play(tuple(moves[:1]))))
    last = write_code(replace(level(name), play=Play(tuple(moves))))
    assert (game.hint(last)["result"], game.solve(code)["result"]) == ("solved", "solved")
    assert game.solve(code).get("moves", moves)[0] == moves[0]


def test_share_prints_a_code_that_keeps_the_pieces(capsys):
    assert main(["share", "4x5", "--pieces", "LPTY"]) == 0
    (code,) = capsys.readouterr().out.splitlines()
    assert (main(["count", code]), capsys.readouterr().out) == (0, "1 distinct, 4 raw\n")
    assert game.duel(SAMPLES["duel"])["result"] in ("win", "loss")


def test_fuzzed_contents_open_or_are_refused_in_words(home):
    chance, profile, outcomes = random.Random(1), Profile(print), set()
    samples = [read_codes(code)[0] for code in SAMPLES.values()]
    samples += [level(x) for x in ("morph-first", "knights-one", "cover-first", "rhombic-flower")]
    for _ in range(1500):
        each = chance.choice(samples)
        contents = [each.id, english(each.title), "", rules_of(each), *(each.play or Play())]
        packed = bytearray(msgspec.msgpack.encode(contents))
        for _ in range(chance.randint(1, 3)):
            packed[chance.randrange(len(packed))] = chance.choice(
                [*b".#0129-X", chance.randrange(256)]
            )
        (found,) = codes.read_codes(forged(bytes(packed)))
        try:
            if isinstance(found, BadInput):
                raise found
            outcomes.add(receive(profile, recognised(found, CATALOG)).level.kind)
        except BadInput:
            outcomes.add("refused")
    assert len(outcomes) > 5


def test_a_damaged_answer_is_not_passed_over_for_the_code_that_it_quotes():
    with pytest.raises(BadInput, match="mistyped"):
        dropped(f"{CODE[:20]}{CODE[21:]}\n> {CODE}", Profile(print), print)


def test_a_dailys_code_is_that_daily(capsys):
    main(["share", "daily-2027-01-04"])
    assert dropped(capsys.readouterr().out, Profile(print), print).id == "daily-2027-01-04"
