"""Cinch's main rules by example. A copy made by `handful new --from` takes these tests with it."""

from pathlib import Path

import pytest

from handful.cards import HEARTS
from handful.notation import read_card
from handful.options import resolve

from . import about
from .rules import PLAY, TRUMP, Rules
from .scoring import CINCH, CINCH_STAKE, PASS
from .state import UNSEEN

# The first seat takes all four points, or only High and Jack.
SWEEP = ("AH KH JH 2H AS KS", "3H 4H 3S 4S 5S 6S"), "AH 3H KH 4H JH 3S 2H 4S AS 5S KS 6S"
SPLIT = ("AH 2H AS KS 4D 5C", "KH JH 3S TS 9S 6C"), "AH JH AS 3S KS 9S 5C 6C KH 2H TS 4D"


def table(hands: tuple[str, ...], bid: int) -> Rules:
    """A game for two with no draw, in which the first seat has bid and named hearts."""
    game = Rules(2, resolve(about, 2, {"draw": False}))
    game.start(seed=1)
    for card in range(len(game.places)):
        game.places[card] = UNSEEN
    for seat, hand in enumerate(hands):
        for name in hand.split():
            game.places[read_card(name)] = seat
    for move in (PASS, bid, TRUMP + HEARTS):
        assert game.apply(game.to_move(), move) == ""
    return game


def scores(hands: tuple[str, ...], cards: str, bid: int) -> list[int]:
    """Both scores after a round of these cards."""
    game = table(hands, bid)
    for card in cards.split():
        assert game.apply(game.to_move(), PLAY + read_card(card)) == ""
    return [game.scores[0], game.scores[1]]


def test_a_player_follows_suit() -> None:
    game = table(SPLIT[0], 2)
    game.apply(0, PLAY + read_card("AS"))
    assert "follow suit" in game.apply(1, PLAY + read_card("JH"))


def test_a_bid_scores_all_that_it_took_or_loses_itself() -> None:
    assert scores(*SWEEP, bid=2) == [4, 0]
    assert scores(*SPLIT, bid=3) == [-3, 2]


def test_a_cinch_wins_or_loses_its_stake() -> None:
    assert scores(*SWEEP, bid=CINCH) == [CINCH_STAKE, 0]
    assert scores(*SPLIT, bid=CINCH) == [-CINCH_STAKE, 2]


@pytest.mark.parametrize("name", ["help.txt", "lesson.txt"])
def test_the_words_give_the_stake(name: str) -> None:
    words = f"wins {CINCH_STAKE} or loses {CINCH_STAKE}"
    said = words in Path(__file__).with_name(name).read_text("utf-8")
    assert said, f"{name} should say that a cinch {words}"
