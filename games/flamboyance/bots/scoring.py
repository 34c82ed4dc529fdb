"""What the three levels share: every legal move gets a score, and the best is made.

Ending the turn scores 0.
"""

from micropython import const

from .. import codes
from .worths import WIN, Worths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

_SPARE_RAINBOW = const(300)  # on the way to a win, the next set may need it
_PATIENCE = const(5)  # refills of the deck, for each player, after which bots only collect


class Scorer(Worths):
    """Thinks about a few moves in each slice."""

    SLICES = 5
    KNOWS = 100  # quiz answers in a hundred
    SCORING_SLICES = 4

    def think(self) -> "Iterator[None]":
        view = self.view
        if view.phase == codes.GUESS:
            knows = self.chance.below(100) < self.KNOWS
            animals = view.pack.by_animal
            count = len(animals)
            guess = view.question if knows else animals[self.chance.below(count)]
            self.move = codes.GUESS << 8 | guess
        elif view.phase == codes.NAME:
            animal = view.pack.animals[self.best_discard()]
            self.move = codes.NAME << 8 | animal if animal else self.moves[0]
        else:
            best = 0
            a_slice = self.count // self.SCORING_SLICES + 1
            for index in range(self.count):
                move = self.moves[index]
                verb = move >> 8
                score = self.score(verb, move & 0xFF) * view.players
                if verb < codes.USE:  # of equal targets take the nearest, not always seat 1
                    score -= (verb - view.seat - 1) % view.players
                if score > best or not index:
                    best = score
                    self.move = move
                if not (index + 1) % a_slice:
                    yield
        yield

    def score(self, verb: int, subject: int) -> int:
        """How good a legal move is."""
        view = self.view
        if view.refills >= _PATIENCE * view.players and verb <= codes.DISCARD:
            # With some decks, sound play never ends a game. So only collect colours, and lay them.
            if verb != codes.DISCARD:
                return WIN * ((verb == codes.LAY) - (verb < codes.LAY))
            colour = view.colours[subject]
            useful = view.counts[colour] * (~view.sets[view.seat] >> colour & 1)
            return self.chance.below(3 * WIN) - WIN * useful
        if verb <= codes.USE:
            return self.use(subject, verb) - self.worth(subject)
        if verb == codes.LAY:
            card = view.picks[0] or subject
            gain = self.lay(view.colours[card])
            return gain - self.lay_cost(subject, _SPARE_RAINBOW if gain == WIN else 0)
        if verb == codes.COLOUR:
            return self.colour(view.abilities[view.card], view.target, subject)
        if verb == codes.AVOID:
            return self.harm(view.abilities[view.card]) - self.worth(subject)
        if verb == codes.PUT:
            mine = self.drawer(view.placed) == view.seat
            return self.wanted(subject) if mine else -self.wanted(subject)
        return -self.worth(subject) if subject else 0
