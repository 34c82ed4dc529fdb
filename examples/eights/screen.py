"""The stock, the top discard and the suit to follow. The kit draws the seats and the hand."""

from handful import theme
from handful.cards import SUITS
from handful.cardscreen import CardScreen

from .rules import NAME


class Screen(CardScreen):
    TOLD = ("{name} played {card}", "{name} drew a card", "{name} passed") + tuple(
        "{name} named " + suit for suit in SUITS
    )

    def draw_middle(self, y: int) -> None:
        self.draw_stock(42, y)
        self.faces.card(62, y, self.view.discards.top())
        if self.view.naming:
            self.page.text(83, y + 7, "Which suit?", theme.GOLD)
        else:
            self.page.text(83, y + 7, "Follow", theme.MINT)
            self.faces.suit(122, y + 5, self.view.suit)

    def action_words(self, move: int) -> str:
        return "name " + SUITS[move - NAME] if move >= NAME else super().action_words(move)
