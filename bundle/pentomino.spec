# PyInstaller's recipe, which bundle.build runs once it has made the icon and the kernels.
import sys
import sysconfig
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

from bundle.licences import gather_licences, unlicensed
from bundle.locales import is_unused_locale
from bundle.target import HERE, ROOT, WORK
from game import __version__

UNUSED = [
    *("numba", "llvmlite"),
    *(f"game.solver.kernels.{name}" for name in ("compiler", "intrinsics", "in_memory", "stored")),
    *("setuptools", "pkg_resources", "pytest", "hypothesis", "psutil", "pygments", "openpyxl"),
    *("tkinter", "curses", "readline", "sqlite3", "pydoc", "pydoc_data", "doctest", "pdb"),
    *("_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_uuid"),
    *("numpy.f2py", "numpy.testing", "numpy.distutils", "numpy.fft", "numpy.polynomial"),
    "PIL",
    *("pygame.freetype", "pygame._freetype", "pygame.midi", "pygame.pypm", "pygame.camera"),
    *("fontTools.cu2qu.cu2qu", "fontTools.qu2cu", "fontTools.pens.momentsPen"),
]
ICON = str(WORK / "pentomino.png") if sys.platform != "linux" else None

found = Analysis(
    [str(HERE / "launcher.py")],
    pathex=[str(ROOT)],
    hiddenimports=collect_submodules("game", lambda name: name not in UNUSED),
    excludes=UNUSED,
    datas=[
        (str(ROOT / "assets"), "game/assets"),
        (str(ROOT / "levels"), "game/levels"),
    ],
    binaries=[(str(WORK / "kernels" / "*"), "game/solver/kernels/libraries")],
    # The LGPL asks that these can be replaced, so they stay out of the program's archive.
    module_collection_mode={"pygame": "pyc", "fpdf": "pyc", "bidi": "pyc"},
    # Windows gets two programs, which share loose modules but would each hold an archive.
    noarchive=sys.platform == "win32",
)
if sys.platform == "linux":
    # Every desktop has the rest, and its graphics drivers need its own libstdc++.
    found.exclude_system_libraries(["libffi*", "libssl*", "libcrypto*"])  # fpdf2 imports ssl
# Windows 10 and later have these.
found.binaries = [b for b in found.binaries if not b[0].startswith(("api-ms-win-", "ucrtbase"))]
catalogues = list((ROOT / "assets/languages").glob("*.po"))
found.datas = [data for data in found.datas if not is_unused_locale(data[0], catalogues)]
found.datas = [data for data in found.datas if not Path(data[0]).is_relative_to("uniseg/docs")]

libraries = [name for name, _, kind in found.binaries if kind == "BINARY"]
if missing := unlicensed(libraries):
    raise SystemExit(f"bundle/library_licences/libraries.toml has no entry for {missing}")
contents = (*found.scripts, *found.pure, *found.binaries, *found.datas)
sources = [source for _, source, _ in contents if source]
site = sysconfig.get_path("purelib")  # a loose .pyc comes from the work folder, not its package
sources += [f"{site}/{name[:-1]}" for name, _, _ in found.datas if name.endswith(".pyc")]
gather_licences(sources, WORK / "licences")

modules = PYZ(found.pure)


def program(name, console):
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=ICON)


programs = [program("pentomino", console=False)]
if sys.platform == "win32":  # where a program has either no console or always one
    programs.append(program("pentomino-cli", console=True))
folder = COLLECT(*programs, found.binaries, found.datas, name="pentomino", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Pentomino.app",
        icon=ICON,
        version=__version__,
        info_plist={"NSHighResolutionCapable": True},
    )
