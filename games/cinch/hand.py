"""The open hand: the table above, the cards below, and a cursor on the legal moves."""

from micropython import const

from handful import icons, theme
from handful.cursor import move_cursor
from handful.faces import SUIT_ICONS, card_name
from handful.game import NO_MOVE, NOBODY
from handful.hand import HAND_Y, HandRow
from handful.keys import DOWN, LEFT, RIGHT, UP, A, B
from handful.screen import HIDE

from . import scoresheet
from .drawing import TABLE_Y, Painter
from .rules import BID, DETAIL, DROP, PLAY, TRICKS, TRUMP
from .scoring import CINCH, PASS, stake

_LOW_TABLE_Y = const(23)  # below a hint
_PROMPT_Y = const(78)
_REFILLED_X = const(2)  # the cards move left, to make room for the list of those thrown out
_THROWN_X = const(105)
_BID_XS = (6, 43, 63, 83, 103, 121)
_PASS_HINT = icons.LEFT_RIGHT + " choose  A pass  B hide"
_BID_HINT = icons.LEFT_RIGHT + " choose  A bid   B hide"
_NAME_HINT = icons.LEFT_RIGHT + " choose  A name  B hide"

# What the page shows.
_CHOICES = const(0)
_HINTED = const(1)  # the same, with the cursor on a hinted move
_STAKE = const(2)  # of a cinch. UP then bids it, so that a double tap of A cannot
_LAST_TRICK = const(3)
_CAPTURES = const(4)


