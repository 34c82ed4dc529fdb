"""What an earlier `--add` put on a drive stays there, until its owner deletes it."""

from collections.abc import Iterable
from pathlib import Path

from handful_tools import device, payload
from handful_tools.errors import UserError
from handful_tools.install import manifest

_ENDINGS = ("", ".py", ".mpy")


def with_earlier(drive: Path, files: dict[str, bytes]) -> tuple[dict[str, bytes], list[str]]:
    """These files plus the earlier additions as they are on the drive, and a note on each one."""
    try:
        listed = manifest.read(drive)
        places = (drive / payload.ADDED).read_text("utf-8", "replace").split() if listed else []
    except OSError:  # nothing was added; the installer reports any other trouble
        return files, []
    kept: dict[str, bytes] = {}
    notes = []
    added = files.get(payload.ADDED, b"")
    for place in places:
        if _under(place, listed) and not _under(place, files):
            try:
                found = device.read({path: drive / path for path in _parts(place, drive, listed)})
            except OSError as error:
                raise UserError(f"cannot read {error.filename}: {error.strerror}")
            if found:
                kept |= found
                added += f"{place}\n".encode()
                notes.append(f"Kept {place}, which was added earlier. To remove it, delete it.")
    if not kept:
        return files, []
    for path, intact in listed.items():  # the libraries that they may import
        library = path.startswith(("lib/adafruit_", f"{payload.LICENCES}/"))
        if library and intact and not _under(path.rpartition(".")[0], files):
            kept[path] = (drive / path).read_bytes()
    return dict(sorted((kept | files | {payload.ADDED: added}).items())), notes


def changed_decks(drive: Path) -> list[str]:
    """A note on each added deck that is about to replace one with other cards."""
    notes = []
    for table in device.added_tables():
        from handful_tools.flamboyance_deck import build, load

        deck, earlier = load.load(table), drive / device.place(table)
        if earlier.is_file() and build.fingerprint(deck).encode() not in earlier.read_bytes():
            notes.append(
                f"The deck {deck.name} has changed. A game saved with its earlier cards is kept, "
                "and goes on only if you install those again."
            )
    return notes


def _parts(place: str, drive: Path, listed: Iterable[str]) -> list[str]:
    """Where an addition's files may be. A deck's pictures stay for as long as it does."""
    if not place.endswith(".deck"):
        return [place + ending for ending in _ENDINGS]
    stem = place.removesuffix("deck")
    pictures = [path for path in listed if path.startswith(stem) and path.endswith(".bmp")]
    return [place, *pictures] if (drive / place).is_file() else []


def _under(place: str, paths: Iterable[str]) -> bool:
    """Whether any path is in this folder, or is this module or this file."""
    return any(f"{path}.".startswith((f"{place}/", f"{place}.")) for path in paths)
