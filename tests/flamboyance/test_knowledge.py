"""A bot remembers what its seat was shown, and no more.

The witness here keeps its own books, from the moves as records write them and from where the
cards really are. It never asks the rules who knows what.
"""

import csv
import itertools
import random
from collections import Counter
from pathlib import Path

from games.flamboyance import notation
from games.flamboyance.desktop import inspection
from handful.game import NOBODY
from handful.play.roster import Roster
from handful_tools.records import autoplay

with (Path(notation.__file__).parent / "desktop/deck.csv").open(encoding="utf-8") as table:
    DECK = {int(row["card"]): row for row in csv.DictReader(table)}
COPIES = Counter(row["animal"] for row in DECK.values())

BLIND_DRAWS = ("steal_card", "swap_card")
PASSED_FACE_DOWN = (*BLIND_DRAWS, "give_card", "name_group", "name_animal")


class Witness:
    """For each seat, and for the table, the cards that it has seen and could follow since."""

    def __init__(self, game):
        self.game = game
        self.known = {seat: set() for seat in (NOBODY, *range(game.players))}
        self.met = Counter()  # how often each ability made somebody forget
        self._table = inspection.state(game)
        self._ability = self._target = None
        self._offers = set()
        self._shuffled = []
        self._watch_shuffles()
        self._look_round()

    def _watch_shuffles(self):
        shuffle = self.game.shuffle

        def watched(start, stop):
            self._shuffled.append(set(self.game.block[start:stop]))
            shuffle(start, stop)

        self.game.shuffle = watched

    def note(self, seat, move):
        """Take in a move that has just been made."""
        before, self._table = self._table, inspection.state(self.game)
        verb, *words = notation.write_move(move).split()
        if verb == "use":
            self._ability = DECK[int(words[0])]["ability"]
            self._target = int(words[1]) - 1 if words[1:] else None
        mixed = self._mixed(before["hands"])
        self._forget(mixed)
        if self._ability in PASSED_FACE_DOWN:
            self._follow_passes(before["hands"], mixed)
        if verb == "offer" and COPIES[DECK[int(words[0])]["animal"]] == 1:
            self._offers.add(int(words[0]))
            self._show({int(words[0])}, self.known)
        if verb == "guess" and int(words[0]) in self._offers & set(self._table["hands"][seat]):
            self._show({int(words[0])}, self.known)
        if verb == "use":
            self._offers.clear()
        if verb == "use" and self._ability == "rearrange":
            self._forget(self._table["deck"][:6], but=[seat])
            self._show(self._table["deck"][:6], [seat])
        if not self.game.refusal(self.game.to_move(), notation.read_move("done")):
            self._show(self._table["hands"][self._target], [self.game.to_move()])
        self._look_round()

    def _mixed(self, hands):
        """The cards just shuffled. A hand that was only fanned out, to be drawn from, is not."""
        fanned_out = set(hands[self._target]) if self._ability in BLIND_DRAWS else None
        mixed = set().union(*(cards for cards in self._shuffled if cards != fanned_out))
        self._shuffled.clear()
        return mixed

    def _follow_passes(self, hands, mixed):
        """Only the two seats concerned can tell which card left a hand."""
        for giver, hand in enumerate(hands):
            for taker, new_hand in enumerate(self._table["hands"]):
                if giver != taker and set(hand) & set(new_hand) - mixed:
                    self._forget(hand, but=[giver, taker])

    def _look_round(self):
        laid = [card for sets in self._table["sets"] for each in sets for card in each["cards"]]
        self._show(laid + self._table["discard"], self.known)
        for seat, hand in enumerate(self._table["hands"]):
            self._show(hand, [seat])

    def _show(self, cards, seats):
        for seat in seats:
            self.known[seat].update(cards)

    def _forget(self, cards, but=()):
        for seat in self.known.keys() - set(but):
            self.met[self._ability] += bool(self.known[seat] & set(cards))
            self.known[seat].difference_update(cards)


def remembered(game, roster, seat):
    """Where a bot is told that each card is."""
    return roster.brief("random", seat, 0, 0).view.places


def held_to_be_hidden(game, seat):
    """The cards that `rearrange_hidden` would deal again, on which the shared suites rely."""
    twin = autoplay.new_game("flamboyance", game.players, game.options)
    twin.block[:] = game.block
    cards = set()
    inspection.rearrange_hidden(twin, seat, cards.update)
    return cards


def test_a_seat_knows_exactly_what_it_was_shown_and_could_follow():
    dice = random.Random(1)
    met = Counter()
    for players, seed in itertools.product(range(2, 6), range(4)):
        options = {"ask_to_avoid": seed % 2 == 0, "jokers": "draw_to_seven" if seed < 2 else "off"}
        game = autoplay.new_game("flamboyance", players, options)
        game.start(seed)
        roster, witness = Roster("flamboyance", game), Witness(game)
        cards = set(inspection.census(game))
        nowhere = remembered(game, roster, 0)[inspection.state(game)["deck"][-1]]
        for made in range(400):
            for seat in range(players):
                places = remembered(game, roster, seat)
                told = {card for card in cards if places[card] != nowhere}
                assert told == witness.known[seat], (players, seed, made, seat)
            seat = game.to_move()
            if seat == NOBODY:
                break
            if not game.refusal(seat, notation.read_move("end")):
                for each, known in witness.known.items():
                    assert held_to_be_hidden(game, each) == cards - known, (
                        players,
                        seed,
                        made,
                        each,
                    )
            move = a_lively_move(roster, seat, dice)
            assert game.apply(seat, move) == ""
            witness.note(seat, move)
        met += witness.met
    assert met.keys() >= {"combine", "rearrange", "shuffle_set", *PASSED_FACE_DOWN}


def a_lively_move(roster, seat, dice):
    """Any move, but with the quizzes answered as well as a normal bot answers them."""
    bot = roster.brief("normal", seat, dice.randrange(1000), 0)
    if not notation.write_move(bot.moves[0]).startswith(("guess", "name")):
        return bot.moves[dice.randrange(bot.count)]
    for _ in bot.think():
        pass
    return bot.move
