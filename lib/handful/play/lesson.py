"""A guided first game, which follows a game's lesson.txt and is never saved.

The last card before a move of the learner's is a task: it stays, and the buttons work, until that
move is made. Any other card is read, and put away by holding A.
"""

from handful import theme
from handful.game import NO_MOVE, NOBODY
from handful.keys import NO_KEY, SELECT, A
from handful.play.session import TO_OFFER, TO_REVIEW, Session
from handful.shell import memory
from handful.shell.pad import hold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.play.match import Match
    from handful.shell.console import Console, Flow

    # Its text, its y, and perhaps the x, y, width and height of what it speaks of.
    Card = list[Any]


def _read_script(game: str, path: str) -> "tuple[Match, list[Any]]":
    memory.use("script")
    from handful.play import script

    return script.read(game, path)


class Lesson(Session):
    """Seat 0 is the learner. The script is read a move at a time: `seat` makes `move` next."""

    IS_REAL = False

    def __init__(self, console: "Console", game: str) -> None:
        self._path = f"/games/{game}/lesson.txt"
        self._line = 1
        self._offset = 0
        self.match, self._meanings = _read_script(game, self._path)
        memory.release()
        self._deal = self._meanings[0]  # the next one, if it is due
        self._cards: list[Card] = []  # to show before the next move
        self._card: Card = []  # on show
        self._curtain_card: Card = []
        self._start()
        super().__init__(console, self.match)
        self.stage = TO_OFFER  # the first card sets the scene, so the deal is not shown

    # The script.

    def _start(self) -> None:
        game = self.match.game
        game.shuffle = self._shuffle  # type: ignore[method-assign]
        self._tops = self._deal["tops"]
        try:
            game.start(self._deal["seed"])
        except (AttributeError, KeyError, TypeError, ValueError):
            raise self._fault()
        self._read_on()

    def _shuffle(self, start: int, stop: int) -> None:
        """Shuffle, then bring to the top any cards that the script wants there."""
        game = self.match.game
        block = game.block
        type(game).shuffle(game, start, stop)
        for card in self._tops.pop(0) if self._tops else ():
            at = start + list(block[start:stop]).index(card)
            block[at], block[start] = block[start], card
            start += 1

    def _read_on(self) -> None:
        """Collect the cards up to the next move."""
        game = self.match.game
        self.seat = NOBODY
        self.move = NO_MOVE
        self._deal = None
        self._replies: dict[int, str] = {}  # by move, and as NO_MOVE to all others
        card: Card = []
        with open(self._path, "rb") as file:
            file.seek(self._offset or len(file.readline()))
            while self.seat == NOBODY:
                line = file.readline()
                if not line:
                    break
                self._line += 1
                card = self._take(line.decode().strip(), self._meanings[self._line - 1], card)
            self._offset = file.tell()
        if self._deal:
            if game.to_move() or NO_MOVE not in self._replies:
                raise self._fault()
        elif game.to_move() != NOBODY and (self.seat < 0 or game.refusal(self.seat, self.move)):
            raise self._fault()

    def _take(self, line: str, meaning: "Any", card: "Card") -> "Card":
        """Act on a line that follows this card, and return the latest card."""
        kind, rest = line[:1], line[1:].strip()
        if kind == ">":
            card = [rest, 0]
            self._cards.append(card)
        elif kind == "!":
            card = self._curtain_card = [rest, 0]
        elif kind in ("@", "=") and not card:
            raise self._fault()
        elif kind == "@":
            card[1:] = [int(word) for word in rest.split()]
        elif kind == "=":
            for move in meaning:
                self._replies[move] = rest.split(":", 1)[1].strip()
        elif kind == "{":  # the learner's choice is free, since its game goes no further
            self._deal = meaning
            self.seat = 0
        elif line:
            self.seat = int(kind) - 1
            self.move = meaning
        return card

    def _fault(self) -> ValueError:
        return ValueError(f"{self._path[1:]}, line {self._line}")

    # The cards.

    def _turns(self) -> "Flow[None]":
        """Play as usual, but keep the card on show, and go from deal to deal."""
        while True:
            self._card = []
            aside = False  # SELECT has opened a page of the game's
            turns = super()._turns()
            try:
                key = NO_KEY
                next(turns)
                while self._cards or self.seat != NOBODY or not self._deal:
                    if key >= 0:
                        aside = key == SELECT and not aside
                    self._show_card(aside)
                    key = yield
                    turns.send(key)
            except StopIteration:
                return
            finally:
                turns.close()
            self.holder = NOBODY
            self.stage = TO_OFFER
            self._start()

    def _show_card(self, aside: bool) -> None:
        """Every press takes a notice down, so put the card back, but never over a warning."""
        place = self.console.place
        card = self._curtain_card if place == "curtain" else self._card
        if place == "hand":
            wanted = not (aside or self.screen.keep_clear)
        else:
            wanted = place in ("coach", "curtain", "watch")
        if card and wanted and not self.page.has_notice():
            self.page.say(card[0], True, card[1])

    def _frame(self) -> None:
        """Draw round what the card speaks of. The frame goes when the page is next drawn."""
        if len(self._card) > 2:
            x, y, width, height = self._card[2:]
            for far in (0, 1):
                self.page.box(x, y + far * (height - 2), width, 2, theme.CORAL)
                self.page.box(x + far * (width - 2), y, 2, height, theme.CORAL)

    def _read(self, card: "Card", hint: str = "Hold A to go on") -> "Flow[None]":
        """Show a card until A is held. The page beneath it takes no presses."""
        page = self.page
        callers, self.callers = self.callers, []
        hinted, layers = page.hinted, page.mark()
        self._card = card
        self._frame()
        self.console.place = "coach"
        page.hush()
        page.hint(hint)
        while (yield from hold(self.console)) != A:
            pass
        self._card = []
        self.callers = callers
        page.hush()
        page.erase_to(layers)
        page.hint(hinted)

    def coach(self) -> "Flow[None]":
        if self.holder == 0:
            self._curtain_card = []
        elif self.seat == 0 and not self._is_call():
            return  # these cards are about the hand
        while len(self._cards) > (self.seat == 0):
            yield from self._read(self._cards[0])
            self._cards.pop(0)
        if self._cards:  # the task
            self._card = self._cards[0]
            self._frame()
            self.page.hush()

    def needs_curtain(self, seat: int) -> bool:
        return bool(self._curtain_card) or self.hidden

    # The moves.

    def make(self, seat: int, move: int, in_turn: bool = True) -> str:
        if seat == self.seat and move == self.move:
            return super().make(seat, move, in_turn)
        reply = self._replies.get(move) or self._replies.get(NO_MOVE)
        return reply or "For now: " + self.screen.phrase(self.move)

    def refuse(self, reason: str) -> "Flow[bool]":
        """Show the reply over the choice that it judges. The hand then opens afresh."""
        card = [reason, self._card[1] if self._card else 0]
        yield from self._read(card, "Hold A to go on" if self._deal else "Hold A to try again")
        if self._deal:
            self._cards = []
            self.seat = NOBODY
            yield  # to `_turns`, which deals
        return True

    def keep(self, seat: int, move: int) -> None:
        self.stage = TO_REVIEW
        task = self._cards[-1:] if seat == 0 else []
        self._cards = []
        self._card = []
        self._read_on()
        if task and self.seat == 0 and not self._cards:  # its step has more moves
            self._cards = [task[0][:2]]

    def find_callers(self) -> list[int]:
        self.screen.may_call = self.seat == 0 and self._is_call()
        return [0] if self.screen.may_call else []

    def _is_call(self) -> bool:
        return self.move == self.screen.CALL != NO_MOVE

    def offer_calls(self) -> "Flow[bool]":
        """Make a bot's call, or wait for the learner's B, which ends this flow."""
        if not self._is_call():
            return False
        if self.seat == 0:
            self._cards = self._cards or [[self.screen.phrase(self.move), 0]]
        if not self.public.table_is_up:
            yield from self.public.watch()
        yield from self.coach()
        self.console.place = "watch"
        self.page.hint(self.hint("START pause", ""))
        while self.seat == 0:
            yield
        yield from self.pace.linger()
        return not self.make(self.seat, self.move, False)

    def think(self, level: str, seat: int) -> "Flow[int]":
        yield from self.coach()
        self.console.place = "watch"
        return self.move

    def advise(self, seat: int) -> "Flow[None]":
        self.advice = "" if self._deal else "."
        yield
