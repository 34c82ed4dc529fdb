"""The plain chances that a good player takes, and the hard bot's machinery."""

import random
import zlib
from array import array
from itertools import islice, product
from pathlib import Path

import pytest

from games.cinch import about, rules, scoring
from games.cinch.bots.hard import auction
from games.cinch.bots.hard.guess import Guess
from games.cinch.bots.hard.playout import Playout
from games.cinch.bots.tactics import Round
from games.cinch.desktop import failed_bids, make_odds
from handful.cards import ACE, JACK
from handful.chance import Chance
from handful.events import News
from handful.play.roster import Roster
from handful_tools.records import autoplay
from support.cinch import DECK, Deal

sound = pytest.mark.parametrize("level", ["normal", "hard"])
PITCH = dict(about.PRESETS)["Pitch"]


def advice(deal, level):
    """Every move that a level makes here, over several throws of its dice."""
    return {deal.advice(level, seed) for seed in range(12)}


def reason(deal):
    bot = Roster("cinch", deal.game).brief("hard", deal.game.to_move(), 0, 0)
    list(bot.think())
    return bot.reason


# Play. Seat 1 has bid 2 in hearts, and is seat 3's partner.


def four(*hands, **options):
    return Deal.of_six(list(hands), **options)


@sound
def test_feeds_a_ten_to_a_partner(level):
    deal = four("AH KH QH 4H 3H 2C", "9H 8H 7H 3C 4C 5C", "TD 3D 4D 5D 6S 7S", "6H 5H 2H 8S 9S 2S")
    assert advice(deal.tricks("AH 7H"), level) == {"play TD"}


@sound
def test_keeps_a_ten_from_an_opponent(level):
    deal = four("AH KH QH 4H 3H 2C", "TD 3D 4D 5D 6S 7S", "9H 8H 7H 3C 4C 5C", "6H 5H 2H 8S 9S 2S")
    assert "play TD" not in advice(deal.tricks("AH"), level)


@sound
@pytest.mark.parametrize("prize", ["JH", "2H"])
def test_puts_the_jack_or_low_under_a_partners_ace(level, prize):
    deal = four(
        "AH 4H 3H 2C 3D 4D", "KH 9H 8H 3C 4C 5C", f"{prize} 7H 5D 6D 6S 7S", "QH 6H 5H 9S 2S 3S"
    )
    assert advice(deal.tricks("AH 8H"), level) == {"play " + prize}


@sound
def test_keeps_the_jack_and_low_from_an_opponents_ace(level):
    deal = four("AH 4H 3H 2C 3D 4D", "JH 2H 7H 5D 6S 7S", "KH 9H 8H 3C 4C 5C", "QH 6H 8S 9S 2S 3S")
    assert advice(deal.tricks("AH"), level) == {"play 7H"}


@sound
def test_captures_the_jack_when_last_to_play(level):
    deal = four("JH 4H 3H TH 3D 4D", "5H 7H 2H 6D 6S 7S", "9H 8H 3C 4C 5C 6C", "QH 6H 8S 9S 2S 3S")
    assert advice(deal.tricks("JH 5H 8H"), level) == {"play QH"}


@sound
def test_trumps_with_low_when_last_to_play(level):
    deal = four("AH 4H 3H AC KH 4D", "5H 7H 2C QH 6S 7S", "9H 8H 3C 4C 5C 6C", "2H 6H 8S 9S 2S 3S")
    assert advice(deal.tricks("AC 2C 3C"), level) == {"play 2H"}


@sound
def test_the_bidder_draws_trumps_from_the_top(level):
    deal = four("AH KH QH 3D 4D 5C", "5H 7H 3H 4H 6S 7S", "9H 8H 3C 4C 7C 6C", "2H 6H 8S 9S 2S 3S")
    assert advice(deal, level) <= {"play AH", "play KH", "play QH"}


@sound
def test_drops_no_point(level):
    deal = Deal(["AH KH JH TH 9H 5H 2H", ""]).play("pass, bid 2, trump H")
    assert advice(deal, level) == {"drop 5H"}


