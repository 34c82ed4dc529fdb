"""What a level must say things are worth, and the sums that all levels do alike."""

from micropython import const

from handful import bot

from .. import codes

TYPE_CHECKING = False

WIN = const(2000)
_DRAWN_CARD = const(12)
_SPENT_JOKER = const(35)  # for using a joker that would otherwise have to be discarded


class Worths(bot.Bot):
    """A level writes the first seven of these methods."""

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

    def drawer(self, depth: int) -> int:
        """Who will draw the card at this depth of the deck."""
        view = self.view
        seat: int = view.seat
        turns = steps = 0
        while turns <= depth // codes.DRAWN:
            seat = (seat + (-1 if view.backwards != view.reversing else 1)) % view.players
            turns += view.misses[seat] <= steps // view.players
            steps += 1
        return seat

    def lay_cost(self, card: int, for_rainbow: int) -> int:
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
