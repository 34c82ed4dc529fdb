"""What the curtain says, when it falls, and a table that plays without it."""

import pytest

from handful.game import NOBODY
from handful.shell import optional
from handful_tools.device import game_names
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from support import legibility
from support.badges import seated, shown

every_game = pytest.mark.parametrize("game", game_names())


def with_open_hands(game, levels, **options):
    robot = Robot(Badge(**options))
    robot.set_table(game, levels, open_hands=True)
    return robot


@every_game
@pytest.mark.parametrize("third", ["human", "normal"])
def test_no_curtain_says_pass_to_whoever_has_the_badge(game, third):
    robot = seated(game, ["human", "human", third], {})
    names, has_it, passes = robot.session.table.names, None, 0
    while robot.session.match.moves_made < 40:
        if robot.place == "curtain":
            texts = [text.strip() for text in robot.badge.texts()[:2]]
            (name,) = set(texts) & set(names)
            assert name != has_it or "Pass to" not in texts
            passes += "Pass to" in texts
            has_it = name
        robot.step()
    assert passes > 2


def test_a_hand_that_was_only_hidden_is_not_passed():
    robot = seated("cinch", ["human"] * 2, {})
    robot.play_until("hand")
    robot.badge.press("B")
    assert robot.place == "curtain" and "Ready," in robot.badge.texts()


@pytest.mark.parametrize("name", ["Alexandra", "Maximilianus"])
def test_a_name_is_whole_on_the_curtain_and_the_result(name):
    robot = seated("flinch", ["human"] * 2, {"pile": 1, "top": 5})
    robot.session.table.names[:] = [name, name]
    for place in ("curtain", "result"):
        robot.play_until(place)
        robot.badge.wait(500)
        assert name in shown(robot.badge) and legibility.page_faults(robot.badge) == []


def test_what_was_done_to_a_seat_comes_first_however_much_has_happened_since():
    robot = seated("cinch", ["human"] * 4, {})
    robot.play_until("hand")
    session = robot.session
    screen, first = session.screen, session.game.events.count
    for number in range(5):
        session.game.events.add(0, 0, 200 + number)
    screen.tell = lambda: f"Event {screen.news.a - 200}"
    screen.concerns = lambda seat: screen.news.a == 200 and seat == session.game.to_move()
    screen.draw_summary = lambda: None
    robot.badge.press("B")
    assert session.news.fresh <= first
    assert robot.badge.texts()[-4:-1] == ["Event 0", "Event 3", "Event 4"]


def test_an_answer_in_public_leaves_a_seats_news_for_its_next_curtain():
    robot = seated("cinch", ["human"] * 3, {})
    session = robot.session
    session.screen.asks_in_public = lambda: True
    session.screen.open_hand = lambda: None
    session.screen.press = lambda key: optional.notation("cinch").read_move("pass")
    robot.play_until("question")
    seat = session.game.to_move()
    since = session.match.seen[seat]
    robot.badge.press("UP")
    assert session.match.moves_made == 1 and session.match.seen[seat] == since < session.news.end


@pytest.mark.parametrize("owner", ["mover", "other"])
def test_a_private_result_is_shown_to_its_owner_alone_before_the_badge_moves_on(owner):
    robot = seated("cinch", ["human"] * 3, {})
    robot.play_until("hand")
    session = robot.session
    seat = (session.holder + 2 * (owner == "other")) % 3
    viewers = []
    session.screen.shown_to = lambda: seat
    session.screen.draw_private = lambda: viewers.append(session.view.seat)
    robot.badge.press("A")
    if owner == "other":
        robot.play_until("curtain")
        assert not viewers and session.table.names[seat] in shown(robot.badge)
        robot.confirm()
    robot.badge.keys("A A")
    assert (robot.place, viewers) == ("reveal", [seat])
    robot.confirm()
    assert robot.place == "curtain" and session.view.seat == NOBODY


@every_game
def test_open_hands_have_no_curtain_even_after_a_pause_idleness_or_a_restart(game, tmp_path):
    places, hands = set(), set()
    robot = with_open_hands(game, ["human", "human", "normal"], data=tmp_path)
    robot.badge.on_sleep = lambda badge: places.add(badge.console.place)
    while robot.session.match.moves_made < 25:
        hands.add(robot.session.holder)
        robot.step()
    robot.play_until("hand")
    robot.badge.keys("START B")
    robot.badge.console.pad.idle_ms = 100_000
    robot.badge.keys("500 B")
    assert robot.place == "hand"
    robot = Robot(Badge(tmp_path, on_sleep=lambda badge: places.add(badge.console.place)))
    robot.badge.keys("A")
    robot.play_until("hand")
    assert hands == {NOBODY, 0, 1} and "curtain" not in places


def test_with_open_hands_a_double_tap_does_not_move_for_the_next_person():
    robot = with_open_hands("cinch", ["human"] * 3)
    robot.play_until("hand")
    robot.badge.keys("A A A")
    assert robot.place == "hand" and robot.session.match.moves_made == 1
