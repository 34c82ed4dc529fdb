"""The words that Cinch's rules, bots and screens share: cards, moves, events and the view."""

from array import array

from micropython import const

from handful.game import NOBODY, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.game import Options

# A card is 16 times its suit plus its rank, 2 to 14; 0 is no card. The suits are clubs, diamonds,
# spades and hearts, so that a sorted hand alternates black and red.
TEN = const(10)
JACK = const(11)
ACE = const(14)
NO_SUIT = const(4)
COUNTS = b"\0\0\0\0\0\0\0\0\0\0\x0a\x01\x02\x03\x04"  # towards Game, by rank

DEALT = const(9)  # cards each
TRICKS = const(6)

# A move is a verb plus a bid, a suit or a card. Each phase of a round is named by its verb.
BID = const(0x00)
TRUMP = const(0x40)
DROP = const(0x80)
PLAY = const(0xC0)
VERB = const(0xC0)
DETAIL = const(0x3F)
PASS = const(0)
CINCH = const(5)
SILENT = const(6)  # among the bids: yet to speak

# Events. The first four are the points, where the seat is the side that took it, or UNCLAIMED,
# and a is its card or the best count.
HIGH = const(0)
LOW = const(1)
KNAVE = const(2)  # the point called Jack
GAME = const(3)
SCORED = const(4)  # for each side; a: its count, b and c: its gain plus NO_GAIN, low byte first
SETTLED = const(5)  # for the bidder; a: the bid, b: the points taken, c: trumps
NEW_DEAL = const(6)
SPOKE = const(7)  # a: the bid, or PASS
ALL_PASSED = const(8)
NAMED = const(9)  # a: trumps
DROPPED = const(10)  # a: the card
RESHUFFLED = const(11)
DREW = const(12)  # a: how many
PLAYED = const(13)  # a: the card
TOOK = const(14)  # a: the card that won the trick
UNCLAIMED = const(7)
NO_GAIN = const(256)

_CINCH_STAKE = const(11)
_LOWEST_SCORE = const(-999)


def beats(card: int, best: int, trumps: int) -> bool:
    """Whether a card takes a trick from the best one so far."""
    return card > best if card >> 4 == best >> 4 else card >> 4 == trumps


def best_seat(trick: bytearray, leader: int, trumps: int) -> int:
    """The seat whose card holds a trick, which is listed by seat."""
    best = leader
    for seat in range(len(trick)):
        if trick[seat] and beats(trick[seat], trick[best], trumps):
            best = seat
    return best


def is_made(bid: int, took: int) -> bool:
    """Whether these points make a bid."""
    return took >= bid or took == 4


def score_after(score: int, bid: int, took: int, cinch_to_zero: bool) -> int:
    """The bidding side's new score."""
    if not is_made(bid, took):
        return max(_LOWEST_SCORE, score - (_CINCH_STAKE if bid == CINCH else bid))
    if bid != CINCH:
        return score + took
    return 0 if cinch_to_zero and score < 0 else score + _CINCH_STAKE


class CinchView(View):
    """A seat's side is `seat % sides`."""

    def __init__(self, players: int, options: "Options") -> None:
        super().__init__(players, options)
        self.sides = 2 if options["teams"] else players
        self.scores = array("h", [0] * self.sides)
        self.phase = BID
        self.dealer = 0
        self.bids = bytearray(players)
        self.bid = PASS  # the highest
        self.bidder = NOBODY
        self.trumps = NO_SUIT
        self.hand = bytearray(DEALT)  # sorted, then zeros
        self.playable = 0  # a bit for each place in the hand that the trick allows
        self.dealt = bytearray(DEALT)  # the hand before the discard
        self.kept = bytearray(players)  # how many trumps each seat was dealt
        self.tricks = 0  # finished in this round
        self.leader = 0
        self.trick = bytearray(players)  # by seat
        self.last_leader = 0
        self.last_trick = bytearray(players)
        # From `recall`.
        self.gone = array("H", [0] * 4)  # by suit, a bit for each rank played or dropped
        self.voids = bytearray(players)  # a bit for each suit that a seat failed to follow
        self.trumps_shown = bytearray(players)  # played or dropped
        self.point_cards = bytearray(GAME)  # High, Low and Jack so far
        self.takers = bytearray(GAME)  # the sides that have them
        self.counts = bytearray(self.sides)
