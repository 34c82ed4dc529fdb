"""Each ability by example, with and without an avoid."""

import pytest

from games.flamboyance import codes
from support import flamboyance as f
from support.flamboyance import AVOID, BLUE, GREEN, ORANGE, Position

# Seat 1 holds the card and the starlings (60). Seat 2 holds an avoid card and the owls (57).
AIMED = {
    "steal_set": (f.STEAL_SET, "1 use 2 2, 1 colour blue"),
    "shuffle_set": (f.SHUFFLE_SET, "1 use 24 2, 1 colour blue"),
    "skip_next": (f.SKIP_NEXT, "1 use 4"),
    "skip_chosen": (f.SKIP_CHOSEN, "1 use 15 2"),
    "combine": (f.COMBINE, "1 use 49"),
    "peek": (f.PEEK, "1 use 6 2"),
    "steal_card": (f.STEAL_CARD, "1 use 7 2"),
    "give_card": (f.GIVE_CARD, "1 use 30 2, 1 give 60"),
    "swap_card": (f.SWAP_CARD, "1 use 8 2, 1 give 60"),
    "swap_hands": (f.SWAP_HANDS, "1 use 40 2"),
    "ask_colour": (f.CHIMPS, "1 use 10 2, 1 colour purple"),
    "name_group": (f.WOMBATS, "1 use 9"),
    "name_animal": (f.BEARS, "1 use 31"),
}


def aimed(ability, held=(AVOID, 57), **options):
    """Every shuffle puts the highest card on top."""
    card, moves = AIMED[ability]
    table = Position([card, 60], held, sets={2: [BLUE]}, options=options)
    block = table.game.block

    def shuffle(start, stop):
        block[start:stop] = bytes(sorted(block[start:stop], reverse=True))

    table.game.shuffle = shuffle
    return table.play(moves)


@pytest.mark.parametrize("asked", [True, False])
@pytest.mark.parametrize("ability", AIMED)
def test_an_avoided_ability_is_spent_and_does_nothing(ability, asked):
    table = aimed(ability, ask_to_avoid=asked)
    if asked:
        table.play("2 avoid 5")
    view = table.view(1)
    assert (table.hand(1), table.hand(2), table.colours(2)) == ([60], [57], ["blue"])
    assert table.state["discard"] == [AIMED[ability][0], AVOID]
    assert (table.to_move, view.phase, view.actions, any(view.misses)) == (1, codes.USE, 1, False)
    assert view.places[57] == codes.UNKNOWN


@pytest.mark.parametrize("ability", AIMED)
def test_a_target_is_asked_with_or_without_an_avoid_card(ability):
    table = aimed(ability, [57])
    assert table.to_move == 2
    assert table.legal() == ({"offer 57"} if ability.startswith("name") else {"allow"})
    assert table.refusal("2 avoid 57") == "That is not an avoid card"


@pytest.mark.parametrize(("ability", "mine", "theirs"), [
    ("steal_card", [57, 60], [5]),
    ("give_card", [], [5, 57, 60]),
    ("swap_card", [57], [5, 60]),
    ("swap_hands", [5, 57], [60]),
    ("ask_colour", [57, 60], [5]),
    ("combine", [5, 60], [57]),
])  # fmt: skip
def test_abilities_that_move_cards_between_hands(ability, mine, theirs):
    table = aimed(ability).play("2 allow")
    assert (table.hand(1), table.hand(2)) == (mine, theirs)
    assert table.state["discard"] == [AIMED[ability][0]]


def test_without_asking_an_ability_takes_effect_at_once():
    assert aimed("steal_card", [57], ask_to_avoid=False).hand(1) == [57, 60]


def test_an_empty_hand_is_not_asked():
    assert aimed("steal_set", []).colours(1) == ["blue"]


def test_steal_set():
    table = aimed("steal_set").play("2 allow")
    assert table.state["sets"] == [[{"colour": "blue", "cards": BLUE, "protected": False}], []]


