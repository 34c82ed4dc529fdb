"""Tables and positions of any game, for the tests that every game must pass."""

import functools
import importlib
import random
from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from operator import itemgetter
from pathlib import Path
from typing import Any

from handful.events import News
from handful.game import NOBODY, Game
from handful.notation import Notation
from handful.options import resolve
from handful.play.roster import Roster
from handful.shell import loader, optional
from handful_tools import device
from handful_tools.inspection import inspector
from handful_tools.records import autoplay

_LONGEST_MINUTES = 300  # an option that makes a game longer keeps its default
_RANDOM_TABLES = 3


def part(name: str, module: str) -> Any:
    with_defaults = {"about": loader.about, "notation": optional.notation}
    if module in with_defaults:
        return with_defaults[module](name)
    return importlib.import_module(f"games.{name}.{module}")


def folder(name: str) -> Path:
    return device.game_folders()[name]


def spread(name: str, players: int) -> list[dict[str, Any]]:
    """Options for a table: none, every lowest value, every highest, and a few seeded mixtures."""
    about = part(name, "about")
    dice = random.Random(f"{name} {players}")
    usual = about.minutes(players, resolve(about, players, {}))
    found: list[dict[str, Any]] = [{}]
    pickers: list[Any] = [itemgetter(0), itemgetter(-1), *[dice.choice] * _RANDOM_TABLES]
    for pick in pickers:
        chosen: dict[str, Any] = {}
        for option in dice.sample(list(about.OPTIONS), len(about.OPTIONS)):
            trial = chosen | {option.key: pick(option.values)}
            try:
                table = resolve(about, players, trial)
            except ValueError:  # this table cannot have that value, so it keeps the default
                continue
            if about.minutes(players, table) <= max(_LONGEST_MINUTES, usual):
                chosen = trial
        found.append(chosen)
    return found


@dataclass(frozen=True)
class Played:
    """A whole game between bots."""

    name: str
    players: int
    options: dict[str, Any]
    seed: int
    moves: list[tuple[int, int]]

    def start(self) -> Game:
        game = autoplay.new_game(self.name, self.players, self.options)
        game.start(self.seed)
        return game

    @property
    def notation(self) -> Notation:
        return autoplay.notation(self.name, self.start().options)

    def positions(self, count: int | None = None) -> Iterator[tuple[Game, int]]:
        """Yield (game, moves made): always, or at the start, the end and about `count` others.

        Those others are spread over the kinds of move that come next, so rare phases are met.
        """
        game = self.start()
        wanted = range(len(self.moves)) if count is None else self._sample(count)
        for made, (seat, move) in enumerate(self.moves):
            if made in wanted:
                yield game, made
            assert game.apply(seat, move) == ""
        yield game, len(self.moves)

    def copy(self, game: Game) -> Game:
        """Another game with the same block and events."""
        twin = autoplay.new_game(self.name, self.players, self.options)
        twin.block[:] = game.block
        twin.events.ring[:] = game.events.ring
        twin.events.count = game.events.count
        return twin

    def redealt(self, game: Game, seat: int, dice: random.Random) -> Game:
        """A copy in which all that a seat cannot know is dealt differently."""
        twin = self.copy(game)
        inspector(self.name).rearrange_hidden(twin, seat, dice.shuffle)
        return twin

    def _sample(self, count: int) -> set[int]:
        write = self.notation.write_move
        dice = random.Random(self.seed)
        kinds: dict[str, list[int]] = {}
        for made, (_, move) in enumerate(self.moves):
            kinds.setdefault(write(move).split()[0], []).append(made)
        each = -(-count // len(kinds))
        return {0}.union(*(dice.sample(kind, min(each, len(kind))) for kind in kinds.values()))


@functools.cache
def played(name: str, players: int) -> list[Played]:
    """A game for each of `spread`: alternately all `random`, and `random` among normal bots."""
    found = []
    for index, options in enumerate(spread(name, players)):
        seed = 1000 * players + index
        levels = ["normal" if index % 2 and seat else "random" for seat in range(players)]
        game = autoplay.new_game(name, players, options)
        game.start(seed)
        moves = list(autoplay.bot_moves(game, Roster(name, game), levels))
        found.append(Played(name, players, options, seed, moves))
    return found


def legal(game: Game, seat: int) -> list[int]:
    moves = array("H", bytes(2 * game.MOST_MOVES))
    count = game.legal(seat, moves)
    return list(moves[:count])


def snapshot(game: Game) -> tuple[bytes, bytes, int]:
    return bytes(game.block), bytes(game.events.ring), game.events.count


def seen(game: Game, seat: int, view: Any = None) -> Any:
    """All that a seat's view holds, memory included, as data that can be compared."""
    view = view or game.new_view()
    game.look(seat, view)
    if seat != NOBODY:
        game.recall(seat, view)
    return plain(view)


def plain(value: Any) -> Any:
    if isinstance(value, bytearray | memoryview | array):
        return list(value)
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    if hasattr(value, "__dict__"):
        return {key: plain(each) for key, each in vars(value).items()}
    return value


def news(game: Game, seat: int, since: int = 0) -> list[tuple[int, ...] | None]:
    """The events as a seat reads them, with None for each that is not for it."""
    reader = News(game.events)
    reader.read_as(seat, since)
    return [
        (reader.kind, reader.seat, reader.a, reader.b, reader.c) if reader.read(number) else None
        for number in range(reader.fresh, reader.end)
    ]
