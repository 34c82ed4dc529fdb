"""Sound rules of thumb, starting from the published advice. Those for play are in tactics.py."""

from micropython import const

from handful import bot
from handful.cards import ACE, JACK

from ..rules import BID, PLAY, TRUMP
from ..scoring import CINCH, PASS
from ..state import CinchView
from .tactics import Round

# A suit's strength is the sum of these, by rank: the deuce, three to ten, then jack to ace.
_WEIGHTS = bytes([0, 0, 3] + [2] * 8 + [4, 3, 4, 10])
# The strength needed for a bid of 1, 2, 3, 4 and cinch.
_WITH_PARTNER = (6, 7, 15, 19, 22)
_ALONE = ((6, 7, 16, 24, 20), (6, 11, 18, 20, 23), (6, 14, 18, 21, 23))  # 2, 3 and more sides
_NO_DRAW = ((5, 6, 12, 19, 22), (5, 6, 14, 19, 23), (6, 8, 15, 20, 23))
_SMUDGE = const(25)  # the strength of six trumps that include the top four
_MARGIN = const(2)  # the extra strength needed to bid higher than necessary, or over a partner
# So much less is needed to stop a side that is about to win, and so much more to match a partner.
_URGENCY = const(6)


class Bot(bot.Bot):
    """Counts its best suit, and watches the score."""

    def choose(self) -> int:
        view: CinchView = self.view
        if self.count == 1:
            return self.moves[0]
        if view.phase == PLAY:
            return PLAY + Round(view).choose(view)
        if view.phase == BID:
            return self.bid(0)
        if view.phase == TRUMP:
            return TRUMP + self._best_suit()
        return self.moves[1]  # the lowest trump may be Low, but the next is worth nothing

    def _strength(self, suit: int) -> int:
        return sum(_WEIGHTS[card & 15] for card in self.view.hand if card >> 4 == suit)

    def _best_suit(self) -> int:
        return max(range(4), key=self._strength)

    def _holds(self, suit: int, rank: int) -> bool:
        return suit << 4 | rank in self.view.hand

    def bid(self, optimism: int) -> int:
        """The call for a hand that seems this much stronger than it is."""
        view: CinchView = self.view
        draw = view.options["draw"]
        needs = (_ALONE if draw else _NO_DRAW)[min(view.sides, 4) - 2]
        if draw and view.sides < view.players:
            needs = _WITH_PARTNER
        suit = self._best_suit()
        strength = self._strength(suit) + optimism
        bid = self.moves[self.moves[0] == PASS]  # the lowest that is open
        # All four points take the ace, and the jack too where it is seldom dealt at all.
        jack = self._holds(suit, JACK)
        all_four = self._holds(suit, ACE) and (jack or draw)
        if all_four and (jack or view.players > 2):
            if self._is_a_cinch(suit, bid, strength, needs[CINCH - 1]):
                return CINCH
        if view.bid:
            theirs = view.bidder % view.sides
            about_to_win = view.scores[theirs] + max(view.bid, 2) >= view.options["target"]
            if theirs != view.seat % view.sides:
                strength += _URGENCY * about_to_win
            else:
                strength -= _URGENCY if about_to_win else _MARGIN
                strength -= _URGENCY * (bid == view.bid)
        if bid == CINCH or strength < needs[bid - 1] or (bid == 4 and not all_four):
            return self.moves[0]  # a pass, or a stuck dealer's lowest bid
        # A higher bid scores no more. It only shuts out those still to speak.
        while view.seat != view.dealer and bid < 3 and strength >= needs[bid] + _MARGIN:
            bid += 1
        return bid

    def _is_a_cinch(self, suit: int, bid: int, strength: int, needs: int) -> bool:
        view = self.view
        score = view.scores[view.seat % view.sides]
        no_gain = score + 4 >= view.options["target"]
        no_gain |= view.options["cinch_to_zero"] and -4 <= score < 0
        if no_gain and bid < CINCH:
            return False
        top_four = all(self._holds(suit, rank) for rank in range(JACK, ACE))
        if view.options["smudge"]:  # it pays just one more than the four points
            return top_four and (strength >= _SMUDGE or bid == CINCH)
        return top_four or strength >= needs
