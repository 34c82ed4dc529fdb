"""Flamboyance by its buttons, on positions set out by hand."""

import pytest

from games.flamboyance import codes
from handful import icons
from handful.game import NOBODY
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from support import flamboyance as f
from support import legibility
from support.badges import LONG_NAMES, seated, shown
from support.flamboyance import BLUE, GREEN, ORANGE
from support.flamboyance_table import at_table, made, point, press, state


def test_the_whole_deck_can_be_browsed_in_one_hand():
    robot = at_table(range(1, 75), [], options={"jokers": "two_more_actions"})
    pages = [shown(point(robot, 1).badge)] + [press(robot, "RIGHT") for _ in range(74)]
    assert "A coalition of cheetahs red Protect one of your sets" in pages[0]
    assert "An embarrassment of pandas purple Stuck!" in pages[65]
    assert "joker Take 2 more actions" in " ".join(pages[73].split())
    assert "End your turn" in pages[74]
    assert "cheetahs orange" in press(robot, "DOWN DOWN")  # a page at a time, and round the end


def test_a_layable_set_is_pointed_out_and_one_press_lays_it():
    robot = at_table([1, 48, 49, 55], [])
    assert "Your blue set is ready!" in shown(robot.badge) and "A lay set" in shown(robot.badge)
    press(robot, "A")
    assert state(robot)["sets"][0][0]["cards"] == [48, 49, 55]


def test_a_set_is_saved_whole_in_one_write():
    robot = at_table([1, 48, 49, 55], [])
    pages = robot.badge.console.store.pages
    stamp = pages.stamp
    press(robot, "A")
    assert (made(robot), pages.stamp) == (3, stamp + 1)


def test_a_sets_cards_may_be_chosen_in_any_order():
    robot = at_table([1, 2, 3, 67], [])
    press(point(robot, 3), "A A")
    press(point(robot, 67), "A")
    assert made(robot) == 0
    press(point(robot, 1), "A")
    assert state(robot)["sets"][0][0]["cards"] == [1, 3, 67]


@pytest.mark.parametrize(("hand", "card", "steps"), [
    ([f.STEAL_SET], f.STEAL_SET, 2),
    ([f.PROTECT], f.PROTECT, 1),
    ([f.CHIMPS], f.CHIMPS, 2),
    ([f.SWAP_CARD, 60, 64], f.SWAP_CARD, 2),
    ([f.HAWKS], f.HAWKS, 1),
    ([1, 2, 3, 4], 1, 3),
    ([1, 2, 12, 13, 23, 24, 34, 35], 0, 1),
])  # fmt: skip
def test_b_backs_out_of_every_step_and_the_last_a_makes_the_whole_action(hand, card, steps):
    sets = {1: [[26, 27, 28], [61, 62, 63]], 2: [[36, 37, 38], [46, 47, 48]]}
    sets[3] = [[14, 15, 16], [49, 50, 51]]
    robot = point(at_table(hand, [57], [58], sets=sets, discard=[59]), card)
    before = shown(robot.badge)
    assert "Your cards" in press(robot, "A " * steps + "SELECT A")
    assert press(robot, "B" + " B" * steps) == before
    assert (made(robot), robot.place) == (0, "hand")
    press(robot, "A " * (steps + 1))
    assert made(robot) >= 2
    assert robot.session.game.phase in (codes.USE, codes.ALLOW, codes.GUESS)


@pytest.mark.parametrize(("hand", "says", "moves"), [
    ([f.REVERSE], "A use", 1),
    ([f.STEAL_CARD], "A use on Joseph", 1),
    ([f.STEAL_SET], "A use on Joseph", 2),
    ([f.GIVE_CARD, 60], "A use on Joseph", 2),
    ([1, 67, 68], "A lay set", 3),
])  # fmt: skip
def test_nobody_picks_from_a_list_of_one_and_the_bottom_line_says_what_a_does(hand, says, moves):
    robot = point(at_table(hand, [57], sets={2: [BLUE]}), hand[0])
    assert robot.badge.texts()[-1].startswith(says + "  ")
    press(robot, "A")
    assert made(robot) == moves


