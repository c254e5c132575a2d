"""Run as `python -m bundle.build` in a checkout: builds the bundle in dist/, and tries it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import PyInstaller.__main__
from llvmlite.binding import get_process_triple

from bundle.check import check
from bundle.icon import draw_icon
from game.solver.kernels.stored import compile_ahead

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
MACHINE = get_process_triple().partition("-")[0].replace("aarch64", "arm64")
NAME = f"pentomino-{SYSTEM}-{MACHINE}"
WORK = ROOT / "build" / NAME
FOLDER = ROOT / "dist" / NAME
BASELINE = "x86-64-v2" if MACHINE == "x86_64" else "generic"  # numpy needs as much


def freeze() -> None:
    os.environ["PYINSTALLER_CONFIG_DIR"] = str(WORK)
    places = ["--workpath", str(WORK), "--distpath", str(WORK / "frozen")]
    PyInstaller.__main__.run([str(HERE / "pentomino.spec"), "--log-level", "WARN", *places])


def arrange() -> Path:
    """Put together what a player sees; returns the program that takes commands."""
    FOLDER.parent.mkdir(exist_ok=True)
    if SYSTEM == "macos":
        FOLDER.mkdir()
        (WORK / "frozen/Pentomino.app").rename(FOLDER / "Pentomino.app")
        (FOLDER / "pentomino").symlink_to("Pentomino.app/Contents/MacOS/pentomino")
    else:
        (WORK / "frozen/pentomino").rename(FOLDER)
    (WORK / "licences").rename(FOLDER / "licences")
    if SYSTEM == "linux":
        for path in (HERE / "pentomino.desktop", HERE / "add-to-menu", WORK / "pentomino.png"):
            shutil.copy(path, FOLDER)
        # Not all: strip can break a library that was patched for its wheel.
        for pattern in ("libpython*", "lib-dynload/*.so", "libllvmlite.so"):
            for path in FOLDER.rglob(pattern):
                subprocess.run(["strip", path], check=True)
    return FOLDER / ("pentomino-cli.exe" if SYSTEM == "windows" else "pentomino")


def main() -> None:
    for folder in (WORK, FOLDER):
        if folder.exists():
            shutil.rmtree(folder)
    WORK.mkdir(parents=True)
    draw_icon(WORK / "pentomino.png")
    compile_ahead(BASELINE, WORK / "kernels")
    freeze()
    check(arrange())
    # Only tar keeps links and permissions.
    kind = "zip" if SYSTEM == "windows" else "gztar"
    archive = Path(shutil.make_archive(str(FOLDER), kind, FOLDER.parent, NAME))
    size = sum(path.lstat().st_size for path in FOLDER.rglob("*"))
    print(f"dist/{NAME}: {size / 1e6:.0f} MB")
    print(f"dist/{archive.name}: {archive.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
