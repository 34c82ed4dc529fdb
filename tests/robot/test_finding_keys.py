"""The robot finds the keys for a move on any screen, and leaves no trace of its search."""

import itertools
import random
import shutil
import sys
from array import array

import pytest

from games.flinch.codes import PARK
from handful.game import NO_MOVE
from handful.keys import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from handful.shell import optional
from handful_tools.device import game_names
from handful_tools.robot import Robot, Stuck
from handful_tools.robot.search import shortest_route
from handful_tools.robot.twin import Twin
from handful_tools.sim import Badge
from support import flamboyance as f
from support.badges import seated
from support.outside import TOPPER

# Screens for Cinch, each of which keeps its state in another way.
START = """
from handful import keys, screen

class Screen(screen.Screen):
    def draw_summary(self): pass
    def draw_table(self): self.page.clear()
    def tell(self): return ""
    def open_hand(self):
        self.page.clear()
        self.moves = list(self.legal_moves())
        self.begin()
"""
ODD_SCREENS = {
    "a cursor that is nothing but a box": """
    def begin(self): self.box = self.page.box(0, 0, 5, 5, 1)
    def press(self, key):
        if key == keys.DOWN: self.box.y = (self.box.y + 1) % len(self.moves)
        return self.moves[self.box.y] if key == keys.A else screen.NO_MOVE
    """,
    "a count of presses, so that no state comes twice": """
    def begin(self): self.at = self.presses = 0
    def press(self, key):
        self.presses += 1
        self.at = (self.at + (key == keys.RIGHT)) % len(self.moves)
        return self.moves[self.at] if key == keys.A else screen.NO_MOVE
    """,
    "a second half of the moves behind SELECT": """
    def begin(self): self.at = self.half = 0
    def press(self, key):
        if key == keys.SELECT: self.at, self.half = 0, 1 - self.half
        shown = [m for n, m in enumerate(self.moves) if n % 2 == self.half] or self.moves
        self.at = (self.at + (key == keys.RIGHT)) % len(shown)
        return shown[self.at] if key == keys.A else screen.NO_MOVE
    """,
    "a closure": """
    def begin(self):
        at = 0
        def press(key):
            nonlocal at
            at = (at + (key == keys.LEFT)) % len(self.moves)
            return self.moves[at] if key == keys.A else screen.NO_MOVE
        self.press = press
    """,
    "a list that turns, and SELECT to play": """
    def begin(self): pass
    def press(self, key):
        if key == keys.UP: self.moves.append(self.moves.pop(0))
        return self.moves[0] if key == keys.SELECT else screen.NO_MOVE
    """,
    "a question that starts on no": """
    def begin(self): self.at, self.press = 0, self.pick
    def pick(self, key):
        self.at = (self.at + (key == keys.RIGHT)) % len(self.moves)
        if key == keys.A: self.press, self.yes = self.ask, False
        return screen.NO_MOVE
    def ask(self, key):
        self.yes ^= key == keys.UP
        if key == keys.A and not self.yes: self.press = self.pick
        return self.moves[self.at] if key == keys.A and self.yes else screen.NO_MOVE
    """,
}
ONLY_THE_FIRST = """
    def begin(self): pass
    def press(self, key): return self.moves[0]
"""


def with_screen(body):
    return seated("cinch", ["human"] * 2, files={"games/cinch/screen.py": (START + body).encode()})


def legal(robot):
    """The moves of the open hand. A call is made from another page."""
    game = robot.session.game
    moves = array("H", bytes(2 * game.MOST_MOVES))
    count = game.legal(game.to_move(), moves)
    if robot.session.table.game == "flinch" and not robot.session.match.moves_made:
        begins = [move for move in moves[:count] if move < PARK]  # the badge takes only the 1
        if begins:
            return begins
    return [move for move in moves[:count] if move != robot.session.screen.CALL]


def make(robot, move):
    """Returns the moves that the rules accepted, and how many presses that took."""
    match, made = robot.session.match, []
    apply, before = match.apply, len(robot.badge.timeline)

    def noting(seat, move, *more):
        reason = apply(seat, move, *more)
        made.extend([move] * (not reason))
        return reason

    match.apply = noting
    robot.make(move)
    match.apply = apply
    return made, (len(robot.badge.timeline) - before) // 2


@pytest.mark.parametrize("kind", ["human", "child"])
@pytest.mark.parametrize("game", game_names())
def test_any_legal_move_is_made_in_a_few_presses(game, kind):
    robot = seated(game, [kind] * 3, {})
    write = optional.notation(game).write_move
    dice = random.Random(1)
    for _ in range(30):
        robot.play_until("hand")
        move = dice.choice(legal(robot))
        robot.not_on_offer.clear()
        made, count = make(robot, move)
        assert count <= 14, write(move)
        if made[0] != move:
            assert write(move).startswith("guess") and write(made[0]).startswith("guess")
        assert robot.not_on_offer == [write(move)] * (made[0] != move)


