"""The kit's cursor, hand and screen, by the buttons."""

import pytest

from handful import icons
from handful.cardgame import with_target
from handful.cursor import move_cursor
from handful.keys import DOWN, LEFT, RIGHT, UP
from handful.notation import Notation
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from support import legibility
from support.badges import LONG_NAMES, shown

HAND_Y = 93


def test_the_cursor_wraps_and_skips():
    assert [move_cursor(0, key, 70) for key in (LEFT, UP, RIGHT, DOWN)] == [69, 69, 1, 1]
    assert move_cursor(1, RIGHT, 5, 0b10010) == move_cursor(1, LEFT, 5, 0b10010) == 4
    assert move_cursor(2, RIGHT, 5, 0) == 2


def opened(players=2, drawn=0, naming=False):
    """The first seat's hand, once it has drawn more cards."""
    robot = Robot(Badge())
    robot.set_table("shedder", ["human"] * players, {}, LONG_NAMES[:players])
    game = robot.session.game
    game.stock.deal(game.hands[0], drawn)
    game.naming = naming
    robot.play_until("hand")
    robot.badge.wait(700)
    return robot, robot.badge, game


def test_every_card_of_a_large_hand_is_reached_and_a_wrong_one_is_refused(shedder):
    robot, badge, game = opened(drawn=15)
    hand = list(game.hands[0])
    badge.keys("UP DOWN")
    pictures = set()
    for card in hand:
        pictures.add(badge.image().tobytes())
        assert legibility.page_faults(badge) == []
        if game.refusal(0, card):
            badge.press("A")
            assert "Follow the suit or the rank" in shown(badge)
        badge.press("RIGHT")
    assert len(pictures) == 20
    last = max(card for card in hand if not game.refusal(0, card))
    badge.keys("LEFT " * (20 - hand.index(last)) + "A")
    assert (game.discards.top(), robot.session.match.moves_made) == (last, 1)


@pytest.mark.parametrize("players", [2, 5, 8])
def test_other_moves_are_buttons_and_the_cursor_starts_on_a_legal_one(shedder, players):
    _, badge, game = opened(players, naming=True)
    assert legibility.page_faults(badge) == [] and "Draw" not in shown(badge)
    badge.keys("RIGHT RIGHT A 300")
    assert (game.suit, game.turn) == (2, 1)


def test_buttons_too_wide_for_a_row_show_one_at_a_time(variant):
    rules = (
        "from handful.cardgame import CardGame\n"
        "class Rules(CardGame):\n"
        "    OTHER_MOVES = {64 + n: f'Wager {n} points' for n in range(3)}\n"
    )
    screen = "from handful.cardscreen import CardScreen as Screen\n"
    about = "TITLE = 'Wagers'\nPLAYERS = range(2, 3)\n"
    folder = variant({"rules.py": rules, "screen.py": screen, "about.py": about})
    robot = Robot(Badge())
    robot.set_table(folder.name, ["human", "easy"])
    robot.play_until("hand")
    robot.badge.keys("UP RIGHT")
    assert [text[1:-1] for text in robot.badge.texts() if "Wager" in text] == ["Wager 1 points"]
    assert legibility.page_faults(robot.badge) == []


@pytest.mark.parametrize("naming", [False, True])
def test_a_hint_puts_the_cursor_on_its_card_or_button(shedder, naming):
    robot, badge, _ = opened(drawn=15, naming=naming)
    session = robot.session
    legal = session.screen.legal_moves()
    badge.press("B")
    session.move = legal[-1]
    session.advice = session.screen.phrase(session.move)
    kept = []
    session.keep = lambda seat, move: kept.append(move)
    badge.keys("HOLD A")
    assert kept == [legal[-1]] != legal[:1]


def bottom_line(badge):
    return badge.console.page.hinted


def test_thirteen_cards_show_whole_and_more_scroll(shedder):
    def faces_shown(drawn):
        layers = opened(drawn=drawn)[1].layers()
        rows = [layer for layer in layers if layer.y in (HAND_Y, HAND_Y + 2) and layer.tiles]
        return sum(tile > 0 for row in rows for tile in row.tiles[: row.columns])

    assert [faces_shown(drawn) for drawn in (4, 8, 9)] == [9, 13, 12]


