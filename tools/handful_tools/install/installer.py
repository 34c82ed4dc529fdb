"""Install and uninstall, in an order that is safe to stop at any step and to run again.

New files are first written to a staging folder and read back, so a full, read-only or faulty
drive is found out while nothing has changed. The rest is deleting and renaming. Handful's code.py
goes first and returns last, so a mixture of two versions never runs. On a drive with no room for
both versions, the files that do not fit are staged once the old ones have gone.
"""

import bisect
import errno
import os
import re
import shutil
from collections.abc import Collection
from pathlib import Path

from tqdm import tqdm

from handful_tools import device
from handful_tools.errors import UserError
from handful_tools.install import backup, blank, disk, firmware, manifest, obstacles

STAGING = "handful-new"
_KB = 1024


def install(drive: Path, files: dict[str, bytes]) -> list[str]:
    """Make the drive hold these files. Returns what its owner should know."""
    _refuse_checkout(drive)
    files = manifest.added_to(files)
    try:
        listed = manifest.read(drive)
        if not listed and _uses_handful(drive, "code.py"):  # copied by hand, or the list is lost
            listed = {path: disk.holds(drive / path, data) for path, data in files.items()}
        fresh = _files_to_write(drive, files, listed)
        outdated = [
            path for path in listed if listed[path] and (path in fresh or path not in files)
        ]
        _clear_staging(drive)
        # The save file comes after the others, which will have filled the drive's gaps.
        first, rest = _in_two_steps(drive, fresh | blank.missing(drive), outdated)
        _stage(drive, first)
    except OSError as error:
        shutil.rmtree(drive / STAGING, ignore_errors=True)
        raise UserError(f"{_trouble(drive, error)}; nothing was changed")
    try:
        _remove(drive, outdated)
        blank.clear_spare(drive)
        disk.tidy(drive, listed)
        _stage(drive, rest)
        taken = [path for path in fresh if path != manifest.PATH and (drive / path).is_file()]
        notes = _set_aside(drive, taken + obstacles.find(drive, files), listed)
        blank.put(drive / STAGING, drive)
        _put_in_place(drive, fresh)
        firmware.predict_boot_out(drive)
        disk.tidy(drive, [*files, *(f"{STAGING}/{path}" for path in fresh)])
        disk.sync()
        for path in fresh:
            disk.verify(drive / path, files[path])
    except OSError as error:
        raise UserError(f"{_trouble(drive, error)}; install again to finish")
    return notes + list(obstacles.neighbours(drive, files))


def uninstall(drive: Path) -> list[str]:
    """Take Handful off and put back what was there. Returns what its owner should know."""
    _refuse_checkout(drive)
    if not any(os.path.exists(drive / path) for path in ("lib/handful", backup.FOLDER, STAGING)):
        raise UserError(f"Handful is not installed on {drive}")
    try:
        listed = manifest.read(drive)
        if not listed and _uses_handful(drive, "code.py") and not (drive / STAGING).exists():
            raise UserError(f"{drive / manifest.PATH} is lost; install, then uninstall again")
        _remove(drive, [path for path in listed if listed[path]])
        blank.clear(drive)
        left = [*listed, *obstacles.strays(drive, [*listed, manifest.PATH])] if listed else []
        changed = [path for path in left if _is_changed_copy(drive, path, listed)]
        notes = _set_aside(drive, [path for path in changed if (drive / path).is_file()], listed)
        disk.tidy(drive, left)
        disk.remove(drive / manifest.PATH)  # first, or a retry could delete a restored file
        disk.tidy(drive, [manifest.PATH])
        _clear_staging(drive)
        if restored := backup.restore(drive):
            notes.append(f"Put back: {_some(restored)}.")
        if not any(drive.glob("boot.*")):
            firmware.predict_boot_out(drive)
        disk.sync()
    except OSError as error:
        raise UserError(f"{_trouble(drive, error)}; uninstall again to finish")
    kept = [name for name in ("saves", "handful.txt", backup.FOLDER) if (drive / name).exists()]
    return notes + (
        [f"Left on the drive, for you to keep or delete: {_some(kept)}."] if kept else []
    )


def _files_to_write(
    drive: Path, files: dict[str, bytes], listed: dict[str, bool]
) -> dict[str, bytes]:
    """Those that differ. An owner's identical file counts, so that uninstall can put it back."""
    right = {
        path
        for path, data in files.items()
        if (listed.get(path) or path == manifest.PATH) and disk.holds(drive / path, data)
    }
    if len(right) < len(files):
        right.discard("code.py")
    return {path: data for path, data in files.items() if path not in right}


