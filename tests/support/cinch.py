"""Stacked deals of Cinch, written in the notation of records."""

from array import array

from games.cinch import about, notation
from games.cinch.desktop import inspection
from games.cinch.rules import DEALT, TRICKS
from handful.play.roster import Roster
from handful_tools.records import autoplay

PITCH = dict(about.PRESETS)["Pitch"]
DECK = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]


def stack(hands, stock="", size=DEALT):
    """The deck from which seat 1 deals these hands, and then these cards in order.

    A short hand is filled up with spare cards, hearts last: the tests' trumps are hearts.
    """
    hands = [hand.split() for hand in hands]
    named = sum(hands, stock.split())
    assert len(set(named)) == len(named), "a card is named twice"
    spare = sorted((card for card in DECK if card not in named), key=lambda card: card[1] == "H")
    for hand in hands:
        hand += [spare.pop(0) for _ in range(size - len(hand))]
    return (
        [hand[at] for at in range(size) for hand in hands[1:] + hands[:1]] + stock.split() + spare
    )


class Deal:
    """A game whose first shuffle is stacked."""

    def __init__(self, hands, stock="", scores=(), **options):
        self.shuffled = []  # the result of each shuffle
        size = DEALT if options.get("draw", True) else TRICKS
        stacked = [bytes(notation.read_card(card) for card in stack(hands, stock, size))]

        def shuffle(cards):
            cards = stacked.pop() if stacked else cards
            self.shuffled.append([notation.write_card(card) for card in cards])
            return cards

        self.game = autoplay.new_game("cinch", len(hands), options, shuffle)
        self.game.start(1)
        self._roster = Roster("cinch", self.game)
        for side, score in enumerate(scores):
            self.game.scores[side] = score

    @classmethod
    def of_six(cls, hands, bid="2", scores=(), **options):
        """Seat 1 has bid and named hearts, and after the refill these are the hands."""
        trumps = [" ".join(card for card in hand.split() if card[1] == "H") for hand in hands]
        drawn = [card for hand in hands[1:] + hands[:1] for card in hand.split() if card[1] != "H"]
        deal = cls(trumps, " ".join(drawn), scores, **options)
        deal.play(", ".join(["pass"] * (len(hands) - 1) + [f"bid {bid}", "trump H"]))
        assert deal.hands() == [set(hand.split()) for hand in hands], "name more hearts"
        return deal

    @property
    def to_move(self):
        return self.game.to_move() + 1

    def refusal(self, move, seat=None):
        return self.game.apply((seat or self.to_move) - 1, notation.read_move(move.lower()))

    def play(self, moves):
        """Make moves, split by commas, for whoever is on turn."""
        for move in moves.split(", "):
            assert self.refusal(move) == "", move
        return self

    def tricks(self, cards):
        return self.play(", ".join("play " + card for card in cards.split()))

    def legal(self):
        moves = array("H", bytes(2 * self.game.MOST_MOVES))
        count = self.game.legal(self.game.to_move(), moves)
        return {notation.write_move(move) for move in moves[:count]}

    def hands(self):
        return [set(hand) for hand in inspection.state(self.game)["hands"]]

    def scores(self):
        return inspection.state(self.game)["scores"]

    def winners(self):
        return autoplay.winning_seats(self.game)

    def advice(self, level, seed=0):
        bot = self._roster.brief(level, self.game.to_move(), seed, 0)
        list(bot.think())
        return notation.write_move(bot.move)
