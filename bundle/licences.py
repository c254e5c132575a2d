"""Gathering the licences of what went into a bundle."""

import re
import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import Any

from bundle.target import HERE, ROOT

TEXTS = HERE / "library_licences"
"""The licences of libraries such as SDL, which the packages that hold them leave out."""

_LICENCE = re.compile(r"licen[cs]e|copying|notice|gpl", re.IGNORECASE)
_CODE = (".py", ".pyc", ".pyi")
_README = """\
Pentomino is under the MIT licence, and its fonts are under the Open Font License.
It comes with Python and the packages below. Each has its licence in the folder of its
name, and its source at the address given.

The packages under the LGPL (pygame, fpdf2 and python-bidi) lie in the bundle as separate files,
in the folders pygame, fpdf and bidi, where you may replace them with other versions.
The libraries under the LGPL are separate files too.

{packages}

These libraries come inside Python and the packages; not every system's bundle has them all.
Their licences are in the folder "libraries". Those inside numpy are in numpy's own licence.

{libraries}

Portions of this software are copyright (c) The FreeType Project (www.freetype.org).
This software is based in part on the work of the Independent JPEG Group.
"""


def gather_licences(sources: Iterable[str], folder: Path) -> None:
    """Fill a folder with the licences for a bundle that is made of these source files."""
    _copy([ROOT / "LICENSE"], folder / "Pentomino")
    _copy(sorted((ROOT / "assets/fonts").glob("*.txt")), folder / "fonts")
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    _copy([path for home in homes for path in home.glob("LICENSE*.txt")], folder / "Python")
    _copy(sorted(TEXTS.glob("*.txt")), folder / "libraries")
    packages = _gather_packages({Path(source).resolve() for source in sources}, folder)
    lines = []
    for name, library in libraries().items():
        lines.append(f"{name}: {library['source']}")
        lines += [f"    libraries/{text}.txt" for text in library["texts"]]
    readme = _README.format(packages="\n".join(packages), libraries="\n".join(lines))
    (folder / "README.txt").write_text(readme, "utf-8")


def libraries() -> dict[str, Any]:
    """Return the files, licence texts and source of each known library, by its name."""
    return tomllib.loads((TEXTS / "libraries.toml").read_text("utf-8"))


def unlicensed(files: Iterable[str]) -> list[str]:
    """Return those of a bundle's library files for which it would have no licence."""
    known = {name for library in libraries().values() for name in library["files"]}
    missing = []
    for file in map(Path, files):
        name = re.split(r"[-._]", file.name.lower().removeprefix("lib"))[0]
        has_its_own = name.startswith("python") or file.parts[0] in ("game", "numpy", "numpy.libs")
        if name not in known and not has_its_own:
            missing.append(file.name)
    return missing


def _gather_packages(paths: set[Path], folder: Path) -> list[str]:
    """Copy the licences of each package that one of the paths is in. Return a line on each."""
    lines = []
    for package in distributions():
        files = _files(package)
        if package.name != "pentomino" and not paths.isdisjoint(files):
            texts = [f for f in files if _LICENCE.search(f.name) and f.suffix not in _CODE]
            _copy(texts, folder / package.name)
            address = f"https://pypi.org/project/{package.name}/{package.version}/"
            lines.append(f"{package.name} {package.version}: {address}")
    return sorted(lines, key=str.lower)


def _files(package: Distribution) -> list[Path]:
    home = Path(str(package.locate_file(""))).resolve()
    return [home / file for file in package.files or ()]


def _copy(texts: list[Path], folder: Path) -> None:
    if not texts:
        raise SystemExit(f"found no licence for {folder.name}")
    folder.mkdir(parents=True, exist_ok=True)
    for number, text in enumerate(texts):
        taken = (folder / text.name).exists()
        shutil.copyfile(text, folder / (f"{number}-{text.name}" if taken else text.name))