# Bidding. The hand is seat 1's, who speaks last.

RAGS = "3C 5C 4D 6D 3S 5S"


def dealer(hand, calls, scores=(), **options):
    hand = " ".join((hand.split() + RAGS.split() + ["7C", "8D", "7S"])[:9])
    return Deal([hand, "", "", ""], scores=scores, **options).play(calls)


@sound
def test_bids_on_an_ace_with_a_partner(level):
    assert advice(dealer("AH 2H", "pass, pass, bid 1"), level) == {"bid 2"}


@sound
def test_bids_no_more_than_it_needs_when_last(level):
    assert advice(dealer("AH KH", "pass, pass, pass"), level) == {"bid 1"}


@sound
def test_passes_with_nothing(level):
    assert advice(dealer("4H 6H", "pass, pass, bid 2"), level) == {"pass"}


@sound
def test_leaves_a_partners_bid_alone(level):
    assert advice(dealer("KH 5H 4H", "pass, bid 2, pass"), level) == {"pass"}


@sound
def test_bids_cinch_on_the_top_four_and_names_their_suit(level):
    deal = dealer("AH KH QH JH", "pass, pass, bid 2")
    assert advice(deal, level) == {"bid cinch"}
    assert advice(deal.play("bid cinch"), level) == {"trump H"}


@sound
def test_risks_no_cinch_when_a_small_bid_wins_the_game(level):
    assert advice(dealer("AH KH QH JH", "pass, pass, bid 2", [19, 10]), level) == {"bid 3"}


@sound
def test_stretches_to_stop_opponents_who_are_about_to_win(level):
    calls = "pass, pass, bid 2"
    assert advice(dealer("KH QH 4H", calls), level) == {"pass"}
    assert advice(dealer("KH QH 4H", calls, [17, 19]), level) == {"bid 3"}


@sound
def test_a_stuck_dealer_bids_the_least(level):
    deal = dealer("4H 6H", "pass, pass, pass", stick_dealer=True, min_bid=2)
    assert advice(deal, level) == {"bid 2"}
    assert reason(deal) == "The dealer must bid"


def test_easy_overbids_and_wastes_cards_but_not_always():
    assert advice(dealer("AH 4H", "pass, pass, bid 2"), "easy") == {"pass", "bid 3"}
    deal = four("AH 4H 3H 2C 3D 4D", "JH 2H 7H 5D 6S 7S", "KH 9H 8H 3C 4C 5C", "QH 6H 8S 9S 2S 3S")
    assert advice(deal.tricks("AH"), "easy") > {"play 7H"}


@sound
@pytest.mark.parametrize("scores", [[400, 100], [100, 400]])
def test_keeps_trying_in_a_long_game_however_wide_the_gap(level, scores):
    deal = dealer("AH KH 5H 2H", "pass, pass, bid 2", scores, target=999)
    assert advice(deal, level) == {"bid 3"}


@pytest.mark.parametrize(("level", "checksum"), [("easy", 3077043353), ("normal", 2009523284)])
def test_the_yardsticks_play_the_default_table_as_they_did_in_the_first_release(level, checksum):
    games = [autoplay.play("cinch", 4, {}, seed, [level] * 4) for seed in range(8)]
    moves = " ".join(move for game in games for move in game["moves"])
    assert zlib.crc32(moves.encode()) == checksum


# Pitch and its options. Seat 1 still speaks last.


def pitch(hand, calls, **options):
    return Deal([hand, "", "", ""], **PITCH | options).play(calls)


def pitched(*hands, bid="2", **options):
    return Deal(list(hands), **PITCH | options).play(f"pass, pass, pass, bid {bid}, trump H")


@sound
@pytest.mark.parametrize("draw", [False, True])
def test_the_dealer_matches_an_opponent_but_not_a_partner(level, draw):
    hand = "AH 5H 4C 3D 4S 6S" + " 6C 5D 7D" * draw
    assert advice(pitch(hand, "pass, pass, bid 2", draw=draw), level) == {"bid 2"}
    hand = hand.replace("AH", "KH 7H").replace(" 6S", "")
    assert advice(pitch(hand, "pass, bid 2, pass", draw=draw), level) == {"pass"}