@pytest.mark.parametrize("keys", ["LEFT A LEFT A", "LEFT A A", "A LEFT A"])
@pytest.mark.parametrize("greens", [GREEN[:1], GREEN[:2]])
def test_a_set_that_was_chosen_as_green_is_green(greens, keys):
    robot = point(at_table([*greens, 67, 68, 69], []), 69)
    assert "Lay the green set Lay the rainbow set" in press(robot, "A")
    for key in ["A", *keys.split(), "A"]:
        if not made(robot):
            press(robot, key)
    assert [each["colour"] for each in state(robot)["sets"][0]] == ["green"]


@pytest.mark.parametrize(("hand", "moves", "prompt"), [
    ([1, 2, 3, 4], "1 lay 1", "Choose 2 more for the set"),
    ([1, 2, 3, 4], "1 lay 1, 1 lay 2", "Choose 1 more for the set"),
    ([f.CHIMPS], "1 use 10 2", "Which colour?"),
    ([f.GIVE_CARD, 1], "1 use 30 2", "Choose a card to give"),
    ([f.HAWKS], "1 use 53", "Name a discarded animal"),
    ([f.HAWKS], "1 use 53, 1 name 59", "A ..?.. of zebras"),
    ([f.REARRANGE], "1 use 3, 1 put 2", "Choose card 2 from the top"),
    (range(1, 10), "1 end", "Too many cards: discard 2"),
])  # fmt: skip
def test_an_action_cut_short_by_a_restart_can_be_finished(hand, moves, prompt):
    robot = at_table(hand, [57], discard=[59], moves=moves)
    assert prompt in shown(robot.badge)
    robot.step()
    assert made(robot) > moves.count(",") + 1


@pytest.mark.parametrize(("hand", "card", "left"), [
    ([57], 0, []), ([f.AVOID], 0, []), ([f.AVOID, 57], f.AVOID, [57]),
])  # fmt: skip
def test_looking_first_shows_the_hand_and_answers_from_it(hand, card, left):
    robot = at_table([f.STEAL_CARD], hand, moves="1 use 7 2")
    assert "Amelia wants to take one of your cards" in shown(robot.badge)
    assert ("of owls" in " ".join(press(robot, "RIGHT") for _ in range(3))) == (57 in hand)
    press(point(robot, card), "A")
    assert (made(robot), state(robot)["hands"][1]) == (2, left)


def test_every_attack_is_threatened_dodged_and_told_to_its_victim_by_name():
    screen = at_table([], []).session.screen
    news = screen.news
    for ability in range(codes.STEAL_SET, codes.NAME_ANIMAL + 1):
        assert "Amelia" in screen.painter.phrase("threat", ability)
        news.kind, news.seat, news.a, news.b, news.c = ability, 0, 1, 1, 1
        assert "Amelia" in screen.tell() and screen.concerns(1) and not screen.concerns(0)
        news.kind, news.seat, news.a = codes.AVOIDER, 1, 0
        news.b = ability
        assert "Amelia" in screen.tell() and screen.concerns(0) and not screen.concerns(1)


def test_a_victims_curtain_tells_the_theft_first_however_much_came_after():
    moves = "1 use 2 3, 1 colour blue, 1 use 11"
    hands = [f.STEAL_SET, f.REVERSE], [], []
    robot = at_table(*hands, sets={3: [BLUE]}, moves=moves, place="curtain")
    assert "Amelia stole Maggie's blue set Maggie drew 2" in shown(robot.badge)


def test_the_table_hears_that_a_card_moved_and_its_thief_and_loser_learn_which():
    robot = at_table([f.STEAL_CARD], [57])
    public = press(robot, "A DOWN RIGHT")
    assert robot.place == "curtain" and "Pass to" not in public
    assert "Amelia took a card from Joseph" in public and "owls" not in public
    page = press(robot, "HOLD")
    assert "You took this from Joseph" in page and "of owls" in page
    press(robot, "A")
    assert made(robot) == 2
    assert "You lost owls" in press(point(robot, 0), "A HOLD")
    assert "You lost this card A parliament of owls purple" in shown(point(robot, 57).badge)


def test_a_card_stolen_with_the_last_action_is_shown_before_the_curtain():
    options = {"ask_to_avoid": False}
    robot = at_table([f.REVERSE, f.STEAL_CARD], [57], moves="1 use 11", options=options)
    page = press(robot, "A")
    assert robot.place == "reveal" and "You took this from Joseph" in page and "of owls" in page
    assert "owls" not in press(robot, "HOLD") and robot.place == "curtain"