def _in_two_steps(
    drive: Path, files: dict[str, bytes], outdated: list[str]
) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """The files that fit beside the outdated ones, and those that must wait for their room."""
    free = disk.free(drive)
    needed = disk.room_for(drive, files)
    if needed <= free:
        return files, {}
    spare = [path for path, data in blank.FOR_ZIP.items() if disk.holds(drive / path, data)]
    needed -= disk.room_taken(drive, outdated + spare)
    if needed > free:
        as_source = any(path.startswith("lib/") and path.endswith(".py") for path in files)
        or_else = ", or leave out --source" if as_source else ""
        raise UserError(
            f"{drive} is too full: Handful needs {-(-needed // _KB)} KB and {free // _KB} KB are "
            f"free. Delete some files and empty the bin{or_else}; nothing was changed"
        )
    items = list(files.items())
    fit = bisect.bisect(
        range(1, len(items)), free, key=lambda count: disk.room_for(drive, dict(items[:count]))
    )
    return dict(items[:fit]), dict(items[fit:])


def _stage(drive: Path, files: dict[str, bytes]) -> None:
    if files:
        with _progress("Writing", sum(map(len, files.values())), "B") as bar:
            for path, data in files.items():
                disk.write(drive / STAGING / path, data, bar.update)


def _put_in_place(drive: Path, paths: Collection[str]) -> None:
    with _progress("Putting in place", len(paths), "file") as bar:
        for path in paths:
            disk.move(drive / STAGING / path, drive / path)
            bar.update()


def _progress(title: str, total: int, unit: str) -> tqdm:
    """A bar, if the output is a terminal."""
    return tqdm(desc=title, total=total, unit=unit, unit_scale=unit == "B", disable=None)


def _clear_staging(drive: Path) -> None:
    if (drive / STAGING).exists():
        shutil.rmtree(drive / STAGING)


def _remove(drive: Path, paths: list[str]) -> None:
    for path in sorted(paths, key=lambda path: path != "code.py"):
        disk.remove(drive / path)


def _set_aside(drive: Path, paths: list[str], listed: Collection[str]) -> list[str]:
    others = [path for path in paths if _is_changed_copy(drive, path, listed)]
    originals = [path for path in paths if path not in others]
    for path in sorted(paths, key=lambda path: path != "code.py"):
        (backup.keep_other if path in others else backup.keep_original)(drive, path)
    notes = []
    if originals:
        notes.append(f"Moved to {backup.ORIGINALS} until you uninstall: {_some(originals)}.")
    if others:
        notes.append(f"Moved to {backup.OTHERS}, as not what was installed: {_some(others)}.")
    for game in device.game_names():
        place = f"games/{game}"
        if place not in device.added() and any(path.startswith(f"{place}/") for path in others):
            notes.append(
                "To keep house rules through updates, make them in a copy of the game: "
                f"handful new our_{game} --from {game}"
            )
    return notes


def _is_changed_copy(drive: Path, path: str, listed: Collection[str]) -> bool:
    """Whether this is a stale, edited or damaged part of Handful, not a thing of the owner's."""
    if path in device.ENTRY_POINTS:
        return path in listed and _uses_handful(drive, path)
    inside = any(path.startswith(folder + "/") for folder in obstacles.own_folders(listed))
    return inside or (path in listed and not path.startswith("lib/"))


def _uses_handful(drive: Path, path: str) -> bool:
    file = drive / path
    return file.is_file() and bool(re.search(rb"(from|import) handful\b", file.read_bytes()))


def _refuse_checkout(drive: Path) -> None:
    if os.path.exists(drive / "tools/handful_tools"):
        raise UserError(f"{drive} holds Handful's source; name the badge's drive")


def _trouble(drive: Path, error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return f"{drive} is full: delete some files and empty the bin"
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        return (
            f"{drive} is read-only: eject it, and switch the badge off and on with the cable in "
            "(replugging alone locks it). If a boot.py of yours locks it, see docs/install.md"
        )
    return f"{drive} failed ({error.strerror or error}): check the cable and the drive"


def _some(paths: list[str], most: int = 6) -> str:
    more = f" and {len(paths) - most} more" if len(paths) > most else ""
    return ", ".join(paths[:most]) + more
