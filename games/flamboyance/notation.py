"""Flamboyance as records write it. Text arrives in lower case, with single spaces."""

from handful.notation import read_number

from . import codes
from .deck import read
from .view import BARE_VERBS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.game import Options

_VERBS = "use lay end discard colour give allow avoid offer put name guess done".split()  # from USE


class Spelling:
    """The notation of one table, whose deck has cards and colours of its own."""

    def __init__(self, options: "Options") -> None:
        pack = read(options)
        self.animals = pack.animals
        with open(pack.path, "rb") as file:
            file.readline()
            self.colours = file.readline().decode().strip().split(",")  # without their accents
        self._accented = pack.names

    def write_card(self, card: int) -> int:
        """A card as JSON."""
        return card

    def read_card(self, value: "Any") -> int:
        """A card from JSON. Raises ValueError if there is no such card."""
        return read_number(str(value), "card", len(self.animals) - 1)

    def write_move(self, move: int) -> str:
        """A move without its seat."""
        verb, subject = divmod(move, 0x100)
        if verb < codes.USE:
            return f"use {subject} {verb + 1}"
        word = _VERBS[verb - codes.USE]
        if verb in BARE_VERBS:
            return word
        return f"{word} {self.colours[subject] if verb == codes.COLOUR else subject}"

    def read_move(self, text: str) -> int:
        """A move without its seat. Raises ValueError if this deck could never make it."""
        words = text.split()
        first = words[0].replace("color", "colour") if words else ""
        verb = codes.USE + _VERBS.index(first) if first in _VERBS else None
        if verb == codes.USE and len(words) == 3:
            return (read_number(words[2], "seat", codes.USE) - 1) << 8 | self.read_card(words[1])
        if verb == codes.COLOUR and len(words) > 1:
            name = " ".join(words[1:])
            for names in (self.colours, self._accented):
                if name in names:
                    return codes.COLOUR << 8 | names.index(name)
            raise ValueError(f"unknown colour {name!r}; there are " + ", ".join(self.colours))
        if verb is None or len(words) != (1 if verb in BARE_VERBS else 2):
            raise ValueError(
                "unknown move; Flamboyance has lay 5, use 9, use 2 3, colour red, give 5, allow, "
                "avoid 5, offer 5, put 5, name 5, guess 5, done, end and discard 5"
            )
        if verb in BARE_VERBS:
            return verb << 8
        card = self.read_card(words[1])
        if verb in (codes.NAME, codes.GUESS):
            card = self.animals[card]
            if not card:
                raise ValueError("jokers cannot be quizzed")
        return verb << 8 | card


# With our deck, as in the lesson.
_OURS = Spelling({"deck": "ours", "jokers": "off"})
write_card = _OURS.write_card
read_card = _OURS.read_card
write_move = _OURS.write_move
read_move = _OURS.read_move
