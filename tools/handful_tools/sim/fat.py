"""CIRCUITPY on the flash model, for `Badge(drive=...)`: nothing survives a cut but the chip.

The geometry, the FAT, the order of allocation and the moments of writing are those of the
firmware's FatFs. Directory entries are simpler, and as large as a real one with a long name.
"""

import errno
import io
import posixpath
import struct
from collections.abc import Iterator, Mapping
from stat import S_IFDIR, S_IFREG
from typing import Any, NamedTuple, Self

from handful_tools.sim.flash import BLOCK, BLOCKS, Flash

# As f_mkfs lays out 2 MB: the boot record, the FAT and the first root entries share sector 0.
_FAT = 1
_ROOT = 7
_DATA = 39
_CLUSTER = 2  # blocks
_FIRST = 2  # the first cluster's number
_LIMIT = _FIRST + (BLOCKS - _DATA) // _CLUSTER
# FatFs ends a chain with 0xFFF. A block that began with three of those would pass for erased.
_END = 0xFF8
_BOOT_RECORD = b"FAT12".ljust(BLOCK - 2, b"\0") + b"\x55\xaa"
_ENTRY = struct.Struct("<53s?HII")


class _Entry(NamedTuple):
    place: int  # in bytes from the start of the flash
    name: str
    is_folder: bool = False
    cluster: int = 0
    size: int = 0
    time: int = 0


def _error(number: int) -> OSError:
    error = OSError()  # given the number at once, CPython would pick a subclass that VMs lack
    error.errno, error.args = number, (number,)
    return error


