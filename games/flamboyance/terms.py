"""The words that Flamboyance's rules, bots and screens share: moves, events and the view.

A card is its number in deck.csv, and 0 is no card. An animal is the first card that shows it.
"""

from micropython import const

from games.flamboyance.deck import ABILITIES, COLOURS, COUNT, WILD_COLOURS
from handful.game import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.game import Options

# A move has a verb in its high byte, and a card, an animal or a colour in its low byte.
# Verbs 0 to 4 use a card on that seat. A phase is named after the verb that it waits for.
USE = const(5)  # as a phase, also LAY and END
LAY = const(6)
END = const(7)
DISCARD = const(8)
COLOUR = const(9)
GIVE = const(10)
ALLOW = const(11)  # as a phase, also AVOID
AVOID = const(12)
OFFER = const(13)  # as a phase, also AVOID, and ALLOW for a hand of jokers
PUT = const(14)
NAME = const(15)
GUESS = const(16)
DONE = const(17)

# Kinds of verb, with a bit for each.
USES = const((2 << USE) - 1)
ACTIONS = const(USES | 1 << LAY | 1 << END)
REPLIES = const(1 << ALLOW | 1 << AVOID | 1 << OFFER)

# Abilities.
PROTECT = const(0)
STEAL_SET = const(1)
SHUFFLE_SET = const(2)
ASK_COLOUR = const(3)
GIVE_CARD = const(4)
SWAP_CARD = const(5)
STEAL_CARD = const(6)
PEEK = const(7)
SWAP_HANDS = const(8)
SKIP_CHOSEN = const(9)
SKIP_NEXT = const(10)
COMBINE = const(11)
NAME_GROUP = const(12)
NAME_ANIMAL = const(13)
NAME_DISCARD = const(14)
REARRANGE = const(15)
REVERSE = const(16)
JOKER = const(17)
AVOIDER = const(18)
BLOCK_WIN = const(19)
STUCK = const(20)
PLAIN = const(21)

# Kinds of ability, with a bit for each: `QUIZZES >> ability & 1`.
RAIDS = const(1 << STEAL_SET | 1 << SHUFFLE_SET)
NEED_COLOUR = const(RAIDS | 1 << PROTECT | 1 << ASK_COLOUR)
NEED_GIFT = const(1 << GIVE_CARD | 1 << SWAP_CARD)
TAKE_BLIND = const(1 << STEAL_CARD | 1 << SWAP_CARD)
SKIPS = const(1 << SKIP_CHOSEN | 1 << SKIP_NEXT)
NEW_HANDS = const(1 << SWAP_HANDS | 1 << COMBINE)
QUIZZES = const(1 << NAME_GROUP | 1 << NAME_ANIMAL)  # of all the other players
GUESSED = const(QUIZZES | 1 << NAME_DISCARD)
AIMED = const(  # at a seat of the user's choice
    RAIDS
    | NEED_GIFT
    | TAKE_BLIND
    | 1 << ASK_COLOUR
    | 1 << PEEK
    | 1 << SWAP_HANDS
    | 1 << SKIP_CHOSEN
)
_REACH_EMPTY_HANDS = const(SKIPS | NEW_HANDS | 1 << GIVE_CARD)
_NO_ACTION = const(1 << AVOIDER | 1 << BLOCK_WIN | 1 << STUCK | 1 << PLAIN)

# Events, all public. An ability's number is the event of its taking effect, where a is the
# seat that it hit, b a colour and c how many cards moved. For the three quizzes, b is the
# animal and c the guess, and a is USE for hawks that found nothing. For AVOIDER and BLOCK_WIN,
# c is the card.
USED = const(20)  # a: the seat chosen, or USE; c: the card
LAID = const(21)  # b: the colour
DISCARDED = const(22)  # c: the card
DREW = const(23)  # c: how many
MISSED = const(24)
REFILLED = const(25)
WON = const(26)
NAMED = const(27)  # b: the animal, of which only the name was said; NAMED + 1: only the group
NAMINGS = const(3 << NAMED)  # these three have a bit for each kind of event
EFFECTS = const((1 << USED) - 1)
SHOW_A_CARD = const(1 << AVOIDER | 1 << BLOCK_WIN | 1 << USED | 1 << DISCARDED)

