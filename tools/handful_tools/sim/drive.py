"""CIRCUITPY as Python on the badge sees it: files in memory, with changes kept in a folder."""

import errno
import functools
import importlib.util
import io
import os
import posixpath
import zlib
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from stat import S_IFDIR, S_IFREG
from typing import Any, Self

from handful_tools import device, payload

_LIBRARIES = ("adafruit_display_text", "adafruit_displayio_layout")
_BLOCK = 512
CAPACITY = 2 * 1024 * 1024
LOCK = ".handful.lock"  # in a data folder, and no part of the drive


def read_folder(folder: Path, prefix: str = "") -> dict[str, bytes]:
    """Every file under a folder, by its path from there."""
    return {
        posixpath.join(prefix, path.relative_to(folder).as_posix()): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts and path.name != LOCK
    }


def device_files() -> Mapping[str, bytes]:
    """The project's files for the badge, all that is added, and Adafruit's libraries, as source."""
    added = device.added_files()
    return _own_files() | added | payload.libraries(added)


@functools.cache
def _own_files() -> dict[str, bytes]:
    files = device.own_files()
    for name in _LIBRARIES:
        spec = importlib.util.find_spec(name)
        assert spec and spec.submodule_search_locations, f"{name} is not installed"
        files |= read_folder(Path(spec.submodule_search_locations[0]), f"lib/{name}")
    return files


def _error(number: int) -> OSError:
    error = OSError()  # given the number at once, CPython would pick a subclass that VMs lack
    error.errno, error.strerror, error.args = number, os.strerror(number), (number,)
    return error


class File:
    """An open file, with the firmware's methods and no others."""

    def __init__(self, content: bytes, mode: str, store: Callable[[bytes], None]) -> None:
        self._stream = io.BytesIO(content)
        self._mode = mode
        self._store = store
        if "a" in mode:
            self._stream.seek(0, io.SEEK_END)

    def _decoded(self, data: bytes) -> Any:
        if "r" not in self._mode and "+" not in self._mode:
            raise _error(errno.EACCES)
        return data if "b" in self._mode else data.decode()

    def read(self, size: int = -1, /) -> Any:
        return self._decoded(self._stream.read(size))

    def readline(self, size: int = -1, /) -> Any:
        return self._decoded(self._stream.readline(size))

    def readlines(self) -> list[Any]:
        return list(self)

    def readinto(self, buffer: Any, /) -> int:
        return self._stream.readinto(buffer)

    def write(self, data: Any, /) -> int:
        if "r" in self._mode and "+" not in self._mode:
            raise _error(errno.EACCES)
        written = self._stream.write(data.encode() if isinstance(data, str) else data)
        self._store(self._stream.getvalue())
        return written

    def seek(self, offset: int, whence: int = 0, /) -> int:
        return self._stream.seek(offset, whence)

    def tell(self) -> int:
        return self._stream.tell()

    def flush(self) -> None:
        """Every write is stored at once."""

    def close(self) -> None:
        self._stream.close()

    def __iter__(self) -> Iterator[Any]:
        return self

    def __next__(self) -> Any:
        if line := self.readline():
            return line
        raise StopIteration

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class Drive:
    """A drive whose writes never fail half-way. Paths have no leading slash in `files`.

    What is in the `data` folder covers the given files, and every change is written there.
    """

    def __init__(self, files: Mapping[str, bytes], data: Path | None = None) -> None:
        self.files = dict(files) | (read_folder(data) if data else {})
        self.folders = {""}
        self.readonly = True
        self.shared = False  # the computer may write too
        self._data = data
        for path in self.files:
            while (path := path.rpartition("/")[0]) not in self.folders:
                self.folders.add(path)

    def remount(self, readonly: bool, shared: bool) -> None:
        self.readonly = readonly
        self.shared = shared

    def open(self, path: str, mode: str = "r") -> Any:
        name = self._name(path)
        if name in self.folders:
            raise _error(errno.EISDIR)
        if "x" in mode and name in self.files:
            raise _error(errno.EEXIST)
        if "r" not in mode or "+" in mode:
            self._check_writable(name)
        if "w" in mode or ("r" not in mode and name not in self.files):
            self._store(name, b"")
        if name not in self.files:
            raise _error(errno.ENOENT)
        return File(self.files[name], mode, functools.partial(self._store, name))

    def listdir(self, path: str) -> list[str]:
        name = self._name(path)
        if name not in self.folders:
            raise _error(errno.ENOENT)
        split = (each.rpartition("/") for each in (*self.files, *self.folders) if each)
        return [child for parent, _, child in split if parent == name]

    def stat(self, path: str) -> tuple[int, ...]:
        name = self._name(path)
        if name not in self.files and name not in self.folders:
            raise _error(errno.ENOENT)
        # There is no clock, so a file's times are a checksum: they change when it is edited.
        kind = S_IFREG if name in self.files else S_IFDIR
        content = self.files.get(name, b"")
        return (kind, 0, 0, 0, 0, 0, len(content), *[zlib.crc32(content[:4096]) >> 2] * 3)

    def statvfs(self, path: str) -> tuple[int, ...]:
        blocks = CAPACITY // _BLOCK
        free = max(0, blocks - sum(-(-len(each) // _BLOCK) for each in self.files.values()))
        return (_BLOCK, _BLOCK, blocks, free, free, 0, 0, 0, 0, 255)

    def mkdir(self, path: str) -> None:
        name = self._name(path)
        self._check_writable(name)
        if name in self.files or name in self.folders:
            raise _error(errno.EEXIST)
        self.folders.add(name)

    def rmdir(self, path: str) -> None:
        self._check_writable(self._name(path))
        if self.listdir(path):
            raise _error(errno.EACCES)
        self.folders.remove(self._name(path))

    def remove(self, path: str) -> None:
        name = self._name(path)
        self._check_writable(name)
        if name not in self.files:
            raise _error(errno.EISDIR if name in self.folders else errno.ENOENT)
        del self.files[name]
        if self._data:
            (self._data / name).unlink(missing_ok=True)

    def rename(self, old_path: str, new_path: str) -> None:
        content = self.open(old_path, "rb").read()
        self._check_writable(self._name(new_path))
        self.remove(old_path)
        self._store(self._name(new_path), content)

    def sync(self) -> None:
        """Every write is stored at once."""

    def close_files(self) -> None:
        """At a reload. This drive has no directory to rewrite."""

    drop_files = close_files  # at a reset

    def _name(self, path: str) -> str:
        """The key of a path. FAT ignores letter case."""
        name = posixpath.normpath("/" + path).lstrip("/")
        if name in self.files or name in self.folders:
            return name
        alike = (each for each in (*self.files, *self.folders) if each.lower() == name.lower())
        return next(alike, name)

    def _check_writable(self, name: str) -> None:
        if self.readonly:
            raise _error(errno.EROFS)
        if name.rpartition("/")[0] not in self.folders:
            raise _error(errno.ENOENT)

    def _store(self, name: str, content: bytes) -> None:
        self.files[name] = content
        if self._data:
            target = self._data / name
            target.parent.mkdir(parents=True, exist_ok=True)
            fresh = target.with_name(target.name + ".new")
            fresh.write_bytes(content)
            fresh.replace(target)  # closing the window mid-write must not cost a save