@sound
def test_two_high_trumps_are_worth_three_when_nobody_draws(level):
    assert advice(pitch("AH QH 4C 3D 4S 6S", "pass, pass, bid 3"), level) == {"bid 3"}


@sound
def test_risks_no_cinch_on_a_jack_that_may_not_have_been_dealt(level):
    deal = pitch("AH KH QH 5H 2H 6S", "pass, pass, bid 2", smudge=False)
    assert advice(deal, level) == {"bid 2"}


@sound
def test_bids_smudge_only_on_a_hand_that_takes_every_trick(level):
    assert advice(pitch("AH KH QH JH TH 2H", "pass, pass, bid 2"), level) == {"bid cinch"}
    deal = pitch("AH KH QH JH 3C 4D", "pass, pass, bid 2")
    assert advice(deal, level) == {"bid 2"}
    deal = pitch("AH KH QH JH 3C 4D", "pass, pass, bid 2", smudge=False)
    assert advice(deal, level) == {"bid cinch"}


def test_a_hint_gives_the_odds_of_a_smudge_and_not_of_four_points():
    hand = "AH KH QH JH 3C 4D"
    smudge, cinch = (
        int(reason(pitch(hand, "pass, pass, pass, bid cinch", smudge=each)).partition("%")[0])
        for each in (True, False)
    )
    assert 20 < smudge < cinch - 20


@sound
def test_pitches_a_high_trump_rather_than_a_plain_ace(level):
    deal = pitched("KH QH 2H AS AD 4C", "", "", "")
    assert advice(deal, level) <= {"play KH", "play QH"}


@sound
def test_pitches_a_trump_that_it_would_rather_keep_only_when_it_must(level):
    hands = "JH 2H AS AD 4C 5C", "", "", ""
    assert advice(pitched(*hands), level) <= {"play JH", "play 2H"}
    assert not advice(pitched(*hands, lead_trump=False), level) & {"play JH", "play 2H"}


@sound
def test_gives_a_partner_a_four_that_is_likely_to_be_low(level):
    deal = pitched("AH KH 9H 2C 3D 4D", "8H 3C 4C 5C 6C 7C", "4H 7H 5D 6D 6S 7S", "")
    assert advice(deal.tricks("AH 8H"), level) == {"play 4H"}
    assert reason(deal) == "It feeds your partner"


@sound
def test_trumps_a_ten_although_it_could_follow_suit(level):
    deal = pitched(
        "AH 3D 4D 4C 5C 6C", "9H 5D 7C 8C 9C 2S", "8H TD 2C 3S 4S 5S", "7H JH 6D 6S 7S 8S"
    )
    assert advice(deal.tricks("AH 9H 8H 7H 3D 5D TD"), level) == {"play JH"}
    assert reason(deal) == "It takes a prize home"


PITCH_OPTIONS = ("draw", "dealer_may_match", "lead_trump", "smudge")


@pytest.mark.parametrize("values", list(product([False, True], repeat=4)), ids=str)
def test_every_level_is_legal_and_in_time_under_any_of_the_options(values):
    seed = sum(value << place for place, value in enumerate(values))
    players = 2 + seed % 3 + (seed % 5 == 0)
    options = (PITCH if seed % 3 else {}) | dict(zip(PITCH_OPTIONS, values))
    game = autoplay.new_game("cinch", players, options)
    game.start(seed)
    roster = Roster("cinch", game)
    for made in range(120):
        if game.winners():
            break
        bot = roster.brief(("normal", "easy", "hard")[made % 7 % 3], game.to_move(), seed, made)
        assert len(list(bot.think())) <= bot.SLICES
        assert game.apply(game.to_move(), bot.move) == ""


# The hard bot's machinery.


