"""The lessons, followed to the letter by someone who can only read the display."""

import re
from pathlib import Path

import pytest

from handful.page import wrap
from handful_tools.device import game_names
from support import legibility
from support.badges import shown
from support.learner import Learner

TESTS = Path(__file__).parents[1]
FIVE_MINUTES_MS = 300_000
RULES = {
    "flinch": ("hold a 1, you must", "wrong call costs", "You draw", "finished pile", "End parks"),
    "cinch": ("called trumps", "Value your best suit", "pass", "lone ace", "loses 11"),
    "flamboyance": ("only seven", "cannot be discarded", "protected", "gorillas", "Hawks"),
}

every_game = pytest.mark.parametrize("game", game_names())


def script(game):
    return (TESTS.parent / "games" / game / "lesson.txt").read_text().splitlines()


@every_game
def test_doing_what_each_card_says_wins_within_five_minutes(game):
    learner = Learner(game)
    began = learner.badge.now
    learner.read_until("for the menu")
    assert learner.robot.session.game.winners() & 1
    assert learner.badge.now - began + learner.reading_ms <= FIVE_MINUTES_MS
    seen = [text for text, _ in learner.cards]
    written = [line[2:] for line in script(game) if line.startswith((">", "!"))]
    assert [text for text in seen if text in written] == written
    assert [rule for rule in RULES[game] if rule not in " ".join(seen)] == []


@every_game
def test_each_task_can_be_done_from_wherever_the_cursor_has_strayed(game):
    counted = r"(?<!with )(?<!LEFT and )\b(LEFT|RIGHT|UP|DOWN)\b"
    assert [line for line in script(game) if re.search(counted, line)] == []
    learner = Learner(game, stray=("LEFT", "LEFT"))
    learner.read_until("for the menu")


@every_game
def test_no_card_cuts_through_a_line_of_text(game):
    learner = Learner(game)
    learner.read_until("for the menu")
    assert [(card[:30], cut) for card, frame in learner.cards if (cut := lines_cut(frame))] == []


def lines_cut(frame):
    """The texts whose letters show partly, beneath the edge of the card in front."""
    last = max(at for at, layer in enumerate(frame.layers) if layer.pixels is None)
    _, top, _, bottom = frame.layers[last].box
    cut = []
    for layer in frame.layers[:last]:
        if layer.text and layer.text.strip():
            rows = layer.y + (legibility._colours(layer) >= 0).any(axis=1).nonzero()[0]
            hidden = [top <= y < bottom for y in rows]
            cut += [layer.text.strip()] * (any(hidden) and not all(hidden))
    return cut


def test_a_task_makes_way_for_a_warning_until_the_next_press():
    learner = Learner("flinch")
    learner.read_until("you must play it")
    screen, task = learner.robot.session.screen, learner.card()
    press = screen.press
    screen.press = lambda key: screen.page.say("Careful!") or -1
    learner.badge.keys("A 10000")
    assert learner.card() == "Careful!"
    screen.press = lambda key: setattr(screen, "keep_clear", True) or -1
    learner.badge.keys("A")
    assert learner.card() == ""
    screen.press, screen.keep_clear = press, False
    learner.badge.keys("LEFT")
    assert learner.card() == task


def test_a_lesson_can_teach_the_curtain():
    lines = script("cinch")
    first_task = next(at for at, line in enumerate(lines) if "hand worth" in line)
    lines.insert(first_task, "! This hides your hand.")
    learner = Learner("cinch", files={"games/cinch/lesson.txt": "\n".join(lines).encode()})
    learner.read_until("This hides")
    learner.badge.keys("A A")
    assert learner.robot.place == "curtain" and learner.card() == "This hides your hand."
    learner.robot.confirm()
    assert learner.robot.session.holder == 0 and "This hides" not in learner.card()


