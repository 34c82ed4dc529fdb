"""Cinch as records write it. Text arrives in lower case, with single spaces."""

from handful.notation import SUIT_LETTERS
from handful.notation import read_card as read_card
from handful.notation import write_card as write_card

from . import codes

_BIDS = ("pass", "bid 1", "bid 2", "bid 3", "bid 4", "bid cinch")


def write_move(move: int) -> str:
    """A move without its seat."""
    verb = move & codes.VERB
    detail = move & codes.DETAIL
    if verb == codes.BID:
        return _BIDS[detail]
    if verb == codes.TRUMP:
        return "trump " + SUIT_LETTERS[detail]
    return ("drop " if verb == codes.DROP else "play ") + write_card(detail)


def read_move(text: str) -> int:
    """A move without its seat. Raises ValueError if no table could ever make it."""
    if text in _BIDS:
        return codes.BID + _BIDS.index(text)
    verb, _, detail = text.partition(" ")
    if verb == "bid":
        raise ValueError(f"unknown bid {detail!r}; bid 1 to 4, or cinch")
    if verb == "trump":
        if len(detail) != 1 or detail.upper() not in SUIT_LETTERS:
            raise ValueError(f"unknown suit {detail!r}; they are C, D, H and S")
        return codes.TRUMP + SUIT_LETTERS.index(detail.upper())
    if verb in ("drop", "play"):
        return (codes.DROP if verb == "drop" else codes.PLAY) + read_card(detail)
    raise ValueError("unknown move; Cinch has pass, bid 2, bid cinch, trump H, drop 5H, play TH")
