"""A bundle runs the kernels from libraries, in the build that suits the processor."""

import random
import shutil
import subprocess
import sys
from importlib import import_module

import numpy as np
import pytest

from bundle.kernels import BUILDS, link_kernels
from game.errors import Crash
from game.solver.kernels import bits, linked, loading, stored
from tests.solver.test_cache import TINY

pytestmark = pytest.mark.skipif(not shutil.which("gcc"), reason="linking needs gcc")


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    """The folder of libraries of a bundle whose one module of kernels is `tiny`."""
    (tmp_path / "tiny.py").write_text(TINY)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(linked, "FOLDER", tmp_path / "libraries")
    monkeypatch.setattr(loading, "_loaded", {})
    linked.best_build.cache_clear()
    yield linked.FOLDER
    linked.best_build.cache_clear()
    sys.modules.pop("tiny", None)


def test_each_build_that_this_processor_can_run_gives_the_right_answers(bundle, monkeypatch):
    link_kernels(["tiny"], bundle)
    builds = list(BUILDS)
    chance = random.Random(0)
    words, masks = ([chance.getrandbits(64) for _ in range(100)] for _ in range(2))
    for build in builds[: builds.index(linked.best_build()) + 1]:
        with monkeypatch.context() as patch:
            patch.setattr(linked, "best_build", lambda build=build: build)
            patch.setattr(loading, "_loaded", {})
            found = np.array(words, np.uint64)
            import_module("tiny").extract(found, np.array(masks, np.uint64))
            assert found.tolist() == list(map(bits.extract_bits, words, masks))
            with pytest.raises(LookupError, match="no kernel triple"):
                loading.address_of("tiny", "triple")
        del sys.modules["tiny"]


@pytest.mark.skipif("x86-64-v3" not in BUILDS, reason="there is only one build")
def test_the_choice_of_build_agrees_with_llvm(bundle):
    link_kernels([], bundle)
    cpu, features = stored._host()
    is_fast = {"+avx2", "+bmi2"} <= set(features.split(","))
    if cpu in ("bdver4", "znver1", "znver2"):
        is_fast = False
    assert linked.best_build() == ("x86-64-v3" if is_fast else "x86-64-v2")


def test_a_processor_too_old_for_any_build_is_named(bundle):
    bundle.mkdir()
    (bundle / "old.c").write_text("const char *best_build(void) { return 0; }")
    command = ["gcc", "-shared", "old.c", "-o", f"processor{linked.SUFFIX}"]
    subprocess.run(command, cwd=bundle, check=True)
    with pytest.raises(Crash, match="processor is too old"):
        import_module("tiny").double(1)


def test_a_bundle_without_its_code_says_so(bundle):
    with pytest.raises(Crash, match="install it again"):
        import_module("tiny").double(1)
