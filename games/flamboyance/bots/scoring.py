"""What the three levels share: every legal move gets a score, and the best is made.

Ending the turn scores 0.
"""

from micropython import const

from handful import bot

from .. import codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

WIN = const(2000)
_SPARE_RAINBOW = const(300)  # on the way to a win, the next set may need it
_PATIENCE = const(5)  # refills of the deck, for each player, after which bots only collect
_DRAWN_CARD = const(12)
_SPENT_JOKER = const(35)  # for using a joker that would otherwise have to be discarded


class Scorer(bot.Bot):
    """A level says what things are worth, in these methods."""

    if TYPE_CHECKING:

        def keep(self, card: int) -> int:
            """The worth of a card apart from its colour."""

        def worth(self, card: int) -> int:
            """What parting with a card of the hand costs."""

        def wanted(self, card: int) -> int:
            """What one more card would bring."""

        def lay(self, colour: int) -> int:
            """The worth of laying a set, before the cards that it takes."""

        def use(self, card: int, target: int) -> int:
            """The worth of an ability, before the card that it takes."""

        def colour(self, ability: int, target: int, colour: int) -> int:
            """The worth of naming a colour."""

        def harm(self, ability: int) -> int:
            """What it costs to be hit by the ability being used."""

    SLICES = 5
    KNOWS = 100  # quiz answers in a hundred
    SCORING_SLICES = 4

    def think(self) -> "Iterator[None]":
        view = self.view
        if view.phase == codes.GUESS:
            knows = self.chance.below(100) < self.KNOWS
            animals = view.pack.by_animal
            guess = view.question if knows else animals[self.chance.below(len(animals))]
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
            gain = self.lay(view.colours[view.picks[0] or subject])
            return gain - self._lay_cost(subject, _SPARE_RAINBOW if gain == WIN else 0)
        if verb == codes.COLOUR:
            return self.colour(view.abilities[view.card], view.target, subject)
        if verb == codes.AVOID:
            return self.harm(view.abilities[view.card]) - self.worth(subject)
        if verb == codes.PUT:
            mine = self._drawer(view.placed) == view.seat
            return self.wanted(subject) if mine else -self.wanted(subject)
        return -self.worth(subject) if subject else 0

    def joker(self) -> int:
        """The worth of using a joker."""
        view = self.view
        if view.options["jokers"] == "draw_to_seven":
            return _DRAWN_CARD * (codes.HAND_LIMIT + 1 - view.size)
        return _SPENT_JOKER if view.size > codes.HAND_LIMIT else 0

    def best_discard(self) -> int:
        """The animal card most worth taking from the discard pile, or 0."""
        best = most = 0
        places = self.view.places
        for card in range(1, len(places)):
            if places[card] == codes.IN_DISCARD and self.view.pack.animals[card]:
                wanted = self.wanted(card)
                if wanted > most or not best:
                    best, most = card, wanted
        return best

    def rainbows_for(self, colour: int) -> int:
        """How many rainbows a set of this colour takes from the hand."""
        view = self.view
        return max(0, codes.SET_SIZE - (0 if colour == view.rainbow else view.counts[colour]))

    def _drawer(self, depth: int) -> int:
        """Who will draw the card at this depth of the deck."""
        view = self.view
        seat: int = view.seat
        turns = steps = 0
        while turns <= depth // codes.DRAWN:
            seat = (seat + (-1 if view.backwards != view.reversing else 1)) % view.players
            turns += view.misses[seat] <= steps // view.players
            steps += 1
        return seat

    def _lay_cost(self, card: int, for_rainbow: int) -> int:
        """What a card, and the cheapest that could follow it into the set, are worth."""
        view = self.view
        colour = view.colours[card]
        cheapest = second = WIN
        for place in range(view.size - 1, -1, -1):
            other = view.hand[place]
            if other == card:
                break
            if view.colours[other] == colour or view.colours[other] == view.rainbow:
                cost = self.keep(other) + for_rainbow * (view.colours[other] == view.rainbow)
                second = min(second, max(cost, cheapest))
                cheapest = min(cheapest, cost)
        cost = self.keep(card) + for_rainbow * (colour == view.rainbow)
        return cost + (0 if view.picks[1] else cheapest) + (0 if view.picks[0] else second)
