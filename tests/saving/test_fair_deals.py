"""The shuffle, tested for bias. Seeds count upwards, a harder case than random ones."""

import itertools
import math
from collections import Counter

import pytest

from handful.chance import Chance
from handful_tools.robot import Robot
from handful_tools.sim import Badge

LIMIT = 4  # standard deviations of chi-squared, either way: too even is as wrong as too lumpy


def deviation(counts, kinds, freedom=None, scale=1):
    expected = counts.total() / kinds
    squares = (
        sum((n - expected) ** 2 for n in counts.values()) + (kinds - len(counts)) * expected**2
    )
    freedom = freedom or kinds - 1
    return abs(squares / expected * scale - freedom) / math.sqrt(2 * freedom)


def shuffled(size, seed, occasion=0, chance=Chance()):  # noqa: B008
    cards = bytearray(range(size))
    chance.seed(seed, occasion)
    chance.shuffle(cards, 0, size)
    return bytes(cards)


@pytest.mark.parametrize(
    "start",
    [lambda n: (n, 0), lambda n: (n << 15, 0), lambda n: (7, n)],
    ids=["low seed bits", "high seed bits", "shuffles of one game"],
)
def test_every_order_of_five_cards_is_as_likely(start):
    assert deviation(Counter(shuffled(5, *start(n)) for n in range(1 << 15)), 120) < LIMIT


def test_the_usual_wrong_shuffle_would_be_caught():
    class Naive(Chance):
        def shuffle(self, cards, start, stop):
            for at in range(stop):
                other = self.below(stop)
                cards[at], cards[other] = cards[other], cards[at]

    assert deviation(Counter(shuffled(5, n, 0, Naive()) for n in range(1 << 15)), 120) > LIMIT


@pytest.mark.parametrize(("size", "deals"), [(52, 12_000), (150, 4000)])
def test_any_card_is_as_likely_in_any_place_and_after_any_other(size, deals):
    decks = [shuffled(size, seed) for seed in range(deals)]
    places = Counter(pair for deck in decks for pair in enumerate(deck))
    assert deviation(places, size * size, (size - 1) ** 2, (size - 1) / size) < LIMIT
    neighbours = Counter(pair for deck in decks for pair in itertools.pairwise(deck))
    assert deviation(neighbours, size * (size - 1), (size - 1) ** 2) < LIMIT
    assert len(set(decks)) == deals


def test_one_shuffle_says_nothing_of_the_next_or_of_the_next_seeds():
    for other in (lambda n: shuffled(4, n, 1), lambda n: shuffled(4, n + 1)):
        pairs = Counter((shuffled(4, n), other(n)) for n in range(0, 40_000, 2))
        assert deviation(pairs, 24 * 24) < LIMIT


def test_a_limit_that_does_not_divide_the_word_favours_no_number():
    chance = Chance()
    chance.seed(1)
    assert deviation(Counter(chance.below(40_000) // 400 for _ in range(50_000)), 100) < LIMIT


def test_every_deal_is_seeded_with_thirty_bits_from_the_hardware():
    seeds = []
    for noise in (2**31 - 1, 0):
        robot = Robot(Badge())
        robot.badge.hardware.next_entropy = lambda _, noise=noise: noise
        robot.set_table("flinch", ["human", "normal"])
        seeds.append(robot.session.game.seed())
    assert seeds == [2**30 - 1, 0]
