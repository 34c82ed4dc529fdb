"""Draws the table, which the public page, the curtain and the open hand all show."""

from micropython import const

from handful import icons, theme
from handful.cards import SUITS
from handful.faces import BACK, EMPTY, Faces
from handful.game import NOBODY
from handful.page import Page
from handful.tricks import NO_TRUMPS, trick_winner

from .rules import BID, PLAY, SILENT, TRICKS, TRUMP
from .scoring import CINCH
from .state import CinchView

POINT_NAMES = ("High", "Low", "Jack", "Game")
TABLE_Y = const(13)  # the same in public and in a hand, so that one page reuses the other's layers

# For 2 to 5 players, the x and y of each seat, clockwise from the bottom.
_PLACES = ((54, 40, 54, 6), (54, 40, 20, 8, 88, 8), (54, 40, 1, 20, 54, 0, 107, 20),
           (54, 40, 1, 25, 27, 0, 81, 0, 107, 25))  # fmt: skip
_MIDDLE_X = const(54)
_MIDDLE_Y = const(20)
_PLATE = const(6)  # letters that fit across a seat's plate


class Painter:
    """Draws from the view alone."""

    def __init__(self, page: Page, view: CinchView, names: list[str]) -> None:
        self.page = page
        self.view = view
        self.names = names
        self.faces = Faces(page)
        self.cinch = "Smudge" if view.options["smudge"] else "Cinch"  # the name of the top bid
        self.variant = "" if view.options["draw"] else "Pitch"  # the six-card game

    def ink(self, seat: int) -> int:
        """The colour of a seat's name, which partners share."""
        if self.view.sides == self.view.players:
            return theme.PAPER
        return theme.PEACH if seat & 1 else theme.SKY

    def side_name(self, side: int) -> str:
        """A player's name, or both partners'."""
        return "+".join(self.names[seat] for seat in range(side, len(self.names), self.view.sides))

    def title(self) -> None:
        """Draw the title bar, with the bid as it stands."""
        view = self.view
        if not view.bid:
            self.page.title(self.names[view.dealer] + " dealt", self.variant)
            return
        top = view.bid == CINCH
        line = ": " + self.cinch.lower() if top else f" bid {view.bid}"
        if view.trumps != NO_TRUMPS:
            line += (", " if top else " in ") + SUITS[view.trumps]
        self.page.title(icons.STAR + self.names[view.bidder] + line)

    def table(self, top: int, last: bool = False, arriving: int = NOBODY, note: str = "") -> None:
        """Draw every seat, 62 pixels high, with the bids, the trick or the `last` trick.

        The card of the seat `arriving` slides into place. A note replaces the target in the corner.
        """
        view = self.view
        page = self.page
        trick = view.last_trick if last else view.trick
        leader = view.last_leader if last else view.leader
        winner = trick_winner(trick, leader, view.trumps) if trick[leader] else NOBODY
        for seat in range(view.players):
            card = trick[seat]
            on_turn = seat == view.to_move and not card
            taking = seat == leader and view.tricks and not last
            face_down = taking or (view.phase == BID and view.bids[seat] == SILENT)
            marks = "D" * (seat == view.dealer and view.phase == BID)
            marks += icons.STAR * (seat == view.bidder)
            marks += icons.LEFT if on_turn and face_down else icons.CROWN * (seat == winner)
            x, y = self.plate(top, seat, marks, view.tricks_won[seat], on_turn)
            if seat == arriving and face_down:  # a deal or a won trick comes from the middle
                page.slide(self.faces.card(x, y, BACK), _MIDDLE_X, top + _MIDDLE_Y)
            row = self.faces.card(x, y, card or (BACK if face_down else EMPTY))
            if seat == arriving and not face_down:  # a played card, from the table's edge
                page.slide(row, 2 * x - _MIDDLE_X, 2 * y - top - _MIDDLE_Y)
            word = "" if card or face_down else self._word(seat)
            if word:
                page.centred(x + 8, y + 7, word, theme.GOLD)
        self.corners(top, view.trumps, note or f"to {view.options['target']}")

    def plate(self, top: int, seat: int, marks: str, won: int, on_turn: bool) -> tuple[int, int]:
        """Draw a seat's name, score and marks, and return the x and y for its card.

        The count of tricks `won` is left out if there is no room, since DOWN shows it too.
        """
        page = self.page
        places = _PLACES[self.view.players - 2]
        x, y = places[2 * seat], top + places[2 * seat + 1]
        score = str(self.view.scores[seat % self.view.sides])
        if won and len(score + marks) + 2 <= _PLATE:
            marks += f"{icons.TICK}{won}"
        inset = x + (16 if len(self.names[seat]) == _PLATE or len(score) > 1 else 18)
        page.box(x + 15, y, 37, 22, theme.PLUM if on_turn else theme.SHADE)
        page.text(inset, y + 2, self.names[seat], self.ink(seat))
        page.text(inset, y + 12, score)
        if marks:
            page.text(x + 52 - 6 * len(marks), y + 12, marks, theme.GOLD)
        return x, y

    def corners(self, top: int, trumps: int, note: str) -> None:
        """Draw trumps in the table's bottom left corner, and a note in the right."""
        if trumps != NO_TRUMPS:
            self.faces.suit(1, top + 51, trumps)
            self.page.text(16, top + 53, "trumps", theme.MINT)
        self.page.text(159 - 6 * len(note), top + 53, note, theme.MINT)

    def _word(self, seat: int) -> str:
        """What stands in a seat's place for a card: its bid, or how many it drew."""
        view = self.view
        bid = view.bids[seat]
        if view.phase == PLAY and not view.tricks and view.options["draw"]:
            return f"+{max(0, TRICKS - view.kept[seat])}"
        if view.phase <= TRUMP and bid != SILENT:
            return self.cinch[:1] if bid == CINCH else str(bid or "no")
        return "?" if seat == view.to_move else ""
