"""Reading and writing the player's files, so that nothing in them is lost.

A caller does not write a file. It gives `Store.update` a function from the old value to the new,
which is applied under a lock to what is on the disk now. So two windows keep each other's changes.

The result is written atomically, and then again as `NAME.bak`, which is used if the main file is
ever damaged. A change that cannot be written, as on a full disk, waits in memory until it can.
A file from a newer version of the game is never written over.
"""

import errno
import json
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from datetime import date, datetime
from datetime import time as time_of_day
from math import inf
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec import convert, to_builtins

from game.errors import system_reason
from game.formats.atomic import TEMPORARY, write_atomically
from game.formats.level_file import format_toml, parse_toml
from game.words import english, gettext

FORMAT = 1

Data = Mapping[str, Any]
"""The contents of a JSON or TOML file, once parsed."""

Value = TypeVar("Value")
Change = Callable[[Value | None], Value]
"""A function from a file's old value, or None if it has none, to its new value."""

_DAMAGE = (ValueError, ArithmeticError, KeyError, TypeError, AttributeError, RecursionError)
"""The errors that reading a damaged file can raise."""

_NO_LOCKS = (errno.ENOLCK, errno.EOPNOTSUPP, errno.ENOTSUP, errno.ENOSYS)
"""The errors by which a file system, such as a network folder, says that it has no locks."""

_LOCK_SECONDS = 1.0


@dataclass(frozen=True)
class File(Generic[Value]):
    """One stored file, and how its contents become a value and back."""

    name: str
    """Its path inside the store's folder. It ends in `.json` or `.toml`."""

    read: Callable[[Data], Value]
    """Makes the value from the file's contents. Raises if they are damaged."""

    write: Callable[[Value], object]
    """Gives the contents, as a dict or a record. A `Message` in them is stored as its English."""

    about: str
    """What a player would call the file, such as "your settings"."""

    @property
    def is_toml(self) -> bool:
        return self.name.endswith(".toml")


def typed_file(name: str, record: type[Value], about: str) -> File[Value]:
    """Describe a JSON file that holds one dataclass or Struct, whose types are checked."""
    return File(name, lambda data: convert(data, record), lambda value: value, about)


@dataclass
class _Unsaved(Generic[Value]):
    """The changes to one file that could not be written yet, and the value that they give."""

    file: File[Value]
    changes: list[Change[Value]]
    value: Value


class _NewerFormat(Exception):
    """The file comes from a later version of the game."""


