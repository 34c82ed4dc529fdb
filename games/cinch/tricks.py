"""The trick on the table, the last one, and what the play so far has shown everyone."""

from micropython import const

from handful.game import WHOLE

from . import codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Rules
    from .view import CinchView

# The block, among the bytes of the round.
_FINISHED = const(171)
_LEADER = const(172)
_LAST_LEADER = const(173)
_GONE = const(174)  # for each suit two bytes, with a bit for each rank played or dropped
_TRICK = const(192)  # this and all after it have a byte for each seat
_LAST_TRICK = const(197)
_VOIDS = const(202)
_TRUMPS_SHOWN = const(207)
_WON = const(212)

_ANY_PLACE = const(0x1FF)


class Tricks:
    """Takes cards from the game's hands, and gives them to its points."""

    def __init__(self, game: "Rules") -> None:
        self._game = game
        self._block = game.block
        block = memoryview(game.block)
        self._trick = block[_TRICK : _TRICK + game.players]
        self._last_trick = block[_LAST_TRICK : _LAST_TRICK + game.players]
        self.won = block[_WON : _WON + game.players]

    def finished(self) -> int:
        """How many tricks this round has had."""
        return self._block[_FINISHED]

    def give_lead(self, seat: int) -> None:
        """Say who leads the next trick."""
        self._block[_LEADER] = seat

    def led(self) -> int:
        """The card that was led, or 0."""
        return self._trick[self._block[_LEADER]]

    def playable(self, seat: int, trumps: int) -> int:
        """A bit for each place in a hand that the trick allows."""
        game = self._game
        led = self.led()
        if not led:
            return (self._pitching() and game.cards.of_suit(seat, trumps)) or _ANY_PLACE
        following = game.cards.of_suit(seat, led >> 4)
        if following and game.options["trump_anytime"]:
            return following | game.cards.of_suit(seat, trumps)
        return following or _ANY_PLACE

    def _pitching(self) -> bool:
        """Whether this trick is to be led with a trump."""
        return self._game.options["lead_trump"] and not self._block[_FINISHED]

    def reveal(self, seat: int, card: int, trumps: int, event: int) -> None:
        """Take a card from a hand in front of the whole table."""
        self._game.cards.remove(seat, card)
        self._block[_GONE + (card >> 3)] |= 1 << (card & 7)
        self._block[_TRUMPS_SHOWN + seat] += card >> 4 == trumps
        self._game.events.add(event, seat, card)

    def play(self, seat: int, card: int, trumps: int) -> int:
        """Add a card to the trick, and return the seat to play next."""
        block = self._block
        self.reveal(seat, card, trumps, codes.PLAYED)
        self._trick[seat] = card
        suit = card >> 4
        led = trumps if seat == block[_LEADER] and self._pitching() else self.led() >> 4
        if suit != led and not (suit == trumps and self._game.options["trump_anytime"]):
            block[_VOIDS + seat] |= 1 << led
        after = (seat + 1) % self._game.players
        return self._finish(trumps) if after == block[_LEADER] else after

    def _finish(self, trumps: int) -> int:
        game = self._game
        block = self._block
        trick = self._trick
        block[_LAST_LEADER] = block[_LEADER]
        winner = block[_LEADER] = codes.best_seat(trick, block[_LEADER], trumps)
        game.events.add(codes.TOOK, winner, trick[winner])
        side = winner % game.sides
        to_holder = game.options["low_to_holder"]
        for seat in range(game.players):
            card = self._last_trick[seat] = trick[seat]
            trick[seat] = 0
            game.points.capture(card, trumps, side, seat % game.sides if to_holder else side)
        block[_FINISHED] += 1
        self.won[winner] += 1
        return winner

    def show(self, view: "CinchView") -> None:
        """Fill in the tricks of a view."""
        block = self._block
        view.tricks = block[_FINISHED]
        view.leader = block[_LEADER]
        view.last_leader = block[_LAST_LEADER]
        view.trick[WHOLE] = self._trick
        view.last_trick[WHOLE] = self._last_trick
        view.won[WHOLE] = self.won
        if view.tricks == codes.TRICKS - 1 and self.led():  # no choice is left, so all show at once
            for seat in range(view.players):
                view.trick[seat] = view.trick[seat] or self._game.cards.card(seat, 0)

    def recall(self, view: "CinchView") -> None:
        """Add to a view what the earlier tricks showed."""
        block = self._block
        for suit in range(4):
            view.gone[suit] = block[_GONE + 2 * suit] | block[_GONE + 2 * suit + 1] << 8
        for seat in range(view.players):
            view.voids[seat] = block[_VOIDS + seat]
            view.trumps_shown[seat] = block[_TRUMPS_SHOWN + seat]
