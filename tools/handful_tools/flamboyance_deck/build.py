"""Writes a checked deck as the files that the badge reads.

A deck's file starts with three lines of UTF-8: eight numbers, the colours as records spell them,
and the colours with their accents. The numbers say where the other parts are, so that the badge
can seek straight to what it needs.

| Numbers | Part | Read by |
|---|---|---|
| Start, bytes a card, bytes a word | Each card's group, heading, animal and tile | drawing.py |
| Start, bytes a row | For each card, the groups and the animals that a quiz offers | quiz.py |
| Start | The hard bot's table | bots/race.py |
| Start, or 0 | The 16 colours of each tile, if they are not those of the sheet | drawing.py |
| Start | The tables that the rules keep in memory. They come last, to show a cut | deck.py |

An installed deck outlasts an update. Release 0.3.0 wrote the same parts at fixed places, which
deck.py knows, among copies of the game's own words, which are no longer read.
"""

import hashlib
import itertools
import json
from collections.abc import Iterable, Sequence

from handful_tools import art
from handful_tools.device import ROOT
from handful_tools.flamboyance_deck import load, pictures, race, tokens, words
from handful_tools.flamboyance_deck.model import PICTURE_SIZE, RAINBOW, Deck
from handful_tools.flamboyance_deck.spelling import fold

PLACE = "games/flamboyance"
GAME = ROOT / PLACE
SOURCES = GAME / "desktop"
OWN_TILES = ("end of turn", "joker")  # the pictures that every deck needs
_HEADER = " ".join(["{:6}"] * 8) + "\n"


def build(table: bytes) -> dict[str, bytes]:
    """The files of a table that takes the place of ours, by name. It has our pictures."""
    deck = load.from_bytes(table)
    return {
        "cards.dat": deck_file(deck, list(pictures.ours())),
        "ours.tokens.bmp": tokens.sheet(deck),
    }


def files(deck: Deck) -> dict[str, bytes]:
    """An owner's deck, by path on the drive."""
    tiles = {name: pictures.ours()[name] for name in OWN_TILES} | dict(deck.pictures)
    pixels = b"".join(tiles.values())
    rows = [list(pixels[at : at + PICTURE_SIZE]) for at in range(0, len(pixels), PICTURE_SIZE)]
    colours = [rgb for name in tiles for rgb in deck.palettes.get(name, pictures.colours())]
    palettes = b"".join(rgb.to_bytes(3, "big") for rgb in colours)
    return {
        f"{PLACE}/{deck.name}.deck": deck_file(deck, list(tiles), palettes),
        f"{PLACE}/{deck.name}.bmp": art.bmp(pictures.colours(), rows),
        f"{PLACE}/{deck.name}.tokens.bmp": tokens.sheet(deck),
    }


def fingerprint(deck: Deck) -> str:
    """Eight hex digits that follow from each card's colour, group, animal and ability.

    Accents do not count.
    """
    rows = [(card.colour, card.group, card.animal, card.ability) for card in deck.cards]
    cards = [list(map(fold, row)) for row in rows]
    return hashlib.sha256(json.dumps(cards).encode()).hexdigest()[:8]


def deck_file(deck: Deck, tiles: Sequence[str], palettes: bytes = b"") -> bytes:
    """All of a deck but its pictures, which are in a sheet with these tiles."""
    colours = ",".join(_colours(deck))
    names = f"{fold(colours)}\n{colours}\n".encode()
    rainbows = sum(card.colour == RAINBOW for card in deck.cards)
    coloured = sum(bool(card.colour) for card in deck.cards) - rainbows
    said, answers = _words(deck, tiles), _answers(deck)
    word, row = max(map(len, said)), max(map(len, answers))
    parts = (
        b"".join(each.ljust(word) for each in said),
        b"".join(each.ljust(row, b"\0") for each in answers),
        bytes(race.table(len(deck.colours), coloured, rainbows)),
        palettes,
    )
    first = len(_HEADER.format(*[0] * 8)) + len(names)
    at = list(itertools.accumulate(map(len, parts), initial=first))
    header = _HEADER.format(at[0], 4 * word, word, at[1], row, at[2], at[3] * bool(palettes), at[4])
    return b"".join([header.encode(), names, *parts, _tables(deck)])


def _words(deck: Deck, tiles: Sequence[str]) -> list[bytes]:
    """Four for each card, after four for card 0, which stands for the end of the turn."""
    said = [b"", b"", b"", bytes([tiles.index("end of turn")])]
    for card in deck.cards:
        article = "An" if fold(card.group).startswith(tuple("aeiou")) else "A"
        said += [each.encode() for each in (card.group, f"{article} {card.group} of", card.animal)]
        said.append(bytes([tiles.index(card.animal if card.animal in tiles else "joker")]))
    return said


def _colours(deck: Deck) -> list[str]:
    return [colour.name for colour in deck.colours] + [RAINBOW]


def _firsts(names: Iterable[str]) -> dict[str, int]:
    """The number of the first card that has each name."""
    firsts: dict[str, int] = {}
    for number, name in enumerate(names, 1):
        if name:
            firsts.setdefault(name, number)
    return firsts


def _tables(deck: Deck) -> bytes:
    """Each card's colour, ability, animal and group, and the animals in alphabetical order."""
    colours = [*_colours(deck), ""]
    abilities = words.ABILITIES
    animals = _firsts(card.animal for card in deck.cards)
    groups = _firsts(card.group for card in deck.cards)
    rows = [(colours.index(""), abilities.index(""), 0, 0)]  # for no card
    for card in deck.cards:
        names = animals.get(card.animal, 0), groups.get(card.group, 0)
        rows.append((colours.index(card.colour), abilities.index(card.ability), *names))
    return b"".join(
        [
            bytes([len(rows), len(animals)]),
            *map(bytes, zip(*rows)),
            bytes(animals[name] for name in sorted(animals, key=fold)),
            fingerprint(deck).encode(),
            bytes([len(deck.colours), deck.most_players]),
        ]
    )


def _answers(deck: Deck) -> list[bytes]:
    """In alphabetical order: the right answer, and each one that is wrong in English too."""
    animals = _firsts(card.animal for card in deck.cards)
    groups = _firsts(card.group for card in deck.cards)
    true = {(card.group, card.animal) for card in deck.cards}
    true |= {(group, card.animal) for card in deck.cards for group in card.also}
    rows = [b"", b""]
    for card in deck.cards:
        its_group = {name: at for name, at in groups.items() if (name, card.animal) not in true}
        its_animal = {name: at for name, at in animals.items() if (card.group, name) not in true}
        its_group[card.group] = its_animal[card.animal] = card.number
        for offered in (its_group, its_animal):
            rows.append(bytes(offered[name] for name in sorted(offered, key=fold) if card.animal))
    return rows
