"""The whole table laid bare, for `handful replay` and the tests."""

from collections.abc import Callable
from typing import Any

from handful.game import NOBODY

from .. import codes
from ..cards import SAFE, TABLE_KNOWS
from ..notation import Spelling
from ..rules import Rules


def state(game: Rules) -> dict[str, Any]:
    """The whole table, hidden cards too. A card being used shows on top of the discards."""
    cards = game.cards
    view = game.new_view()
    game.look(NOBODY, view)
    names = Spelling(game.options).colours
    discard = [cards.pile[at] for at in range(cards.discards() - 1, -1, -1)]
    return {
        "hands": [_at(game, seat) for seat in range(game.players)],
        "sets": [_sets(game, seat, names) for seat in range(game.players)],
        "deck": [cards.pile[at] for at in range(-cards.deck(), 0)],
        "discard": [view.card] + discard if view.card else discard,
    }


def census(game: Rules) -> list[int]:
    """Every card in the game, wherever it is."""
    table = state(game)
    piles = table["hands"] + [each["cards"] for sets in table["sets"] for each in sets]
    return sorted(sum(piles, table["deck"] + table["discard"]))


def rearrange_hidden(game: Rules, seat: int, shuffle: Callable[[list[int]], None]) -> None:
    """Deal differently every card whose place a seat, or with NOBODY the table, cannot know."""
    cards = game.cards
    reader = TABLE_KNOWS if seat == NOBODY else 1 << seat
    promised = _promised(game)
    every = range(1, len(cards.places))
    old = [card for card in every if not (cards.knowers[card] & reader or card in promised)]
    new = list(old)
    shuffle(new)
    before = [(cards.places[card], cards.knowers[card], cards.had[card]) for card in old]
    for card, (place, knowers, had) in zip(new, before):
        cards.places[card] = place
        cards.knowers[card] = knowers
        cards.had[card] = had & ~reader | cards.had[card] & reader
        for other in range(game.players):
            if other != seat and had >> other & 1 and place != other:
                cards.note_loss(other, card)
    successors = dict(zip(old, new))
    for at in range(-cards.deck(), 0):
        cards.pile[at] = successors.get(cards.pile[at], cards.pile[at])
    game.action.picks[0] = successors.get(game.action.picks[0], game.action.picks[0])


def _promised(game: Rules) -> list[int]:
    """The cards named for a quiz, and those that may be needed to finish a half-laid set."""
    view = game.new_view()
    game.look(game.to_move(), view)
    wanted = (view.colours[view.picks[0]], view.rainbow) if view.phase == codes.LAY else ()
    return list(game.action.offers) + [card for card in view.hand if view.colours[card] in wanted]


def _at(game: Rules, place: int) -> list[int]:
    return [card for card, where in enumerate(game.cards.places) if card and where == place]


def _sets(game: Rules, seat: int, names: list[str]) -> list[dict[str, Any]]:
    return [
        {
            "colour": name,
            "cards": _at(game, codes.IN_SET + codes.SETS_A_SEAT * seat + colour),
            "protected": game.cards.sets(seat, SAFE) >> colour & 1 == 1,
        }
        for colour, name in enumerate(names)
        if game.cards.sets(seat) >> colour & 1
    ]
