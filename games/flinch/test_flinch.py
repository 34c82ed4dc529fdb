"""A few of the rules, by example. In a copy of this game, change them to state a house rule."""

from handful.options import resolve

from . import about
from .codes import CALL, HAND, PARK, PLAY_FLINCH, PLAY_HAND
from .rules import Rules


def table(flinch: int, hand: list[int]) -> Rules:
    """A game of two in which the first seat is to move, with this flinch card and this hand."""
    game = Rules(2, resolve(about, 2, {}))
    game.start(seed=1)
    game.turn = game.opening = 0
    game.hands[0][:] = bytes(hand).ljust(HAND, b"\0")
    game.take(0)
    game.put(0, flinch)
    return game


def test_a_one_opens_a_pile_and_the_next_number_goes_on_it() -> None:
    game = table(flinch=5, hand=[1, 2, 4])
    assert game.apply(0, PLAY_HAND + 1) == ""
    assert game.apply(0, PLAY_HAND + 4).startswith("No middle pile")
    assert game.apply(0, PLAY_HAND + 2) == ""


def test_parking_ends_the_turn_but_a_one_is_never_parked() -> None:
    game = table(flinch=5, hand=[1, 4])
    assert game.apply(0, PARK + 1) == "A 1 is never parked"
    assert game.apply(0, PARK + 4) == ""
    assert game.to_move() == 1


def test_an_empty_hand_draws_a_new_one() -> None:
    game = table(flinch=5, hand=[1])
    game.apply(0, PLAY_HAND + 1)
    assert all(game.hands[0])


def test_a_right_call_moves_a_flinch_card_to_the_offender() -> None:
    game = table(flinch=1, hand=[4, 4])
    size = game.size(0)
    assert game.refusal(0, PLAY_FLINCH) == ""
    game.apply(0, PARK + 4)
    assert game.apply(1, CALL) == ""
    assert [game.size(0), game.size(1)] == [size + 1, size - 1]