def test_a_wombat_quiz_for_three_takes_three_curtains():
    robot = at_table([f.WOMBATS], [18], [57])
    press(robot, "A")
    curtains = 0
    while robot.place != "hand" or robot.session.view.phase != codes.USE:
        curtains += robot.place == "curtain"
        robot.step()
    assert (curtains, made(robot)) == (3, 5)


def test_a_target_lets_it_happen_without_the_badge_changing_hands():
    robot = at_table([f.STEAL_CARD], [57], moves="1 use 7 2", place="question")
    assert "Amelia wants to take one of your cards" in press(robot, "A A")
    assert (made(robot), robot.session.view.seat) == (1, NOBODY)
    press(robot, "DOWN")
    robot.play_until("hand")
    assert (robot.session.holder, state(robot)["hands"]) == (0, [[57], []])


@pytest.mark.parametrize("keys", ["UP", "B", "SELECT B B"])
def test_anyone_may_look_first_and_the_question_shows_no_difference(keys):
    seen = []
    for hand in ([57], [f.AVOID]):
        robot = at_table([f.STEAL_CARD], hand, moves="1 use 7 2", place="question")
        asked = robot.badge.image().tobytes()
        press(robot, keys)
        assert (robot.place, made(robot)) == ("curtain", 1)
        seen.append((asked, robot.badge.image().tobytes()))
        assert ("A avoid it" in press(robot, "HOLD")) == (hand == [f.AVOID])
    assert seen[0] == seen[1]


def hint(robot):
    robot.badge.press("START")
    robot.choose("Hint")
    while robot.place != "hand":
        assert robot.place != "question", "a hint is private"
        robot.confirm() if robot.place == "curtain" else robot.badge.wait(100)
    return robot.session.move


@pytest.mark.parametrize(("hands", "moves", "verb"), [
    (([1, f.SKIP_CHOSEN], [57], range(58, 62)), "", 2),
    (([f.AVOID, f.GORILLAS], [57]), "", codes.END),
    (([f.STEAL_SET], [57, f.AVOID]), "1 use 2 2, 1 colour blue", codes.AVOID),
    (([f.STEAL_SET], [f.AVOID, 16]), "1 use 2 2, 1 colour blue", codes.AVOID),
    (([f.STEAL_CARD], [57]), "1 use 7 2", codes.ALLOW),
    (([f.WOMBATS], [f.GORILLAS, 58]), "1 use 9", codes.OFFER),
    (([f.HAWKS], [57]), "1 use 53", codes.NAME),
    (([f.CHIMPS], [57]), "1 use 10 2", codes.COLOUR),
    ((range(1, 9), [57]), "1 end", codes.DISCARD),
])  # fmt: skip
def test_a_makes_the_hinted_move_and_the_hint_hides_neither_it_nor_the_title(hands, moves, verb):
    robot = at_table(*hands, moves=moves, sets={2: [BLUE]}, discard=[59])
    move, before = hint(robot), made(robot)
    assert move >> 8 == verb or max(verb, move >> 8) < codes.USE
    phrase = robot.session.screen.phrase(move)
    box = robot.session.page._notice[0]
    covered = [
        run.text.strip()
        for run in robot.badge.frame.text_layers()[: -len(robot.session.page._notice) + 1]
        if box.y - 9 < run.y < box.y + box.height
    ]
    assert box.y >= 11 and icons.POINTER not in covered
    assert not set(covered) & set(phrase.split())
    applied, make = [], robot.session.make
    robot.session.make = lambda seat, move, *more: applied.append(move) or make(seat, move, *more)
    robot.badge.keys("A")
    assert applied[0] == move and made(robot) > before


@pytest.mark.parametrize("hand", [[1, 12, 13, 14], [1, 67, 68, 69]])
def test_a_hint_to_lay_a_set_is_one_a_away(hand):
    robot = at_table(hand, [57], sets={1: [BLUE, [1 + 22, 24, 25]]})
    card = hint(robot) & 0xFF
    while not made(robot):
        robot.badge.keys("A")
    assert card in sum((each["cards"] for each in state(robot)["sets"][0]), [])


