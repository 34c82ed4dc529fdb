"""Following suit and winning tricks, with the standard cards. None of this allocates."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

    from handful.piles import Pile

NO_TRUMPS = const(4)  # the suit of no card

_FOLLOW = (
    "You must follow suit: clubs were led",
    "You must follow suit: diamonds were led",
    "You must follow suit: spades were led",
    "You must follow suit: hearts were led",
)


def count_suit(hand: "Pile", suit: int) -> int:
    """How many cards of a suit a pile has."""
    return hand.count(suit << 4, suit << 4 | 15)


def must_follow(hand: "Pile", card: int, led: int) -> str:
    """Why a card cannot be played on the card that was led, or "". Any card may be led, on 0."""
    suit = led >> 4
    return _FOLLOW[suit] if led and card >> 4 != suit and count_suit(hand, suit) else ""


def beats(card: int, best: int, trumps: int = NO_TRUMPS) -> bool:
    """Whether a card takes a trick from the best card in it so far."""
    return card > best if card >> 4 == best >> 4 else card >> 4 == trumps


def trick_winner(trick: "Sequence[int]", leader: int, trumps: int = NO_TRUMPS) -> int:
    """The seat that is winning a trick, given each seat's card, or 0 if it has yet to play."""
    winner = leader
    for seat in range(len(trick)):
        if trick[seat] and beats(trick[seat], trick[winner], trumps):
            winner = seat
    return winner
