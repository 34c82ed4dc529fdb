from handful.cardscreen import CardScreen
from handful.faces import card_name

from .rules import SHOWN


class Screen(CardScreen):
    TOLD = ("{name} kept both", "{name} swapped a card")
    SHEET_EVENT = SHOWN

    def score_columns(self):
        hands = ["".join(card_name(card) for card in hand if card) for hand in self.view.shown]
        return ("Hand", hands), ("Total", self.view.scores)
