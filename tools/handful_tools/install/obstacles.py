"""Finds what the firmware would run or import in place of Handful's files."""

from collections.abc import Collection, Iterator
from pathlib import Path, PurePosixPath

from handful_tools.install import disk

_MODULE = (".py", ".mpy")
# The firmware looks for a file of one of these names before it uses its own module.
_REPLACEABLE = ("array", "binascii", "collections", "errno", "io", "json")


def find(drive: Path, paths: Collection[str]) -> list[str]:
    """Files and folders that are in the way of these paths, other than files at those paths."""
    suspects = {"code.txt", *_shadows(paths), *strays(drive, paths)}
    found = {path for path in suspects if path not in paths and (drive / path).exists()}
    found |= {path for path in paths if (drive / path).is_dir()}
    found |= {folder for folder in _folders(paths) if (drive / folder).is_file()}
    return sorted(path for path in found if not found & _folders([path]))


def neighbours(drive: Path, paths: Collection[str]) -> Iterator[str]:
    """A sentence on each thing that stays where it is, but that its owner should know about."""
    for name in ("main.py", "main.txt", "boot.txt"):
        if (drive / name).is_file():
            yield f"{name} stays, but does not run while Handful is installed."
    games = {about.parent.relative_to(drive).as_posix() for about in drive.glob("games/*/about.*")}
    for game in sorted(games - own_folders(paths)):
        yield f"{game} stays, and Handful will offer it as a game if it can load it."


def strays(drive: Path, paths: Collection[str]) -> Iterator[str]:
    """Files in Handful's own folders that are not among these paths."""
    known = {path.lower() for path in paths}  # FAT ignores case
    for folder in own_folders(paths):
        for file in (drive / folder).rglob("*"):
            path = file.relative_to(drive).as_posix()
            if file.is_file() and path.lower() not in known and not disk.is_litter(file):
                yield path


def own_folders(paths: Collection[str]) -> set[str]:
    """The folders that Handful shares with nobody: the console's, and each game's."""
    return {
        folder
        for folder in _folders(paths)
        if folder == "lib/handful" or PurePosixPath(folder).parent.name == "games"
    }


def _shadows(paths: Collection[str]) -> Iterator[str]:
    """An import tries the root before lib, and in each a folder, then .py, then .mpy."""
    stems = [f"{place}{name}" for name in _REPLACEABLE for place in ("", "lib/")]
    for path in map(PurePosixPath, paths):
        if path.suffix in _MODULE and len(path.parts) > 1:
            stems.append(str(path.with_suffix("")))
            if path.parts[0] == "lib":
                stems.append(path.parts[1])
    for stem in stems:
        yield from (stem + suffix for suffix in ("", *_MODULE))


def _folders(paths: Collection[str]) -> set[str]:
    return {str(folder) for path in paths for folder in PurePosixPath(path).parents[:-1]}
