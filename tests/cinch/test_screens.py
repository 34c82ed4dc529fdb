"""Cinch by its buttons."""

import re

import pytest

from games.cinch import notation, rules, scoring
from handful import icons
from handful.faces import card_name
from handful.play.roster import Roster
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from support import legibility
from support.badges import LONG_NAMES, shown
from support.cinch import PITCH, Deal
from support.learner import Learner


def seated(levels, seed=1, **options):
    badge = Badge(seed=seed)
    robot = Robot(badge)
    robot.set_table("cinch", levels, options)
    return badge, robot


def hands(robot, until="result"):
    """Yield the view at each open hand, then make the robot's move."""
    while robot.place != until:
        if robot.place == "hand":
            robot.badge.wait(700)
            yield robot.session.view
        robot.step()


@pytest.mark.parametrize(
    "options", [{}, {"stick_dealer": True, "min_bid": 2, "trump_anytime": True}, PITCH]
)
def test_the_cursor_visits_the_legal_moves_and_no_others(options):
    badge, robot = seated(["human"] * 2, target=5, **options)
    for view in hands(robot):
        game, hand = robot.session.game, robot.session.screen.hand_page()
        visited = set()
        for _ in range(rules.DEALT):
            visited.add(hand.moves[hand.at])
            badge.press("RIGHT")
        assert visited == {move for move in range(256) if not game.refusal(view.seat, move)}


def test_four_humans_hand_over_in_two_presses():
    badge, robot = seated(["human"] * 4)
    view = next(view for view in hands(robot) if view.phase == rules.PLAY)
    for _ in range(19):
        made = robot.session.match.moves_made
        robot.confirm()
        assert robot.session.match.moves_made == made + 1
        badge.wait(3000)  # whoever wins their own trick watches it go, and keeps the badge
        if robot.place == "curtain":
            robot.confirm()
        assert robot.place == "hand"
    assert view.tricks == 4
    robot.confirm()
    badge.wait(10_000)  # the last trick needs nobody
    assert robot.place == "study"


def test_the_table_is_in_sight_and_the_refill_is_shown():
    badge, robot = seated(["human"] * 5, seed=3)
    refills = 0
    for view in hands(robot, "study"):
        if view.phase == rules.PLAY:
            names = robot.session.table.names
            text = " ".join(badge.texts())
            assert f"{names[view.bidder]} bid {view.bid} in " in text
            assert f"{names[view.leader]} led" in text or "lead" in text
            if not view.tricks:
                refills += 1
                thrown = [card for card in view.dealt if card >> 4 != view.trumps]
                assert all(card_name(card) in text for card in thrown)
    assert refills == 5


def test_select_shows_the_last_trick_and_any_button_returns_without_playing():
    badge, robot = seated(["human", "normal", "normal"])
    next(view for view in hands(robot) if view.tricks)
    before, made = badge.image(), robot.session.match.moves_made
    badge.press("SELECT")
    assert any("Last trick" in text for text in badge.texts())
    badge.press("A")
    assert (badge.image(), robot.session.match.moves_made) == (before, made)


def test_the_bids_stop_at_pass_and_a_cinch_shows_its_stake_first():
    badge, robot = seated(["human"] * 2)
    robot.play_until("hand")
    hand = robot.session.screen.hand_page()
    badge.keys("LEFT LEFT")
    assert hand.moves[hand.at] == scoring.PASS
    badge.keys("RIGHT " * 7 + "A")
    badge.press("A")  # a double tap
    assert "lose 11" in shown(badge) and legibility.page_faults(badge) == []
    badge.keys("B")
    assert (robot.place, robot.session.match.moves_made) == ("hand", 0)
    badge.keys("A UP")
    assert robot.session.match.moves_made == 1
    assert "Cinch bid!" in badge.texts()


def test_a_makes_the_hinted_move_and_the_hint_covers_no_card():
    badge, robot = seated(["human"] * 4)
    session = robot.session
    applied, make = [], session.make
    session.make = lambda seat, move, *more: applied.append(move) or make(seat, move, *more)
    while len(applied) < 11:
        robot.play_until("hand")
        badge.press("START")
        robot.choose("Hint")
        while robot.place != "hand":
            robot.confirm() if robot.place == "curtain" else badge.wait(100)
        box = session.page._notice[0]
        if session.view.phase == rules.PLAY:
            cards = [layer for layer in badge.layers() if layer.tile_size == (17, 11)]
            assert min(layer.y for layer in cards) >= box.y + box.height
        assert box.y + box.height <= 76  # the bids, the suits and the hand are below
        hinted = session.move
        badge.keys("A")
        assert applied[-1] == hinted


