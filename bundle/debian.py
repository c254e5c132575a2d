"""Packing the Linux bundle as a .deb, which puts the game in the menu and opens level files."""

import re
import shutil
import subprocess
from datetime import date
from pathlib import Path
from string import Template

from bundle.target import FOLDER, HERE, WORK
from game import __version__

DESKTOP_FILES = HERE / "linux"
APP_ID = "game.pentomino.Pentomino"
"""The game's name in AppStream, which software centres read."""

_CONTROL = """\
Package: pentomino
Version: {version}
Architecture: {architecture}
Maintainer: The Pentomino developers
Installed-Size: {kilobytes}
Depends: libc6 (>= {glibc}), libstdc++6, libgcc-s1, zlib1g, libexpat1, libglib2.0-0,
 libx11-6, libxext6, libxcursor1, libxi6, libxfixes3, libxrandr2, libxss1
Section: games
Priority: optional
Description: puzzle game of twelve pieces, with hints that show you why
 Fill boards of squares, triangles and cubes, walk the journey, duel a friend
 or the computer, and print puzzles with pieces to cut out.
"""


def make_deb() -> Path:
    """Write the package beside the bundle's folder, and return its path."""
    tree = WORK / "deb"
    _lay_out(tree / "usr")
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    control = _CONTROL.format(
        version=__version__,
        architecture=architecture,
        kilobytes=sum(path.lstat().st_size for path in tree.rglob("*")) // 1024,
        glibc=_glibc_needed(),
    )
    _new(tree / "DEBIAN/control").write_text(control, "utf-8")
    subprocess.run(["chmod", "-R", "u=rwX,go=rX", tree], check=True)
    package = FOLDER.parent / f"pentomino_{__version__}_{architecture}.deb"
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, package], check=True)
    return package


def metainfo() -> str:
    """Return the AppStream metadata, for this version and today's date."""
    template = Template((DESKTOP_FILES / "metainfo.xml").read_text("utf-8"))
    return template.substitute(id=APP_ID, version=__version__, date=date.today())


def _lay_out(usr: Path) -> None:
    """Put each file where Debian expects it. The system then updates its menus by itself."""
    game, share = usr / "lib/pentomino", usr / "share"
    shutil.copytree(FOLDER, game, symlinks=True)
    (game / "add-to-menu").unlink()
    for name, folder in (
        ("pentomino.desktop", "applications"),
        ("pentomino.xml", "mime/packages"),
        ("pentomino.png", "icons/hicolor/512x512/apps"),
    ):
        (game / name).rename(_new(share / folder / name))
    _new(usr / "bin/pentomino").symlink_to("../lib/pentomino/pentomino")
    _new(share / f"metainfo/{APP_ID}.metainfo.xml").write_text(metainfo(), "utf-8")
    shutil.copy(game / "licences/Pentomino/LICENSE", _new(share / "doc/pentomino/copyright"))
    (share / "doc/pentomino/licences").symlink_to("../../../lib/pentomino/licences")


def _glibc_needed() -> str:
    """Return the oldest version of the C library that has all that the bundle asks of it."""
    programs = [FOLDER / "pentomino", *FOLDER.rglob("*.so"), *FOLDER.rglob("*.so.*")]
    headers = subprocess.check_output(["objdump", "--private-headers", *programs], text=True)
    newest = max(int(minor) for minor in re.findall(r"GLIBC_2\.(\d+)", headers))
    return f"2.{newest}"


def _new(path: Path) -> Path:
    """Return a path, after making its folder."""
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