RAINBOW = const(6)  # the colours are 0 to 6, and a joker's is 7
HAND_LIMIT = const(7)

# Where a card is: a seat's hand, one of these, or IN_SET + SETS_A_SEAT * seat + colour.
IN_DECK = const(5)
IN_DISCARD = const(6)
ASIDE = const(7)  # being used, or not in this game
UNKNOWN = const(8)
IN_SET = const(16)
SETS_A_SEAT = const(8)

# A view's marks on a card.
NEW = const(1)
GONE = const(2)
SHOWN = const(3)


def count_bits(bits: int) -> int:
    """How many colours, or seats, a set of bits holds."""
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


class FlamboyanceView(View):
    """It is all that the legal moves depend on, so the rules judge a move by a view too."""

    def __init__(self, players: int, options: "Options") -> None:
        super().__init__(players, options)
        self.colours = WILD_COLOURS if options["jokers"] == "rainbow" else COLOURS  # by card
        # By seat.
        self.sizes = bytearray(players)
        self.sets = bytearray(players)  # a bit for each colour
        self.safe = bytearray(players)  # the protected ones
        self.misses = bytearray(players)
        # The table.
        self.deck = self.discards = self.top_discard = 0
        self.turn = self.phase = self.actions = self.guesses = 0
        self.step = 1  # to the next seat: 1 or -1
        self.reversing = False  # when this turn ends
        self.card = self.target = self.colour = self.question = 0  # of the ability being used
        # This seat's own.
        self.size = 0
        self.hand = bytearray(COUNT)  # the first `size`, by colour, with rainbows last
        self.counts = bytearray(RAINBOW + 2)  # by colour
        self.ranks = bytearray(COUNT + 1)  # by card: its place in its colour from 1, if held
        self.marks = bytearray(COUNT + 1)  # by card: NEW or GONE since the last action, or SHOWN
        self.marks_from = self.marks_to = 0  # the range of cards that may be GONE or SHOWN
        self.picks = bytearray(2)  # the cards so far of a set being laid
        self.coming = bytearray(6)  # the top of the deck, while rearranging it
        self.placed = 0  # how many of those have been put back
        self.places = bytearray(COUNT + 1)  # from `recall`: where each card is, or UNKNOWN

    def layable(self, colour: int) -> bool:
        """Whether the hand makes a set of this colour that the seat may own."""
        if colour > RAINBOW or self.sets[self.seat] >> colour & 1:
            return False
        count = self.counts[colour]
        return count > 0 and count + (self.counts[RAINBOW] if colour < RAINBOW else 0) >= 3

    def colours_for(self, ability: int, target: int) -> int:
        """A bit for each colour that this seat may name with an ability."""
        if ability == ASK_COLOUR:
            return (2 << RAINBOW) - 1
        owner = self.seat if ability == PROTECT else target
        exposed = self.sets[owner] & ~self.safe[owner]
        return exposed & ~self.sets[self.seat] if ability == STEAL_SET else exposed

    def reaches(self, ability: int, target: int) -> bool:
        """Whether an ability that this seat holds can be aimed at a seat."""
        if target == self.seat:
            return False
        if RAIDS >> ability & 1:
            return self.colours_for(ability, target) > 0
        if NEED_GIFT >> ability & 1 and self.size < 2:
            return False
        return self.sizes[target] > 0 or _REACH_EMPTY_HANDS >> ability & 1 == 1

    def useless(self, card: int) -> str:
        """Why a card in the hand cannot be used now, or ""."""
        ability = ABILITIES[card]
        if _NO_ACTION >> ability & 1 or self.colours[card] == RAINBOW:
            return "That card is not an action"
        if ability == PROTECT:
            possible = self.colours_for(PROTECT, 0)
        elif ability == NAME_DISCARD:
            possible = self.discards
        elif ability == REARRANGE:
            possible = self.deck + self.discards
        else:
            possible = ability == REVERSE or ability == JOKER
            for target in range(self.players):
                possible = possible or self.reaches(ability, target)
        return "" if possible else "There is nothing to use that card on"