def test_no_notice_covers_the_actions_left():
    robot = at_table([f.AVOID, f.STEAL_CARD], [57], options={"ask_to_avoid": False})
    for keys, notice, left in (
        ("LEFT A", "not an action", "2 actions"),
        ("RIGHT A", "You took this", "1 action"),
    ):
        robot.badge.keys(keys)
        assert notice in shown(robot.badge) and left in robot.badge.texts()
        title = robot.badge.image().crop((0, 0, 160, 11)).tobytes()
        robot.badge.keys("RIGHT LEFT")
        assert robot.badge.image().crop((0, 0, 160, 11)).tobytes() == title


@pytest.mark.parametrize(("hand", "keys", "laid"), [
    ([1, 2, 67], "A", [1, 2, 67]),
    ([1, 2, 12, 13, 67], "A DOWN A", [12, 13, 67]),
    ([1, 2, 67, 68], "A A A", [1, 67, 68]),
    ([67, 68, 69], "A", [67, 68, 69]),
])  # fmt: skip
def test_a_rainbow_in_a_ready_set_lays_that_set(hand, keys, laid):
    robot = at_table(hand, [])
    press(point(robot, hand[-1]), keys)
    assert state(robot)["sets"][0][0]["cards"] == laid


@pytest.mark.parametrize("moves", ["", "1 end"])
def test_a_stuck_card_shows_among_the_discards_and_says_why_it_stays(moves):
    robot = at_table([1, 22, 23, 34, 35, 45, 46, 56], [57], moves=moves)
    if not moves:
        press(point(robot, 0), "A")
    assert "Stuck!" in shown(point(robot, 22).badge)
    robot.badge.keys("A")
    assert "A stuck card cannot be discarded" in shown(robot.badge)
    press(robot, "RIGHT A")
    assert state(robot)["discard"] == [23]


@pytest.mark.parametrize("hand", [[f.REVERSE, f.SKIP_NEXT], [*BLUE, f.SKIP_NEXT]])
def test_a_double_tap_spends_one_action_and_a_third_a_the_next(hand):
    robot = point(at_table(hand, []), hand[0])
    robot.badge.keys("A A")
    assert robot.session.game.actions == 1
    robot.badge.keys("A")
    assert robot.session.game.phase != codes.USE or f.SKIP_NEXT in state(robot)["discard"]


def test_the_hawks_animal_is_final_before_its_groups_show():
    robot = at_table([f.HAWKS], [57], discard=[59])
    assert "From memory: all are listed" in press(robot, "A")
    question = press(robot, "DOWN A")
    assert "..?.." in question and made(robot) == 2
    press(robot, "B")
    assert robot.place == "curtain"
    assert press(robot, "HOLD") == question


@pytest.mark.parametrize("moves", ["1 use 9, 2 offer 18", "1 use 53, 1 name 18"])
def test_a_quiz_has_no_hint(moves):
    robot = at_table([f.WOMBATS, f.HAWKS], [18], discard=[59], moves=moves)
    assert "Hint" not in press(robot, "START")


@pytest.mark.parametrize(("card", "answer"), [(f.WOMBATS, "embarrassment"), (f.BEARS, "pandas")])
@pytest.mark.parametrize(("verdict", "won"), [("DOWN", [66]), ("UP", [])])
def test_a_spoken_guess_is_judged_by_the_table_and_never_asked_again(card, answer, verdict, won):
    robot = at_table(
        [card], [66], moves=f"1 use {card}, 2 offer 66", options={"choices": "aloud"},
        place="question",
    )  # fmt: skip
    assert answer not in shown(robot.badge)
    assert answer not in press(robot, "A A")
    assert answer in press(robot, "DOWN")
    assert "Was that said?" in press(robot, "B HOLD")
    robot = Robot(Badge(drive=robot.badge.drive))
    robot.choose("Continue")
    robot.play_until("hand")
    assert "Was that said?" in shown(robot.badge)
    assert "said" not in press(robot, verdict + " A")
    assert state(robot)["hands"][0] == won


def test_the_robot_can_play_a_quiz_that_is_asked_aloud():
    robot = at_table([f.WOMBATS], [66], moves="1 use 9, 2 offer 66", options={"choices": "aloud"})
    robot.play_until("study")
    assert made(robot) == 4


