"""The trick and the scores. The kit draws the seats and the hand, and marks the cards to pass."""

from handful.cardscreen import CardScreen
from handful.faces import card_name
from handful.screen import GLANCE

from .rules import PASSES, SCORED, SHOT, TOOK


class Screen(CardScreen):
    TOLD = (
        "{name} played {card}",
        "{name} took the trick",
        "{name} passed {a} cards",
        "{name} was passed {card}",
        "{name} shot the moon",
    )
    ATTENTION = {TOOK: GLANCE}
    SHEET_EVENT = SCORED

    def standing(self, seat: int) -> str:
        return f"{self.view.scores[seat]}+{self.view.points[seat]}"

    def draw_middle(self, y: int) -> None:
        if any(self.view.trick):
            self.draw_trick(y, self.view.trick, self.view.leader)

    def draw_round(self, y: int) -> None:
        self.draw_middle(y)  # the last trick

    def score_columns(self) -> tuple[tuple[str, list[int]], ...]:
        return ("Round", self.view.gains), ("Total", self.view.scores)

    def cards_to_mark(self) -> int:
        view = self.view
        return PASSES - len(view.passed[view.seat]) if view.passing else 0

    def title_words(self) -> str:
        view = self.view
        if view.passing:
            taker = self.names[(view.seat + view.passing) % view.players]
            return f"pass {self.cards_to_mark()} to {taker}"
        return "your turn" if len(view.played) % view.players else "your lead"

    def action_words(self, move: int) -> str:
        return "pass" if self.view.passing else "play"

    def phrase(self, move: int) -> str:
        return ("Pass the " if self.view.passing else "Play the ") + card_name(move)

    def moment(self) -> str:
        return "Shot the moon" if self.news.kind == SHOT else ""
