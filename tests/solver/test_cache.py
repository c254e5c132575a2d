"""Kernels are compiled once, and then run without numba. A lost cache costs only time."""

import os
import random
import subprocess
import sys
import tomllib
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from game.errors import BadInput
from game.solver.kernels import MODULES, backtrack, bits, in_memory, loading, stored
from tests.support import ROOT

TINY = """
from numpy import uint64 as u64
from game.solver.kernels.bits import extract_bits
from game.solver.kernels.calling import Words1D, kernel

@kernel
def double(number: int) -> int:
    return 2 * number

@kernel
def extract(words: Words1D, masks: Words1D) -> None:
    for index in range(len(words)):
        words[index] = extract_bits(words[index], masks[index])
"""


@pytest.fixture
def source(tmp_path, monkeypatch):
    """The file of a module `tiny`, with folders of its own for its code."""
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(loading, "_loaded", {})
    (tmp_path / "tiny.py").write_text(TINY)
    yield tmp_path / "tiny.py"
    sys.modules.pop("tiny", None)


@pytest.fixture
def compiled(source, monkeypatch):
    """Stands in for the compiler, and lists its calls."""
    calls = []
    monkeypatch.setattr(stored, "run_compiler", lambda *asked: calls.append(asked) or b"code")
    return calls


def python(script, folder):
    paths = os.pathsep.join(map(str, (ROOT, folder)))
    command, environment = [sys.executable, "-c", script], os.environ | {"PYTHONPATH": paths}
    return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)


def test_threads_and_processes_may_all_start_at_once_and_none_imports_numba(source):
    script = """if True:
        import sys, tiny
        from concurrent.futures import ThreadPoolExecutor
        print(*ThreadPoolExecutor(4).map(tiny.double, range(4)), "numba" in sys.modules)
    """
    for child in [python(script, source.parent) for _ in range(2)]:
        assert child.communicate()[0].strip() == "0 2 4 6 False"


def test_a_damaged_file_is_compiled_again(source, compiled):
    stored.object_code("tiny")
    (path,) = (source.parent / "cache").iterdir()
    whole = path.read_bytes()
    for junk in (b"", b"junk", whole[:-1], whole[:-1] + b"?", whole):
        path.write_bytes(junk)
        assert stored.object_code("tiny") == b"code"
    assert len(compiled) == 5


def test_what_start_up_code_prints_is_not_taken_for_machine_code(source):
    noise = "print('hello', flush=True); print('unfinished', end='', flush=True)"
    (source.parent / "sitecustomize.py").write_text(noise)
    script = "import tiny; print('', tiny.double(21))"
    assert python(script, source.parent).communicate()[0].split() == ["hello", "unfinished", "42"]
    (source.parent / "sitecustomize.py").unlink()
    assert python(script, source.parent).communicate()[0].split() == ["42"]


@pytest.mark.parametrize("length", [0, 30, -3, -2])
def test_a_compiler_that_prints_no_whole_code_is_an_error(source, monkeypatch, length):
    output = b"hello" + stored.code_as_line(b"code")[:length]
    child = subprocess.CompletedProcess([], 0, output, b"")
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: child)
    with pytest.raises(RuntimeError, match="cannot compile tiny"):
        stored.object_code("tiny")
    assert not (source.parent / "cache").exists()


def test_a_file_of_the_first_format_is_compiled_again_since_it_may_hold_text(source, compiled):
    stored.object_code("tiny")
    (path,) = (source.parent / "cache").iterdir()
    stamp = path.read_bytes().removesuffix(b"code")[-16:]
    rest = stamp + b"hello\ncode"
    path.write_bytes(stored._digest(rest) + rest)
    assert stored.object_code("tiny") == b"code"


def test_where_executable_memory_is_forbidden_a_command_says_so(tmp_path):
    script = """if True:
        import ctypes, sys
        from game.cli import main
        SET_MDWE, REFUSE_EXEC_GAIN = 65, 1  # Linux then gives this process no executable memory
        if sys.platform != "linux" or ctypes.CDLL(None).prctl(SET_MDWE, REFUSE_EXEC_GAIN, 0, 0, 0):
            sys.exit(77)
        sys.stderr = sys.stdout
        sys.exit(main(["count", "3x20"]))
    """
    child = python(script, tmp_path)
    output = child.communicate()[0]
    if child.returncode == 77:
        pytest.skip("this system cannot forbid executable memory")
    assert child.returncode == 2
    assert "forbids the executable memory" in output