@pytest.mark.parametrize("players", [3, 4])
def test_tricks_won_and_captures_agree_with_the_cards_played(players):
    badge, robot = seated(["human"] * players)
    view = next(view for view in hands(robot) if view.tricks == 4)
    news, names = robot.session.news, robot.session.table.names
    won, captured, trick = [0] * players, [[] for _ in range(view.sides)], []
    for number in range(news.end):
        news.read(number)
        if news.kind == rules.PLAYED:
            trick.append(news.a)
        elif news.kind == rules.TOOK:
            won[news.seat] += 1
            captured[news.seat % view.sides] += trick
            trick = []
    ticks = re.findall(icons.TICK + r"(\d)", shown(badge))
    assert ticks == [str(count) for count in won if count]
    badge.press("DOWN")
    page = " ".join(shown(badge).split())
    sides = [names[side :: view.sides] for side in range(view.sides)]
    trumps = sorted(
        (card, side)
        for side, cards in enumerate(captured)
        for card in cards
        if card >> 4 == view.trumps
    )
    high, low = (" ".join(sides[trumps[end][1]]) for end in (-1, 0))
    assert f"High {high} Low {low} Jack" in page
    for side, cards in enumerate(captured):
        count = sum(scoring.COUNTS[card & 15] for card in cards)
        assert f"{'+'.join(sides[side])} {count} {sum(won[side :: view.sides])}" in page


def test_at_the_score_sheet_what_happened_has_every_card_of_the_round():
    badge, robot = seated(["human"] * 5)
    robot.play_until("study")
    badge.press("START")
    robot.choose("What happened")
    lines = []
    while robot.place == "reader":
        lines += badge.texts()
        badge.press("A")
    assert [sum(word in line for line in lines) for word in (" drew ", " played ")] == [5, 30]


def cards_by_place(badge):
    """The tiles of each card on the table, by its place."""
    cards = [layer for layer in badge.layers() if layer.tile_size == (17, 11) and layer.y < 76]
    return {(card.x, card.y): card.tiles for card in cards if len(card.tiles) == 2}


@pytest.mark.parametrize("players", [2, 4, 5])
def test_the_score_sheet_leads_back_to_the_last_trick(players):
    badge, robot = seated(["human"] * players)
    played = []

    def note(_):
        if "The last trick" in badge.texts():
            played.append(cards_by_place(badge))

    badge.on_sleep = note
    robot.play_until("study")
    badge.on_sleep = None
    badge.wait(700)
    sheet = badge.image()
    assert icons.UP + "last trick" in badge.texts()
    badge.press("UP")
    assert cards_by_place(badge) == played[-1] and len(played[-1]) == players
    assert "took it with" in shown(badge) and legibility.page_faults(badge) == []
    badge.press("DOWN")
    assert badge.image() == sheet


@pytest.mark.parametrize("score", [0, 12, -11, -999])
def test_the_bidder_keeps_the_star_whatever_the_score(score):
    badge, robot = at_a_stacked_deal(["", "AH KH QH JH TH 2H"], [score, score], **PITCH)
    make(robot, "bid 2, pass, trump H, play AH")
    robot.step()
    marks = icons.STAR + icons.CROWN + (icons.TICK + "1") * (score >= 0)
    make(robot, "play KH")
    assert marks in badge.texts()


@pytest.mark.parametrize("options", [{}, PITCH])
def test_a_game_of_pitch_says_so_in_public_and_in_the_hand(options):
    for levels, place in ((["human", "normal"], "watch"), (["human", "human"], "hand")):
        badge, robot = seated(levels, **options)
        robot.play_until(place)
        assert ("Pitch" in badge.texts()) == bool(options)


