"""Flamboyance positions set out by hand. Seats count from 1, as in records."""

from games.flamboyance import codes
from games.flamboyance.desktop import inspection
from games.flamboyance.notation import Spelling
from games.flamboyance.view import mark_of
from handful_tools.records import autoplay
from handful_tools.suites.positions import legal

# Some cards of deck.csv, by what they do.
PROTECT, STEAL_SET, REARRANGE, SKIP_NEXT, AVOID, PEEK, STEAL_CARD, SWAP_CARD = range(1, 9)
WOMBATS, CHIMPS, REVERSE = 9, 10, 11
SKIP_CHOSEN, SHUFFLE_SET, GIVE_CARD, BEARS, SWAP_HANDS, COMBINE, HAWKS = 15, 24, 30, 31, 40, 49, 53
GORILLAS, MORE_GORILLAS, JOKER = 32, 43, 73
STUCK = [22, 33, 44, 55, 66]
RAINBOWS = [67, 68, 69, 70, 71, 72]
ORANGE, GREEN, BLUE, PURPLE = [12, 13, 14], [34, 35, 36], [45, 46, 47], [56, 57, 58]


def arrange(game, hands, sets=None, safe=(), top=(), discard=(), rest=codes.IN_DECK):
    """Set a started game out afresh, with seat 1 to act. Piles are given top card first."""
    everything = inspection.census(game)
    game.deck = game.discards = 0
    for row in (game.sizes, game.knowers, *game.marks):
        row[:] = bytes(len(row))
    for card in range(1, len(game.places)):
        game.places[card] = codes.ASIDE
    for seat, hand in enumerate(hands):
        for card in hand:
            game.move(card, seat, 0)
            game.mark(seat, card, 0)
    for seat, laid in (sets or {}).items():
        for three in laid:
            colour = game.new_view().colours[three[0]]
            game.sets[seat - 1] |= 1 << colour
            game.safe[seat - 1] |= (three in safe) << colour
            for card in three:
                game.move(card, codes.IN_SET + codes.SETS_A_SEAT * (seat - 1) + colour)
    for card in reversed(everything):
        if game.places[card] == codes.ASIDE and card not in [*top, *discard]:
            game.move(card, rest, 0xFF if rest == codes.IN_DISCARD else 0)
    for card in reversed(top):
        game.move(card, codes.IN_DECK, 0)
    for card in reversed(discard):
        game.move(card, codes.IN_DISCARD)
    assert inspection.census(game) == everything


class Position:
    """A game that is played and read in the words of records."""

    def __init__(self, *hands, options=None, **layout):
        self.game = autoplay.new_game("flamboyance", len(hands), options or {})
        self.notation = Spelling(self.game.options)
        self.game.start(1)
        arrange(self.game, hands, **layout)

    def refusal(self, move):
        return self.game.refusal(int(move[0]) - 1, self.notation.read_move(move[2:]))

    def play(self, moves):
        """Make moves such as "1 use 7 2, 2 allow"."""
        for move in moves.split(", "):
            assert self.game.apply(int(move[0]) - 1, self.notation.read_move(move[2:])) == "", move
        return self

    def legal(self):
        return {self.notation.write_move(m) for m in legal(self.game, self.game.to_move())}

    def view(self, seat):
        view = self.game.new_view()
        self.game.look(seat - 1, view)
        self.game.recall(seat - 1, view)
        return view

    def marked(self, seat, mark):
        view = self.view(seat)
        return [card for card in range(len(view.colours)) if mark_of(view.marks, card) == mark]

    def hand(self, seat):
        return sorted(self.state["hands"][seat - 1])

    def colours(self, seat):
        return [each["colour"] for each in self.state["sets"][seat - 1]]

    @property
    def state(self):
        return inspection.state(self.game)

    @property
    def to_move(self):
        return self.game.to_move() + 1
