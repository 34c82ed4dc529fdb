"""The numbers of Flamboyance's rules, and those that stand for its moves, abilities and events.

A card is its number in the deck, and 0 is no card. An animal is the first card that shows it.
Saves store moves and events by these numbers, and decks store abilities, so they must not change.
"""

from micropython import const

DEALT = const(3)  # cards each
DRAWN = const(2)  # at the start of a turn, and by `draw_two`
ACTIONS_A_TURN = const(2)
HAND_LIMIT = const(7)
SETS_TO_WIN = const(3)
SET_SIZE = const(3)  # the bots' reckoning suits no other
REARRANGED = const(6)  # cards that `rearrange` shows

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
DONE = const(17)  # closes a hand that was peeked at, or shows the answer of a quiz asked aloud

# The steps of an open hand are named after verbs too, but for these.
ACT = const(18)  # what to do with the card that was picked
AIM = const(19)  # on whom to use it
SET = const(20)  # as a choice in ACT: lay it in a set of some colour
THREAT = const(21)  # the question that ALLOW asks in public
SAY = const(22)  # guess aloud
JUDGE = const(23)  # was that guess right?
TABLE = const(24)  # what SELECT shows
BROWSE = const(25)  # one's own hand, only to look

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
DRAW_TWO = const(17)
JOKER = const(18)  # a joker whose rule is not one of the abilities above
AVOIDER = const(19)  # this and those after it cannot be used as an action
BLOCK_WIN = const(20)
STUCK = const(21)
PLAIN = const(22)

# Kinds of ability, with a bit for each. `QUIZZES >> ability & 1` asks whether one is a quiz.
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

# Events, which are all public. An ability's number is also the event of its taking effect, where
# a is the seat that it hit, b a colour and c how many cards moved. These differ:
# - in the three quizzes, b is the animal and c the guess, and a is USE if hawks found nothing;
# - in AVOIDER, a is the attacker, b the ability that was dodged and c the card that dodged it;
# - in BLOCK_WIN, c is the gorillas.
USED = const(21)  # a: the seat chosen, or USE; c: the card
LAID = const(22)  # b: the colour
DISCARDED = const(23)  # c: the card
DREW = const(24)  # c: how many
MISSED = const(25)
REFILLED = const(26)
WON = const(27)
NAMED = const(28)  # b: the animal, of which only the name was said
HINTED = const(29)  # b: the group that was said

# What has become of a card since a seat's last action, as that seat's hand marks it.
NEW = const(1)
GONE = const(2)

# Where a card is: a seat's hand, one of these, or IN_SET + SETS_A_SEAT * seat + colour.
IN_DECK = const(5)
IN_DISCARD = const(6)
ASIDE = const(7)  # being used, or not in this game
UNKNOWN = const(8)
IN_SET = const(16)
SETS_A_SEAT = const(9)


def count_bits(bits: int) -> int:
    """How many colours, or seats, a set of bits holds."""
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count
