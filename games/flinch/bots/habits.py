"""What the three levels share. A set of numbers is an int with a bit for each."""

from handful import bot
from handful.game import NO_MOVE

from ..codes import CALL, HAND, PLAY_FLINCH, PLAY_HAND, RESERVES
from ..view import FlinchView


class Careful(bot.Bot):
    """Sees every flinch coming, its own and the others'."""

    view: FlinchView

    def may_call(self) -> bool:
        return self.count > 0 and self.moves[0] == CALL  # the rules list a call first

    def interject(self) -> int:
        if not (self.view.shown and self.may_call()):
            return NO_MOVE
        self.reason = "That turn showed a flinch"
        return CALL

    def duty(self) -> int:
        """The move that it would be a flinch not to make, or NO_MOVE."""
        view = self.view
        if view.fits(view.flinch_cards[view.seat]):
            return PLAY_FLINCH
        for place in range(HAND):
            if view.hand[place] == 1:
                return PLAY_HAND + 1
        return NO_MOVE

    def showing(self, seat: int) -> int:
        """The set of numbers on top of a seat's reserves."""
        numbers = 0
        for at in range(seat * RESERVES, seat * RESERVES + RESERVES):
            numbers |= 1 << self.view.reserves[at]
        return numbers & ~1


def nearest(middle: bytearray, card: int) -> int:
    """The highest number below a card that a middle pile shows, or 0."""
    card -= 1
    while card and not middle[card]:
        card -= 1
    return card


def between(low: int, high: int) -> int:
    """The set of numbers above one and below another."""
    return (1 << high) - (2 << low)


def size(numbers: int) -> int:
    """How many numbers a set has."""
    count = 0
    while numbers:
        numbers &= numbers - 1
        count += 1
    return count
