"""Draws the parts of a Cinch table that several pages share."""

from micropython import const

from handful import icons, theme
from handful.cards import SUITS
from handful.faces import BACK, EMPTY, Faces
from handful.page import Page

from .codes import BID, CINCH, NO_SUIT, PLAY, SILENT, TRICKS, TRUMP, best_seat
from .view import CinchView

POINTS = ("High", "Low", "Jack", "Game")

# For 2 to 5 players, x and y of each seat, clockwise from the bottom.
_PLACES = ((54, 40, 54, 6), (54, 40, 20, 8, 88, 8), (54, 40, 1, 20, 54, 0, 107, 20),
           (54, 40, 1, 25, 27, 0, 81, 0, 107, 25))  # fmt: skip
_MIDDLE_X = const(54)
_MIDDLE_Y = const(20)
TABLE_Y = const(13)  # in public and in a hand alike, so that one page keeps the other's layers


class Painter:
    """Draws from the view alone. A seat has a D if it deals, a star if it is the bidder, the
    count of its tricks, and a crown for the best card of this one.
    """

    def __init__(self, page: Page, view: CinchView, names: list[str]) -> None:
        self.page = page
        self.view = view
        self.names = names
        self.faces = Faces(page)
        self.cinch = "Smudge" if view.options["smudge"] else "Cinch"  # the top bid

    def ink(self, seat: int) -> int:
        """The colour of a seat's name, which partners share."""
        if self.view.sides == self.view.players:
            return theme.PAPER
        return theme.PEACH if seat & 1 else theme.SKY

    def side_name(self, side: int) -> str:
        """A player's name, or both partners'."""
        name = self.names[side]
        return name if self.view.sides == self.view.players else name + "+" + self.names[side + 2]

    def contract(self) -> str:
        """The bid as it stands, in a line."""
        view = self.view
        if not view.bid:
            return self.names[view.dealer] + " dealt"
        top = view.bid == CINCH
        line = ": " + self.cinch.lower() if top else f" bid {view.bid}"
        if view.trumps != NO_SUIT:
            line += (", " if top else " in ") + SUITS[view.trumps]
        return icons.STAR + self.names[view.bidder] + line

    def table(self, top: int, last: bool = False, arriving: int = -1, note: str = "") -> None:
        """Draw every seat, 62 pixels high, with the bids, the trick or the last trick.

        The `arriving` seat is seen to get its deal or the trick that it won, or else to play its
        card. A note takes the target's place in the corner.
        """
        view = self.view
        page = self.page
        places = _PLACES[view.players - 2]
        trick = view.last_trick if last else view.trick
        leader = view.last_leader if last else view.leader
        winner = best_seat(trick, leader, view.trumps) if trick[leader] else -1
        for seat in range(view.players):
            x, y = places[2 * seat], top + places[2 * seat + 1]
            card = trick[seat]
            on_turn = seat == view.to_move and not card
            taking = seat == leader and view.tricks and not last
            face_down = taking or (view.phase == BID and view.bids[seat] == SILENT)
            marks = "D" * (seat == view.dealer and view.phase == BID)
            marks += icons.STAR * (seat == view.bidder)
            marks += icons.TICK + str(view.won[seat]) if view.won[seat] else ""
            marks += icons.LEFT if on_turn and face_down else icons.CROWN * (seat == winner)
            self._draw_seat(seat, x, y, theme.PLUM if on_turn else theme.SHADE, marks)
            if seat == arriving and face_down:
                page.slide(self.faces.card(x, y, BACK), _MIDDLE_X, top + _MIDDLE_Y)
            row = self.faces.card(x, y, card or (BACK if face_down else EMPTY))
            if seat == arriving and not face_down:  # from the player's side of the table
                page.slide(row, 2 * x - _MIDDLE_X, 2 * y - top - _MIDDLE_Y)
            word = "" if card or face_down else self._word(seat)
            if word:
                page.centred(x + 8, y + 7, word, theme.GOLD)
        if view.trumps != NO_SUIT:
            self.faces.suit(1, top + 51, view.trumps)
            page.text(16, top + 53, "trumps", theme.MINT)
        note = note or f"to {view.options['target']}"
        page.text(159 - 6 * len(note), top + 53, note, theme.MINT)

    def _draw_seat(self, seat: int, x: int, y: int, colour: int, marks: str) -> None:
        """The plate beside a seat's card."""
        page = self.page
        name = self.names[seat]
        score = str(self.view.scores[seat % self.view.sides])
        inset = x + (16 if len(name) > 5 or len(score) > 3 else 18)
        page.box(x + 15, y, 37, 22, colour)
        page.text(inset, y + 2, name, self.ink(seat))
        page.text(inset, y + 12, score)
        if marks:  # as many as fit beside the score
            marks = marks[-max(2, 5 - len(score)) :]
            page.text(x + 52 - 6 * len(marks), y + 12, marks, theme.GOLD)

    def _word(self, seat: int) -> str:
        """What stands in a seat's place for a card: its bid, or how many it drew."""
        view = self.view
        bid = view.bids[seat]
        if view.phase == PLAY and not view.tricks and view.options["draw"]:
            return f"+{max(0, TRICKS - view.kept[seat])}"
        if view.phase <= TRUMP and bid != SILENT:
            return self.cinch[:1] if bid == CINCH else str(bid or "no")
        return "?" if seat == view.to_move else ""