def positions(players, seed, level):
    """Yield a game and the mover's view before each card of one game, with mixed options."""
    dice = random.Random(seed)
    options = {key: dice.random() < 0.5 for key in ("low_to_holder", "trump_anytime", "lead_trump")}
    options["draw"] = seed % 2 == 0
    game = autoplay.new_game("cinch", players, options | {"target": 7})
    game.start(seed)
    view = game.new_view()
    for _ in autoplay.bot_moves(game, Roster("cinch", game), [level] * players):
        if game.to_move() >= 0:
            game.look(game.to_move(), view)
            game.recall(game.to_move(), view)
            if view.phase == rules.PLAY and view.tricks < rules.TRICKS - 1:
                yield game, view


def points_taken(game):
    """Each side's points, were this round played out by normal bots and the real rules."""
    twin = autoplay.new_game("cinch", game.players, game.options)
    twin.block[:] = game.block
    news = News(twin.events)
    for _ in autoplay.bot_moves(twin, Roster("cinch", twin), ["normal"] * game.players):
        news.read_as(-1, 0)
        events = [(news.kind, news.seat, news.b) for n in range(news.end) if news.read(n)]
        takers = [seat for kind, seat, _ in events if kind <= scoring.GAME]
        for kind, bidder, points in events:
            if kind == rules.SETTLED:
                took = [takers.count(side) for side in range(game.sides)]
                took[bidder % game.sides] = points
                return took


def points_foreseen(game):
    """The same, by a playout of the true hands."""
    view = game.new_view()
    known, playout = Round(view), Playout(view)
    for turn in range(1, game.players + 1):
        seat = (game.to_move() + turn) % game.players
        game.look(seat, view)
        game.recall(seat, view)
        known.load(view)
    playout.begin(known, known.pick(view.seat))
    while playout.play_trick():
        pass
    return playout.took


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_a_playout_of_the_true_hands_goes_as_the_game_does(players):
    for seed in range(4):
        for game, _ in islice(positions(players, seed, "normal"), 0, None, 3):
            assert points_foreseen(game) == points_taken(game)


@pytest.mark.parametrize(
    ("last", "tricks", "took"), [("AS", "", 5), ("2S", "", 4), ("2S", "AH 2C 2D 3S 2S 3C 3D 4S", 4)]
)
def test_a_playout_knows_that_a_smudge_takes_every_trick(last, tricks, took):
    others = "2C 3C 4C 5C 6C 7C", "2D 3D 4D 5D 6D 7D", "3S 4S 5S 6S 7S 8S"
    deal = pitched("AH KH JH TH 2H " + last, *others, bid="cinch")
    game = (deal.tricks(tricks) if tricks else deal).game
    assert points_foreseen(game) == points_taken(game) == [took, 0]


def test_a_playout_gives_the_holder_of_a_captured_low_nothing_else():
    hands = "AH 2C 3C 4C 5C 6C", "JH 2D 3D 4D 5D 6D", "2S 3S 4S 5S 6S 7S", "7D 8D 9D 8S 9S 7C"
    game = pitched(*hands, low_to_holder=True).tricks("AH JH 2S 7D").game
    assert points_foreseen(game) == points_taken(game) == [3, 1]


def guesses(game, times):
    """Yield the round as the mover pictures it, dealt afresh each time."""
    view = game.new_view()
    game.look(game.to_move(), view)
    game.recall(game.to_move(), view)
    chance = Chance()
    chance.seed(game.seed())
    known = Round(view)
    known.load(view)
    guess = Guess(view, known)
    guess.recall()
    for _ in range(times):
        guess.deal(chance)
        yield known


def test_a_partner_who_put_no_jack_under_the_ace_is_seldom_dealt_it():
    deal = four("AH 4H 3H 2H 3D 4D", "JH 9H 3C 4C 5C 6C", "8H 7H KH 6D 6S 7S", "QH 6H 5H 9S 2S 3S")
    rounds = guesses(deal.tricks("AH 9H 7H 5H").game, 200)
    assert sum(known.hands[2][0] >> JACK & 1 for known in rounds) < 20


