"""What a bundle is built for, which is the system that builds it, and the folders of the build."""

import sys
from pathlib import Path

from llvmlite.binding import get_process_triple

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
MACHINE = get_process_triple().partition("-")[0].replace("aarch64", "arm64")
NAME = f"pentomino-{SYSTEM}-{MACHINE}"
WORK = ROOT / "build" / NAME
FOLDER = ROOT / "dist" / NAME