def test_where_executable_memory_is_forbidden_nothing_is_compiled(source, compiled, monkeypatch):
    def refuse():
        raise PermissionError

    monkeypatch.setattr(in_memory.llvm, "check_jit_execution", refuse)
    with pytest.raises(BadInput, match="forbids the executable memory"):  # the window shows these
        import_module("tiny").double(1)
    assert not compiled


@pytest.mark.parametrize(
    ("system", "machine", "name", "last", "too_new"),
    [
        ("darwin", "x86_64", "numba", "0.62.1", "0.63"),
        ("darwin", "x86_64", "llvmlite", "0.45.1", "0.46"),
        ("darwin", "arm64", "numba", "0.68.9", "0.69"),
        ("linux", "x86_64", "numba", "0.68.9", "0.69"),
        ("win32", "AMD64", "llvmlite", "0.50.9", "0.51"),
    ],
)
def test_numba_and_llvmlite_are_capped(system, machine, name, last, too_new):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    platform = {"sys_platform": system, "platform_machine": machine}
    allowed = SpecifierSet()
    for wanted in map(Requirement, project["dependencies"]):
        if wanted.name == name and (wanted.marker is None or wanted.marker.evaluate(platform)):
            allowed &= wanted.specifier
    assert last in allowed
    assert too_new not in allowed


def test_a_changed_kernel_version_or_processor_is_noticed(source, compiled, monkeypatch):
    changes = [
        lambda: None,
        lambda: source.write_text(TINY.replace("2 *", "3 *")),
        lambda: monkeypatch.setattr(stored.llvmlite, "__version__", "0"),
        lambda: monkeypatch.setattr(stored, "_host", lambda: ("other", "")),
    ]
    for count, change in enumerate(changes, 1):
        change()
        assert stored.object_code("tiny") == stored.object_code("tiny")
        assert len(compiled) == count


def test_a_folder_that_cannot_be_written_is_passed_over(source, compiled, monkeypatch):
    folders = [source / "below a file"]
    monkeypatch.setattr(stored, "_caches", lambda: folders)
    assert stored.object_code("tiny") == b"code"
    folders.append(source.parent / "other")
    assert stored.object_code("tiny") == stored.object_code("tiny")
    assert len(compiled) == 2


def test_every_file_of_kernels_is_listed():
    files = Path(stored.__file__).parent.glob("*.py")
    assert {path.stem for path in files if "\n@kernel\n" in path.read_text("utf-8")} == {*MODULES}


def test_a_kernel_that_makes_an_array_is_refused(source):
    source.write_text("import numpy\n" + TINY.replace("2 * number", "len(numpy.empty(number))"))
    with pytest.raises(RuntimeError, match="from numba's runtime"):
        stored.object_code("tiny")


@pytest.mark.parametrize("rows", [np.zeros((2, 2), np.int64), np.zeros((2, 3), np.int32).T])
def test_an_array_of_another_layout_is_refused(rows):
    with pytest.raises(TypeError, match="needs rows"):
        backtrack.index_rows(rows, np.zeros(3, np.int64), np.zeros(6, np.int32))


@pytest.mark.parametrize("generic", [False, True])
def test_bits_are_extracted_with_the_instruction_and_without(source, monkeypatch, generic):
    if generic:
        monkeypatch.setattr(stored, "_host", lambda: ("generic", ""))
    chance = random.Random(0)
    masks = [0, 1 << 63, (1 << 64) - 1, *(chance.getrandbits(64) for _ in range(500))]
    words = [chance.getrandbits(64) for _ in masks]
    found = np.array(words, np.uint64)
    import_module("tiny").extract(found, np.array(masks, np.uint64))
    assert found.tolist() == list(map(bits.extract_bits, words, masks))