def test_the_lesson_ends_on_a_score_sheet_that_explains_the_round():
    badge = Badge(seed=1)
    robot = Robot(badge)
    robot.open_game("cinch")
    robot.choose("Learn")
    robot.play_until("study")
    words = " ".join(" ".join(badge.texts()).split())
    assert "Rookie bid 3, took 4: made" in words
    assert "Rookie+Dot 25 +4 4" in words
    assert "Chip+Bolt 2 +0 0" in words
    robot.play_to_end()
    assert robot.session.game.winners() == 0b0101


@pytest.mark.parametrize(
    ("keys", "reply"), [("A", "Too shy"), ("RIGHT A", "Right."), ("RIGHT RIGHT A", "Too bold")]
)
def test_the_lesson_judges_a_bid_on_a_lone_ace_as_the_hard_bot_would(keys, reply):
    learner = Learner("cinch")
    learner.read_until("with a lone ace")
    bot = Roster("cinch", learner.robot.session.game).brief("hard", 0, 0, 0)
    list(bot.think())
    assert (bot.move, bot.reason) == (2, "Made 83% of the time")
    learner.badge.keys(keys)
    assert learner.card().startswith(reply)


def worst_round(players, options):
    """Yield the badge at each page of a round: long names, the lowest scores, cinch and a drop."""
    badge = Badge(seed=1)
    robot = Robot(badge)
    robot.set_table("cinch", ["human"] * players, options | {"target": 999}, LONG_NAMES)
    hands = ["TC TS TH 2C 3C 4C 5C 6C 7C", "AD KD QD JD TD 9D 3D 2D"] + [""] * (players - 2)
    if options == PITCH:
        hands[:2] = "TC TS TH 4D 5D 6C", "AD KD QD JD TD 2D"
    deal = Deal(hands, scores=[-999] * (2 if players == 4 else players), target=999, **options)
    robot.session.game.block[:] = deal.game.block
    while True:
        badge.wait(700)
        yield badge
        if robot.place == "study":
            return
        if robot.place == "hand" and robot.session.view.tricks == 1:
            for key in ("SELECT", "B", "DOWN", "B"):
                badge.press(key)
                yield badge
        if robot.place == "hand" and robot.session.view.phase == rules.BID:
            robot.make(scoring.CINCH)
        else:
            robot.step()


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize(
    ("options", "expected"),
    [({}, {"Keep six trumps: drop 2", "CINCH!"}), (PITCH, {"Smudge", "SMUDGE!"})],
)
def test_nothing_clips_or_overlaps_at_the_worst(players, options, expected):
    texts = set()
    for badge in worst_round(players, options):
        assert legibility.page_faults(badge) == [], badge.texts()
        texts.update(badge.texts())
    assert {"-999", "to 999"} | expected <= texts


def at_a_stacked_deal(hands, scores=(), **options):
    """All are human. Seat 2 is to bid."""
    badge = Badge(seed=1)
    robot = Robot(badge)
    robot.set_table("cinch", ["human"] * len(hands), options, LONG_NAMES)
    robot.session.game.block[:] = Deal(hands, scores=scores, **options).game.block
    robot.play_until("hand")
    return badge, robot


def make(robot, moves):
    """Make moves by buttons, and return what the next page says, which must be legible."""
    for move in moves.split(", "):
        robot.play_until("hand")
        robot.make(notation.read_move(move.lower()))
    while robot.place not in ("hand", "study"):
        robot.step()
    robot.badge.wait(700)
    assert legibility.page_faults(robot.badge) == []
    return shown(robot.badge)


def test_the_dealer_is_told_that_they_may_match_or_must_bid():
    _, robot = at_a_stacked_deal(["", "", ""], **PITCH)
    assert "over 3" in make(robot, "bid 3")
    assert "you may match 3" in make(robot, "pass")
    assert robot.session.screen.phrase(3) == "Match the 3"
    robot.make(3)
    robot.badge.press("START")
    robot.choose("What happened")
    assert "matched the 3" in shown(robot.badge)
    _, robot = at_a_stacked_deal(["", "", ""], **PITCH)
    assert "you must bid" in make(robot, "pass, pass")


