"""The standard 52 cards. A card is 16 times its suit plus its rank, 2 to 14; 0 is no card.

The suits are in an order that makes a sorted hand alternate black and red.
"""

from micropython import const

CLUBS = const(0)
DIAMONDS = const(1)
SPADES = const(2)
HEARTS = const(3)
SUITS = ("clubs", "diamonds", "spades", "hearts")

JACK = const(11)
QUEEN = const(12)
KING = const(13)
ACE = const(14)

DECK = bytes(16 * suit + rank for suit in range(4) for rank in range(2, ACE + 1))


def card_from(suit: int, rank: int) -> int:
    """The card of a suit and a rank."""
    return suit << 4 | rank


def suit_of(card: int) -> int:
    """CLUBS, DIAMONDS, SPADES or HEARTS."""
    return card >> 4


def rank_of(card: int) -> int:
    """2 to 10, JACK, QUEEN, KING or ACE."""
    return card & 15
