"""What a seat may know of a game of Flamboyance."""

from handful.game import View

from . import codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.game import Options

    from .deck import Deck


class FlamboyanceView(View):
    """It is all that the legal moves depend on, so the rules judge a move by a view too."""

    def __init__(self, players: int, options: "Options", pack: "Deck") -> None:
        super().__init__(players, options)
        self.pack = pack
        self.colours = pack.colours  # by card
        self.abilities = pack.abilities
        self.rainbow = pack.rainbow  # the last colour; one more stands for none
        size = len(pack.colours)
        # By seat.
        self.sizes = bytearray(players)
        self.sets = [0] * players  # a bit for each colour
        self.safe = [0] * players  # the protected ones
        self.misses = bytearray(players)
        # The table.
        self.deck = self.discards = self.top_discard = self.refills = 0
        self.turn = self.phase = self.actions = self.guesses = 0
        self.step = 1  # to the next seat: 1 or -1
        self.reversing = False  # when this turn ends
        self.card = self.target = self.colour = self.question = 0  # of the ability being used
        # This seat's own.
        self.size = 0
        self.hand = bytearray(size - 1)  # the first `size`, by colour, with rainbows last
        self.counts = bytearray(self.rainbow + 2)  # by colour
        self.ranks = bytearray(size)  # by card: its place in its colour from 1, if held
        self.marks = bytearray(size)  # by card: NEW or GONE since the last action, or SHOWN
        self.marks_from = self.marks_to = 0  # the range of cards that may be GONE or SHOWN
        self.picks = bytearray(2)  # the cards so far of a set being laid
        self.coming = bytearray(6)  # the top of the deck, while rearranging it
        self.placed = 0  # how many of those have been put back
        self.places = bytearray(size)  # from `recall`: where each card is, or UNKNOWN

    def layable(self, colour: int) -> bool:
        """Whether the hand makes a set of this colour that the seat may own."""
        if colour > self.rainbow or self.sets[self.seat] >> colour & 1:
            return False
        wild = self.counts[self.rainbow] if colour < self.rainbow else 0
        return self.counts[colour] >= max(1, 3 - wild)

    def colours_for(self, ability: int, target: int) -> int:
        """A bit for each colour that this seat may name with an ability."""
        if ability == codes.ASK_COLOUR:
            return (2 << self.rainbow) - 1
        owner = self.seat if ability == codes.PROTECT else target
        exposed = self.sets[owner] & ~self.safe[owner]
        return exposed & ~self.sets[self.seat] if ability == codes.STEAL_SET else exposed

    def reaches(self, ability: int, target: int) -> bool:
        """Whether an ability that this seat holds can be aimed at a seat."""
        if target == self.seat:
            return False
        if codes.RAIDS >> ability & 1:
            return self.colours_for(ability, target) > 0
        if codes.NEED_GIFT >> ability & 1 and self.size < 2:
            return False
        even_empty = (codes.SKIPS | codes.NEW_HANDS) >> ability & 1 or ability == codes.GIVE_CARD
        return bool(even_empty or self.sizes[target])

    def useless(self, card: int) -> str:
        """Why a card in the hand cannot be used now, or ""."""
        ability = self.abilities[card]
        if ability >= codes.AVOIDER:
            return "That card is not an action"
        if ability == codes.PROTECT:
            possible = self.colours_for(codes.PROTECT, 0)
        elif ability == codes.NAME_DISCARD:
            possible = self.discards
        elif ability == codes.REARRANGE or ability == codes.DRAW_TWO:
            possible = self.deck + self.discards
        else:
            possible = ability == codes.REVERSE or ability == codes.JOKER
            for target in range(self.players):
                possible = possible or self.reaches(ability, target)
        return "" if possible else "There is nothing to use that card on"
