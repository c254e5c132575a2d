"""Run as `python -m bundle.build` in a checkout: builds the bundle in dist/, and tries it."""

import os
import shutil
import subprocess
from pathlib import Path

import PyInstaller.__main__

from bundle.check import check
from bundle.debian import DESKTOP_FILES, make_deb
from bundle.icon import draw_icon
from bundle.kernels import link_kernels
from bundle.target import FOLDER, HERE, NAME, SYSTEM, WORK
from game.solver.kernels import MODULES

MOST_FOLDER_MB = 120
MOST_DOWNLOAD_MB = 45


def freeze() -> None:
    os.environ["PYINSTALLER_CONFIG_DIR"] = str(WORK)
    places = ["--workpath", str(WORK), "--distpath", str(WORK / "frozen")]
    PyInstaller.__main__.run([str(HERE / "pentomino.spec"), "--log-level", "WARN", *places])


def arrange() -> Path:
    """Put together what a player sees. Return the program that takes commands."""
    FOLDER.parent.mkdir(exist_ok=True)
    if SYSTEM == "macos":
        FOLDER.mkdir()
        (WORK / "frozen/Pentomino.app").rename(FOLDER / "Pentomino.app")
        (FOLDER / "pentomino").symlink_to("Pentomino.app/Contents/MacOS/pentomino")
    else:
        (WORK / "frozen/pentomino").rename(FOLDER)
    (WORK / "licences").rename(FOLDER / "licences")
    if SYSTEM == "linux":
        shutil.copy(WORK / "pentomino.png", FOLDER)
        for name in ("pentomino.desktop", "pentomino.xml", "add-to-menu"):
            shutil.copy(DESKTOP_FILES / name, FOLDER)
        strip_symbols()
    return FOLDER / ("pentomino-cli.exe" if SYSTEM == "windows" else "pentomino")


def strip_symbols() -> None:
    """Take what only a debugger needs out of the Linux bundle's libraries.

    Those of numpy and pygame were patched for their wheels, and strip can break such a file.
    """
    libraries = FOLDER / "_internal"
    for path in libraries.rglob("*.so*"):
        is_patched = path.relative_to(libraries).parts[0].startswith(("numpy", "pygame"))
        if not is_patched and not path.is_symlink():
            subprocess.run(["strip", path], check=True)


def pack() -> list[Path]:
    """Make the files that a player downloads, and return their paths."""
    # Only tar keeps links and permissions.
    kind = {"windows": "zip", "macos": "gztar"}.get(SYSTEM, "xztar")
    downloads = [Path(shutil.make_archive(str(FOLDER), kind, FOLDER.parent, NAME))]
    if SYSTEM == "linux" and shutil.which("dpkg-deb"):
        downloads.append(make_deb())
    return downloads


def weigh(path: Path, most_megabytes: int) -> bool:
    """Print the size of a file or a folder. Return whether it is within its limit."""
    files = path.rglob("*") if path.is_dir() else [path]
    megabytes = sum(file.lstat().st_size for file in files) / 1e6
    print(f"dist/{path.name}: {megabytes:.1f} MB, of at most {most_megabytes}")
    return megabytes <= most_megabytes


def main() -> None:
    for folder in (WORK, FOLDER):
        if folder.exists():
            shutil.rmtree(folder)
    WORK.mkdir(parents=True)
    draw_icon(WORK / "pentomino.png")
    link_kernels([f"game.solver.kernels.{name}" for name in MODULES], WORK / "kernels")
    freeze()
    check(arrange())
    fits = [weigh(FOLDER, MOST_FOLDER_MB), *(weigh(path, MOST_DOWNLOAD_MB) for path in pack())]
    if not all(fits) and SYSTEM != "macos":  # whose bundle nobody has weighed yet
        raise SystemExit("the bundle is too large; see UNUSED in bundle/pentomino.spec")


if __name__ == "__main__":
    main()
