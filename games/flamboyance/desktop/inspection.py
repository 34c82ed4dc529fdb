"""The whole table laid bare, for `handful replay` and the tests."""

from collections.abc import Callable
from typing import Any

from handful.game import NOBODY

from .. import codes
from ..cards import TABLE_KNOWS
from ..notation import Spelling
from ..rules import Rules
from ..view import mark_of


def state(game: Rules) -> dict[str, Any]:
    """The whole table, hidden cards too. A card being used shows on top of the discards."""
    names = Spelling(game.options).colours
    return {
        "hands": [_at(game, seat) for seat in range(game.players)],
        "sets": [_sets(game, seat, names) for seat in range(game.players)],
        "deck": [game.pile[at] for at in range(-game.deck, 0)],
        "discard": [game.card] * (game.card > 0) + list(game.pile[: game.discards])[::-1],
    }


def census(game: Rules) -> list[int]:
    """Every card in the game, wherever it is."""
    table = state(game)
    piles = table["hands"] + [each["cards"] for sets in table["sets"] for each in sets]
    return sorted(sum(piles, table["deck"] + table["discard"]))


def rearrange_hidden(game: Rules, seat: int, shuffle: Callable[[list[int]], None]) -> None:
    """Deal differently every card whose place a seat, or with NOBODY the table, cannot know."""
    reader = TABLE_KNOWS if seat == NOBODY else 1 << seat
    promised = _promised(game)
    every = range(1, len(game.places))
    old = [card for card in every if not (game.knowers[card] & reader or card in promised)]
    new = list(old)
    shuffle(new)
    for row in (game.places, game.knowers):
        for card, value in zip(new, [row[card] for card in old]):
            row[card] = value
    for other in set(range(game.players)) - {seat}:
        for card, mark in zip(new, [mark_of(game.marks[other], card) for card in old]):
            game.mark(other, card, mark)
    successors = dict(zip(old, new))
    for at in range(-game.deck, 0):
        game.pile[at] = successors.get(game.pile[at], game.pile[at])
    game.picks[0] = successors.get(game.picks[0], game.picks[0])


def _promised(game: Rules) -> list[int]:
    """The cards named for a quiz, and those that may be needed to finish a half-laid set."""
    colours = game.pack.colours
    wanted = (colours[game.picks[0]], game.pack.rainbow) if game.phase == codes.LAY else ()
    return [*game.offers, *(card for card in _at(game, game.turn) if colours[card] in wanted)]


def _at(game: Rules, place: int) -> list[int]:
    return [card for card, where in enumerate(game.places) if card and where == place]


def _sets(game: Rules, seat: int, names: list[str]) -> list[dict[str, Any]]:
    return [
        {
            "colour": name,
            "cards": _at(game, codes.IN_SET + codes.SETS_A_SEAT * seat + colour),
            "protected": game.safe[seat] >> colour & 1 == 1,
        }
        for colour, name in enumerate(names)
        if game.sets[seat] >> colour & 1
    ]
