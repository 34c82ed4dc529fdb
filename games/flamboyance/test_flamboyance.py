"""Some of the rules by example. A copy of the game takes these with it, to edit beside its own."""

from collections.abc import Sequence
from typing import Any

from handful.options import resolve

from . import about, codes, notation
from .desktop.inspection import state
from .rules import Rules

STEAL_CARD, AVOID, OWLS = 7, 5, 57  # numbers in desktop/deck.csv
BLUE = (45, 46, 47)


def table(*hands: Sequence[int]) -> Rules:
    """A game in which seat 1 is to act, and each seat holds just these cards."""
    game = Rules(len(hands), resolve(about, len(hands), {}))
    game.start(1)
    for seat in range(game.players):
        game.move_all(seat, codes.ASIDE)
    wanted = {card for hand in hands for card in hand}
    deck = [card for card in state(game)["deck"] if card not in wanted]
    game.deck = 0
    for card in deck:
        game.places[card] = codes.ASIDE
        game.move(card, codes.IN_DECK)
    for seat, hand in enumerate(hands):
        for card in hand:
            game.move(card, seat)
    return game


def play(game: Rules, *moves: str) -> dict[str, Any]:
    for move in moves:
        assert game.apply(game.to_move(), notation.read_move(move)) == "", move
    return state(game)


def test_everyone_is_dealt_a_hand_and_the_first_player_draws() -> None:
    game = Rules(2, resolve(about, 2, {}))
    game.start(1)
    assert list(map(len, state(game)["hands"])) == [codes.DEALT + codes.DRAWN, codes.DEALT]


def test_three_cards_of_a_colour_make_a_set() -> None:
    laid = play(table(BLUE, []), *(f"lay {card}" for card in BLUE))["sets"][0]
    assert [each["colour"] for each in laid] == ["blue"]


def test_a_turn_cannot_end_over_the_hand_limit() -> None:
    game = table(range(1, codes.HAND_LIMIT + 2), [])
    play(game, "end")
    assert game.to_move() == 0
    play(game, "discard 1")
    assert game.to_move() == 1


def test_a_card_is_stolen_unless_its_holder_avoids_that() -> None:
    assert OWLS in play(table([STEAL_CARD], [OWLS]), "use 7 2", "allow")["hands"][0]
    assert OWLS in play(table([STEAL_CARD], [OWLS, AVOID]), "use 7 2", "avoid 5")["hands"][1]