def test_the_bottom_line_says_what_a_does_wherever_the_cursor_is(shedder):
    _, badge, game = opened(drawn=5)
    badge.keys("UP")
    assert "A draw" in bottom_line(badge)
    badge.keys("DOWN")
    for card in game.hands[0]:
        assert ("A why not?" if game.refusal(0, card) else "A play") in bottom_line(badge)
        badge.press("RIGHT")


def at_a_hand(variant, rules, screen, players):
    """A game in which every move adds itself to `made`, and nothing else."""
    files = {
        "about.py": "TITLE = 'Try'\nPLAYERS = range(2, 9)\n",
        "rules.py": "from handful.cardgame import *\nclass Rules(CardGame):\n    made = []\n"
        "    def perform(self, seat, move): self.made.append(move)\n" + rules,
        "screen.py": "from handful.cardscreen import CardScreen\nclass Screen(CardScreen):\n"
        + screen,
    }
    name = variant(files).name
    robot = Robot(Badge())
    robot.set_table(name, ["human"] * players, {}, LONG_NAMES[:players])
    robot.play_until("hand")
    return robot, robot.session.game


def test_marked_cards_can_be_taken_back_and_are_played_only_together(variant):
    refuses = "    def objection(self, seat, move): return 'No' * (move == self.hands[0][1])\n"
    robot, game = at_a_hand(variant, refuses, "    cards_to_mark = lambda self: 2\n", 2)
    robot.badge.keys("A A A RIGHT A")
    assert "No" in robot.badge.texts()
    robot.badge.keys("RIGHT A")
    assert (bottom_line(robot.badge), game.made) == ("A play these  B back", [])
    assert legibility.page_faults(robot.badge) == []
    robot.badge.keys("B LEFT LEFT LEFT A A 100")
    assert game.made == [game.hands[0][0], game.hands[0][4]]


TARGETS = (
    "    TARGETED = (64,)\n    OTHER_MOVES = {64: 'Rob'}\n"
    "    def objection(self, seat, move): return 'Safe' * (target_of(move) == 2)\n"
)


@pytest.mark.parametrize(("players", "keys", "target"), [(3, "", 1), (8, "RIGHT A", 3)])
def test_only_allowed_players_are_offered_and_nobody_picks_from_one(variant, players, keys, target):
    robot, game = at_a_hand(variant, TARGETS, "    pass\n", players)
    robot.badge.keys("UP A")
    assert legibility.page_faults(robot.badge) == []
    robot.badge.keys(keys + " 100")
    assert game.made == [with_target(64, target)]
    notation = Notation(type(game))
    assert notation.write_move(game.made[0]) == f"rob at {target + 1}"
    assert notation.read_move(f"rob at {target + 1}") == game.made[0]
    for text in ("rob at 0", "rob at 9", "play 2c at 1", "rob at 1 at 2"):
        with pytest.raises(ValueError):
            notation.read_move(text)


def test_the_final_scores_show_however_many_share_the_win(variant):
    rules = (
        "from handful.cardgame import CardGame\n"
        "class Rules(CardGame):\n"
        "    def perform(self, seat, move):\n"
        "        self.events.add(0, seat, move)\n"
        "        self.win_by([7, 7, 0, 7])\n"
    )
    screen = (
        "from handful.cardscreen import CardScreen\n"
        "class Screen(CardScreen):\n"
        "    SHEET_EVENT = 0\n"
        "    score_columns = lambda self: [('Hand', ['twelve signs'] * 4), ('Total', [-999] * 4)]\n"
    )
    about = "TITLE = 'Ties'\nPLAYERS = range(4, 5)\n"
    name = variant({"rules.py": rules, "screen.py": screen, "about.py": about}).name
    robot = Robot(Badge())
    robot.set_table(name, ["human"] * 4, {}, LONG_NAMES[:4])
    robot.play_until("study")
    assert str(len(robot.session.game.stock)) not in robot.badge.texts()  # the next round's table
    robot.play_until("result")
    robot.badge.wait(1000)
    text = "\n".join(robot.badge.texts())
    assert (text.count("-999"), text.count(icons.CROWN)) == (4, 3)
    assert legibility.page_faults(robot.badge) == []


@pytest.mark.parametrize("players", [2, 8])
def test_no_notice_at_the_top_cuts_a_line_of_the_seats(shedder, players):
    lines = [layer.y for layer in opened(players)[1].layers() if layer.text and layer.y < 51]
    assert len(lines) > 2 * players and {y % 10 for y in lines} == {1}