class FatDrive:
    """Mounts a chip, and like the firmware, formats it if its boot record is gone."""

    def __init__(self, flash: Flash) -> None:
        flash.forget()
        self.flash = flash
        self.readonly = True
        self.shared = False
        self.clock = 0  # the time that changed files get
        self._window = (-1, bytearray())  # FatFs's one block of changes not yet written
        self._unclosed: list[_File] = []  # files that were opened for writing
        self._last = _FIRST - 1  # the cluster last allocated
        if flash.read(0) != _BOOT_RECORD:
            for block in range(_DATA):
                flash.write(block, bytes(BLOCK) if block else _BOOT_RECORD)
            flash.flush()
        table = flash.memory[_FAT * BLOCK : _ROOT * BLOCK]
        self._fat = [
            (table[at * 3 // 2] | table[at * 3 // 2 + 1] << 8) >> at % 2 * 4 & 0xFFF
            for at in range(_LIMIT)
        ]

    def copy_in(self, files: Mapping[str, bytes | None]) -> None:
        """Write files, or with None delete them, as a computer would: whatever the badge may do."""
        readonly, self.readonly = self.readonly, False
        self.clock += 1
        self._last = _FIRST - 1
        for path, content in files.items():
            if content is None:
                self.remove(path)
                continue
            parts = path.split("/")
            for depth in range(1, len(parts)):
                if not self._lookup("/".join(parts[:depth])):
                    self.mkdir("/".join(parts[:depth]))
            with self.open(path, "wb") as file:
                file.write(content)
        self.readonly = readonly

    def blocks(self, path: str) -> list[int]:
        """Where a file lies on the chip."""
        return self._blocks(self._find(path).cluster)

    # What the firmware's `os`, `open` and `storage` call.

    def remount(self, readonly: bool, shared: bool) -> None:
        self.readonly, self.shared = readonly, shared

    def open(self, path: str, mode: str = "r") -> Any:
        if "r" not in mode or "+" in mode:
            self._check_writable()
        entry = self._find(path) if "r" in mode else self._lookup(path) or self._add(path)
        if entry.is_folder:
            raise _error(errno.ENOENT)
        if "w" in mode:
            self._save(entry._replace(cluster=0, size=0))
            self._free(entry.cluster)
            entry = entry._replace(cluster=0, size=0)
        file = _File(self, entry, mode)
        if file._writable:
            self._unclosed.append(file)
        return file

    def listdir(self, path: str) -> list[str]:
        return [entry.name for entry in self._entries(self._find(path)) if entry.name]

    def stat(self, path: str) -> tuple[int, ...]:
        entry = self._find(path)
        return (S_IFDIR if entry.is_folder else S_IFREG, *[0] * 5, entry.size, *[entry.time] * 3)

    def statvfs(self, path: str) -> tuple[int, ...]:
        size, free = _CLUSTER * BLOCK, self._fat[_FIRST:].count(0)
        return (size, size, _LIMIT - _FIRST, free, free, 0, 0, 0, 0, 255)

    def mkdir(self, path: str) -> None:
        self._check_writable()
        if self._lookup(path):
            raise _error(errno.EEXIST)
        cluster = self._blank_cluster(0)
        self._save(self._add(path)._replace(is_folder=True, cluster=cluster))
        self._commit()

    def remove(self, path: str) -> None:
        self._check_writable()
        entry = self._find(path)
        self._save(_Entry(entry.place, ""))
        self._free(entry.cluster)
        self._commit()

    def rmdir(self, path: str) -> None:
        if self.listdir(path):
            raise _error(errno.EACCES)
        self.remove(path)

    def rename(self, old_path: str, new_path: str) -> None:
        self._check_writable()
        old, new = self._find(old_path), self._add(new_path)
        self._save(old._replace(place=new.place, name=new.name))
        self._save(_Entry(old.place, ""))
        self._commit()

    def sync(self) -> None:
        """Flush the firmware's cache. As on the badge, that leaves FatFs's window unwritten."""
        self.flash.flush()

    def close_files(self) -> None:
        """At a reload, the firmware closes every file, which rewrites a changed one's entry."""
        while self._unclosed:
            self._unclosed.pop().close()

    def drop_files(self) -> None:
        """A reset closes nothing. It flushes the firmware's cache, and loses FatFs's window."""
        self.flash.flush()
        self._unclosed.clear()
        self._window = (-1, bytearray())

    # Blocks.

    def _read(self, block: int) -> bytes:
        return bytes(self._window[1]) if block == self._window[0] else self.flash.read(block)

    def _write(self, place: int, data: bytes) -> None:
        """Change bytes within one block. Only a whole block goes straight to the firmware."""
        block, at = divmod(place, BLOCK)
        if len(data) == BLOCK and block != self._window[0]:
            self.flash.write(block, data)
            return
        if block != self._window[0]:
            self._close_window()
            self._window = (block, bytearray(self.flash.read(block)))
        self._window[1][at : at + len(data)] = data

    def _close_window(self) -> None:
        (block, data), self._window = self._window, (-1, bytearray())
        if data:
            self.flash.write(block, bytes(data))

    def _commit(self) -> None:
        self._close_window()
        self.flash.flush()

    def _check_writable(self) -> None:
        if self.readonly:
            raise _error(errno.EROFS)

    # Clusters.

    def _chain(self, cluster: int) -> list[int]:
        chain: list[int] = []
        while _FIRST <= cluster < _LIMIT and len(chain) < _LIMIT:
            chain.append(cluster)
            cluster = self._fat[cluster]
        return chain

    def _blocks(self, cluster: int) -> list[int]:
        return [_block(each, part) for each in self._chain(cluster) for part in range(_CLUSTER)]

    def _link(self, cluster: int, to: int) -> None:
        self._fat[cluster] = to
        even = cluster & ~1
        pair = (self._fat[even] | self._fat[even + 1] << 12).to_bytes(3, "little")
        for byte in (cluster % 2, cluster % 2 + 1):
            self._write(_FAT * BLOCK + even * 3 // 2 + byte, pair[byte : byte + 1])

    def _allocate(self, after: int) -> int:
        for start in (self._last + 1, _FIRST):
            if 0 in self._fat[start:]:
                self._last = cluster = self._fat.index(0, start)
                self._link(cluster, _END)
                if after:
                    self._link(after, cluster)
                return cluster
        raise _error(errno.ENOSPC)

    def _blank_cluster(self, after: int) -> int:
        cluster = self._allocate(after)
        for part in range(_CLUSTER):
            self._write(_block(cluster, part) * BLOCK, bytes(BLOCK))
        return cluster

    def _free(self, cluster: int) -> None:
        for each in self._chain(cluster):
            self._link(each, 0)

    # Directories.

    def _entries(self, folder: _Entry) -> Iterator[_Entry]:
        for block in self._blocks(folder.cluster) if folder.name else range(_ROOT, _DATA):
            for slot, (name, *rest) in enumerate(_ENTRY.iter_unpack(self._read(block))):
                place = block * BLOCK + slot * _ENTRY.size
                yield _Entry(place, name.rstrip(b"\0\xff").decode(errors="replace"), *rest)

    def _lookup(self, path: str) -> _Entry | None:
        entry: _Entry | None = _Entry(0, "", True)
        for name in filter(None, posixpath.normpath("/" + path.lower()).split("/")):
            if not entry or not entry.is_folder:
                return None
            entry = next((each for each in self._entries(entry) if each.name.lower() == name), None)
        return entry

    def _find(self, path: str) -> _Entry:
        if entry := self._lookup(path):
            return entry
        raise _error(errno.ENOENT)

    def _add(self, path: str) -> _Entry:
        parent, name = posixpath.split(path)
        folder = self._find(parent)
        place = next((each.place for each in self._entries(folder) if not each.name), None)
        if place is None:
            place = _block(self._blank_cluster(self._chain(folder.cluster)[-1])) * BLOCK
        self._save(_Entry(place, name))
        return _Entry(place, name)

    def _save(self, entry: _Entry) -> None:
        self._write(entry.place, _ENTRY.pack(entry.name.encode(), *entry[2:]))


def _block(cluster: int, part: int = 0) -> int:
    return _DATA + (cluster - _FIRST) * _CLUSTER + part


class _File:
    """An open file. It keeps to the clusters that it was opened on, whoever has them now.

    If nobody has, FatFs cannot follow their chain past the first, and raises.
    """

    def __init__(self, drive: FatDrive, entry: _Entry, mode: str) -> None:
        self._drive = drive
        self._entry = entry
        self._chain = drive._chain(entry.cluster)
        self._size = entry.size
        self._at = entry.size if "a" in mode else 0
        self._text = "b" not in mode
        self._writable = "r" not in mode or "+" in mode
        self._modified = "w" in mode

    def _place(self) -> int:
        cluster, at = divmod(self._at, _CLUSTER * BLOCK)
        if cluster >= len(self._chain) or (cluster and not self._drive._fat[self._chain[0]]):
            raise _error(errno.EIO)
        return _block(self._chain[cluster]) * BLOCK + at

    def _take(self, size: int) -> bytes:
        end = self._size if size < 0 else min(self._size, self._at + size)
        pieces = []
        while self._at < end:
            block, at = divmod(self._place(), BLOCK)
            pieces.append(self._drive._read(block)[at : at + end - self._at])
            self._at += len(pieces[-1])
        return b"".join(pieces)

    def _grow(self, size: int) -> None:
        while len(self._chain) * _CLUSTER * BLOCK < size:
            self._chain.append(self._drive._allocate(self._chain[-1] if self._chain else 0))
        if size > self._size:
            self._size, self._modified = size, True

    def read(self, size: int = -1, /) -> Any:
        data = self._take(size)
        return data.decode() if self._text else data

    def readline(self) -> Any:
        start = self._at
        line = io.BytesIO(self._take(-1)).readline()
        self._at = start + len(line)
        return line.decode() if self._text else line

    def readinto(self, buffer: Any, /) -> int:
        return io.BytesIO(self._take(memoryview(buffer).nbytes)).readinto(buffer)

    def write(self, data: Any, /) -> int:
        if not self._writable:
            raise _error(errno.EACCES)
        rest = whole = data.encode() if isinstance(data, str) else bytes(data)
        self._modified = True
        self._grow(self._at + len(whole))
        while rest:
            room = BLOCK - self._at % BLOCK
            self._drive._write(self._place(), rest[:room])
            self._at += min(room, len(rest))
            rest = rest[room:]
        return len(whole)

    def seek(self, offset: int, whence: int = 0, /) -> int:
        self._at = offset + (0, self._at, self._size)[whence]
        if self._writable:
            self._grow(self._at)  # over whatever the new clusters happen to hold
        self._at = min(self._at, self._size)
        return self._at

    def tell(self) -> int:
        return self._at

    def flush(self) -> None:
        if self._modified:
            self._modified = False
            cluster = self._chain[0] if self._chain else 0
            drive = self._drive
            drive._save(self._entry._replace(cluster=cluster, size=self._size, time=drive.clock))
            drive._commit()

    close = flush

    def __iter__(self) -> Iterator[Any]:
        return iter(self.readline, "" if self._text else b"")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if kind is None or issubclass(kind, Exception):  # after a cut, nothing runs
            self.close()