def test_the_shortest_route_is_as_short_as_any():
    robot = seated("flinch", ["human"] * 2, {})
    robot.find_route = shortest_route
    twin, dice = Twin(robot.badge), random.Random(4)
    for _ in range(8):
        robot.play_until("hand")
        move = dice.choice(legal(robot))
        twin.copy(robot.session.screen)
        assert make(robot, move)[1] == fewest_presses(twin, move)


def fewest_presses(twin, move):
    """By trying every key everywhere, breadth first."""
    states, seen = [twin.state()], set()
    for presses in range(1, 15):
        reached = {}
        for state, key in itertools.product(states, (A, B, SELECT, RIGHT, DOWN, UP, LEFT)):
            twin.go_back(state)
            result = twin.press(key)
            if result == move:
                return presses
            if result == NO_MOVE:
                after = twin.state()
                reached[after.identity] = after
        states = [reached[identity] for identity in reached.keys() - seen]
        seen.update(reached)


def test_a_cursor_goes_the_short_way_round():
    for steps in range(4):
        robot = seated("cinch", ["human"] * 2, {})
        robot.play_until("hand")
        robot.make(legal(robot)[-1])  # cinch, after which its bidder names trumps
        robot.play_until("hand")
        move = legal(robot)[(robot.session.screen.hand_page().at + steps) % 4]
        assert make(robot, move) == ([move], min(steps, 4 - steps) + 1)


@pytest.mark.parametrize(("hand", "before", "wanted", "moves"), [
    (list(range(1, 31)), [], "end", 2),
    (list(range(1, 15)), ["end"], "discard 9", 1),
    ([f.REARRANGE], ["use 3"], "put 63", 1),
    ([f.HAWKS], ["use 53"], "name 44", 1),
    ([1, 2, 4, 5, 6, 67], [], "lay 5", 3),
])  # fmt: skip
def test_a_choice_of_many_steps(hand, before, wanted, moves):
    robot = seated("flamboyance", ["human", "human"], {})
    read = optional.notation("flamboyance").read_move
    f.arrange(robot.session.game, [hand, []], top=[60, 61, 62, 63, 65, 66], discard=[44])
    for move in before:
        assert robot.session.make(0, read(move)) == ""
    robot.badge.keys("START B")
    robot.play_until("hand")
    made, _ = make(robot, read(wanted))
    assert (made[0], len(made)) == (read(wanted), moves)


@pytest.mark.parametrize("screen", ODD_SCREENS)
def test_a_screen_of_any_make(screen):
    robot = with_screen(ODD_SCREENS[screen])
    dice = random.Random(2)
    for _ in range(12):
        robot.play_until("hand")
        move = dice.choice(legal(robot))
        assert make(robot, move)[0][0] == move


def test_a_game_that_only_the_badge_has_is_played_to_the_end(tmp_path):
    robot = Robot(Badge(games=[shutil.copytree(TOPPER, tmp_path / "stranger")]))
    robot.set_table("stranger", ["human"] * 2)
    robot.play_to_end()
    assert "games.stranger" not in sys.modules and robot.session.game.winners()


@pytest.mark.parametrize("game", game_names())
def test_it_finds_its_way_from_wherever_the_hand_was_left(game):
    robot = seated(game, ["human"] * 2, {})
    dice = random.Random(3)
    for _ in range(25):
        robot.play_until("hand")
        made = robot.session.match.moves_made
        for key in dice.choices(["A", "SELECT", "LEFT", "UP", "DOWN"], k=3):
            if robot.session.match.moves_made == made:
                robot.confirm(key)
        if robot.session.match.moves_made == made:
            move = dice.choice(legal(robot))
            robot.not_on_offer.clear()
            assert make(robot, move)[0][0] == move or robot.not_on_offer


def test_a_move_that_no_keys_make_is_reported():
    robot = with_screen(ONLY_THE_FIRST)
    robot.play_until("hand")
    with pytest.raises(Stuck, match="no keys make 'bid cinch'"):
        robot.make(legal(robot)[-1])
    assert robot.session.match.moves_made == 0


def test_what_a_test_has_put_on_the_page_sees_only_real_presses():
    robot = seated("flamboyance", ["human"] * 2, {})
    robot.play_until("hand")
    page, cleared = robot.session.page, []
    clear = page.clear
    page.clear = lambda *ground: (cleared.append(ground), clear(*ground))
    twin = Twin(robot.badge)
    twin.copy(robot.session.screen)
    body = page.body
    twin.press(SELECT)
    assert not cleared and page.body is body
    robot.confirm("SELECT")
    assert cleared


@pytest.mark.parametrize("game", game_names())
def test_the_same_buttons_alone_leave_another_badge_just_the_same(game):
    robot = seated(game, ["human"] * 2, {}, log_frames=True)
    while robot.session.match.moves_made < 40:
        robot.step()
    first, second = robot.badge, Badge(log_frames=True)
    for at, button, down in first.timeline:
        second.wait(at - second.now)
        second.hold(button) if down else second.release(button)
    second.wait(first.now - second.now)
    assert [each.layers for each in first.frames] == [each.layers for each in second.frames]
    assert first.drive.files == second.drive.files
    assert {*first.modules} == {*second.modules}
