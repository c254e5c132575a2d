"""A damaged cache of compiled kernels costs only time."""

import os
import subprocess
import sys

from tests.support import ROOT

KERNEL = """
from game.solver.kernels.jit import kernel

@kernel
def double(number):
    return 2 * number

print(double(21), sum(double.stats.cache_hits.values()))
"""


def test_an_emptied_or_garbled_cache_is_compiled_again(tmp_path):
    (tmp_path / "tiny.py").write_text(KERNEL)
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path), "PYTHONPATH": str(ROOT)}

    def run():
        command = [sys.executable, tmp_path / "tiny.py"]
        return subprocess.check_output(command, env=environment, text=True).split()

    assert run() == ["42", "0"]
    for pattern, junk in (("*.nbi", b""), ("*.nbc", b"junk")):
        (path,) = tmp_path.rglob(pattern)
        path.write_bytes(junk)
        assert run() == ["42", "0"]
    assert run() == ["42", "1"]
