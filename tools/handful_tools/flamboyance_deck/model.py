"""A deck that has passed the check, as the builder takes it."""

from collections.abc import Mapping
from dataclasses import dataclass

RAINBOW = "rainbow"
ICONS = ("heart", "sun", "star", "leaf", "drop", "moon", "diamond", "flower")
PICTURE_SIZE = 40


@dataclass(frozen=True)
class Colour:
    """One of the deck's colours. The rainbow is not among them."""

    name: str
    icon: str
    rgb: int  # light enough for a dark icon, and to show on the felt


@dataclass(frozen=True)
class Card:
    """One card. Its names keep their accents. A joker has no colour, group or animal."""

    row: int  # of the table; the copies of a card share it
    number: int
    colour: str  # a Colour's name, or RAINBOW
    group: str
    animal: str
    ability: str
    also: frozenset[str]  # other groups of the deck that are true English for the animal


@dataclass(frozen=True)
class Deck:
    """Cards in number order, and colours in the order of their first cards."""

    name: str
    colours: tuple[Colour, ...]
    cards: tuple[Card, ...]
    most_players: int
    pictures: Mapping[str, bytes]  # for each animal: a byte a pixel, each an index into its palette
    palettes: Mapping[str, tuple[int, ...]]  # for each animal: 16 RGB values, the first the paper

    @property
    def groups(self) -> dict[str, str]:
        """Each animal's group, in the order of their first cards. Animals may share a group."""
        return {card.animal: card.group for card in self.cards if card.animal}