def test_a_lesson_and_help_saved_by_notepad_read_the_same():
    folder = TESTS.parent / "games/cinch"
    files = {
        f"games/cinch/{name}": (folder / name).read_text().replace("\n", "\r\n").encode("utf-8-sig")
        for name in ("lesson.txt", "help.txt")
    }
    pages = []
    for learner in (Learner("cinch"), Learner("cinch", files=files)):
        learner.read_until("Welcome")
        learner.badge.press("START")
        learner.robot.choose("Rules")
        topics = []
        for _ in range(12):
            learner.badge.press("RIGHT")
            topics.append(learner.badge.texts())
        pages.append(topics)
    assert pages[0] == pages[1]


def test_a_lesson_in_another_encoding_names_its_line_and_the_cure():
    lesson = (script("cinch")[0] + "\n> It’s fun.\n").encode("cp1252")
    learner = Learner("cinch", files={"games/cinch/lesson.txt": lesson})
    assert "line 2, which must be saved as UTF-8" in shown(learner.badge)


def test_a_reply_shows_over_the_choice_that_it_judges():
    learner = Learner("cinch")
    learner.read_until("this hand worth")
    learner.badge.keys("RIGHT RIGHT")
    cards = learner.badge.console.page._notice
    chosen = learner.badge.layers()[1 : -len(cards)]
    learner.badge.keys("A")
    assert learner.card().startswith("Too bold")
    below = [layer for layer in learner.badge.layers()[: -len(cards)] if layer.y < 117]
    assert below[1:] == [layer for layer in chosen if layer.y < 117]


def test_cinch_says_what_trumps_are_before_it_uses_the_word():
    assert "beats all others" in next(line for line in script("cinch") if "trump" in line)


@every_game
def test_no_card_covers_what_it_points_at(game):
    lines = script(game)
    framed = 0
    for text, place in zip(lines, lines[1:]):
        if place.startswith("@") and len(place.split()) == 6:
            top, _, y, _, height = map(int, place.split()[1:])
            bottom = top + 10 * len(wrap(text[2:])) + 1
            assert bottom <= 117 and (bottom <= y or y + height <= top), text
            framed += 1
    assert framed > 8


def test_what_a_card_means_is_framed():
    learner = Learner("flinch")
    learner.read_until("you must play it")
    coral = learner.badge.load("handful.theme").RGB[learner.badge.load("handful.theme").CORAL]
    edges = [layer for layer in learner.badge.layers() if layer.colours == (coral,)]
    assert len(edges) == 4 and min(edge.x for edge in edges) == 68


def test_a_second_press_does_not_lose_the_next_card():
    learner = Learner("cinch")
    learner.read_until("Welcome")
    learner.robot.confirm()
    for key in ("A", "A", "B", "LEFT"):
        learner.badge.wait(200)
        learner.badge.press(key)
    assert learner.card().startswith("But one suit")


@pytest.mark.parametrize(
    "keys", ["DOWN LEFT A UP A DOWN", "SELECT SELECT", "START B", "B HOLD", "100000 A HOLD"]
)
def test_a_task_outlasts_a_detour_and_its_buttons_still_work(keys):
    learner = Learner("flinch")
    learner.read_until("you must play it")
    task = learner.card()
    learner.badge.keys(keys)
    assert learner.card() == task
    learner.step()
    assert learner.robot.session.match.moves_made == 1


@pytest.mark.parametrize(
    ("weak", "strong", "replies"),
    [
        ("A", "RIGHT RIGHT RIGHT A UP", ("Right.", "Bold, and sound")),
        ("RIGHT RIGHT A", "A", ("Too bold", "Too shy")),
    ],
)
def test_the_learner_chooses_bids_and_is_told_about_them(weak, strong, replies):
    learner = Learner("cinch")
    for question, keys, reply in zip(
        ("this hand worth", "Cinch is the bid"), (weak, strong), replies
    ):
        learner.read_until(question)
        learner.badge.keys(keys)
        assert learner.card().startswith(reply)
    learner.read_until("Now play a round")
    learner.badge.keys("A")
    assert "Too shy: the ace is High" in shown(learner.badge)
