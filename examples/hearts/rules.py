"""Pass three cards, then avoid tricks with hearts or the queen of spades. The lowest score wins."""

from handful.cardgame import CardGame
from handful.cards import CLUBS, HEARTS, QUEEN, SPADES, card_from, suit_of
from handful.game import NO_MOVE
from handful.pilegame import field, fields, fill, pile, piles
from handful.piles import FACE_DOWN, IN_HAND
from handful.tricks import count_suit, must_follow, trick_winner

PASSES = 3  # cards
STEPS = (1, 3, 2, 0)  # how many seats along they go, round by round: left, right, across, nowhere
FIRST_LEAD = card_from(CLUBS, 2)
BLACK_QUEEN = card_from(SPADES, QUEEN)
MOON = 26  # all of a round's points
PLAYED, TOOK, PASSED, RECEIVED, SHOT, SCORED = range(6)  # the kinds of event


def points_for(card: int) -> int:
    return 13 if card == BLACK_QUEEN else 1 if suit_of(card) == HEARTS else 0


class Rules(CardGame):
    DEALT = 13

    passed = piles(IN_HAND)  # on their way to the next hand
    played = pile(FACE_DOWN, recalled=True)  # the table saw them, so bots may count them
    passing = field()  # how many seats along; 0 once play has begun
    trick = fields()  # each seat's card. A finished trick stays until the next is led
    leader = field()
    broken = field()  # whether a heart has been played
    points = fields()  # taken in this round
    rounds = field()
    gains = fields()  # scored in the last round
    scores = fields(wide=True)

    def deal(self) -> None:
        super().deal()
        fill(self.points)
        self.broken = False
        self.passing = STEPS[self.rounds % len(STEPS)]
        self.turn = 0
        if not self.passing:
            self._begin_play()

    def objection(self, seat: int, move: int) -> str:
        hand = self.hands[seat]
        if self.passing:
            return ""
        if not self.played:
            return "" if move == FIRST_LEAD else "The two of clubs leads"
        hearts = count_suit(hand, HEARTS)
        if len(self.played) % self.players == 0:
            too_soon = suit_of(move) == HEARTS and not self.broken and hearts < len(hand)
            return "No heart leads until one has been played" if too_soon else ""
        if len(self.played) < self.players and points_for(move):
            if hearts + hand.count(BLACK_QUEEN) < len(hand):
                return "No points on the first trick"
        return must_follow(hand, move, self.trick[self.leader])

    def formality(self) -> int:
        hand = self.hands[self.turn]
        if len(hand) == 1:
            return hand.top()
        return NO_MOVE if self.passing or self.played else FIRST_LEAD

    def perform(self, seat: int, move: int) -> None:
        if self.passing:
            self._pass(seat, move)
            return
        if len(self.played) % self.players == 0:
            fill(self.trick)
            self.leader = seat
        self.hands[seat].give(move, self.played)
        self.trick[seat] = move
        self.broken |= suit_of(move) == HEARTS
        self.events.add(PLAYED, seat, move)
        self.next_turn()
        if self.turn == self.leader:
            self._take_trick()

    def _pass(self, seat: int, card: int) -> None:
        fill(self.trick)
        self.hands[seat].give(card, self.passed[seat])
        if len(self.passed[seat]) < PASSES:
            return
        self.events.add(PASSED, seat, PASSES)
        self.next_turn()
        if self.turn == 0:
            for giver in range(self.players):
                taker = (giver + self.passing) % self.players
                while self.passed[giver]:
                    self.events.add(RECEIVED, taker, self.passed[giver].top(), to=1 << taker)
                    self.passed[giver].deal(self.hands[taker])
            self._begin_play()

    def _begin_play(self) -> None:
        self.passing = 0
        while FIRST_LEAD not in self.hands[self.turn]:
            self.next_turn()

    def _take_trick(self) -> None:
        winner = self.turn = trick_winner(self.trick, self.leader)
        for seat in range(self.players):
            self.points[winner] += points_for(self.trick[seat])
        self.events.add(TOOK, winner)
        if not self.hands[winner]:
            self._score()

    def _score(self) -> None:
        shot = max(self.points) == MOON
        over = False
        for seat in range(self.players):
            self.gains[seat] = MOON - self.points[seat] if shot else self.points[seat]
            self.scores[seat] += self.gains[seat]
            if self.points[seat] == MOON:
                self.events.add(SHOT, seat)
            over |= self.scores[seat] >= self.options["target"]
        self.events.add(SCORED, 0)
        self.rounds += 1
        if over:
            self.win_by(self.scores, lowest=True)
        else:
            self.deal()
