"""The compact rules against a plain model that shares no code with them."""

import random

import pytest

from games.cinch.desktop import inspection
from handful import cards
from handful.play.roster import Roster
from handful_tools.inspection import inspector
from handful_tools.records import autoplay
from support.cinch import DECK, PITCH, Deal

RANKS = "23456789TJQKA"
COUNT = {"T": 10, "A": 4, "K": 3, "Q": 2, "J": 1}
BIDS = ["bid 1", "bid 2", "bid 3", "bid 4", "bid cinch"]
SWITCHES = ["cinch_to_zero", "low_to_holder", "trump_anytime", "stick_dealer"]
SWITCHES += ["draw", "dealer_may_match", "lead_trump", "smudge"]


def rank(card):
    return RANKS.index(card[0])


class Model:
    """`game` yields (seat, legal moves) and is sent the move. `shuffle` orders a list of cards."""

    def __init__(self, players, options, shuffle):
        self.players, self.options, self.shuffle = players, options, shuffle
        self.sides = 2 if options["teams"] else players
        self.scores = [0] * self.sides
        self.hands = []
        self.winner = None

    def after(self, seat):
        return [(seat + step) % self.players for step in range(1, self.players + 1)]

    def game(self):
        dealer = 0
        while self.winner is None:
            yield from self.round(self.after(dealer))
            dealer = self.after(dealer)[0]

    def round(self, order):
        stock = self.shuffle(DECK)
        self.hands = [[] for _ in order]
        for seat in order * (9 if self.options["draw"] else 6):
            self.hands[seat].append(stock.pop(0))
        bid, bidder = 0, None
        for seat in order:
            stuck = self.options["stick_dealer"] and seat == order[-1] and not bid
            matching = self.options["dealer_may_match"] and seat == order[-1]
            higher = BIDS[max(bid - matching, self.options["min_bid"] - 1) :]
            call = yield seat, higher + ["pass"] * (not stuck)
            if call != "pass":
                bid, bidder = BIDS.index(call) + 1, seat
            if call == "bid cinch":
                break
        if bid:
            trumps = (yield bidder, ["trump " + suit for suit in "CDHS"])[-1]
            if self.options["draw"]:
                yield from self.refill(order, stock, trumps)
            self.score(bid, bidder % self.sides, trumps, (yield from self.tricks(bidder, trumps)))

    def refill(self, order, stock, trumps):
        discards = [card for hand in self.hands for card in hand if card[1] != trumps]
        self.hands = [[card for card in hand if card[1] == trumps] for hand in self.hands]
        for seat in order:
            while len(hand := self.hands[seat]) > 6:
                hand.remove((yield seat, ["drop " + card for card in hand])[-2:])
        for seat in order:
            while len(self.hands[seat]) < 6:
                stock = stock or self.shuffle(discards)
                self.hands[seat].append(stock.pop(0))

    def tricks(self, leader, trumps):
        played = {}  # card: (the side that played it, the side that captured it)
        for number in range(6):
            trick = {}
            led = None
            for seat in self.after(leader - 1):
                hand = allowed = self.hands[seat]
                if any(card[1] == led for card in hand):
                    suits = led + trumps * self.options["trump_anytime"]
                    allowed = [card for card in hand if card[1] in suits]
                if self.options["lead_trump"] and not number and not led:
                    allowed = [card for card in hand if card[1] == trumps] or hand
                card = (yield seat, ["play " + card for card in allowed])[-2:]
                hand.remove(card)
                trick[card] = seat
                led = led or card[1]
            leader = trick[max((c[1] == trumps, c[1] == led, rank(c), c) for c in trick)[-1]]
            played |= {c: (seat % self.sides, leader % self.sides) for c, seat in trick.items()}
        return played

    def score(self, bid, bidding, trumps, played):
        took = [0] * self.sides
        if seen := sorted((card for card in played if card[1] == trumps), key=rank):
            took[played[seen[-1]][1]] += 1
            took[played[seen[0]][0 if self.options["low_to_holder"] else 1]] += 1
        if "J" + trumps in played:
            took[played["J" + trumps][1]] += 1
        counts = [0] * self.sides
        for card, (_, side) in played.items():
            counts[side] += COUNT.get(card[0], 0)
        if counts.count(max(counts)) == 1:
            took[counts.index(max(counts))] += 1

        stake = 5 if self.options["smudge"] else 11
        swept = all(side == bidding for _, side in played.values())
        if bid < 5:
            took[bidding] = took[bidding] if took[bidding] >= bid else -bid
        elif took[bidding] < 4 or (self.options["smudge"] and not swept):
            took[bidding] = -stake
        elif self.options["cinch_to_zero"] and self.scores[bidding] < 0:
            took[bidding] = -self.scores[bidding]
        else:
            took[bidding] = stake
        self.scores = [max(-999, old + gain) for old, gain in zip(self.scores, took)]
        best = max(self.scores)
        if self.scores[bidding] >= self.options["target"]:
            self.winner = bidding
        elif best >= self.options["target"] and self.scores.count(best) == 1:
            self.winner = self.scores.index(best)


def compare(players, seed):
    """Play one game on both, and return the verbs that it used."""
    dice = random.Random(seed)
    options = {name: dice.random() < 0.5 for name in SWITCHES}
    options |= {"target": dice.choice([1, 3, 7]), "min_bid": dice.choice([1, 2])}
    options["teams"] = players == 4 and dice.random() < 0.5
    long_suit = "2H 4H 6H 8H TH JH KH" if seed % 5 == 0 and options["draw"] else ""
    deal = Deal([long_suit] + [""] * (players - 1), **options)

    def shuffle(cards):
        order = deal.shuffled.pop(0)
        assert sorted(order) == sorted(cards)
        return list(order)

    model = Model(players, options, shuffle)
    game = model.game()
    seat, legal = next(game)
    verbs = set()
    for _ in range(600):
        assert (deal.to_move, deal.legal()) == (seat + 1, set(legal))
        assert deal.hands() == [set(hand) for hand in model.hands]
        assert inspector("cinch").census(deal.game) == sorted(cards.DECK)
        move = dice.choice(legal) if dice.random() < 0.4 else deal.advice("normal")
        verbs.add(move.split()[0])
        deal.play(move)
        try:
            seat, legal = game.send(move)
        except StopIteration:
            break
        finally:
            assert deal.scores() == [model.scores[each % model.sides] for each in range(players)]
    assert deal.winners() == [s + 1 for s in range(players) if s % model.sides == model.winner]
    return verbs


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_games_go_as_in_the_model(players):
    verbs = set().union(*(compare(players, 100 * players + seed) for seed in range(40)))
    assert verbs == {"pass", "bid", "trump", "drop", "play"}


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_games_end_under_any_mixture_of_options(players):
    dice = random.Random(players)
    for seed in range(10):
        options = {name: dice.random() < 0.5 for name in SWITCHES}
        options |= {"target": 7, "min_bid": dice.choice([1, 2])}
        assert autoplay.play("cinch", players, options, seed, ["random"] * players)["winners"]


def test_a_game_to_999_is_played_out():
    game = autoplay.new_game("cinch", 2, PITCH | {"target": 999})
    game.start(1)
    list(autoplay.bot_moves(game, Roster("cinch", game), ["random"] * 2))
    assert game.winners() and max(inspection.state(game)["scores"]) >= 999
