"""Careful file operations on a small, slow FAT drive that may be pulled out at any time."""

import contextlib
import errno
import os
import shutil
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

_FAT_CLUSTER = 1024  # an estimate, for a system that does not tell
_PIECE = 32 * 1024


def write(path: Path, data: bytes, wrote: Callable[[int], object] = lambda count: None) -> None:
    """Write a file through to the drive, and read it back. `wrote` gets each piece's size."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with open(path, "wb") as file:
        _bypass_cache(file.fileno())
        for start in range(0, len(data), _PIECE):
            count = file.write(data[start : start + _PIECE])
            file.flush()
            wrote(count)
        os.fsync(file.fileno())
    _drop_companion(path)
    verify(path, data)


def verify(path: Path, data: bytes) -> None:
    with open(path, "rb") as file:
        _bypass_cache(file.fileno())
        if file.read() != data:
            raise OSError(errno.EIO, f"{path.name} reads back wrong", str(path))


def holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes() == data


def move(source: Path, target: Path) -> None:
    """Rename a file or folder. It needs no space, and is never half done."""
    target.parent.mkdir(parents=True, exist_ok=True)
    os.replace(source, target)


def remove(path: Path) -> None:
    path.unlink(missing_ok=True)
    _drop_companion(path)


def tidy(drive: Path, paths: Iterable[str]) -> None:
    """Delete macOS's hidden files around these paths, and remove the folders left empty."""
    paths = list(paths)
    folders = {drive / folder for path in paths for folder in Path(path).parents}
    for path in [*(drive / path for path in paths), *(folders - {drive})]:
        _drop_companion(path)
    for folder in sorted(folders - {drive, drive / "lib"}, reverse=True):  # the firmware makes lib
        if folder.is_dir() and all(is_litter(path) for path in folder.iterdir()):
            for path in list(folder.iterdir()):
                remove(path)
            folder.rmdir()


def is_litter(path: Path) -> bool:
    return path.name.startswith("._") or path.name == ".DS_Store"


def room_for(drive: Path, files: dict[str, bytes]) -> int:
    """The bytes that these files and their folders take up, in whole clusters."""
    cluster = _cluster(drive)
    folders = {folder for path in files for folder in Path(path).parents}
    clusters = sum(-(-len(data) // cluster) for data in files.values())
    return (clusters + 2 * len(folders)) * cluster  # a folder's entries can fill more than one


def room_taken(drive: Path, paths: Iterable[str]) -> int:
    """The bytes that deleting these files gives back."""
    cluster = _cluster(drive)
    return sum(-(-(drive / path).stat().st_size // cluster) for path in paths) * cluster


def free(drive: Path) -> int:
    return shutil.disk_usage(drive).free


def sync() -> None:
    if hasattr(os, "sync"):  # Windows writes through to a removable drive unasked
        os.sync()


def _cluster(drive: Path) -> int:
    return os.statvfs(drive).f_frsize if hasattr(os, "statvfs") else _FAT_CLUSTER


def _drop_companion(path: Path) -> None:
    """On FAT, macOS keeps each file's attributes in a ._ file beside it."""
    with contextlib.suppress(OSError):
        path.with_name("._" + path.name).unlink()


def _bypass_cache(descriptor: int) -> None:
    """Have reads come from the drive, not from the computer's memory of what it wrote."""
    if sys.platform == "darwin":
        import fcntl

        fcntl.fcntl(descriptor, fcntl.F_NOCACHE, 1)
    elif sys.platform == "linux":
        os.posix_fadvise(descriptor, 0, 0, os.POSIX_FADV_DONTNEED)