def test_the_full_story_starts_at_ones_last_turn_and_not_at_ones_last_answer():
    moves = "1 end, 2 end, 3 end, 1 use 11, 1 end, 3 use 4, 2 allow, 3 use 7 1, 1 allow"
    robot = at_table(
        [f.REVERSE], [57], [f.SKIP_NEXT, f.STEAL_CARD], moves=moves, place="curtain"
    )  # fmt: skip
    story = press(robot, "DOWN")
    assert "Amelia drew 2 Amelia used the bats" in story and "Joseph drew" not in story


def test_a_peek_shows_the_other_hand():
    robot = at_table([f.PEEK], [57, 58], moves="1 use 6 2, 2 allow")
    assert "Joseph's secret hand" in shown(robot.badge)
    assert "hippos" in press(robot, "RIGHT")


def test_six_cards_go_back_in_the_order_chosen_and_keep_their_numbers_over_a_restart():
    robot = at_table([f.REARRANGE], [], top=[61, 62, 63, 64, 65, 66], moves="1 use 3")
    for card in (66, 62):
        press(point(robot, card), "A")
    robot = Robot(Badge(drive=robot.badge.drive))
    robot.choose("Continue")
    robot.play_until("hand")
    assert {"Choose card 3 from the top", "1", "2"} <= set(robot.badge.texts())
    press(robot, "START START HOLD")
    for card in (64, 61, 63):
        press(point(robot, card), "A")
    assert state(robot)["deck"][:6] == [66, 62, 64, 61, 63, 65]


def test_a_rearrange_starts_on_the_card_that_is_of_least_use_to_whoever_draws_it():
    top = [f.STEAL_SET, f.PROTECT, f.STUCK[0], f.SKIP_NEXT, f.STEAL_CARD, f.SKIP_CHOSEN]
    hand = at_table([f.REARRANGE], [], top=top, moves="1 use 3").session.screen.hand_page()
    assert hand.items[hand.at] == f.STUCK[0]


def test_down_goes_straight_to_the_arrow():
    robot = at_table([f.STEAL_CARD, 30, 40, 50, 60], [20])
    press(robot, "DOWN A")
    assert robot.session.game.turn == 1


def test_the_fullest_table_is_one_press_away():
    sets = {1: [ORANGE, GREEN], 5: [BLUE]}
    hands = [f.SKIP_NEXT, f.REVERSE, 73], [], [], [], range(56, 73)
    robot = at_table(
        *hands, sets=sets, safe=[ORANGE, GREEN], options={"jokers": "two_more_actions"},
        moves="1 use 73, 1 use 4, 1 use 11",
    )  # fmt: skip
    page = " ".join(press(robot, "SELECT").split())
    for fact in ("Joseph 0 zZ1", "Wendyq 17", "Play goes down, then turns", "On top: bats"):
        assert fact in page


@pytest.mark.parametrize(("card", "question"), [
    (f.WOMBATS, "A ..?.. of wolves"), (f.BEARS, "A pack of ..?.."),
])  # fmt: skip
def test_a_quiz_keeps_its_answer_until_the_guess_and_then_shows_it(card, question):
    robot = at_table([card], [18], moves=f"1 use {card}, 2 offer 18")
    assert question in shown(robot.badge)
    story = press(robot, "B")
    assert ("wolves" in story) != ("pack" in story)
    robot.play_until("hand")
    robot.make(codes.GUESS << 8 | 1)
    assert robot.place == "study"
    assert "Not quite A pack of wolves" in shown(robot.badge)


@pytest.mark.parametrize("place", ["question", "hand"])
def test_a_child_gets_fewer_choices(place):
    robot = at_table([f.WOMBATS], [18], moves="1 use 9, 2 offer 18", child=True, place=place)
    assert len(robot.session.screen.hand_page().items) == 2


def test_the_tables_own_joker_rule_is_announced():
    robot = at_table([f.JOKER], [], options={"jokers": "table"})
    assert "your table's own joker rule" in press(robot, "A")
    assert robot.place == "study"


def test_any_legal_move_can_be_made_by_buttons_and_every_page_is_legible():
    options = {"jokers": "draw_to_seven", "choices": "all"}
    robot = seated("flamboyance", ["human"] * 3, options, LONG_NAMES[:3], level="random")
    while robot.place != "result":
        robot.step()
        robot.badge.wait(300)
        assert legibility.page_faults(robot.badge) == []
