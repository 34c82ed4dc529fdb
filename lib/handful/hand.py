"""A hand of standard cards along the bottom of a page."""

from micropython import const

from handful import icons, theme
from handful.faces import NARROW_PITCH, PITCH, PLUS, TICK, show_card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

    from handful.faces import Faces

HAND_Y = const(93)
_LIFT = const(4)
_DROP = const(2)
_WIDE_CARDS = const(9)  # that fit across the page; a larger hand is drawn in narrow cards
_NARROW_CARDS = const(13)  # that fit; a larger hand shows one fewer, between arrows, and scrolls


class HandRow:
    """A hand in which unplayable cards are grey and lower, and the cursor's is gold and lifted."""

    def __init__(
        self, faces: "Faces", cards: "Sequence[int]", playable: "Sequence[int]", x: int = -1
    ) -> None:
        """Draw the cards, in the middle unless x is given. `playable` lists the bright ones."""
        page = faces.page
        self._page = page
        self._cards = cards
        self._playable = playable
        narrow = len(cards) > _WIDE_CARDS
        self._pitch = NARROW_PITCH if narrow else PITCH
        self._shown = shown = len(cards) if len(cards) <= _NARROW_CARDS else _NARROW_CARDS - 1
        self._x = x = x if x >= 0 else 81 - shown * self._pitch // 2
        self._bright = faces.row(x, HAND_Y, faces.plain, shown or 1, narrow)
        self._dim = faces.row(x, HAND_Y + _DROP, faces.dim, shown or 1, narrow)
        # This hides the foot of the card that the lifted one is drawn over.
        self._cover = page.box(0, HAND_Y + 16, self._pitch - 1, 8, theme.FELT)
        self._lifted = faces.row(0, HAND_Y - _LIFT, faces.gold, 1, narrow)
        self._signs = bytearray(len(cards))  # the tile above each card
        self._sign_row = faces.signs(x, HAND_Y - _LIFT, shown or 1, narrow)
        if shown < len(cards):
            self._before = page.text(2, HAND_Y + 7, icons.LEFT, theme.GOLD)
            self._after = page.text(153, HAND_Y + 7, icons.RIGHT, theme.GOLD)
        self._first = 0
        self._scroll(0)
        self.lift(-1)

    def lift(self, place: int) -> None:
        """Put the cursor on a card, or with a place beyond the hand on none. Allocates nothing."""
        on_a_card = 0 <= place < len(self._cards)
        if self._lifted.hidden == on_a_card:
            self._cover.hidden = self._lifted.hidden = not on_a_card
        self._page.changed = True
        if on_a_card:
            if not self._first <= place < self._first + self._shown:
                self._scroll(min(place, max(self._first, place - self._shown + 1)))
            self._cover.x = self._lifted.x = self._x + self._pitch * (place - self._first)
            show_card(self._lifted, 0, self._cards[place])

    def mark(self, place: int, on: bool = True) -> None:
        """Put a tick above a card, or take it off."""
        self._sign(place, TICK if on else 0)

    def mark_new(self, cards: "Sequence[int]") -> None:
        """Put a plus above each of these cards that is in the hand."""
        for place, card in enumerate(self._cards):
            if card in cards:
                self._sign(place, PLUS)

    def _sign(self, place: int, tile: int) -> None:
        self._signs[place] = tile
        if self._first <= place < self._first + self._shown:
            self._sign_row[place - self._first] = tile
        self._page.changed = True

    def _scroll(self, first: int) -> None:
        self._first = first
        for place in range(self._shown):
            card = self._cards[first + place]
            if self._sign_row[place] != self._signs[first + place]:
                self._sign_row[place] = self._signs[first + place]
            bright = card in self._playable
            show_card(self._bright, place, card if bright else None)
            show_card(self._dim, place, None if bright else card)
        if self._shown < len(self._cards):
            self._before.hidden = not first
            self._after.hidden = first + self._shown == len(self._cards)
