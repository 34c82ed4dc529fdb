"""A guided first game, which follows a game's lesson.txt and is never saved.

The last card before a move of the learner's is a task: it stays, and the buttons work, until that
move is made. Any other card is read, and put away with A.
"""

from micropython import const

from handful import theme
from handful.game import NO_MOVE, NOBODY
from handful.keys import SELECT, A
from handful.play.session import TO_OFFER, TO_REVIEW, Session
from handful.shell import memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.play.match import Match
    from handful.shell.console import Console, Flow

    # Its text, its y, and perhaps the x, y, width and height of what it speaks of.
    Card = list[Any]

_ASIDE_MS = const(4000)  # how long a task makes way for a notice, or for what SELECT shows
_READ_MS = const(600)
_READ_AFTER_HURRY_MS = const(1500)


def _read_script(game: str, path: str) -> "tuple[Match, list[Any]]":
    memory.use("script")
    from handful.play import script

    return script.read(game, path)


class Lesson(Session):
    """Seat 0 is the learner. The script is read a move at a time."""

    IS_REAL = False

    def __init__(self, console: "Console", game: str) -> None:
        self._path = f"/games/{game}/lesson.txt"
        self._line = 1
        self._offset = 0
        self.match, self._meanings = _read_script(game, self._path)
        memory.release()
        self._deal = self._meanings[0]  # the next one, if it is due
        self._cards: list[Card] = []
        self._card: Card = []  # on show
        self._start()
        super().__init__(console, self.match)
        self.stage = TO_OFFER  # the first coaching card sets the scene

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
        """Collect the coaching cards up to the next move."""
        game = self.match.game
        self.seat = NOBODY
        self.move = NO_MOVE
        self._deal = None
        self._replies: dict[int, Card] = {}  # by move, and as NO_MOVE to all others
        with open(self._path, "rb") as file:
            file.seek(self._offset or len(file.readline()))
            while self.seat == NOBODY:
                line = file.readline()
                if not line:
                    break
                self._line += 1
                try:
                    self._take(line.decode().strip(), self._meanings[self._line - 1])
                except IndexError:  # it needs a card before it
                    raise self._fault()
            self._offset = file.tell()
        if self._deal:
            if game.to_move() or NO_MOVE not in self._replies:
                raise self._fault()
        elif game.to_move() != NOBODY and (self.seat < 0 or game.refusal(self.seat, self.move)):
            raise self._fault()

    def _take(self, line: str, meaning: "Any") -> None:
        kind, rest = line[:1], line[1:].strip()
        if kind == ">":
            self._cards.append([rest, 0])
        elif kind == "@":
            self._cards[-1][1:] = [int(word) for word in rest.split()]
        elif kind == "=":
            for move in meaning:
                self._replies[move] = [rest.split(":", 1)[1].strip(), self._cards[-1][1]]
        elif kind == "{":  # the learner's choice is free, since its game goes no further
            self._deal = meaning
            self.seat = 0
        elif line:
            self.seat = int(kind) - 1
            self.move = meaning

    def _fault(self) -> ValueError:
        return ValueError(f"{self._path[1:]}, line {self._line}")

    # The cards.

    def _turns(self) -> "Flow[None]":
        """Play as ever, but keep the card on show, and go from deal to deal."""
        while True:
            self._card = []
            self._aside_ms = 0  # until the card comes back
            turns = super()._turns()
            try:
                next(turns)
                while self._cards or self.seat != NOBODY or not self._deal:
                    key = yield
                    if key >= 0:  # which has taken the card down
                        self._aside_ms = _ASIDE_MS
                    turns.send(key)
                    if self._aside_ms > 0:
                        self._bring_back(key)
            except StopIteration:
                return
            finally:
                turns.close()
            self.holder = NOBODY
            self.stage = TO_OFFER
            self._start()

    def _bring_back(self, key: int) -> None:
        """Show the card again: at once, or after a refusal or what SELECT shows."""
        refused = len(self.page._notice) > 0
        self._aside_ms -= self.console.ms
        if self._aside_ms <= 0 or (key >= 0 and key != SELECT and not refused):
            if refused and self._card and self.holder == 0:
                self._reopen()
            self._say()

    def _reopen(self) -> None:
        """Put the cursor back, so that the card's buttons are right again."""
        self.show_hand(0)
        self.screen.open_hand()
        self._frame()

    def _say(self) -> None:
        self._aside_ms = 0
        if self._card and (self.holder == 0 or self.seat or self._is_call()):
            self.page.say(self._card[0], True, self._card[1])

    def _frame(self) -> None:
        """Draw round what the card speaks of. The frame goes when the page is next drawn."""
        if len(self._card) > 2:
            x, y, width, height = self._card[2:]
            for far in (0, 1):
                self.page.box(x, y + far * (height - 2), width, 2, theme.CORAL)
                self.page.box(x + far * (width - 2), y, 2, height, theme.CORAL)

    def _is_call(self) -> bool:
        return self.move == self.screen.CALL != NO_MOVE

    def coach(self) -> "Flow[None]":
        if self.holder == NOBODY and self.seat == 0 and not self._is_call():
            return  # these cards are about the hand
        page, pad = self.page, self.console.pad
        hint = page.hinted
        while self._cards:
            self._card = self._cards[0]
            layers = page.mark()
            self._frame()
            self._say()
            if self.seat == 0 and len(self._cards) == 1:
                break
            self.console.place = "coach"
            page.hint("A next")
            pad.reset(_READ_AFTER_HURRY_MS if pad.hurried else _READ_MS)
            while (yield) != A or not pad.calm:
                if self._aside_ms:
                    self._say()
            pad.hurried = False
            page.erase_to(layers)
            self._cards.pop(0)
            self._card = []
        page.hint(hint)

    # The moves.

    def make(self, seat: int, move: int, in_turn: bool = True) -> str:
        if seat == self.seat and move == self.move:
            return super().make(seat, move, in_turn)
        if move == self.screen.CALL:
            return self.screen.CALL_REFUSED
        reply = self._replies.get(move) or self._replies.get(NO_MOVE)
        if reply and self._deal and self.seat == 0:
            self._cards = [reply]
            self._card = []
            self.seat = NOBODY
            return ""
        self._reopen()
        return reply[0] if reply else "For now: " + self.screen.phrase(self.move)

    def keep(self, seat: int, move: int) -> None:
        self.stage = TO_REVIEW
        task = [self._cards.pop()] if self._card and seat == 0 else []
        self._card = []
        self._read_on()
        if task and self.seat == 0 and not self._cards:  # its step has more moves
            self._card = task[0][:2]
            self._cards = [self._card]

    def let_bots_call(self) -> "Flow[bool]":
        if not self._is_call():
            return False
        if self.seat:
            yield from self.coach()
            return not self.make(self.seat, self.move, False)
        self._cards = self._cards or [[self.screen.phrase(self.move), 0]]
        self.stage = TO_REVIEW
        return True

    def think(self, level: str, seat: int) -> "Flow[int]":
        yield from self.coach()
        self.console.place = "watch"
        return self.move

    def advise(self, seat: int) -> "Flow[None]":
        self.advice = "" if self._deal else self.screen.phrase(self.move)
        yield