def test_a_set_of_a_colour_that_one_owns_cannot_be_stolen():
    table = Position([f.STEAL_SET], [], sets={1: [[48, 49, 50]], 2: [BLUE, GREEN]})
    assert table.play("1 use 2 2").legal() == {"colour green"}


def test_shuffle_set():
    table = aimed("shuffle_set").play("2 allow")
    assert table.state["sets"] == [[], []]
    assert set(BLUE) < set(table.state["deck"])


def test_a_protected_set_is_out_of_reach_and_protecting_asks_nobody():
    table = Position([f.PROTECT, 23], [f.STEAL_SET, f.SHUFFLE_SET, AVOID], sets={1: [BLUE]})
    table.play("1 use 1, 1 colour blue")
    assert table.state["sets"][0][0]["protected"]
    assert table.refusal("1 use 23") == "There is nothing to use that card on"
    assert not {"use 2 1", "use 24 1"} & table.play("1 end").legal()


def test_missed_turns_add_up_and_have_no_draw_and_no_hand_limit():
    many = list(range(56, 65))
    table = Position([f.SKIP_NEXT, f.SKIP_CHOSEN], many, [], options={"ask_to_avoid": False})
    table.play("1 use 4")  # the zebras avoid this one
    assert not any(table.view(1).misses)
    table = Position([f.SKIP_NEXT, f.SKIP_CHOSEN], many, [])
    table.play("1 use 4, 2 allow, 1 use 15 2, 2 allow, 3 end, 1 end, 3 end")
    assert table.hand(2) == many
    assert table.play("1 end").to_move == 2


def test_reverse_waits_for_the_end_of_the_turn_and_asks_nobody():
    table = Position([f.REVERSE, f.SKIP_NEXT], [], [], [AVOID]).play("1 use 11, 1 use 4")
    assert (table.to_move, list(table.view(1).misses)) == (4, [0, 1, 0, 0, 0])
    assert table.play("4 end").to_move == 3


def test_two_reverses_cancel_and_two_players_feel_none():
    assert Position([11, 54], [], []).play("1 use 11, 1 use 54").to_move == 2
    assert Position([11], []).play("1 use 11, 1 end").view(1).backwards == 0


def test_combine_deals_singly_past_an_avoider_and_to_empty_hands():
    table = Position([f.COMBINE, 1, 2], [AVOID, 60], [], [12, 13, 14])
    table.play("1 use 49, 2 avoid 5, 4 allow")
    assert [len(hand) for hand in table.state["hands"]] == [2, 1, 2, 1]
    assert table.hand(2) == [60]


def test_a_peek_is_shown_to_its_user_alone_even_as_the_last_action():
    table = Position([f.REVERSE, f.PEEK], [57, 58], []).play("1 use 11, 1 use 6 2, 2 allow")
    assert table.legal() == {"done"}
    assert [list(table.view(seat).shown[:3]) for seat in (1, 3, 0)] == [[57, 58, 0], *[[0] * 3] * 2]
    table.play("1 done")
    assert [table.view(seat).places[57] for seat in (1, 3)] == [1, codes.UNKNOWN]


def test_rearrange_is_private_and_asks_nobody():
    table = Position([f.REARRANGE], [AVOID], top=[61, 62, 63, 64, 65, 66, 67]).play("1 use 3")
    assert list(table.view(1).shown[:7]) == [61, 62, 63, 64, 65, 66, 0]
    assert not any(table.view(2).shown)
    assert table.refusal("1 put 67") == "That card is not waiting to go back"
    table.play("1 put 66, 1 put 61, 1 put 65, 1 put 63, 1 put 64")
    assert table.state["deck"][:7] == [66, 61, 65, 63, 64, 62, 67]
    assert table.view(1).phase == codes.USE


@pytest.mark.parametrize(("top", "seen"), [([], 6), ([61], 1), ([61, 62], 2)])
def test_rearrange_sees_what_the_deck_has_and_refills_only_an_empty_one(top, seen):
    table = Position([f.REARRANGE], [], top=top, rest=codes.IN_DISCARD).play("1 use 3")
    assert len(table.legal()) == seen
    assert f.REARRANGE not in table.state["deck"]


