"""Cinch as records write it. Text arrives in lower case, with single spaces."""

from handful.notation import SUIT_LETTERS
from handful.notation import read_card as read_card
from handful.notation import write_card as write_card

from .rules import BID, DETAIL, DROP, PLAY, TRUMP

_BIDS = ("pass", "bid 1", "bid 2", "bid 3", "bid 4", "bid cinch")


def write_move(move: int) -> str:
    """A move without its seat."""
    detail = move & DETAIL
    verb = move - detail
    if verb == BID:
        return _BIDS[detail]
    if verb == TRUMP:
        return "trump " + SUIT_LETTERS[detail]
    return ("drop " if verb == DROP else "play ") + write_card(detail)


def read_move(text: str) -> int:
    """A move without its seat. Raises ValueError if no table could ever make it."""
    if text in _BIDS:
        return BID + _BIDS.index(text)
    verb, _, detail = text.partition(" ")
    if verb == "bid":
        raise ValueError(f"unknown bid {detail!r}; bid 1 to 4, or cinch")
    if verb == "trump":
        if len(detail) != 1 or detail.upper() not in SUIT_LETTERS:
            raise ValueError(f"unknown suit {detail!r}; they are C, D, H and S")
        return TRUMP + SUIT_LETTERS.index(detail.upper())
    if verb in ("drop", "play"):
        return (DROP if verb == "drop" else PLAY) + read_card(detail)
    raise ValueError("unknown move; Cinch has pass, bid 2, bid cinch, trump H, drop 5H, play TH")
