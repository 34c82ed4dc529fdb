"""What Cinch's bids and cards are worth. The rules, the screens and the bots all read it here."""

from micropython import const

from handful.game import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

    from handful.game import Options

# What the top bid wins or loses. Only help.txt and lesson.txt repeat these numbers.
CINCH_STAKE = 11
SMUDGE_STAKE = 5
LOWEST_SCORE = -999

# What each rank counts towards Game: nothing up to nine, then ten, jack, queen, king and ace.
COUNTS = bytes([0] * 10 + [10, 1, 2, 3, 4])

# The four points of a round.
HIGH = const(0)
LOW = const(1)
KNAVE = const(2)  # the point called Jack; `cards.JACK` is the rank
GAME = const(3)
POINTS = const(4)

# A bid is 1 to 4 points, or one of these.
PASS = const(0)
CINCH = const(5)  # with the option `smudge`, it needs a fifth point, for taking every trick


def stake(bid: int, options: "Options") -> int:
    """What a side loses if it fails in a bid. A cinch or a smudge that is made wins as much."""
    if bid != CINCH:
        return bid
    return SMUDGE_STAKE if options["smudge"] else CINCH_STAKE


def is_made(bid: int, took: int, options: "Options") -> bool:
    """Whether these points make a bid."""
    return took >= bid or (took == POINTS and not options["smudge"])


def score_after(score: int, bid: int, took: int, options: "Options") -> int:
    """The bidding side's new score."""
    if not is_made(bid, took, options):
        return max(LOWEST_SCORE, score - stake(bid, options))
    if bid != CINCH:
        return score + took
    return 0 if options["cinch_to_zero"] and score < 0 else score + stake(bid, options)


def side_ahead(numbers: "Sequence[int]") -> int:
    """The side with the largest number, or NOBODY if that is tied."""
    best = 0
    tied = False
    for side in range(1, len(numbers)):
        if numbers[side] >= numbers[best]:
            tied = numbers[side] == numbers[best]
            best = side
    return NOBODY if tied else best
