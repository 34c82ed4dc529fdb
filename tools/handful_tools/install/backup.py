"""The folder on the drive that keeps whatever Handful had to move. Nothing in it is overwritten."""

import itertools
import os
from pathlib import Path

from handful_tools.install import disk

FOLDER = "handful-backup"
ORIGINALS = f"{FOLDER}/original"  # the owner's files, which uninstall puts back
OTHERS = f"{FOLDER}/other"  # Handful's files that someone changed, and older originals


def keep_original(drive: Path, path: str) -> None:
    """Move one of the owner's files or folders out of the way."""
    target = drive / ORIGINALS / path
    for earlier in (target, *(drive / ORIGINALS / above for above in Path(path).parents[:-1])):
        if earlier.is_file() or (earlier == target and earlier.exists()):
            disk.move(earlier, _free_place(drive, path))
    disk.move(drive / path, target)


def keep_other(drive: Path, path: str) -> None:
    """Move a file out of the way, to where uninstall will not put it back."""
    disk.move(drive / path, _free_place(drive, path))


def restore(drive: Path, folder: Path = Path()) -> list[str]:
    """Put back each original whose place is free, and list them."""
    restored = []
    kept = drive / ORIGINALS / folder
    for source in sorted(kept.iterdir()) if kept.is_dir() else ():
        path = folder / source.name
        if disk.is_litter(source):
            continue
        if not os.path.lexists(drive / path):
            disk.move(source, drive / path)
            restored.append(path.as_posix())
        elif source.is_dir() and (drive / path).is_dir():
            restored += restore(drive, path)
    disk.tidy(drive, [f"{ORIGINALS}/{folder.as_posix()}/*"])
    return restored


def _free_place(drive: Path, path: str) -> Path:
    name = path.replace("/", "-")
    places = (drive / OTHERS / f"{number}-{name}" for number in itertools.count(1))
    return next(place for place in places if not place.exists())
