"""What a seat may know of a game of Cinch."""

from array import array

from handful.game import NOBODY, View

from .codes import BID, DEALT, GAME, NO_SUIT, PASS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.game import Options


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
        self.dealt = bytearray(DEALT)  # the hand before the discard
        self.kept = bytearray(players)  # how many trumps each seat was dealt; 0 with no draw
        self.tricks = 0  # finished in this round
        self.leader = 0
        self.trick = bytearray(players)  # by seat
        self.last_leader = 0
        self.last_trick = bytearray(players)
        self.won = bytearray(players)  # tricks, by seat
        self.point_cards = bytearray(GAME)  # High, Low and Jack so far
        self.takers = bytearray(GAME)  # the sides that have them
        self.counts = bytearray(self.sides)
        # From `recall`.
        self.gone = array("H", [0] * 4)  # by suit, a bit for each rank played or dropped
        self.voids = bytearray(players)  # a bit for each suit that a seat failed to follow
        self.trumps_shown = bytearray(players)  # played or dropped
