"""What a level must say things are worth, and the sums that all levels do alike."""

from micropython import const

from handful import bot

from .. import codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

WIN = const(2000)
_DRAWN_CARD = const(12)
_SPENT_JOKER = const(35)  # for using a joker that would otherwise have to be discarded


class Worths(bot.Bot):
    # A level adds these methods, each of which returns a score:
    #   keep(card)                       the worth of a card apart from its colour
    #   worth(card)                      what parting with a card of the hand costs
    #   wanted(card)                     what one more card would bring
    #   lay(colour)                      the worth of laying a set, before the cards that it takes
    #   use(card, target)                the worth of an ability, before the card that it takes
    #   colour(ability, target, colour)  the worth of naming a colour
    #   harm(ability)                    what it costs to be hit by the ability being used
    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...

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
        held = 0 if colour == view.rainbow else view.counts[colour]
        return max(0, codes.SET_SIZE - held)

    def drawer(self, at: int) -> int:
        """Who will draw the card at this depth of the deck."""
        view = self.view
        seat: int = view.seat
        turns = steps = 0
        while turns <= at // codes.DRAWN:
            seat = (seat + (-1 if view.backwards != view.reversing else 1)) % view.players
            turns += view.misses[seat] <= steps // view.players
            steps += 1
        return seat

    def lay_cost(self, card: int, spare: int) -> int:
        """What a card, and the cheapest that could follow it into the set, are worth."""
        view = self.view
        colour = view.colours[card]
        cheapest = second = WIN
        for place in range(view.size - 1, -1, -1):
            other = view.hand[place]
            if other == card:
                break
            if view.colours[other] == colour or view.colours[other] == view.rainbow:
                cost = self.keep(other) + spare * (view.colours[other] == view.rainbow)
                second = min(second, max(cost, cheapest))
                cheapest = min(cheapest, cost)
        cost = self.keep(card) + spare * (colour == view.rainbow)
        return cost + (0 if view.picks[1] else cheapest) + (0 if view.picks[0] else second)
