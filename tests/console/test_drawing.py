"""Only what has changed is sent, and the picture is the one that drawing afresh would give."""

import itertools
import random

import pytest

from handful import theme
from handful_tools.device import game_names
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from handful_tools.sim.areas import overlap
from handful_tools.sim.raster import raster
from support.badges import fullest, seated

every_game = pytest.mark.parametrize("game", game_names())
SCREEN = 160 * 128
LETTER = 6 * 9
ANSWER = (0, 115, 160, 117)  # the line that answers a move


class Easel:
    """A page on a badge that is doing nothing else."""

    def __init__(self):
        self.badge = Badge()
        self.page = self.badge.console.page

    def show(self, *lines):
        if lines:
            self.page.clear()
        for line in lines:
            self.page.text(*line)
        self.page.show(self.badge.display)
        return self.badge.frame


def test_the_same_page_again_sends_nothing_and_a_new_letter_sends_that_letter():
    easel = Easel()
    assert easel.show((2, 20, "Ann 12"), (2, 90, "Bo 3")).sent == SCREEN
    assert easel.show((2, 20, "Ann 12"), (2, 90, "Bo 3")).sent == 0
    assert easel.show((2, 20, "Ann 13"), (2, 90, "Bo 3")).sent == LETTER
    assert easel.show((2, 20, "Ann"), (2, 90, "Bo 3")).sent == 2 * LETTER


def test_layers_that_leave_send_their_own_areas_and_only_once():
    easel = Easel()
    easel.show((2, 20, "top"), (2, 50, "middle"), (130, 100, "end"))
    easel.page.box(100, 20, 10, 10, theme.GOLD)
    assert easel.show().sent == 100
    assert easel.show((2, 50, "middle")).sent == 6 * LETTER + 100
    assert easel.show().sent == 0


def test_a_page_with_little_of_the_last_is_sent_once():
    easel = Easel()
    easel.show(*[(2, 12 + 10 * row, "x" * 26) for row in range(10)])
    assert easel.show(*[(3, 12 + 10 * row, "y" * 26) for row in range(10)]).areas == (
        (0, 0, 160, 128),
    )


def scribble(badge, dice):
    """A page of things at few places, so that many meet a layer of the last page."""
    page, group = badge.console.page, badge.load("displayio").Group
    page.clear(dice.choice([theme.FELT] * 9 + [theme.PLUM]))

    def draw(_=None):
        x, y, size = dice.choice((2, 40)), dice.choice((20, 24, 60)), dice.choice((1, 3))
        colour = dice.choice((theme.GOLD, theme.RED))
        return dice.choice(
            [
                lambda: page.text(x, y, "".join(dice.choices("ab", k=size)), colour),
                lambda: page.box(x, y, 9 * size, 9, colour),
                lambda: page.row(page.font, page.ink(colour), x, y, size, 65),
                lambda: page.tiles(page.font, page.ink(colour), x, y, b"cd" * size, 2),
            ]
        )()

    def erase():
        mark = page.mark()
        draw()
        page.erase_to(mark)

    def regroup():
        draw()
        doubled = group(scale=2)
        doubled.append(page.body.pop())
        page.body.append(doubled)

    def flip():
        page.tiles(page.font, page.ink(theme.GOLD), 2, 20, b"p").flip_x = True

    others = [
        erase,
        regroup,
        flip,
        lambda: page.headline(30, "Hi"),
        lambda: setattr(draw(), "hidden", True),
        lambda: setattr(draw(), "x", 40),
    ]
    for _ in range(dice.randrange(8)):
        dice.choice([draw] * 20 + others)()


def test_any_page_looks_as_if_it_were_the_first():
    keeping, afresh = Easel(), Easel()
    sent = []
    for seed in range(600):
        afresh.page.clear()
        afresh.page.forget()
        for easel in (keeping, afresh):
            scribble(easel.badge, random.Random(seed))
        if seed % 5:  # the others are drawn over before they show
            assert raster(keeping.show()) == raster(afresh.show()), seed
            sent.append(keeping.badge.frame.sent)
    assert sum(pixels < SCREEN for pixels in sent) > 100


def played(game, steps, **badge):
    """Each refresh of some play by two people and bots, with the page that it belongs to."""
    robot = seated(game, fullest(game, 2), log_frames=True, **badge)
    found = [("", robot.badge.frame)]

    def note(badge):
        for frame in badge.frames:
            answers = frame.layers[-1].box == ANSWER
            found.append((found[-1][0] if answers else badge.console.place, frame))
        badge.frames.clear()

    robot.badge.frames.clear()
    robot.badge.on_sleep = note
    for _ in range(steps):
        if robot.place != "result":
            robot.step()
    return found


@every_game
def test_no_refresh_sends_the_picture_that_is_there(game):
    pictures = [(place, frame.areas, raster(frame)) for place, frame in played(game, 60)]
    pairs = itertools.pairwise(pictures)
    assert [new[:2] for old, new in pairs if new[1] and old[2] == new[2]] == []


@every_game
def test_the_page_after_a_hand_is_sent_whole_whatever_the_hand_held(game):
    pairs = itertools.pairwise(played(game, 60))
    assert {new.sent for (was, _), (now, new) in pairs if was == "hand" != now} == {SCREEN}


@every_game
def test_a_move_is_answered_before_it_is_saved_by_a_line_that_tells_nothing(game):
    robot = seated(game, ["human", "human"])
    badge, recorder = robot.badge, robot.session.recorder
    commit, answers = recorder.commit, []

    def watched(again=False):
        if robot.place == "hand" and not again:
            answers.append((badge.frame.layers[-1].box, badge.frame.layers[-1].colour))
        commit(again)

    recorder.commit = watched
    for _ in range(30):
        robot.step()
    assert set(answers) == {(ANSWER, theme.RGB[theme.GOLD])}


def test_a_picosystem_sends_its_border_only_once():
    badge = Badge(board="picosystem", log_frames=True)
    robot = Robot(badge)
    robot.set_table("cinch", ["human", "human", "easy"])
    badge.frames.clear()  # after the first page of the game's run
    for _ in range(20):
        robot.step()
    page = (40, 56, 200, 184)
    areas = {area for frame in badge.frames for area in frame.areas}
    assert page in areas
    assert all(overlap(area, page) == area for area in areas)