@pytest.mark.parametrize(
    ("colour", "taken"), [("orange", ORANGE), ("rainbow", [67]), ("green", [])]
)
def test_the_chimpanzees_get_rainbows_only_by_name(colour, taken):
    table = Position([f.CHIMPS], ORANGE + [67, 1]).play(f"1 use 10 2, 1 colour {colour}, 2 allow")
    assert table.hand(1) == taken


@pytest.mark.parametrize("card", [f.WOMBATS, f.BEARS])
def test_a_quiz_goes_round_once_and_only_a_right_guess_wins(card):
    table = Position([card], [12, 57], [AVOID], [], [18]).play(f"1 use {card}")
    table.play("2 offer 12, 3 avoid 5, 5 offer 18")
    assert len(table.legal()) == 66  # every animal, whatever the screen offers
    table.play("1 guess 1, 1 guess 57")  # cards 1 and 12 are both cheetahs
    assert table.state["hands"] == [[12], [57], [], [], [18]]


@pytest.mark.parametrize("choices", [4, "aloud"])
def test_only_a_quiz_asked_aloud_has_its_answer_shown_and_only_once(choices):
    table = Position([f.WOMBATS], [18], [57], options={"choices": choices})
    table.play("1 use 9, 2 offer 18, 3 offer 57")
    assert ("done" in table.legal()) == (choices == "aloud")
    if choices == "aloud":
        assert "done" not in table.play("1 done").legal()
        assert "done" in table.play("1 guess 18").legal()  # for the next question


def test_jokers_cannot_be_quizzed():
    table = Position([f.WOMBATS], [73, 57], [74], options={"jokers": "rainbow"}).play("1 use 9")
    assert table.legal() == {"offer 57"}
    assert table.play("2 offer 57").legal() == {"allow"}
    assert table.play("3 allow, 1 guess 57").view(1).phase == codes.USE


@pytest.mark.parametrize(("animal", "guess", "taken"), [
    (1, 1, [12]), (1, 2, []), (2, 2, []), (53, 53, []),
])  # fmt: skip
def test_the_hawks_take_the_topmost_copy_if_the_pair_is_right(animal, guess, taken):
    table = Position([f.HAWKS], [AVOID], discard=[60, 12, 61, 1])
    assert table.play(f"1 use 53, 1 name {animal}, 1 guess {guess}").hand(1) == taken
    assert table.state["discard"] == [card for card in (53, 60, 12, 61, 1) if card not in taken]


def test_a_stuck_card_can_be_given_away():
    table = Position([f.GIVE_CARD, 22], []).play("1 use 30 2, 1 give 22")
    assert table.hand(2) == [22]


@pytest.mark.parametrize("card", [1, 2, 6, 7, 8, 9, 10, 24, 30, 31, 53])
def test_an_ability_with_no_possible_target_cannot_be_used(card):
    assert Position([card], []).legal() == {"end"}


def test_a_player_learns_what_happened_to_their_hand_and_the_table_does_not():
    table = Position([f.SWAP_CARD, 60], [57], []).play("1 use 8 2, 1 give 60, 2 allow")
    assert (table.marked(2, codes.GONE), table.marked(2, codes.NEW)) == ([57], [60])
    assert (table.marked(1, codes.GONE), table.marked(1, codes.NEW)) == ([], [57])  # 60 was a gift
    assert not any(table.view(3).marks)
    assert table.view(3).places[57] == table.view(3).places[60] == codes.UNKNOWN
    table.play("1 end")
    assert table.marked(2, codes.GONE) == [57]
    assert table.play("2 end").marked(2, codes.GONE) == []


def test_a_known_hand_is_forgotten_when_a_third_player_takes_from_it_unseen():
    table = Position([f.PEEK], [f.STEAL_CARD], [57, 58]).play("1 use 6 3, 3 allow, 1 done, 1 end")
    assert table.view(1).places[57] == 2
    table.play("2 use 7 3, 3 allow")
    assert table.view(1).places[57] == table.view(1).places[58] == codes.UNKNOWN
