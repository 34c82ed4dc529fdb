"""The pond and the books. The kit draws the seats and the hand, and picks whom to ask."""

from handful import icons, theme
from handful.cardgame import card_of, target_of
from handful.cardscreen import CardScreen
from handful.game import NOBODY
from handful.screen import GLANCE

from .rules import FISHED


class Screen(CardScreen):
    TOLD = (
        "{name} got {other}'s {rank}",
        "{name} got {other}'s {rank}s",
        "{name} asked {other} for {rank}s. Go fish!",
        "{name} caught the {card}!",
        "{name} drew the {card}",
        "{name} laid four {rank}s",
    )
    ATTENTION = {FISHED: GLANCE}
    BY_RANK = True

    def standing(self, seat: int) -> str:
        return f"x{len(self.view.hands[seat])} {self.view.books[seat]}{icons.STAR}"

    def draw_middle(self, y: int) -> None:
        self.draw_stock(36, y)
        left = 13 - len(self.view.laid) // 4
        self.page.text(60, y + 7, f"{icons.STAR} Books left: {left}", theme.MINT)

    def score_columns(self) -> tuple[tuple[str, list[int]], ...]:
        return (("Books", self.view.books),)

    def title_words(self) -> str:
        return "ask for a rank"

    def action_words(self, move: int) -> str:
        if target_of(move) == NOBODY or self.view.players == 2:
            return f"ask for {self.rank_name(card_of(move))}s"
        return "ask " + self.names[target_of(move)]

    def phrase(self, move: int) -> str:
        return f"Ask {self.names[target_of(move)]} for {self.rank_name(card_of(move))}s"
