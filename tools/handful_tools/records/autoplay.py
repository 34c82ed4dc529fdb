"""Lets bots play a game, and writes games down as records.

This file imports device code only, so that it also runs, on its own, on MicroPython.
"""

from handful.game import NO_MOVE, NOBODY, Game
from handful.notation import Notation
from handful.options import resolve
from handful.play.roster import Roster
from handful.shell import game_code, loader, optional

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterable, Iterator, Sequence

    from handful.game import Options

    Record = dict[str, Any]

FORMAT = 1
SEEDS = 1 << 30
MOVE_LIMIT = 50_000  # after which self-play gives a game up


def new_game(
    name: str, players: int, options: "Options", shuffled: "Callable[[bytes], bytes] | None" = None
) -> Game:
    """Make a game, ready for `start`. Raises ValueError if the table is impossible.

    `shuffled` is given the result of every shuffle, top card first, and returns the order to use.
    """
    options = resolve(loader.about(name), players, options)
    rules = game_code.rules(name)
    game: Any = rules(players, options)
    if shuffled is not None:

        def shuffle(start: int, stop: int) -> None:
            rules.shuffle(game, start, stop)
            game.block[start:stop] = shuffled(bytes(game.block[start:stop]))

        game.shuffle = shuffle
    return game


def notation(name: str, options: "Options") -> Notation:
    """How the cards and moves of one table are written, given all of its options."""
    own = optional.module(name, "notation")
    if hasattr(own, "Spelling"):
        return Notation(game_code.rules(name), own.Spelling(options))
    return optional.notation(name)


def decide(
    game: Game, roster: Roster, levels: "Sequence[str]", moves_made: int
) -> "tuple[int, int]":
    """The next seat to act and its move, found in the order in which the console asks."""
    on_turn = game.to_move()
    move = game.formality()
    if move != NO_MOVE:
        return on_turn, move
    if game.between_turns():
        for step in range(game.players):
            seat = (on_turn + step) % game.players
            move = roster.brief(levels[seat], seat, game.seed(), moves_made).interject()
            if move != NO_MOVE:
                return seat, move
    bot = roster.brief(levels[on_turn], on_turn, game.seed(), moves_made)
    for _ in bot.think():
        pass
    return on_turn, bot.move


def bot_moves(game: Game, roster: Roster, levels: "Sequence[str]") -> "Iterator[tuple[int, int]]":
    """Play a started game to its end or to MOVE_LIMIT, yielding each (seat, move) once made."""
    for moves_made in range(MOVE_LIMIT):
        if game.to_move() == NOBODY:
            return
        seat, move = decide(game, roster, levels, moves_made)
        _apply(game, moves_made, seat, move)
        yield seat, move


def play(name: str, players: int, options: "Options", seed: int, levels: list[str]) -> "Record":
    """The record of one game between bots, a level for each seat."""
    writer = _RecordWriter(name, players, options, seed)
    return writer.record(bot_moves(writer.game, Roster(name, writer.game), levels))


def write_record(
    name: str, players: int, options: "Options", seed: int, moves: "Iterable[tuple[int, int]]"
) -> "Record":
    """The record of a game, finished or not, from its (seat, move) pairs with seats from 0.

    Raises ValueError if the table is impossible or a move is illegal.
    """
    writer = _RecordWriter(name, players, options, seed)
    made = list(moves)
    for moves_made, (seat, move) in enumerate(made):
        _apply(writer.game, moves_made, seat, move)
    return writer.record(made)


def winning_seats(game: Game) -> list[int]:
    """The winners as records count them, from 1."""
    return [seat + 1 for seat in range(game.players) if game.winners() >> seat & 1]


def _apply(game: Game, moves_made: int, seat: int, move: int) -> None:
    reason = game.apply(seat, move)
    if reason:
        raise ValueError(f"move {moves_made + 1}, by seat {seat + 1}, is illegal: {reason}")


class _RecordWriter:
    """Starts a game and notes its shuffles."""

    def __init__(self, name: str, players: int, options: "Options", seed: int) -> None:
        self._name = name
        self._options = options
        self._shuffles: list[bytes] = []
        self.game = new_game(name, players, options, self._note)
        self.game.start(seed)

    def _note(self, cards: bytes) -> bytes:
        self._shuffles.append(cards)
        return cards

    def record(self, moves: "Iterable[tuple[int, int]]") -> "Record":
        words = notation(self._name, self.game.options)
        written = [f"{seat + 1} {words.write_move(move)}" for seat, move in moves]
        record = {
            "format": FORMAT,
            "game": self._name,
            "players": self.game.players,
            "options": dict(self._options),
            "seed": self.game.seed(),
            "shuffles": [[words.write_card(card) for card in each] for each in self._shuffles],
            "moves": written,
            "winners": winning_seats(self.game),
        }
        if self.game.fingerprint:
            record["fingerprint"] = self.game.fingerprint
        return record
