"""Versioned files that survive kills, damage, newer versions, full disks and second windows.

A file is never just written: a change is applied, under a lock, to what is on the disk. The result
is written atomically, and then again as `NAME.bak`, the last good copy. A change that cannot be
written waits, and is applied to whatever the disk holds when it can.
"""

import json
import os
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import reduce
from math import inf
from pathlib import Path
from typing import Any, Generic, TypeVar

from game.formats.atomic import TEMPORARY, write_atomically
from game.formats.level_file import format_toml, parse_toml

FORMAT = 1

Data = Mapping[str, Any]
Value = TypeVar("Value")
Change = Callable[[Value | None], Value]

_DAMAGE = (ValueError, ArithmeticError, KeyError, TypeError, AttributeError, RecursionError)
_LOCK_SECONDS = 1.0


@dataclass(frozen=True)
class File(Generic[Value]):
    name: str
    read: Callable[[Data], Value]
    """Raises on damage."""

    write: Callable[[Value], Data]
    about: str
    """What a player would call it."""


@dataclass
class _Unsaved(Generic[Value]):
    file: File[Value]
    changes: list[Change[Value]]
    value: Value


class _Newer(Exception):
    """The file comes from a later version of the game."""


class Store:
    """The files of one folder. No method raises: trouble goes to `notify`, once for each cause."""

    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self.folder, self._notify = folder, notify
        self._unsaved: dict[str, _Unsaved[Any]] = {}
        self._told: set[str] = set()
        with suppress(OSError):  # whoever writes holds the lock, so these were left by a kill
            for path in [*folder.glob(TEMPORARY), *folder.glob(f"*/{TEMPORARY}")]:
                with self._locked():
                    path.unlink(missing_ok=True)

    @property
    def unsaved(self) -> list[str]:
        """What has been changed but not written, in a player's words."""
        return [waiting.file.about for waiting in self._unsaved.values()]

    def is_saved(self, file: File[Any]) -> bool:
        return file.name not in self._unsaved

    def load(self, file: File[Value]) -> Value | None:
        """The file's value, or None if there is none to use."""
        if waiting := self._unsaved.get(file.name):
            return file.read({"format": FORMAT, **waiting.file.write(waiting.value)})
        return self._load_from_disk(file)

    def update(self, file: File[Value], change: Change[Value]) -> Value:
        """Change what is stored, and return the result, even if it cannot be written yet."""
        waiting = self._unsaved.get(file.name)
        changes = [*waiting.changes, change] if waiting else [change]
        value = self._write(file, changes)
        if value is None:
            value = change(waiting.value if waiting else self._load_from_disk(file))
            self._unsaved[file.name] = _Unsaved(file, changes, value)
        return value

    def retry(self) -> None:
        for waiting in list(self._unsaved.values()):
            self._write(waiting.file, waiting.changes)

    def names(self, folder: str, suffix: str) -> list[str]:
        found = {name for name in self._unsaved if name.startswith(f"{folder}/")}
        with suppress(OSError):
            files = (entry.name.removesuffix(".bak") for entry in os.scandir(self.folder / folder))
            found |= {f"{folder}/{name}" for name in files if name.endswith(suffix)}
        return sorted(found)

    def latest(self, folder: str, suffix: str) -> list[str]:
        """The names, from the one last written."""

        def age(name: str) -> float:
            with suppress(OSError):
                return -inf if name in self._unsaved else -(self.folder / name).stat().st_mtime_ns
            return 0

        return sorted(self.names(folder, suffix), key=age)

    def discard(self, name: str) -> bool:
        """Take a file out of use, if that can be done. It stays on the disk as `NAME.deleted`."""
        main, backup = self._paths(name)
        try:
            for path in filter(Path.exists, (backup, main)):
                path.replace(main.with_name(f"{main.name}.deleted"))
        except OSError as error:
            self._notify(f"Cannot remove {name}: {error.strerror}.")
            return False
        self._unsaved.pop(name, None)
        return True

    def _load_from_disk(self, file: File[Value], writing: bool = False) -> Value | None:
        main, backup = self._paths(file.name)
        for path in (main, backup):
            try:
                return file.read(_read(path, main.suffix))
            except (FileNotFoundError, NotADirectoryError):
                continue
            except _Newer:
                self._tell_newer(file)
                return None
            except OSError as error:
                self.tell(f"Cannot read {file.name}: {error.strerror}.")
            except _DAMAGE as error:
                cause = f"{error} is missing" if isinstance(error, KeyError) else error
                if path.suffix == ".toml" and not writing:  # its author will want to mend it
                    self.tell(f"{file.name} cannot be read: {cause}.")
                    continue
                with suppress(OSError):
                    path.replace(path.with_name(f"{path.name}.damaged-{time.time_ns()}"))
                self.tell(f"{path.name} was damaged ({cause}), and has been kept aside.")
        return None

    def _write(self, file: File[Value], changes: list[Change[Value]]) -> Value | None:
        """The new value, if it is now on the disk."""
        main, backup = self._paths(file.name)
        try:
            with self._locked():
                for path in (main, backup):  # never write over what is newer, or cannot be read
                    with suppress(FileNotFoundError, *_DAMAGE):
                        _read(path, main.suffix)
                stored = self._load_from_disk(file, writing=True)
                value = reduce(lambda old, change: change(old), changes[1:], changes[0](stored))
                if value != stored or not main.exists():
                    data = {"format": FORMAT, **file.write(value)}
                    text = format_toml(data) if main.suffix == ".toml" else json.dumps(data)
                    write_atomically(main, contents := text.encode(errors="replace"))
                    with suppress(OSError):
                        write_atomically(backup, contents)
        except _Newer:
            self._tell_newer(file)
        except OSError as error:
            cause = error.strerror or "another window is in the way"
            self.tell(f"Cannot save: {cause}. You can play on, and the game will keep trying.")
        else:
            if self._unsaved.pop(file.name, None) and not self._unsaved:
                self._told.clear()
                self._notify("Saving works again, and nothing was lost.")
            return value
        return None

    def _paths(self, name: str) -> tuple[Path, Path]:
        return self.folder / name, self.folder / f"{name}.bak"

    @contextmanager
    def _locked(self) -> Iterator[None]:
        from filelock import FileLock

        self.folder.mkdir(parents=True, exist_ok=True)
        patience = 0 if self._unsaved else _LOCK_SECONDS
        with ExitStack() as stack:
            with suppress(NotImplementedError):  # a file system without locks
                stack.enter_context(FileLock(self.folder / ".lock", timeout=patience))
            yield

    def _tell_newer(self, file: File[Any]) -> None:
        self.tell(f"{file.name} is from a newer version of the game, and is left untouched.")

    def tell(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self._notify(message)


def _read(path: Path, suffix: str) -> Data:
    text = path.read_text("utf-8-sig")
    data: Data = parse_toml(text) if suffix == ".toml" else json.loads(text)
    if data["format"] > FORMAT:
        raise _Newer
    return data