class Store:
    """The files of one folder. No method raises: trouble goes to `notify`, once for each cause."""

    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self.folder = folder
        self._notify = notify
        self._unsaved: dict[str, _Unsaved[Any]] = {}
        self._told: set[str] = set()
        self._remove_temporary_files()

    @property
    def unsaved(self) -> list[str]:
        """The files that have been changed but not written, as a player would call them."""
        return [waiting.file.about for waiting in self._unsaved.values()]

    def is_saved(self, file: File[Any]) -> bool:
        """Whether every change to this file is on the disk."""
        return file.name not in self._unsaved

    def load(self, file: File[Value]) -> Value | None:
        """Return the file's value, with any unsaved changes. None if it is missing or unusable."""
        if waiting := self._unsaved.get(file.name):
            return file.read(_contents(waiting.file, waiting.value))
        return self._load_from_disk(file)

    def update(self, file: File[Value], change: Change[Value]) -> Value:
        """Change what is stored, and return the result, even if it cannot be written yet."""
        waiting = self._unsaved.get(file.name)
        changes = [*waiting.changes, change] if waiting else [change]
        value = self._try_to_write(file, changes)
        if value is None:
            value = change(waiting.value if waiting else self._load_from_disk(file))
            self._unsaved[file.name] = _Unsaved(file, changes, value)
        return value

    def retry(self) -> None:
        """Try again to write the changes that are waiting."""
        for waiting in list(self._unsaved.values()):
            self._try_to_write(waiting.file, waiting.changes)

    def names(self, folder: str, suffix: str) -> list[str]:
        """List a subfolder's files, also those that are unsaved or have only a backup left."""
        found = {name for name in self._unsaved if name.startswith(f"{folder}/")}
        with suppress(OSError):
            for entry in (self.folder / folder).iterdir():
                name = entry.name.removesuffix(".bak")
                if name.endswith(suffix):
                    found.add(f"{folder}/{name}")
        return sorted(found)

    def latest(self, folder: str, suffix: str) -> list[str]:
        """List the same files as `names`, starting with the one that was changed last."""

        def time_changed(name: str) -> float:
            if name in self._unsaved:
                return inf
            try:
                return (self.folder / name).stat().st_mtime_ns
            except OSError:
                return 0

        return sorted(self.names(folder, suffix), key=time_changed, reverse=True)

    def discard(self, name: str) -> bool:
        """Take a file out of use by renaming it `NAME.deleted`. Return whether that worked."""
        main, backup = self._paths(name)
        try:
            for path in (backup, main):
                if path.exists():
                    path.replace(main.with_name(f"{main.name}.deleted"))
        except OSError as error:
            notice = gettext("Cannot remove {file}: {cause}.")
            self._notify(notice.format(file=name, cause=system_reason(error)))
            return False
        self._unsaved.pop(name, None)
        return True

    def tell(self, message: str) -> None:
        """Show the player a notice, unless it has been shown already."""
        if message not in self._told:
            self._told.add(message)
            self._notify(message)

    def _remove_temporary_files(self) -> None:
        """Remove the half-written files that a killed game has left.

        A window that is writing holds the lock, so its temporary file is safe.
        """
        with suppress(OSError):
            for path in [*self.folder.glob(TEMPORARY), *self.folder.glob(f"*/{TEMPORARY}")]:
                with self._locked():
                    path.unlink(missing_ok=True)

    def _load_from_disk(self, file: File[Value], writing: bool = False) -> Value | None:
        """Read the main file, or else its backup.

        A damaged file is renamed. A damaged level file stays in place for its author to mend,
        unless we are `writing` over it.
        """
        for path in self._paths(file.name):
            try:
                return file.read(_parse(path, file.is_toml))
            except (FileNotFoundError, NotADirectoryError):
                continue
            except _NewerFormat:
                self._tell_newer(file)
                return None
            except OSError as error:
                notice = gettext("Cannot read {file}: {cause}.")
                self.tell(notice.format(file=file.name, cause=system_reason(error)))
            except _DAMAGE as error:
                if file.is_toml and not writing:
                    notice = gettext("{file} cannot be read: {cause}.")
                    self.tell(notice.format(file=file.name, cause=_cause_of_damage(error)))
                else:
                    self._keep_aside(path, _cause_of_damage(error))
        return None

    def _keep_aside(self, path: Path, cause: str) -> None:
        """Rename a damaged file, so that it is neither read again nor written over."""
        with suppress(OSError):
            path.replace(path.with_name(f"{path.name}.damaged-{time.time_ns()}"))
        notice = gettext("{file} was damaged ({cause}), and has been kept aside.")
        self.tell(notice.format(file=path.name, cause=cause))

    def _try_to_write(self, file: File[Value], changes: list[Change[Value]]) -> Value | None:
        """Write the changes and return the new value, or tell the player why not."""
        try:
            with self._locked():
                value = self._write(file, changes)
        except _NewerFormat:
            self._tell_newer(file)
            return None
        except OSError as error:
            # Waiting too long for the lock raises an OSError that has no text.
            # Translators: the cause in "Cannot save: {cause}."
            cause = system_reason(error) or gettext("another window is in the way")
            notice = gettext(
                "Cannot save: {cause}. You can play on, and the game will keep trying."
            )
            self.tell(notice.format(cause=cause))
            return None
        was_waiting = self._unsaved.pop(file.name, None)
        if was_waiting and not self._unsaved:
            self._told.clear()
            self._notify(gettext("Saving works again, and nothing was lost."))
        return value

    def _write(self, file: File[Value], changes: list[Change[Value]]) -> Value:
        """Apply the changes to what is on the disk. Raises OSError or _NewerFormat."""
        main, backup = self._paths(file.name)
        for path in (main, backup):
            # This raises if either copy is newer or cannot be opened, and so protects it.
            with suppress(FileNotFoundError, *_DAMAGE):
                _parse(path, file.is_toml)
        stored = self._load_from_disk(file, writing=True)
        value = changes[0](stored)
        for change in changes[1:]:
            value = change(value)
        if value != stored or not main.exists():
            data = _contents(file, value)
            text = format_toml(data) if file.is_toml else json.dumps(data)
            encoded = text.encode(errors="replace")
            write_atomically(main, encoded)
            with suppress(OSError):
                write_atomically(backup, encoded)
        return value

    def _paths(self, name: str) -> tuple[Path, Path]:
        """Return the paths of a file and of its backup."""
        return self.folder / name, self.folder / f"{name}.bak"

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """Hold the folder's lock. Where the file system has no locks, go on without one."""
        from filelock import FileLock

        self.folder.mkdir(parents=True, exist_ok=True)
        # While saving fails, do not hold up the window at every try.
        timeout = 0 if self._unsaved else _LOCK_SECONDS
        with ExitStack() as stack:
            try:
                stack.enter_context(FileLock(self.folder / ".lock", timeout=timeout))
            except NotImplementedError:  # how older versions of filelock report ENOSYS
                pass
            except OSError as error:
                if error.errno not in _NO_LOCKS:
                    raise
            yield

    def _tell_newer(self, file: File[Any]) -> None:
        notice = gettext("{file} is from a newer version of the game, and is left untouched.")
        self.tell(notice.format(file=file.name))


def _contents(file: File[Value], value: Value) -> Data:
    """Return what is stored for a value: plain data, with every `Message` in English."""
    toml_types = (date, datetime, time_of_day) if file.is_toml else ()
    data = to_builtins(file.write(value), enc_hook=english, builtin_types=toml_types)
    return {"format": FORMAT, **data}


def _parse(path: Path, is_toml: bool) -> Data:
    """Read a file's contents. Raises _NewerFormat if this version must leave it alone."""
    text = path.read_text("utf-8-sig")
    data: Data = parse_toml(text) if is_toml else json.loads(text)
    if data["format"] > FORMAT:
        raise _NewerFormat
    return data


def _cause_of_damage(error: Exception) -> str:
    if isinstance(error, KeyError):
        # Translators: why a file cannot be read. The key is a name in the file, such as 'format'.
        return gettext("{key} is missing").format(key=str(error))
    return str(error)
