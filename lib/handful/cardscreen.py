"""A whole screen for a CardGame with the standard deck: the seats, the hand and its cursor."""

from micropython import const

from handful import icons, scoresheet, theme
from handful.cardgame import card_of, target_of, with_target
from handful.cards import SUITS, rank_of
from handful.cursor import move_cursor
from handful.faces import BACK, EMPTY, PITCH, Faces, card_name
from handful.game import NO_MOVE, NOBODY
from handful.hand import HandRow
from handful.keys import DOWN, RIGHT, UP, A, B
from handful.page import wrap
from handful.screen import HIDE, STRAIGHT_ON, STUDY, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

    from handful.cardgame import CardView
    from handful.events import News
    from handful.page import Page

_BUTTON_Y = const(75)
_SUIT_WIDTH = const(15)
_GAP = const(6)
_SEATS_ACROSS = const(4)
_BUTTONS_WIDTH = const(156)
_COLUMNS = const(26)
_MOST_ROWS = const(6)  # of a score sheet that fits where the seats are drawn
_PICTURES = ("jack", "queen", "king", "ace")


class CardScreen(Screen):
    """A game adds TOLD and `draw_middle`, and overrides whatever else it likes."""

    # What each kind of event says. {name} is its seat's name, and {a}, {b} and {c} are its numbers.
    # {card} and {rank} read `a` as a card, and {other} reads `b` as a seat.
    TOLD: "tuple[str, ...]" = ("{name} played {card}",)
    ATTENTION: "dict[int, int]" = {}  # GLANCE, LINGER or STUDY, for the kinds that deserve one
    SHEET_EVENT = -1  # the kind of event that brings up the score sheet
    BY_RANK = False  # whether the hand is shown in order of rank, and not of suit

    view: "CardView"

    def __init__(self, page: "Page", view: "CardView", news: "News", names: list[str]) -> None:
        super().__init__(page, view, news, names)
        self.faces = Faces(page)
        self._choices: list[int] = []  # every card of the hand, then the other legal moves
        self._at = 0  # the cursor's place among those
        self._target = (
            NOBODY  # the seat that the cursor is on, once a card that needs one is chosen
        )
        self._marked: list[int] = []  # places in the hand
        self._following: list[int] = []  # the marked cards that are still to be played

    # What a game may write.

    def draw_middle(self, y: int) -> None:
        """Draw what lies on the table, across the page and 22 high. Here, just the stock."""
        self.draw_stock(72, y)

    def draw_round(self, y: int) -> None:
        """Draw what the round that has ended left on the table, 22 high, beneath its scores."""

    def standing(self, seat: int) -> str:
        """Up to six letters beneath a seat's name. Here, how many cards it holds."""
        return f"x{len(self.view.hands[seat])}"

    def title_words(self) -> str:
        """Up to 18 letters that follow the player's name above the open hand."""
        return "your turn"

    def action_words(self, move: int) -> str:
        """What A does with the cursor on a move, in up to 14 letters for the hint bar."""
        verb = self.view.other_moves.get(self._plain(move), "play").lower()
        return verb if move == self._plain(move) else f"{verb} at {self.names[target_of(move)]}"

    def cards_to_mark(self) -> int:
        """How many cards the player marks, and then plays together as that many moves."""
        return 0

    def score_columns(self) -> "scoresheet.Columns":
        """The columns of the score sheet: a heading, and a number or a text for each seat."""
        return ()

    # Drawing the table.

    def draw_stock(self, x: int, y: int) -> None:
        """Draw the stock, with its size on the left."""
        size = str(len(self.view.stock))
        self.faces.card(x, y, BACK if self.view.stock else EMPTY)
        self.page.text(x - 3 - 6 * len(size), y + 7, size, theme.MINT)

    def draw_trick(self, y: int, trick: "Sequence[int]", leader: int = NOBODY) -> None:
        """Draw each seat's card, or an outline for 0, and point to the one that was led."""
        players = self.view.players
        pitch = 160 // players if players <= _SEATS_ACROSS else PITCH + 3
        for seat in range(players):
            x = 73 + pitch * (2 * seat + 1 - players) // 2
            self.faces.card(x, y, trick[seat] or EMPTY)
            if seat == leader and players <= _SEATS_ACROSS:
                self.page.text(x - 7, y + 7, icons.RIGHT, theme.MINT)

    def _seat_place(self, seat: int, y: int) -> tuple[int, int]:
        """The middle and the top of a seat's plate, when the plates start at y."""
        players = self.view.players
        if players <= _SEATS_ACROSS:
            return 80 * (2 * seat + 1) // players, y + 10
        across = (players + 1) // 2
        return 80 * (2 * (seat % across) + 1) // across, y + seat // across * 20

    def _draw_seats(self, y: int) -> None:
        """Draw the plates in 40 pixels, and the middle of the table below them.

        In the open hand their lines are 10 apart from y 11, so a notice's edge falls between two.
        """
        for seat in range(self.view.players):
            x, top = self._seat_place(seat, y)
            on_turn = seat == self.view.to_move
            self.page.box(x - 19, top, 38, 19, theme.PLUM if on_turn else theme.SHADE)
            self.page.centred(x, top, self.names[seat], theme.GOLD if on_turn else theme.PAPER)
            self.page.centred(x, top + 10, self.standing(seat), theme.MINT)
        self.draw_middle(y + 40)

    def shows_winners(self) -> bool:
        return self.view.players <= _MOST_ROWS and bool(self.score_columns())

    def draw_summary(self) -> None:
        view = self.view
        if view.to_move == NOBODY and self.shows_winners():
            y = 53 - 9 * (view.players + 1) // 2
            scoresheet.draw(self.page, y, self.names, self.score_columns(), view.won)
        else:
            self._draw_seats(22)

    def draw_table(self) -> None:
        page = self.page
        page.clear()
        if self.SHEET_EVENT in self._fresh_kinds():
            page.title("Scores")
            y = scoresheet.draw(page, 13, self.names, self.score_columns())
            if y <= 62:
                self.draw_round(62)
            top = max(y + 1, 86)
        else:
            if self.view.to_move != NOBODY:
                page.title(self.names[self.view.to_move] + "'s turn")
            self.draw_summary()
            top = 86
        room = (116 - top) // 10
        for row, line in enumerate(self._latest_lines(room)[:room]):
            page.text(2, top + 10 * row, line)

    def _latest_lines(self, room: int) -> list[str]:
        """The last fresh event in words, after as many earlier ones as fit whole in these lines."""
        lines: list[str] = []
        news = self.news
        for number in range(news.end - 1, news.fresh - 1, -1):
            told = self.tell() if news.read(number) else ""
            more = wrap(told) if told else []
            if lines and len(more + lines) > room:
                break
            lines = more + lines
        return lines

    # The open hand.

    def open_hand(self) -> None:
        view = self.view
        page = self.page
        cards = list(view.hand)
        if self.BY_RANK:
            cards.sort(key=lambda card: (rank_of(card), card))
        self._legal = self.legal_moves()
        playable = [self._plain(move) for move in self._legal]
        buttons = [move for move in sorted(view.other_moves) if move in playable]
        self._choices = cards + buttons
        self._at = [choice in playable for choice in self._choices].index(True)
        self._target = NOBODY
        self._marked = []
        self._wanted = self.cards_to_mark()
        page.clear()
        page.title(f"{self.names[view.seat]}, {self.title_words()}")
        self._seat_frame = page.box(0, 0, 40, 21, theme.GOLD)
        self._draw_seats(11)
        self._draw_buttons(buttons)
        self._hand = HandRow(self.faces, cards, playable)
        if self._wanted < 2 and not buttons:  # ticks and buttons would be in the way
            latest = self._latest_lines(1)
            if len(latest) == 1:
                page.centred(80, 74, latest[0], theme.MINT)
            self._hand.mark_new(self._new_cards())
        self._point()

    def _new_cards(self) -> list[int]:
        """The cards that private events have told this seat of since its last move."""
        news = self.news
        return [
            news.a
            for number in range(news.fresh, news.end)
            if news.read(number) and news.private and "{card}" in self._told()
        ]

    def _draw_buttons(self, moves: list[int]) -> None:
        """Side by side if they fit, and otherwise one at a time. A suit's name is its picture."""
        page = self.page
        words = [self.view.other_moves[move] for move in moves]
        widths = [_SUIT_WIDTH if word.lower() in SUITS else 6 * len(word) + 3 for word in words]
        across = sum(widths) + _GAP * (len(words) - 1)
        self._stacked = across > _BUTTONS_WIDTH
        self._frame = page.box(0, _BUTTON_Y - 2, 1, 15, theme.GOLD)
        self._buttons = []
        x = 80 - across // 2
        for word, width in zip(words, widths):
            if self._stacked:
                word = icons.LEFT + word + icons.RIGHT
                width = 6 * len(word) + 3
                x = 80 - width // 2
            plate = page.box(x, _BUTTON_Y - 1, width, 13, theme.NIGHT)
            if word.lower() in SUITS:
                label = self.faces.suit(x + 1, _BUTTON_Y, SUITS.index(word.lower()))
            else:
                label = page.text(x + 2, _BUTTON_Y + 2, word)
            self._buttons.append((plate, label))
            x += width + _GAP

    def _point(self) -> None:
        """Show the cursor where it now is, and say what the buttons do there."""
        self._hand.lift(-1 if self._all_marked() else self._at)
        button = self._at - len(self.view.hand)
        self._frame.hidden = button < 0
        for each, (plate, label) in enumerate(self._buttons):
            plate.hidden = label.hidden = self._stacked and each != max(button, 0)
            if each == button:
                self._frame.x = plate.x - 1
                self._frame.width = plate.width + 2
        self._seat_frame.hidden = self._target == NOBODY
        if self._target != NOBODY:
            x, top = self._seat_place(self._target, 11)
            self._seat_frame.x, self._seat_frame.y = x - 20, top - 1
        self.page.hint(self._hint())

    def _hint(self) -> str:
        move = self._chosen()
        if self._all_marked():
            return f"A {self.action_words(move)} these  B back"
        if move not in self._legal and not self._targets():
            action = "why not?"
        elif self._is_marking():
            action = "unmark" if self._at in self._marked else "mark"
        else:
            action = self.action_words(move)
        back = self.CALL_NAME if self.may_call else "hide"
        hint = f"A {action}  B {'back' if self._marked or self._target != NOBODY else back}"
        for arrows in (icons.LEFT_RIGHT + " choose  ", icons.LEFT_RIGHT + " "):
            if len(arrows + hint) <= _COLUMNS:
                return arrows + hint
        return hint

    def _plain(self, move: int) -> int:
        """A move without its target, if it has one."""
        return card_of(move) if card_of(move) in self.view.targeted else move

    def _targets(self) -> list[int]:
        """The seats that the card or button at the cursor may be played at."""
        choice = self._choices[self._at]
        if choice not in self.view.targeted:
            return []
        return [target_of(move) for move in self._legal if card_of(move) == choice]

    def _chosen(self) -> int:
        """The move that the cursor stands for. It has no target until one is picked."""
        if self._all_marked():
            return self._choices[self._marked[0]]
        choice = self._choices[self._at]
        if choice not in self.view.targeted:
            return choice
        if self._target != NOBODY:
            return with_target(choice, self._target)
        # With no legal target, any will do to hear the rules' objection.
        targets = self._targets() or [(self.view.seat + 1) % self.view.players]
        return with_target(choice, targets[0]) if len(targets) == 1 else choice

    def _is_marking(self) -> bool:
        return self._wanted > 1 and self._at < len(self.view.hand)

    def _all_marked(self) -> bool:
        return 1 < self._wanted == len(self._marked)

    def _toggle(self, place: int) -> None:
        if place in self._marked:
            self._marked.remove(place)
        else:
            self._marked.append(place)
        self._hand.mark(place, place in self._marked)

    def press(self, key: int) -> int:
        if key == A:
            move = self._chosen()
            if self._is_marking() and move in self._legal and not self._all_marked():
                self._toggle(self._at)
            elif move in self.view.targeted:
                self._target = self._targets()[0]
            else:
                others = self._marked[1:] if self._all_marked() else []
                self._following = [self._choices[place] for place in others]
                return move
        elif key == B:
            if self._target != NOBODY:
                self._target = NOBODY
            elif self._marked:
                self._toggle(self._marked[-1])
            else:
                return HIDE
        elif key >= RIGHT and not self._all_marked():
            self._move_cursor(key)
        self._point()
        return NO_MOVE

    def _move_cursor(self, key: int) -> None:
        held = len(self.view.hand)
        if self._target != NOBODY:
            allowed = sum(1 << seat for seat in self._targets())
            self._target = move_cursor(self._target, key, self.view.players, allowed)
        elif key != UP and key != DOWN:
            self._at = move_cursor(self._at, key, len(self._choices))
        elif 0 < held < len(self._choices) and (key == UP) == (self._at < held):
            self._at = held if key == UP else 0  # between the cards and the buttons above them

    def follow_up(self) -> int:
        return self._following.pop(0) if self._following else NO_MOVE

    def aim(self, move: int) -> None:
        if self._plain(move) in self._choices:
            self._at = self._choices.index(self._plain(move))
            if len(self._targets()) > 1:
                self._target = target_of(move)
            self.notice_y = 0 if self._target == NOBODY else 51
            self._point()

    # Words.

    def phrase(self, move: int) -> str:
        plain = self._plain(move)
        words = self.view.other_moves
        said = "Choose " + words[plain] if plain in words else "Play the " + card_name(plain)
        return said if move == plain else f"{said} at {self.names[target_of(move)]}"

    def rank_name(self, card: int) -> str:
        """A card's rank as it is said: "7", or "queen"."""
        rank = rank_of(card)
        return _PICTURES[rank - 11] if rank > 10 else str(rank)

    def _told(self) -> str:
        return self.TOLD[self.news.kind] if self.news.kind < len(self.TOLD) else ""

    def tell(self) -> str:
        news = self.news
        told = self._told()
        return told.format(
            name=self.names[news.seat],
            a=news.a,
            b=news.b,
            c=news.c,
            card=card_name(news.a) if "{card}" in told else "",
            rank=self.rank_name(news.a) if "{rank}" in told else "",
            other=self.names[news.b] if "{other}" in told else "",
        )

    def concerns(self, seat: int) -> bool:
        return "{other}" in self._told() and self.news.b == seat

    def _fresh_kinds(self) -> list[int]:
        news = self.news
        return [news.kind for number in range(news.fresh, news.end) if news.read(number)]

    def attention(self) -> int:
        kinds = self._fresh_kinds()
        asked = [self.ATTENTION.get(kind, STRAIGHT_ON) for kind in kinds]
        return STUDY if self.SHEET_EVENT in kinds or STUDY in asked else max(asked + [STRAIGHT_ON])
