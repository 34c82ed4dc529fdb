"""The open hand: the table above, the cards below, and a cursor on the legal moves."""

from micropython import const

from handful import icons
from handful.cursor import move_cursor
from handful.game import NO_MOVE, NOBODY
from handful.keys import DOWN, LEFT, RIGHT, UP, A, B
from handful.screen import HIDE

from . import scoresheet
from .choices import PROMPT_Y, Calls, Cards, prompt
from .drawing import TABLE_Y, Painter
from .rules import BID, DROP, PLAY, TRUMP
from .scoring import CINCH, PASS, stake

_LOW_TABLE_Y = const(23)  # below a hint
_VERBS = ("bid ", "name", "drop")  # by phase, which is `move >> 6`

# What the page shows.
_CHOICES = const(0)
_HINTED = const(1)  # the same, with the cursor on a hinted move
_STAKE = const(2)  # of a cinch. UP then bids it, so that a double tap of A cannot
_LAST_TRICK = const(3)
_CAPTURES = const(4)


class Hand:
    """`moves` are the legal moves, and the cursor is on number `at`."""

    def __init__(self, painter: Painter) -> None:
        self.painter = painter
        self.page = painter.page
        self.view = painter.view

    def open(self, moves: list[int]) -> None:
        """Begin a decision, with the cursor on the likeliest choice."""
        view = self.view
        self.moves = moves
        self.at = 0
        if view.phase == TRUMP:
            cards = list(view.hand)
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
        self._draw(_HINTED)
        # While the bottom seat bids, the hint covers that seat: the top one may be its partner.
        return 55 if move < TRUMP and not self.view.seat else 0

    def is_detail(self) -> bool:
        """Whether the page shows the stake, the last trick or the captures."""
        return self.step >= _STAKE

    def press(self, key: int) -> int:
        """As `Screen.press`."""
        step = self.step
        move = self.moves[self.at]
        if (key == A and step == _HINTED) or (key == UP and step == _STAKE):
            return move
        if key == A and step == _STAKE:
            return NO_MOVE
        if step != _CHOICES:
            self._draw(_CHOICES)
            if step != _HINTED:
                return NO_MOVE
        if key == LEFT or key == RIGHT:
            at = move_cursor(self.at, key, len(self.moves))
            if move >= TRUMP or (at < self.at) == (key == LEFT):  # Pass does not wrap to Cinch
                self.at = at
                self._point()
        elif key == A:
            if move != BID + CINCH:
                return move
            self._draw(_STAKE)
        elif key == B:
            return HIDE
        elif self.view.tricks:
            self._draw(_CAPTURES if key == DOWN else _LAST_TRICK)
        return NO_MOVE

    def _draw(self, step: int, opening: bool = False) -> None:
        """If the hand is just `opening`, a trick that this seat has won slides to it."""
        view = self.view
        page = self.page
        self.step = step
        page.clear()
        if step == _CAPTURES:
            page.hint("B back")
            scoresheet.draw_so_far(self.painter)
            return
        self._draw_title()
        lowered = step == _HINTED and view.phase == PLAY
        if step == _STAKE:
            goal = " and all six tricks," if view.options["smudge"] else ""
            text = "Take all four points{0} and you score {1}. Miss one, and you lose {1}."
            page.paragraph(28, text.format(goal, stake(CINCH, view.options)))
        else:
            taking = opening and view.tricks and view.seat == view.leader
            top = _LOW_TABLE_Y if lowered else TABLE_Y
            self.painter.table(top, step == _LAST_TRICK, view.seat if taking else NOBODY)
        self.refilled = view.phase == PLAY and view.options["draw"] and not (view.tricks or lowered)
        if view.phase < DROP:
            self.choices: Calls | Cards = Calls(self.painter, self.moves)
        else:
            self.choices = Cards(self.painter, self.moves, self.refilled)
        if step == _LAST_TRICK:
            page.centred(80, PROMPT_Y, f"Last trick: {self.painter.names[view.last_leader]} led")
            page.hint("B back")
            return
        if view.phase >= DROP and not lowered:
            text = prompt(self.painter, self.moves, self.refilled)
            page.text(2 if self.refilled else 80 - 3 * len(text), PROMPT_Y, text)
        self._point()

    def _point(self) -> None:
        """Show the cursor, and say what the buttons do there."""
        move = self.moves[self.at]
        self.choices.point(move)
        if self.step == _STAKE:
            hint = f"{icons.UP} bid {self.painter.cinch.lower()}  B back"
        elif move < PLAY:
            verb = "pass" if move == BID + PASS else _VERBS[move >> 6]
            hint = f"{icons.LEFT_RIGHT} choose  A {verb}  B hide"
        elif self.view.tricks:
            hint = f"{icons.LEFT_RIGHT} A play  {icons.UP}last  {icons.DOWN}points"
        else:
            hint = f"{icons.LEFT_RIGHT} A play  {'+ is a new card' if self.refilled else 'B hide'}"
        self.page.hint(hint)

    def _draw_title(self) -> None:
        view = self.view
        page = self.page
        name = self.painter.names[view.seat]
        cinch = self.painter.cinch
        if view.phase >= DROP:
            self.painter.title()
        elif view.phase == TRUMP:
            page.title(name + ", name trumps", cinch if view.bid == CINCH else f"bid {view.bid}")
        elif self.step == _STAKE:
            page.title(f"{name}, bid {cinch.lower()}?")
        elif BID + PASS not in self.moves:
            page.title(name + ", you must bid")
        elif view.bid and BID + view.bid in self.moves:
            page.title(f"{name}, you may match {view.bid}")
        else:
            page.title(
                name + ", your bid?", f"over {view.bid}" if view.bid else self.painter.variant
            )
