"""What a seat may know of a game of Flinch."""

from handful.game import View

from .codes import HAND, RECALLED, RESERVES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.game import Options


class FlinchView(View):
    """Card 0 stands for no card."""

    def __init__(self, players: int, options: "Options") -> None:
        super().__init__(players, options)
        self.hand = bytearray(HAND)  # in the order drawn, with gaps
        self.flinch_cards = bytearray(players)
        self.flinch_sizes = bytearray(players)
        self.reserves = bytearray(players * RESERVES)  # tops, at seat * RESERVES + reserve
        self.middle = bytearray(16)  # how many open piles show each number
        self.stock = 0
        self.opening = False  # no 1 yet, so everyone parks a whole hand
        self.accused = 0  # whom a call would accuse, or NOBODY
        self.shown = 0  # the accused's mistakes that the table has seen; screens do not tell
        # From `recall`, for this seat and the next: RECALLED cards of each reserve, top first.
        self.own_reserves = bytearray(RESERVES * RECALLED)
        self.next_reserves = bytearray(RESERVES * RECALLED)

    def fits(self, card: int) -> bool:
        """Whether a card can go to the middle."""
        return card == 1 or (card > 1 and self.middle[card - 1] > 0)
