"""The whole table laid bare, for `handful replay` and the tests."""

from collections.abc import Callable
from typing import Any

from handful.game import NOBODY
from handful.notation import write_card

from .. import codes
from ..cards import AS_DEALT, DECK, HANDS
from ..codes import DEALT, TRICKS
from ..rules import Rules
from ..view import CinchView


def state(game: Rules) -> dict[str, Any]:
    """The whole table, hidden cards too, for `handful replay`."""
    seats = range(game.players)
    return {
        "hands": [[write_card(card) for card in _nine(game, HANDS, seat)] for seat in seats],
        "scores": [game.points.score(seat % game.sides) for seat in seats],
    }


def census(game: Rules) -> list[int]:
    """Every card, wherever it is, in order."""
    view = _memory(game, NOBODY)
    cards = list(game.block[DECK - game.cards.stock() : DECK])
    cards += [card for card in range(64) if _is_gone(view, card)]
    for seat in range(game.players):
        cards += _nine(game, HANDS, seat)
        if view.options["draw"] and view.phase >= codes.DROP and not _was_reshuffled(view):
            cards += [card for card in _nine(game, AS_DEALT, seat) if card >> 4 != view.trumps]
    return sorted(cards)


def rearrange_hidden(game: Rules, seat: int, shuffle: Callable[[list[int]], None]) -> None:
    """Deal differently all that a seat cannot know, in line with the discards and voids shown."""
    view = _memory(game, seat)
    seen = list(view.hand) + list(view.trick) + ([] if _was_reshuffled(view) else list(view.dealt))
    hidden = [card for card in census(game) if card not in seen and not _is_gone(view, card)]
    others = [each for each in range(game.players) if each != seat]
    for _ in range(3):
        shuffle(hidden)
        for at in range(1, len(hidden), 2):
            _exchange(game, others, hidden[at - 1], hidden[at])
            if not all(_agrees(game, view, each) for each in others):
                _exchange(game, others, hidden[at - 1], hidden[at])


def _exchange(game: Rules, seats: list[int], one: int, other: int) -> None:
    """Make two cards trade places in the deck and in these seats' hands, past and present."""
    block = game.block
    swap = {one: other, other: one}
    for at in range(DECK):
        block[at] = swap.get(block[at], block[at])
    for seat in seats:
        for area in (HANDS, AS_DEALT):
            cards = sorted(swap.get(card, card) for card in _nine(game, area, seat))
            start = area + seat * DEALT
            block[start : start + len(cards)] = bytes(cards)


def _agrees(game: Rules, view: CinchView, seat: int) -> bool:
    """Whether a seat's cards fit what the table has seen it do."""
    hand = _nine(game, HANDS, seat)
    trumps = view.trumps if view.options["draw"] else codes.NO_SUIT  # only a draw counts them
    kept = [card for card in _nine(game, AS_DEALT, seat) if card >> 4 == trumps]
    lost = any(card not in hand and not _is_gone(view, card) for card in kept)
    revoked = any(view.voids[seat] >> (card >> 4) & 1 for card in hand)
    return len(kept) == view.kept[seat] and not lost and not revoked


def _is_gone(view: CinchView, card: int) -> bool:
    return view.gone[card >> 4] >> (card & 15) & 1 > 0


def _was_reshuffled(view: CinchView) -> bool:
    drawn = sum(max(0, TRICKS - kept) for kept in view.kept)
    short = drawn > DECK - view.players * DEALT
    return short and view.phase == codes.PLAY and bool(view.options["draw"])


def _memory(game: Rules, seat: int) -> CinchView:
    view = game.new_view()
    game.look(seat, view)
    game.recall(seat, view)
    return view


def _nine(game: Rules, area: int, seat: int) -> list[int]:
    return [card for card in game.block[area + seat * DEALT : area + (seat + 1) * DEALT] if card]
