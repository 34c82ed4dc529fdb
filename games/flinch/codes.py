"""What the rules, the bots and the screens share: the table's sizes, the moves and the events."""

from micropython import const

HAND = const(5)
RESERVES = const(5)
HIGHEST = const(15)
MOST_DECKS = const(20)
MOST_SEATS = const(8)

# A move is a verb, plus a card, plus a reserve (0 to 4) times ONTO, where those apply.
PLAY_FLINCH = const(0x000)
PLAY_HAND = const(0x100)
PLAY_RESERVE = const(0x200)
PARK = const(0x300)
PASS = const(0x400)
CALL = const(0x500)
ONTO = const(0x10)
VERB = const(0xF00)
RESERVE = const(0x070)
CARD = const(0x00F)

# Events. The first five are a turn's moves, in the order of their verbs: a is the card, b the
# mover's flinch card at the time, and c the reserve, or for PLAYED_HAND the seat's `waited`.
PLAYED_FLINCH = const(0)
PLAYED_HAND = const(1)
PLAYED_RESERVE = const(2)
PARKED = const(3)
PASSED = const(4)
CALLED = const(5)  # a: the accused, b: the mistakes shown, c: the flinch card that moved, or 0
DREW = const(6)  # a: how many
SWEPT_PILE = const(7)  # a: a top card that left the middle, b: how many piles showed it
SWEPT = const(8)
LAID_DOWN = const(9)
REDEALT = const(10)
BEGAN = const(11)
OPENED = const(12)  # a park before the first turn; a: the card, c: the reserve
STALLED = const(13)

# The two mistakes, as bits.
SKIPPED_FLINCH = const(1)
HELD_ONE = const(2)


def reserve_of(move: int) -> int:
    """The reserve that a move plays from or parks on."""
    return (move & RESERVE) // ONTO


def fits(card: int, middle: "bytearray | memoryview") -> bool:
    """Whether a card can be played. `middle` counts the open piles that show each number."""
    return card == 1 or middle[card - 1] > 0
