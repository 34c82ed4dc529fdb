"""Turns a JSON value into a game that can be replayed, or says what is wrong with it.

Every function here raises ValueError with the cause.
"""

import functools
import itertools
import json
import operator
from dataclasses import dataclass
from typing import Any

from handful.notation import Notation
from handful.options import resolve
from handful.saving.table import LEVELS
from handful.shell import game_code, loader, optional
from handful_tools.device import game_names
from handful_tools.records.autoplay import FORMAT, SEEDS, new_game, notation

_KINDS = {int: "a whole number", str: "text in quotes", list: "a list", dict: "an object"}
_LEVELS = ("random", *LEVELS)
_QUOTED = 40  # letters of a wrong value that a message repeats
_notations: dict[tuple[str, str], Notation] = {}  # by game and fingerprint


@dataclass(frozen=True)
class Script:
    """A record in the rules' own numbers, with seats from 0."""

    game: str
    players: int
    options: dict[str, Any]
    seed: int
    notation: Notation
    shuffles: list[list[Any]]  # as written, for there may be millions: see `read_shuffle`
    moves: list[tuple[int, int]]


def check_record(record: Any) -> Script:
    """Check all that can be checked without playing."""
    if not isinstance(record, dict):
        raise ValueError(f"a record is a JSON object, in braces, not {_quote(record)}")
    version = _field(record, "format", int)
    if version != FORMAT:
        raise ValueError(f"unknown format {_quote(version)}; this Handful reads format {FORMAT}")
    game = check_game(_field(record, "game", str))
    players = _field(record, "players", int)
    options = _field(record, "options", dict, {})
    fingerprint = check_deck(game, options, _field(record, "fingerprint", str, ""))
    resolved = resolve(loader.about(game), players, options)
    if (game, fingerprint) not in _notations:
        _notations[game, fingerprint] = notation(game, resolved)
    words = _notations[game, fingerprint]
    seed = check_seed(_field(record, "seed", int, 0))
    shuffles = _field(record, "shuffles", list, [])
    moves = _field(record, "moves", list)
    _check_shuffles(words, shuffles)
    return Script(game, players, options, seed, words, shuffles, _moves(words, players, moves))


def check_deck(game: str, options: dict[str, Any], fingerprint: str) -> str:
    """The fingerprint of the deck that a game was played with, which must be here and unchanged.

    If a record has no fingerprint, the game's own deck must be as released; no other is checked.
    """
    first = game_code.rules(game).fingerprint
    option = next((each for each in loader.about(game).OPTIONS if each.key == "deck"), None)
    if not first or not option:
        return ""
    name = options.get("deck", option.default)
    fingerprint = fingerprint or (first if name == option.default else "")
    needs = f"it needs the deck {_quote(name)}" + f" ({fingerprint[:_QUOTED]})" * bool(fingerprint)
    if isinstance(name, str) and not option.allows(name):
        raise ValueError(f"{needs}: bring its table with --add")
    found = new_game(game, loader.about(game).PLAYERS[0], {"deck": name}).fingerprint
    if fingerprint and fingerprint != found:
        raise ValueError(f"{needs}, but the deck of that name has changed ({found})")
    return found


def read_shuffle(words: Notation, cards: list[Any]) -> bytes:
    """The cards of one of a script's shuffles."""
    return bytes(map({card: _card(words, card) for card in set(cards)}.__getitem__, cards))


def check_game(name: str) -> str:
    """The folder name of a game."""
    if _tidy(name) not in game_names():
        raise ValueError(f"unknown game {_quote(name)}; there are {', '.join(game_names())}")
    return _tidy(name)


def check_seed(seed: int) -> int:
    """A seed that the badge could have."""
    if not 0 <= seed < SEEDS:
        raise ValueError(f"the seed must be 0 to {SEEDS - 1}, not {_quote(seed)}")
    return seed


def check_level(game: str, level: str) -> str:
    """A level of bot. Every game has them all, if only by default."""
    if _tidy(level) not in _LEVELS:
        raise ValueError(f"unknown bot {_quote(level)}; there are {', '.join(_LEVELS)}")
    return _tidy(level)


def check_move(game: str, players: int, number: int, text: Any) -> tuple[int, int]:
    """The seat and the move of one entry of `moves`, with the game's own deck."""
    return _numbered_move(optional.notation(game), players, number, text)


def _numbered_move(words: Notation, players: int, number: int, text: Any) -> tuple[int, int]:
    try:
        if not isinstance(text, str):
            raise ValueError("a move is text in quotes")
        return _move(words, players, text)
    except ValueError as error:
        raise ValueError(f"move {number} ({_quote(text)}): {error}") from None


@functools.lru_cache(maxsize=4096)
def _move(words: Notation, players: int, text: str) -> tuple[int, int]:
    seat, _, move = _tidy(text).partition(" ")
    seats = [str(each + 1) for each in range(players)]
    if seat not in seats:
        raise ValueError(f"unknown seat {_quote(seat)}; a move starts with one of 1 to {players}")
    return seats.index(seat), words.read_move(move)


def _moves(words: Notation, players: int, texts: list[Any]) -> list[tuple[int, int]]:
    end = _count_of(texts, {str})
    known = {}
    for text in dict.fromkeys(texts[:end]):
        try:
            known[text] = _move(words, players, text)
        except ValueError:
            end = texts.index(text)
            break
    if end < len(texts):
        _numbered_move(words, players, end + 1, texts[end])
    return list(map(known.__getitem__, texts))


def _check_shuffles(words: Notation, shuffles: list[Any]) -> None:
    """A record may hold millions of cards, so this, like `_moves`, reads each distinct one once."""
    lists = _count_of(shuffles, {list})
    cards = list(itertools.chain.from_iterable(filter(None, itertools.islice(shuffles, lists))))
    end = _count_of(cards, {int, str})
    cause = f"unknown card {_quote(cards[end])}" if end < len(cards) else ""
    for card in dict.fromkeys(cards[:end]):
        try:
            _card(words, card)
        except ValueError as error:
            end, cause = cards.index(card), str(error)
            break
    if cause:
        ends = itertools.accumulate(map(len, shuffles))
        number = operator.indexOf(map(end.__lt__, ends), True) + 1
        raise ValueError(f"shuffle {number}: {cause}")
    if lists < len(shuffles):
        found = _quote(shuffles[lists])
        raise ValueError(f"shuffle {lists + 1}: each shuffle is a list of cards, not {found}")


def _count_of(values: list[Any], kinds: set[type]) -> int:
    """How many values come before the first of another kind."""
    others = set(map(type, values)) - kinds
    return min((operator.indexOf(map(type, values), kind) for kind in others), default=len(values))


@functools.lru_cache(maxsize=1024)
def _card(words: Notation, card: int | str) -> int:
    number: int = words.read_card(_tidy(card) if isinstance(card, str) else card)
    return number


def _field(record: dict[str, Any], key: str, kind: type, default: Any = None) -> Any:
    if key not in record:
        if default is None:
            raise ValueError(f'the record has no "{key}"')
        return default
    if type(record[key]) is not kind:  # not isinstance: true is no whole number
        raise ValueError(f'"{key}" must be {_KINDS[kind]}, not {_quote(record[key])}')
    return record[key]


def _tidy(text: str) -> str:
    return " ".join(text.lower().split())


def _quote(value: Any) -> str:
    if isinstance(value, list | dict):
        return _KINDS[type(value)]
    text = json.dumps(value, ensure_ascii=not str(value).isprintable())
    return text if len(text) <= _QUOTED else text[:_QUOTED] + "..."