def test_a_smudge_shows_its_stake_and_why_it_was_lost():
    badge, robot = at_a_stacked_deal(["3H 3C 4C 5C 6C 7C", "AH KH JH TH 2H 2C"], **PITCH)
    badge.keys("RIGHT " * 4 + "A")
    assert "all six tricks, and you score 5" in shown(badge)
    assert legibility.page_faults(badge) == []
    badge.keys("B")
    page = make(robot, "bid cinch, trump H")
    assert "smudge, hearts" in page and "lead a trump" in page and "Threw out" not in page
    plays = ", ".join("play " + card for card in "AH 3H KH 3C JH 4C TH 5C 2H 6C".split())
    page = make(robot, plays)
    assert "Smudge lost: not 6 tricks" in page and "-5" in page


def test_a_player_who_may_trump_is_not_told_to_follow_suit():
    _, robot = at_a_stacked_deal(["3H 4H 3C 4S 5S 6S", "AH 2C"], **PITCH)
    assert "follow suit" in make(robot, "bid 2, pass, trump H, play AH")
    assert f"play {icons.SUITS[0]} or {icons.SUITS[2]}" in make(robot, "play 3H, play 2C")


@pytest.mark.parametrize("players", [3, 5])
def test_the_standings_put_the_winner_first_though_another_has_more(players):
    hands = ["", "AH KH QH JH TH 2H"] + [""] * (players - 2)
    scores = [-999, 995, 1003, 0, 1][:players]
    badge, robot = at_a_stacked_deal(hands, scores, target=999, **PITCH)
    make(robot, "bid 4, " + "pass, " * (players - 1) + "trump H")
    robot.play_to_end()
    badge.wait(700)
    rows = [text.split() for text in badge.texts() if re.fullmatch(r"\w+ +-?\d+", text)]
    order = [seat for seat in (1, 2, 4, 3, 0) if seat < players]
    names = robot.session.table.names
    assert rows == [[names[seat], str(scores[seat] + 4 * (seat == 1))] for seat in order]
    assert legibility.page_faults(badge) == []


def arrivals(badge):
    """Note, for each slide from now on, the layer's width and where it comes to rest."""
    page, noted = badge.console.page, []
    slide = page.slide

    def note(layer, x, y):
        assert (x, y) != (layer.x, layer.y)
        noted.append((layer.width, layer.x, layer.y))
        slide(layer, x, y)

    page.slide = note
    return noted


def test_the_deal_each_card_and_a_won_trick_are_seen_to_arrive():
    badge = Badge(seed=1)
    robot = Robot(badge)
    slides = set()
    badge.on_sleep = lambda _: robot.place == "watch" and slides.add(badge.console.page.sliding)
    robot.set_table("cinch", ["human", "normal"], PITCH)
    top, bottom = (1, 54, 19), (1, 54, 53)
    robot.play_until("hand")
    assert top in {(each.width, each.x, each.y) for each in slides if each}
    robot.session.game.block[:] = Deal(["AH KH", "2H 3H"], **PITCH).play("pass").game.block
    badge.keys("B HOLD")
    make(robot, "bid 2, trump H")
    noted = arrivals(badge)
    badge.keys("A 5000")
    assert noted == [bottom, top, bottom]  # the ace, the answer, and the trick


def test_a_cursor_move_sends_few_pixels():
    badge, robot = seated(["human"] * 2, **PITCH)
    moved = set()
    for view in hands(robot, "study"):
        for key in ["RIGHT"] * 6 + ["LEFT"] * 6:
            before = badge.frame
            badge.press(key)
            if badge.frame is not before:
                moved.add(view.phase)
                assert badge.frame.sent <= 1800
    assert moved == {rules.BID, rules.TRUMP, rules.PLAY}


def test_bids_tricks_and_results_each_have_their_sound():
    badge, robot = seated(["human"] * 2)
    screen = robot.session.screen
    news = screen.news

    def pitches(kind, a=0, b=0):
        news.kind, news.a, news.b = kind, a, b
        return [hertz for hertz, _ in screen.tune()]

    bids = [pitches(rules.SPOKE, bid)[0] for bid in range(scoring.CINCH)]
    made, lost = pitches(rules.SETTLED, 3, 3), pitches(rules.SETTLED, 3, 2)
    assert bids == sorted(set(bids))
    assert made[0] < made[-1] and lost[0] > lost[-1]
    assert pitches(rules.TOOK) not in ([], made, lost)
    assert pitches(rules.NEW_DEAL) == []  # it would drown the result, which it follows
