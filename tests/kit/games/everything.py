"""Every kind of declaration in one game, which has no rules. It runs on MicroPython too."""

from handful.pilegame import PRIVATE, RECALLED, SECRET, PileGame, field, fields, pile, piles
from handful.piles import FACE_DOWN, FACE_UP, IN_HAND, TOP_UP


class Everything(PileGame):
    DECK = bytes(range(1, 16)) * 20

    hands = piles(IN_HAND)
    held = piles(IN_HAND, sort=False)
    reserves = piles(TOP_UP, count=2, recalled=True)
    rows = pile(FACE_UP, count=2)
    stock = pile(FACE_DOWN)
    towers = piles(TOP_UP)

    turn = field()
    bidder = field(wide=True)
    answer = field(SECRET)
    rounds = field(RECALLED)
    scores = fields(wide=True)
    tally = field(size=lambda game: game.players + 1)
    history = fields(size=2, wide=True)
    bid = fields(PRIVATE)
    picks = fields(PRIVATE, size=2)
    voids = fields(RECALLED)

    def deal(self):
        self.stock.gather()
        self.stock.shuffle()
        for seat in range(self.players):
            self.stock.deal(self.hands[seat], 3)
            self.stock.deal(self.held[seat], 3)
            self.stock.deal(self.reserves[seat][1], 3)
            self.stock.deal(self.towers[seat], 3, True)
        self.stock.deal(self.rows[1], 3)

    def to_move(self):
        return self.turn