class Hand:
    """`moves` are the legal moves, and the cursor is on number `at`."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._page = painter.page
        self._view = painter.view
        self._words = ("Pass", "1", "2", "3", "4", painter.cinch)

    def open(self, moves: list[int]) -> None:
        """Begin a decision, with the cursor on the likeliest choice."""
        view = self._view
        self.moves = moves
        self._cards = cards = list(view.hand)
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
        self._draw(_HINTED)
        # While the bottom seat bids, the hint covers that seat: the top one may be its partner.
        return 55 if move < TRUMP and not self._view.seat else 0

    def is_detail(self) -> bool:
        """Whether the page shows the stake, the last trick or the captures."""
        return self._step >= _STAKE

    def press(self, key: int) -> int:
        """As `Screen.press`."""
        step = self._step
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

    def _draw(self, step: int, opening: bool = False) -> None:
        """If the hand is just `opening`, a trick that this seat has won slides to it."""
        view = self._view
        page = self._page
        self._step = step
        page.clear()
        if step == _CAPTURES:
            page.hint("B back")
            scoresheet.draw_so_far(self._painter)
            return
        self._draw_title()
        if step == _STAKE:
            goal = " and all six tricks," if view.options["smudge"] else ""
            text = "Take all four points{0} and you score {1}. Miss one, and you lose {1}."
            page.paragraph(28, text.format(goal, stake(CINCH, view.options)))
        else:
            taking = opening and view.tricks and view.seat == view.leader
            top = _LOW_TABLE_Y if step == _HINTED and view.phase == PLAY else TABLE_Y
            self._painter.table(top, step == _LAST_TRICK, view.seat if taking else NOBODY)
        if view.phase < DROP:
            self._draw_calls()
        else:
            self._draw_cards()
        if step != _LAST_TRICK:
            self._point(self.at)

    def _draw_title(self) -> None:
        view = self._view
        page = self._page
        name = self._painter.names[view.seat]
        cinch = self._painter.cinch
        if view.phase >= DROP:
            self._painter.title()
        elif view.phase == TRUMP:
            page.title(name + ", name trumps", cinch if view.bid == CINCH else f"bid {view.bid}")
        elif self._step == _STAKE:
            page.title(f"{name}, bid {cinch.lower()}?")
        elif BID + PASS not in self.moves:
            page.title(name + ", you must bid")
        elif view.bid and BID + view.bid in self.moves:
            page.title(f"{name}, you may match {view.bid}")
        else:
            page.title(
                name + ", your bid?", f"over {view.bid}" if view.bid else self._painter.variant
            )

    def _draw_calls(self) -> None:
        """The bids or the suits, a box for the cursor, and the cards."""
        page = self._page
        faces = self._painter.faces
        self._frame = page.box(0, _PROMPT_Y - 1, 1, 13, theme.GOLD)
        self._calls = [
            page.text(_BID_XS[move], _PROMPT_Y + 2, self._words[move])
            if move < TRUMP
            else faces.suit(35 + 26 * (move - TRUMP), _PROMPT_Y, move - TRUMP)
            for move in self.moves
        ]
        HandRow(faces, self._cards, self._cards)

    def _draw_cards(self) -> None:
        """The cards, and a line that says what to do with them."""
        view = self._view
        page = self._page
        hinted = view.phase == PLAY and self._step == _HINTED  # the table has moved down
        refilled = view.phase == PLAY and view.options["draw"] and not (view.tricks or hinted)
        hint = " A play  " + (f"{icons.UP}last  {icons.DOWN}points" if view.tricks else "B hide")
        if refilled:
            self._draw_refill()
            hint = " A play  + is a new card"
        elif not hinted:
            page.centred(80, _PROMPT_Y, self._prompt(False))
        if view.phase == DROP:
            hint = " choose  A drop  B hide"
        page.hint("B back" if self._step == _LAST_TRICK else icons.LEFT_RIGHT + hint)
        playable = [move & DETAIL for move in self.moves]
        x = _REFILLED_X if refilled else -1  # which is in the middle
        self._row = HandRow(self._painter.faces, self._cards, playable, x)

    def _draw_refill(self) -> None:
        """List the cards that left the hand, and mark those that came."""
        view = self._view
        page = self._page
        kept = [card for card in view.dealt if card >> 4 == view.trumps and card in self._cards]
        thrown = [f"{card_name(card):>3}" for card in view.dealt if card not in kept]
        page.text(2, _PROMPT_Y, self._prompt(True))
        self._painter.faces.mark_new(
            _REFILLED_X, HAND_Y, [each not in kept for each in self._cards]
        )
        page.box(_THROWN_X - 1, _PROMPT_Y - 1, 56, 40, theme.SHADE)
        page.text(_THROWN_X, _PROMPT_Y, "Threw out", theme.MINT)
        for at in range(0, len(thrown), 3):
            page.text(_THROWN_X, _PROMPT_Y + 10 + 3 * at, "".join(thrown[at : at + 3]))

    def _prompt(self, short: bool) -> str:
        view = self._view
        names = self._painter.names
        led = view.trick[view.leader]
        if self._step == _LAST_TRICK:
            return f"Last trick: {names[view.last_leader]} led"
        if view.phase == DROP:
            return f"Keep six trumps: drop {len(self._cards) - TRICKS}"
        if not led and len(self.moves) < len(self._cards):
            return "Lead a trump" if short else names[view.seat] + ", lead a trump"
        if not led:
            return names[view.seat] + (", you lead" if short else ", your lead")
        text = f"{names[view.leader]} led {SUIT_ICONS[led >> 4]}"
        if short:
            return text
        if all(card >> 4 != led >> 4 for card in self._cards):
            return text + ": any card"
        if any((move - PLAY) >> 4 != led >> 4 for move in self.moves):
            return text + f": play {SUIT_ICONS[led >> 4]} or {SUIT_ICONS[view.trumps]}"
        return text + ": follow suit"

    def _point(self, at: int) -> None:
        """Move the cursor to one of the moves."""
        page = self._page
        move = self.moves[at]
        before, self.at = self.at, at
        if move >= DROP:
            self._row.lift(self._cards.index(move & DETAIL))
            return
        width = 13
        hint = _NAME_HINT
        if move < TRUMP:
            self._calls[before].pixel_shader = page.ink(theme.PAPER)
            self._calls[at].pixel_shader = page.ink(theme.NIGHT)
            width = 6 * len(self._words[move]) - 1
            hint = _PASS_HINT if move == PASS else _BID_HINT
        page.hint(
            f"{icons.UP} bid {self._painter.cinch.lower()}  B back"
            if self._step == _STAKE
            else hint
        )
        self._frame.x = self._calls[at].x - 4
        self._frame.width = width + 8
        page.changed = True
