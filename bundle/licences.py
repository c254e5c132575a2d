"""The licences of what went into a bundle."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

_LICENCE = re.compile(r"licen[cs]e|copying|notice|gpl", re.IGNORECASE)
_CODE = (".py", ".pyc", ".pyi")
_PREFACE = """\
Pentomino is under the MIT licence, and its font, Nunito, under the Open Font License.
It comes with Python and the packages below. Each has its licence in the folder of its
name, and its source at the address given.

The packages under the LGPL (pygame, fpdf2 and python-bidi) lie in the bundle as separate files,
in the folders pygame, fpdf and bidi, where you may replace them with other versions.
The libraries that come inside a package, such as pygame's SDL, are separate files too.

"""


def gather_licences(sources: Iterable[str], root: Path, folder: Path) -> None:
    """For each package that one of the source files belongs to."""
    paths = {Path(source).resolve() for source in sources}
    _copy([root / "LICENSE"], folder / "Pentomino")
    _copy([root / "assets/fonts/OFL.txt"], folder / "Nunito")
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    _copy([path for home in homes for path in home.glob("LICENSE*.txt")], folder / "Python")
    lines = []
    for package in distributions():
        files = _files(package)
        if package.name != "pentomino" and not paths.isdisjoint(files):
            texts = [f for f in files if _LICENCE.search(f.name) and f.suffix not in _CODE]
            _copy(texts, folder / package.name)
            address = f"https://pypi.org/project/{package.name}/{package.version}/"
            lines.append(f"{package.name} {package.version}: {address}\n")
    for path in paths:
        if path.match("lib*.so*") and path.is_relative_to("/usr/lib"):
            _copy(_system_licence(path), folder / path.name.partition(".")[0])
    (folder / "README.txt").write_text(_PREFACE + "".join(sorted(lines, key=str.lower)), "utf-8")


def _files(package: Distribution) -> list[Path]:
    home = Path(str(package.locate_file(""))).resolve()
    return [home / file for file in package.files or ()]


def _system_licence(library: Path) -> list[Path]:
    if not shutil.which("dpkg-query"):
        return list(Path("/usr/share/licenses", library.name.partition(".")[0]).glob("*"))
    owner = subprocess.check_output(["dpkg-query", "-S", f"*/{library.name}"], text=True)
    return [Path("/usr/share/doc", owner.partition(":")[0], "copyright")]


def _copy(texts: list[Path], folder: Path) -> None:
    if not texts:
        raise SystemExit(f"found no licence for {folder.name}")
    folder.mkdir(parents=True, exist_ok=True)
    for number, text in enumerate(texts):
        taken = (folder / text.name).exists()
        shutil.copyfile(text, folder / (f"{number}-{text.name}" if taken else text.name))
