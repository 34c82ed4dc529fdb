"""Flinch as records write it. Text arrives in lower case, with single spaces."""

from handful.notation import read_number

from . import codes
from .codes import HIGHEST, RESERVES, reserve_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def write_card(card: int) -> int:
    """A card as JSON."""
    return card


def read_card(value: "Any") -> int:
    """A card from JSON. Raises ValueError if there is no such card."""
    return read_number(str(value), "card", HIGHEST)


def write_move(move: int) -> str:
    """A move without its seat."""
    verb = move & codes.VERB
    card = move & codes.CARD
    if verb == codes.PLAY_FLINCH:
        return "play F"
    if verb == codes.PLAY_HAND:
        return f"play H{card}"
    if verb == codes.PLAY_RESERVE:
        return f"play R{reserve_of(move) + 1}"
    if verb == codes.PARK:
        return f"park {card} {reserve_of(move) + 1}"
    return "pass" if verb == codes.PASS else "call"


def read_move(text: str) -> int:
    """A move without its seat. Raises ValueError if no table could ever make it."""
    words = text.split()
    if text == "pass":
        return codes.PASS
    if text == "call":
        return codes.CALL
    if text == "play f":
        return codes.PLAY_FLINCH
    if len(words) == 2 and text.startswith("play h"):
        return codes.PLAY_HAND + read_card(words[1][1:])
    if len(words) == 2 and text.startswith("play r"):
        return codes.PLAY_RESERVE + _reserve(words[1][1:])
    if len(words) == 3 and words[0] == "park":
        return codes.PARK + read_card(words[1]) + _reserve(words[2])
    raise ValueError("unknown move; Flinch has play F, play H7, play R3, park 7 3, pass and call")


def _reserve(text: str) -> int:
    return (read_number(text, "reserve", RESERVES) - 1) * codes.ONTO
