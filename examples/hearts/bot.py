"""Passes and sheds its dangerous cards, and stays under the trick whenever it can."""

from handful import bot
from handful.cards import HEARTS, SPADES, rank_of, suit_of
from handful.tricks import trick_winner

from .rules import BLACK_QUEEN, points_for


class Bot(bot.Bot):
    def choose(self) -> int:
        view = self.view
        cards = sorted(self.moves[: self.count], key=self._danger)
        in_trick = len(view.played) % view.players
        if view.passing or (in_trick and suit_of(cards[0]) != suit_of(view.trick[view.leader])):
            self.reason = "Shed your worst card"
            return cards[-1]
        if not in_trick:
            self.reason = "Lead low, to lose the lead"
            return cards[0]
        best = view.trick[trick_winner(view.trick, view.leader)]
        under = [card for card in cards if card < best]
        if under:
            self.reason = "Stay under the trick"
            return under[-1]
        cards = [card for card in cards if card != BLACK_QUEEN] or cards
        if in_trick == view.players - 1 or len(view.played) < view.players:
            self.reason = "Win with a high one now"
            return cards[-1]
        self.reason = "Someone may go higher"
        return cards[0]

    def _danger(self, card: int) -> tuple[int, int]:
        """The card itself breaks ties, since the badge's sort does not keep their order."""
        suit = suit_of(card)
        if suit == SPADES and BLACK_QUEEN not in self.view.played:
            return (20 + points_for(card) if card >= BLACK_QUEEN else rank_of(card) - 4), card
        return rank_of(card) + (2 if suit == HEARTS else 0), card