def test_with_no_draw_the_bidder_is_dealt_the_most_trumps():
    deal = pitched("AH 4H 3H 2C 3D 4D", "9H 8H 3C 4C 5C 6C", "", "")
    held = [[hand[0].bit_count() for hand in k.hands] for k in guesses(deal.tricks("AH").game, 99)]
    bidder, _, partner, other = map(sum, zip(*held))
    assert min(each[0] for each in held) == 1
    assert bidder > max(partner, other) > 99


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_guesses_fit_the_draws_and_the_voids(players):
    hands = revoked = 0
    for seed in range(6):
        for game, view in positions(players, seed, "random"):
            known = next(guesses(game, 1))
            for suit in range(4):
                holdings = [hand[suit ^ view.trumps] for hand in known.hands] + [
                    sum(1 << (card & 15) for card in view.gone if card >> 4 == suit)
                ]
                assert sum(holdings).bit_count() == sum(each.bit_count() for each in holdings)
            for seat, hand in enumerate(known.hands):
                size = len(game.hands[seat])
                assert sum(each.bit_count() for each in hand) == size
                assert hand[0].bit_count() >= view.kept[seat] - view.trumps_shown[seat]
                voids = [suit for suit in range(4) if view.voids[seat] >> suit & 1]
                assert not (view.trumps in voids and hand[0])
                revoked += any(hand[suit ^ view.trumps] for suit in voids)
                hands += 1
    assert revoked < hands / 100  # the last few plain cards may fit nobody


ACE_DEUCE = auction.holding(array("B", [ACE, 2]), 0)
either_deal = pytest.mark.parametrize("draw", [False, True])


def odds_of(draw, row):
    return list(auction.read_odds(4, 2, draw, [row]))


@either_deal
def test_the_odds_are_what_their_script_computes(draw):
    assert odds_of(draw, ACE_DEUCE) == make_odds.holding_row(4, 2, draw, ACE_DEUCE)
    size = Path(auction.__file__).with_name("odds.dat").stat().st_size
    assert size == 2 * len(auction.TABLES) * (auction.OUTBID + scoring.CINCH)


@pytest.mark.slow
@either_deal
def test_the_odds_of_others_bids_are_what_their_script_computes(draw):
    others = auction.read_odds(4, 2, draw, range(auction.HOLDINGS, auction.HOLDINGS + 6))[:-1]
    assert list(others) == make_odds.auction_rows(4, 2, draw)


@pytest.mark.slow
@either_deal
def test_the_odds_come_true_under_the_real_rules(draw):
    dice = random.Random(1)
    size = rules.DEALT if draw else rules.TRICKS
    results = []
    for _ in range(400):
        hand = ["AH", "2H", *dice.sample([card for card in DECK if card[1] != "H"], size - 2)]
        rest = dice.sample([card for card in DECK if card not in hand], len(DECK) - size)
        hands = [" ".join(rest[seat * size :][:size]) for seat in range(3)]
        options = {"smudge": True} if draw else PITCH
        deal = Deal([" ".join(hand), *hands], " ".join(rest[3 * size :]), **options)
        results.append(points_taken(deal.play("pass, pass, pass, bid cinch, trump H").game))
    assert make_odds.row(results) == pytest.approx(odds_of(draw, ACE_DEUCE), abs=6)


def test_failed_bids_are_counted_for_the_bidders_level():
    record = {"players": 2, "options": {}, "seed": 5, "bots": ["easy", "hard"]}
    game = autoplay.new_game("cinch", 2, {})
    game.start(record["seed"])
    assert game.apply(1, scoring.CINCH) == ""
    moves = [
        (1, scoring.CINCH),
        *islice(autoplay.bot_moves(game, Roster("cinch", game), ["random"] * 2), 13),
    ]
    assert game.scores[1] == -11
    table = failed_bids.table([record | autoplay.write_record("cinch", 2, {}, 5, moves)])
    assert "| hard | none bid | none bid | none bid | none bid | 100% of 1 |" in table
    assert table.count("none bid") == 14
