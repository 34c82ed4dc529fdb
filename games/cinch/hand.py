"""The open hand: the table above, the cards below, and a cursor on the choices between."""

from micropython import const

from handful import icons
from handful.cursor import move_cursor
from handful.faces import SUIT_ICONS
from handful.game import NO_MOVE
from handful.keys import DOWN, LEFT, RIGHT, A, B
from handful.screen import HIDE

from . import scoresheet
from .codes import BID, CINCH, DROP, PLAY, TRICKS, TRUMP
from .drawing import TABLE_Y
from .hand_drawing import PROMPT_Y, HandPainter

_LOW_TABLE_Y = const(23)  # below a hint
_LOOK_BACK = icons.UP + "last  " + icons.DOWN + "points"
_GO_BACK = "Any button goes back"

# What the page shows.
_CHOICES = const(0)
_LAST_TRICK = const(1)
_CAPTURES = const(2)
_STAKE = const(3)  # of a cinch, which the next A bids
_HINTED = const(4)  # the choices, with room for a hint above the table


class Hand(HandPainter):
    """The cursor visits only what is legal: `moves`, of which it is on number `at`."""

    step = _CHOICES

    def open(self, moves: list[int]) -> None:
        """Begin a decision, with the cursor on the likeliest choice."""
        view = self._view
        self.moves = moves
        self._cards = cards = [card for card in view.hand if card]
        self.at = 0
        if view.phase == TRUMP:
            weights = [sum(card & 15 for card in cards if card >> 4 == suit) for suit in range(4)]
            self.at = weights.index(max(weights))
        elif view.phase == DROP:
            self.at = 1  # the lowest may be Low
        elif view.phase == PLAY and not view.trick[view.leader]:
            for at in range(len(moves)):  # the best trump
                if (moves[at] - PLAY) >> 4 == view.trumps:
                    self.at = at
        self._draw(_CHOICES, True)

    def aim(self, move: int) -> int:
        """As `Screen.aim`. Returns the y for the hint."""
        self.at = self.moves.index(move)
        self._draw(_STAKE if move == BID + CINCH else _HINTED if move >= PLAY else _CHOICES)
        # Over the bottom seat if it is bidding, as the one at the top may be its partner.
        return 55 if move < TRUMP and not self._view.seat else 0

    def press(self, key: int) -> int:
        """As `Screen.press`."""
        step = self.step
        move = self.moves[self.at]
        if key == A and (step == _STAKE or step == _HINTED):
            return move
        if step != _CHOICES:
            self._draw(_CHOICES)
            if step != _HINTED:
                return NO_MOVE
        if key == LEFT or key == RIGHT:
            at = move_cursor(self.at, key, len(self.moves))
            if move >= TRUMP or (at < self.at) == (key == LEFT):  # Pass is not next to Cinch
                self._point(at)
        elif key == A:
            if move != BID + CINCH:
                return move
            self._draw(_STAKE)
        elif key == B:
            return HIDE
        elif self._view.tricks:
            self._draw(_CAPTURES if key == DOWN else _LAST_TRICK)
        return NO_MOVE

    def _draw(self, step: int, arriving: bool = False) -> None:
        """A deal, or a trick that this seat has won, may be seen to arrive."""
        view = self._view
        page = self._page
        refilled = view.phase == PLAY and not view.tricks and step != _HINTED
        refilled = refilled and view.options["draw"]
        self.step = step
        page.clear()
        if step == _CAPTURES:
            page.hint(_GO_BACK)
            scoresheet.so_far(self._painter)
            return
        self._title(step == _STAKE)
        if step == _STAKE:
            goal, stake = (" and all six tricks,", 5) if view.options["smudge"] else ("", 11)
            text = "Take all four points{0} and you score {1}. Miss one, and you lose {1}."
            page.paragraph(28, text.format(goal, stake))
            page.hint(f"A bid {self._painter.cinch.lower()}  B back")
        else:
            taking = arriving and view.tricks and view.seat == view.leader
            top = _LOW_TABLE_Y if step == _HINTED else TABLE_Y
            self._painter.table(top, step == _LAST_TRICK, view.seat if taking else -1)
            if view.phase == BID:
                page.hint(icons.LEFT_RIGHT + " choose  A bid  B hide")
            elif view.phase == TRUMP:
                page.hint(icons.LEFT_RIGHT + " choose  A name  B hide")
            else:
                self._prompt(refilled)
        if view.phase < DROP:
            self._draw_calls(arriving and view.phase == BID)
        else:
            self._draw_cards(refilled)
        if step != _LAST_TRICK:
            self._point(self.at)

    def _prompt(self, refilled: bool) -> None:
        view = self._view
        names = self._painter.names
        led = view.trick[view.leader]
        hint = icons.LEFT_RIGHT + " A play  " + (_LOOK_BACK if view.tricks else "B hide")
        if self.step == _LAST_TRICK:
            text = "Last trick: " + names[view.last_leader] + " led"
            hint = _GO_BACK
        elif view.phase == DROP:
            text = f"Keep six trumps: drop {len(self._cards) - TRICKS}"
            hint = icons.LEFT_RIGHT + " choose  A drop  B hide"
        elif not led and len(self.moves) < len(self._cards):
            text = "Lead a trump" if refilled else names[view.seat] + ", lead a trump"
        elif not led:
            text = names[view.seat] + (", you lead" if refilled else ", your lead")
        else:
            text = f"{names[view.leader]} led {SUIT_ICONS[led >> 4]}"
            if not refilled:
                suits = [card >> 4 for card in self._cards]
                if led >> 4 not in suits:
                    text += ": any card"
                elif any((move - PLAY) >> 4 != led >> 4 for move in self.moves):
                    text += f": play {SUIT_ICONS[led >> 4]} or {SUIT_ICONS[view.trumps]}"
                else:
                    text += ": follow suit"
        if refilled:
            self._page.text(2, PROMPT_Y - 1, text)
            hint = icons.LEFT_RIGHT + " A play  + is a new card"
        elif self.step != _HINTED:
            self._page.centred(80, PROMPT_Y - 1, text)
        self._page.hint(hint)
