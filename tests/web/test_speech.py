"""What a screen reader is given, and what it can do."""

import re
import time

import pytest

from handful_tools.robot import Robot
from handful_tools.sim import Badge
from support.web import SEED, transcript, wait_until_on

CARD = re.compile(r"\w+ of (?:clubs|diamonds|spades|hearts)")
RANKS = [*map(str, range(11)), "jack", "queen", "king", "ace"]
SUITS = ("clubs", "diamonds", "spades", "hearts")
WORDS = "document.getElementById('badge').outerHTML"


def click(page, name):
    """A click with no pointer before it, as a screen reader sends."""
    page.get_by_role("button", name=name, exact=True).dispatch_event("click")


def news(twins):
    twins.follow()
    twins.badge.wait(200)
    twins.follow()
    return twins.page.text_content("[aria-live]")


def test_a_click_presses_once_and_only_the_change_is_announced(visit):
    twins = visit()
    page = twins.page
    assert "Flinch" in news(twins)
    assert "Selected: Cinch" in page.get_by_role("region", name="The display").aria_snapshot()
    click(page, "Down")
    twins.badge.press("DOWN")
    twins.badge.timeline.clear()
    assert news(twins) == "Selected: Flamboyance"
    page.get_by_role("button", name="Down").click()  # a mouse sends a pointer, and then a click
    twins.badge.press("DOWN")
    twins.badge.timeline.clear()
    assert news(twins) == "Selected: Flinch"


def test_only_the_open_hands_cards_are_in_the_page(visit):
    twins = visit()
    page = twins.page
    twins.deal(("human", "human"), "cinch")
    for _ in range(2):
        hand = twins.robot.session.screen.view.hand
        names = [f"{RANKS[card & 15]} of {SUITS[card >> 4]}" for card in hand if card]
        assert sorted(CARD.findall(news(twins))) == sorted(names) != []
        assert set(CARD.findall(page.evaluate(WORDS))) == set(names)
        twins.robot.step()
        twins.follow()
        assert CARD.findall(page.evaluate(WORDS)) == []
        twins.robot.play_until("curtain")
        assert "Pass to" in news(twins)
        curtain = transcript(page)
        twins.badge.hold("A")
        twins.badge.wait(300)
        twins.catch_up()
        assert transcript(page) == curtain  # the growing bar is not taken for a cursor
        twins.badge.release("A")
        twins.badge.wait(2000)
        twins.robot.play_until("hand")


def test_flinchs_cards_are_read_with_their_piles(visit):
    twins = visit()
    twins.deal()
    game = twins.robot.session.game
    spoken = " / ".join(transcript(twins.page))
    hand = re.findall(r"\d+", spoken.partition("hand:")[2].partition("/")[0])
    assert hand == [str(card) for card in game.hands[0]]
    assert "reserves: empty 5 times" in spoken and len(re.findall(r"flinch pile: \d", spoken)) == 2


def test_flamboyances_cards_are_read_with_their_colours(visit):
    twins = visit()
    twins.deal(game="flamboyance")
    strip = next(line for line in transcript(twins.page) if "end of turn" in line)
    cards = re.sub(r" \(.*?\)", "", strip).split(", ")[:-1]
    assert len(cards) == 5 and strip.count("selected") == 1
    assert all(re.match("red|orange|yellow|green|blue|purple|rainbow", card) for card in cards)
    twins.badge.press("RIGHT")
    assert cards[1] + " selected" in re.sub(r" \(.*?\)", "", news(twins))


@pytest.mark.slow
def test_a_whole_game_on_the_real_clock_by_clicks_and_words_alone(new_context, address, tmp_path):
    options = {"target": 1, "draw": False, "stick_dealer": True}
    robot = Robot(Badge(tmp_path, SEED))
    robot.set_table("cinch", ["human", "human"], options)
    robot.play_until("curtain")
    page = new_context().new_page()
    errors = []
    page.on("pageerror", errors.append)
    page.goto(address)
    wait_until_on(page)
    click(page, "Saves and install")
    page.set_input_files("#chooser", tmp_path / "saves/handful.sav")
    click(page, "Replace mine")
    cards_heard = set()
    give_up_at = time.monotonic() + 600  # only so that a page that is stuck cannot hang the tests
    while "rematch" not in (said := transcript(page))[-1]:
        assert time.monotonic() < give_up_at and errors == [], said
        cards_heard.update(CARD.findall(page.text_content("[aria-live]")))
        if "Hold A" in said[-1]:
            click(page, "Hold A")
            page.wait_for_timeout(900)
        else:
            click(page, "A" if "A " in said[-1] else "Right")
            page.wait_for_timeout(250)
    assert len(cards_heard) >= 12 and "win" in said[0].lower()
