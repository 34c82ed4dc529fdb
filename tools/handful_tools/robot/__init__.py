"""A player that works the simulated badge by its buttons alone.

It reads the console's objects to decide what to press, and never writes to them. Its moves are a
bot's, worked out on a copy of the game, and it finds their keys on a copy of the screen. Both
copies are loaded from the badge's own drive, so it can play any game that the badge has.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from handful.game import NO_MOVE, NOBODY
from handful.keys import A
from handful_tools.robot.search import find_route
from handful_tools.robot.twin import Twin
from handful_tools.sim import Badge

_COUNTING_MS = 10_000  # the longest that a button is held to count up or down
_SCROLL = ("\x03", "\x04")  # the arrows that say a menu goes on


class Stuck(Exception):
    """The buttons did not lead where they should."""


class Robot:
    """Plays every human seat as a bot of `level` would, calls included."""

    def __init__(self, badge: Badge, level: str = "normal") -> None:
        self.badge = badge
        self.level = level
        self.not_on_offer: list[str] = []  # each move for which `make` made another of its kind
        self.find_route = find_route
        self._twin = Twin(badge)
        self._copy: tuple[Any, Any, Any] | None = None

    @property
    def place(self) -> str:
        """What the console is showing."""
        return str(self.badge.console.place)

    @property
    def session(self) -> Any:
        return self.badge.console.session

    @property
    def _loader(self) -> Any:
        return self._twin.load("handful.shell.loader")

    def confirm(self, key: str = "A") -> None:
        """Press a button, or hold A if the bottom line says so."""
        self.badge.wait(100)
        asks_for_hold = key == "A" and "Hold A" in self.badge.texts()[-1]
        self.badge.long_press() if asks_for_hold else self.badge.press(key)

    # Menus.

    def row(self) -> list[str]:
        """The texts on the row that a menu's pointer is on."""
        runs = self.badge.frame.text_layers()
        y = next((run.y for run in runs if run.text == "\x05"), None)
        beside = sorted((run.x, run.text or "") for run in runs if run.y == y)
        return [text.strip(" \x01\x02") for _, text in beside[1:] if text not in _SCROLL]

    def point_at(self, start: str) -> None:
        """Move a menu's pointer to the row that starts with this text."""
        for _ in range(20):
            if any(text.startswith(start) for text in self.row()[:1]):
                return
            self.badge.press("DOWN")
        raise Stuck(f"no row starts with {start!r} in {self.badge.texts()}")

    def choose(self, start: str) -> None:
        """Choose a menu's row."""
        self.point_at(start)
        self.badge.press("A")

    def turn_to(self, start: str, value: str) -> None:
        """Set a row of a menu to a value."""
        self.point_at(start)

        def gap() -> int:
            shown = self.row()[-1]
            return int(value) - int(shown) if shown.isdigit() and value.isdigit() else 0

        if abs(far := gap()) > 100:  # a held button counts faster
            key, until = "LEFT" if far < 0 else "RIGHT", self.badge.now + _COUNTING_MS
            self.badge.hold(key)
            while gap() * far > 0 and self.badge.now < until:
                self.badge.wait(50)
            self.badge.release(key)
            self.badge.wait(50)
        key = "LEFT" if gap() < 0 else "RIGHT"
        for _ in range(110):
            if self.row()[-1] == value:
                return
            self.badge.press(key)
        raise Stuck(f"{start!r} never shows {value!r}")

    def type_name(self, name: str) -> None:
        """In the name editor, just opened, type a name and accept it."""
        editor = self.badge.load("handful.lobby.names")
        row, column = 1, 0

        def press(key: str, rows: Sequence[int] = range(1, 6)) -> None:
            nonlocal row, column
            keys = [list(each) for each in editor.rows(editor.field[0])]
            target = next((each for each in rows if key in keys[each]), None)
            if target is None:
                raise ValueError(f"the name editor has no key for {key!r}")
            while row != target:
                self.badge.press("DOWN" if target > row else "UP")
                row += 1 if target > row else -1
                column = min(column, len(keys[row]) - 1)
            while keys[row][column] != key:
                self.badge.press("RIGHT")
                column = (column + 1) % len(keys[row])
            self.badge.press("A")

        for letter in name:
            plain = editor.forms(letter)[0]
            press(editor.SPACE if letter == " " else plain.upper())
            if editor.field[0][-1] != plain:
                press(editor.CASE)
            if letter != plain:
                press(letter, [0])
        self.badge.press("START")

    def open_game(self, game: str) -> None:
        """From the first screen, go to a game's own."""
        while self.place == "ask":
            self.confirm()
        self.choose(self._loader.about(game).TITLE)

    def set_table(
        self,
        game: str,
        levels: Sequence[str],
        options: Mapping[str, Any] | None = None,
        names: Sequence[str] = (),
        deal: bool = True,
        open_hands: bool = False,
    ) -> None:
        """From the first screen, set a table and deal. Options left out get their defaults.

        A level is "human", "child" or a bot's. `names` are typed for the first seats.
        """
        self.open_game(game)
        self.choose("New game")
        self.turn_to("Players", str(len(levels)))
        self.choose("Options")
        for option in self._loader.about(game).OPTIONS:
            value = (options or {}).get(option.key, option.default)
            if value is not None and len(option.values) > 1:  # the badge lists no other
                self.turn_to(option.label, self.badge.load("handful.lobby.setup").word(value))
        if open_hands:
            self.turn_to("Open hands", "yes")
        self.badge.press("B")
        self.choose("Players")
        for seat, level in enumerate(levels):
            self.turn_to(f"{seat + 1} ", level)
            if seat < len(names):
                self.badge.press("A")
                self.type_name(names[seat])
        self.badge.press("B")
        if deal:
            self.badge.press("START")
            if "Replace your game?" in self.badge.texts():
                self.confirm()

    def leave(self) -> None:
        """Go from a game, or its result, back to the first screen."""
        if self.place == "result":
            self.confirm("B")
        else:
            self.badge.press("START")
            self.choose("Leave")

    # Playing.

    def step(self) -> None:
        """Do the next thing that a player would: one move, one page, or a little waiting."""
        place = self.place
        if place == "hand":
            self.make(self._decide())
        elif place == "question":
            self._answer_or_look()
        elif (caller := self._caller()) != NOBODY:
            self.call(caller)
        elif place in ("curtain", "study", "reveal", "coach", "ask"):
            self.badge.long_press()
        elif place in ("watch", "moment", ""):
            self.badge.press("RIGHT")
        elif place == "crash":
            raise Stuck("the console crashed") from self.badge.console.crash
        else:
            raise Stuck(f"not in a game, but at {place!r}: {self.badge.texts()}")

    def play_until(self, place: str, steps: int = 20_000) -> None:
        """Play on until the console shows this."""
        for _ in range(steps):
            if self.place == place:
                return
            self.step()
        raise Stuck(f"never reached {place!r}")

    def play_to_end(self) -> None:
        """Play on to the result screen."""
        self.play_until("result")

    def make(self, move: int) -> None:
        """Make a move from the open hand, with the first choice for all that it leaves open.

        A screen may offer only some moves of a kind, as a quiz does. Then the nearest is made.
        """
        session, place = self.session, self.place
        made = session.match.moves_made
        keys = self._search(move)
        if keys[0] == A and session.awaits_hold:
            self.badge.long_press()
        for key in keys:
            self.badge.press(key)
            if self.session is not session or session.match.moves_made != made:
                return
            if self.place != place:
                return
        raise Stuck(f"move {move} cannot be made at {self.badge.texts()}")

    def call(self, seat: int) -> None:
        """Make a seat's call, from a page that offers it."""
        several = len(self.session.callers) > 1
        self.badge.press("B")
        if self.place == "who":
            self.choose(self.session.table.names[seat]) if several else self.confirm()

    def _answer_or_look(self) -> None:
        """A question that is asked in public may offer only some answers. The hand has them all."""
        try:
            self.make(self._decide())
        except Stuck:
            self.badge.press("B")

    def _search(self, move: int) -> Sequence[int]:
        game = self._synced()[0].game
        own = self._twin.load("handful.shell.optional").module(self.session.table.game, "notation")
        spelling = own.Spelling(game.options) if hasattr(own, "Spelling") else own
        write = self._twin.load("handful.notation").Notation(type(game), spelling).write_move

        def words(move: int) -> list[str]:
            return [] if game.refusal(game.to_move(), move) else write(move).split()

        self._twin.copy(self.session.screen)
        route = self.find_route(self._twin, move, words)
        if not route and (first := self._move_before(move)) != NO_MOVE:
            route = self.find_route(self._twin, first, words)
        if not route:
            raise Stuck(f"no keys make {write(move)!r} at {self.badge.texts()}")
        if route.move != move:
            self.not_on_offer.append(write(move))
        return route.keys

    def _move_before(self, move: int) -> int:
        """A move that tells the table nothing and leaves this one open. A page may insist on it."""
        seat = self.session.game.to_move()
        bot = self._brief(seat)
        for first in bot.moves[: bot.count]:
            game = self._synced()[0].game
            told = game.events.count
            game.apply(seat, first)
            silent = game.events.count == told and not game.refusal(seat, move)
            self._synced()
            if silent and first != move:
                return int(first)
        return NO_MOVE

    def _decide(self) -> int:
        if not self.session.IS_REAL:
            scripted = self.session.move != NO_MOVE
            return int(self.session.move if scripted else self.session.screen.legal_moves()[0])
        bot = self._brief(self.session.game.to_move())
        for _ in bot.think():
            pass
        return int(bot.move)

    def _caller(self) -> int:
        """A person who would make the call that this page offers, or NOBODY."""
        session = self.session
        for seat in session.callers if session else ():
            if not session.IS_REAL or self._brief(seat).interject() != NO_MOVE:
                return int(seat)
        return NOBODY

    def _brief(self, seat: int) -> Any:
        match, roster = self._synced()
        return roster.brief(self.level, seat, match.game.seed(), self.session.match.moves_made)

    def _synced(self) -> tuple[Any, Any]:
        """The robot's own copy of the game, brought up to date."""
        session = self.session
        if not self._copy or self._copy[0] is not session:
            match = self._twin.load("handful.play.match").Match(session.table)
            roster = self._twin.load("handful.play.roster").Roster(session.table.game, match.game)
            self._copy = (session, match, roster)
        _, match, roster = self._copy
        match.game.block[:] = session.game.block
        return match, roster
