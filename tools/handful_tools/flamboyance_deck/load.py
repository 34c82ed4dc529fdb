"""From a table's file, and the pictures beside it, to a checked deck."""

import re
from collections.abc import Collection
from pathlib import Path

from handful_tools import errors
from handful_tools.device import ROOT
from handful_tools.errors import Mistakes, UserError
from handful_tools.flamboyance_deck import pictures, seats, table
from handful_tools.flamboyance_deck.check import Check
from handful_tools.flamboyance_deck.model import Deck
from handful_tools.flamboyance_deck.spelling import fold

OURS = "ours"
OUR_TABLE = ROOT / "games/flamboyance/desktop/deck.csv"
LONGEST_NAME = 12
_NOT_NAMES = "true|false|[0-9_]+"  # `--option` would take these for a switch or a number


def ours() -> Deck:
    """Handful's own deck."""
    return from_bytes(OUR_TABLE.read_bytes())


def load(path: Path) -> Deck:
    """The deck of a table. Raises UserError, with every mistake."""
    return with_notes(path)[0]


def from_bytes(data: bytes, name: str = OURS) -> Deck:
    """The deck of a table that has no pictures beside it."""
    return _make(data, name, ())[0]


def with_notes(path: Path) -> tuple[Deck, list[str]]:
    """The deck of a table, and notes on anything that its owner might not expect."""
    if path.is_dir():
        raise UserError(f"{path} is a folder: name the deck's table, such as {path / 'zoo.csv'}")
    name = name_of(path)
    try:
        with open(path, "rb") as file:
            data = file.read(table.LARGEST + 1)
        return _make(data, name, pictures.files_beside(path))
    except OSError as error:
        raise UserError(f"cannot read {error.filename or path}: {error.strerror}") from None
    except UserError as error:
        raise Mistakes(*(f"{path}: {line}" for line in errors.lines(error))) from None


def name_of(path: Path) -> str:
    """A deck's name: that of its file, as far as the badge can keep it."""
    plain = re.sub("[^a-z0-9-]+", "_", fold(path.stem).replace("'", "")).strip("_-")
    if re.fullmatch(_NOT_NAMES, plain[:LONGEST_NAME]):
        plain = f"deck_{plain}"
    name = plain[:LONGEST_NAME].rstrip("_-")
    if not name:
        raise UserError(f"{path}: a deck is named by its file, so give the file a name in a to z")
    if name == OURS:
        raise UserError(f"{path}: {OURS!r} is the name of Handful's own deck: rename the file")
    return name


def _make(data: bytes, name: str, beside: Collection[Path]) -> tuple[Deck, list[str]]:
    rows, unused_columns = table.read(data)
    check = Check(rows)
    animals = sorted({card.animal for card in check.cards} - {""})
    files = pictures.find(beside, animals)
    theirs, unreadable = pictures.read_all(files)
    if check.mistakes or unreadable:
        raise Mistakes(*check.mistakes, *unreadable)
    chosen = {animal: theirs.get(animal) or pictures.drawn(animal) for animal in animals}
    notes = check.notes
    if unused_columns:
        notes.append(
            f"These columns are not used: {', '.join(unused_columns)}. "
            "To repeat a row, name its column copies."
        )
    ours = pictures.ours()
    if lacking := [each for each in animals if each not in theirs and fold(each) not in ours]:
        notes.append(f"These have no file in pictures/, and get a paw print: {', '.join(lacking)}.")
    if unused := [file.name for file in beside if file not in files.values()]:
        notes.append(f"These name no animal, or one that has another file: {', '.join(unused)}.")
    players = seats.most_players(check.cards)
    notes += filter(None, [seats.drag(check.cards, players)])
    pixels = {animal: picture.pixels for animal, picture in chosen.items()}
    palettes = {animal: picture.palette for animal, picture in chosen.items()}
    return Deck(name, check.colours, check.cards, players, pixels, palettes), notes
