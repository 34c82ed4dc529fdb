"""The answers that a quiz offers."""

import csv
from collections import Counter

import pytest

from games.flamboyance import codes
from games.flamboyance.quiz import answers
from handful_tools.flamboyance_deck.build import GAME
from handful_tools.flamboyance_deck.mount import mounted
from support import decks
from support.flamboyance import BEARS, HAWKS, WOMBATS, Position

DECK = {int(row["card"]): row for row in csv.DictReader((GAME / "desktop/deck.csv").open())}
BY_ANIMAL = Position([], []).game.pack.by_animal


@pytest.fixture(scope="module")
def offer():
    def offer(card, question, choices=4, helped=False, guesses=0):
        view = Position([], [], options={"choices": choices}).view(1)
        view.guesses, view.card, view.question = guesses, card, question
        return answers(view, helped)

    return offer


@pytest.mark.parametrize("card", [WOMBATS, BEARS, HAWKS])
@pytest.mark.parametrize("choices", [4, 8, "all"])
def test_one_choice_is_right_and_no_other_is_true_english(offer, card, choices):
    for question in BY_ANIMAL:
        true = set()
        for other in BY_ANIMAL:
            animal, group = (other, question) if card == BEARS else (question, other)
            if DECK[group]["group"] in [DECK[animal]["group"], *DECK[animal]["also"].split()]:
                true.add(other)
        offered = offer(card, question, choices)
        assert (
            len(set(offered)) == len(offered) == (67 - len(true) if choices == "all" else choices)
        )
        assert true & set(offered) == {question}


def test_the_right_answer_is_in_any_place_as_often(offer):
    places = Counter(offer(WOMBATS, 18, guesses=n).index(18) for n in range(256))
    assert len(places) == 4 and min(places.values()) > 44


def test_asking_again_or_with_a_childs_help_rules_nothing_out_by_comparison(offer):
    assert offer(WOMBATS, 18) == offer(WOMBATS, 18)
    assert {18} < set(offer(WOMBATS, 18, helped=True)) < set(offer(WOMBATS, 18))
    assert len(offer(WOMBATS, 18, "all", helped=True)) == 4


@pytest.mark.parametrize("seed", range(6))
def test_with_shared_groups_no_answer_comes_twice_and_only_one_is_true(seed):
    deck = decks.random_deck(seed)
    card = dict(enumerate(deck.cards, 1))
    true = {(group, each.animal) for each in deck.cards for group in [each.group, *each.also]}
    assert len(set(deck.groups.values())) < len(deck.groups)
    for jokers in ("name_group", "name_animal"):
        with mounted(deck):
            options = {"deck": deck.name, "choices": "all", "jokers": jokers}
            view = Position([], [], options=options).view(1)
        view.abilities = [getattr(codes, jokers.upper())]  # of the card in use, which is card 0
        for question in view.pack.by_animal:
            view.question, asked = question, card[question]
            offered = [card[each] for each in answers(view, False)]
            if jokers == "name_group":
                pairs = [(each.group, asked.animal) for each in offered]
                wrong = {(group, asked.animal) for group in deck.groups.values()} - true
            else:
                pairs = [(asked.group, each.animal) for each in offered]
                wrong = {(asked.group, animal) for animal in deck.groups} - true
            assert pairs == sorted(wrong | {(asked.group, asked.animal)})
        view.options = {"choices": "aloud"}
        for question in view.pack.by_animal:
            view.question = question
            assert card[answers(view, False)[1]].group != card[view.question].group
