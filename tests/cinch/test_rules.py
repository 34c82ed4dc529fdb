"""Each rule of Cinch by example. Seat 1 deals, so seat 2 speaks first."""

import pytest

from games.cinch import notation
from handful_tools.records import autoplay
from support.cinch import PITCH, Deal

BIDS = {"bid 1", "bid 2", "bid 3", "bid 4", "bid cinch"}


def test_the_published_example():
    deal = Deal(
        [
            "AH KH 2H 8D 9S 4S QS 5D 8S",
            "6H 7H 8H AD 9C 5S 7C 2D 8C",
            "QH 3H 4H 2S JD TS 6D 3S 7S",
            "JH 5H 4C QC 3C JC 3D 4D TC",
        ],
        "KS 6C KD  JS AC 9D  AS KC 7D TD  6S 5C QD",
    )
    deal.play("bid 2, pass, pass, bid 3, trump H")
    deal.tricks("AH 6H 3H 5H  KH 7H 4H JH  6S KS JS AS  KC 5C 6C AC  QH 7D 2H 8H  9D TD QD")
    assert [deal.game.counts[side] for side in (0, 1)] == [17, 8]
    deal.tricks("KD")  # 15 more, for 23
    assert deal.scores() == [3, 1, 3, 1]


# The table and the deal.


@pytest.mark.parametrize("players", [2, 3, 5])
def test_teams_need_four(players):
    with pytest.raises(ValueError, match="need 4 players"):
        autoplay.new_game("cinch", players, {"teams": True})


@pytest.mark.parametrize(("options", "sides"), [({}, 2), ({"teams": False}, 4)])
def test_four_play_in_teams_unless_told_not_to(options, sides):
    assert autoplay.new_game("cinch", 4, options).sides == sides


def test_all_passing_moves_the_deal_left():
    deal = Deal(["", "", ""]).play("pass, pass, pass")
    assert (deal.to_move, len(deal.shuffled), deal.scores()) == (3, 2, [0, 0, 0])
    assert deal.hands()[2] == set(deal.shuffled[1][0:27:3])


# Bidding.


def test_a_bid_must_beat_the_last():
    deal = Deal(["", "", ""])
    assert deal.legal() == BIDS | {"pass"}
    deal.play("bid 3")
    assert deal.legal() == {"pass", "bid 4", "bid cinch"}
    assert deal.refusal("bid 3") == deal.refusal("bid 2") == "A bid must beat the last one"


def test_bidding_goes_round_once():
    deal = Deal(["", "", ""]).play("bid 1, bid 2, pass")
    assert (deal.to_move, deal.legal()) == (3, {"trump C", "trump D", "trump H", "trump S"})


def test_cinch_beats_four_and_ends_the_bidding():
    deal = Deal([""] * 4).play("bid 4, bid cinch")
    assert (deal.to_move, deal.refusal("pass")) == (3, "It is time to name trumps")


def test_min_bid():
    deal = Deal(["", ""], min_bid=2)
    assert deal.refusal("bid 1") == "The lowest bid is 2"
    assert deal.legal() == BIDS - {"bid 1"} | {"pass"}


def test_a_dealer_is_stuck_only_when_all_others_pass():
    deal = Deal(["", "", ""], stick_dealer=True).play("pass, pass")
    assert deal.legal() == BIDS
    assert "dealer must bid" in deal.refusal("pass")
    assert "pass" in Deal(["", "", ""], stick_dealer=True).play("bid 1, pass").legal()


def test_moves_out_of_turn_and_out_of_phase():
    deal = Deal(["AH", "KH"])
    assert deal.refusal("pass", seat=1) == "It is not your turn"
    assert deal.refusal("play KH") == deal.refusal("trump H") == "It is time to bid or pass"


# The discard and the refill.


def test_each_takes_all_they_need_from_the_dealers_left():
    deal = Deal(["AH KH QH JH", "2H 3H 4H 5H 6H", "7H 8H 9H"], "AS KS QS JS TS 9S")
    deal.play("pass, bid 2, pass, trump H")
    assert deal.hands() == [
        {"AH", "KH", "QH", "JH", "TS", "9S"},
        {"2H", "3H", "4H", "5H", "6H", "AS"},
        {"7H", "8H", "9H", "KS", "QS", "JS"},
    ]
    assert deal.to_move == 3


def test_a_seventh_trump_is_dropped_before_the_refill_and_is_out_of_play():
    deal = Deal(["AH", "2H 3H 4H 5H 6H 7H 8H JH"], "AS KS QS JS TS").play("pass, bid 1, trump H")
    assert (deal.to_move, deal.hands()[0], len(deal.legal())) == (2, {"AH"}, 8)
    assert deal.refusal("play 2H") == "Drop a trump first: a hand holds six"
    assert deal.refusal("drop AH") == "That card is not in your hand"
    deal.play("drop JH, drop 2H")
    assert (deal.to_move, [len(hand) for hand in deal.hands()]) == (1, [6, 6])
    deal.tricks("AH 3H  AS 4H  5H KS  6H QS  7H JS  8H TS")
    assert deal.scores() == [2, 1]  # the 3 is Low, and nobody has Jack


def test_the_discards_are_shuffled_only_when_a_card_is_needed():
    hands = ["AH KH", "QH JH", "TH 9H", "8H 7H"]
    assert len(Deal(hands).play("bid 1, pass, pass, pass, trump H").shuffled) == 1  # 16 for 16
    deal = Deal(["AH", *hands[1:]])
    discards = {card for hand in deal.hands() for card in hand if card[1] != "H"}
    deal.play("bid 1, pass, pass, pass, trump H")
    assert set(deal.shuffled[1]) == discards
    assert deal.hands()[0] & discards == {deal.shuffled[1][0]}


# Tricks.

PAIR = ["AH 2H AS KS 4D 5C", "KH JH 3S TS 9S 6C"]


def test_follow_suit_if_you_can():
    deal = Deal.of_six(PAIR)
    assert len(deal.legal()) == 6
    deal.tricks("AS")
    assert deal.legal() == {"play 3S", "play TS", "play 9S"}
    assert deal.refusal("play JH") == "You must follow suit: spades were led"


def test_trump_anytime_allows_a_trump_but_no_other_suit():
    deal = Deal.of_six(PAIR, trump_anytime=True).tricks("AS")
    assert deal.legal() == {"play 3S", "play TS", "play 9S", "play KH", "play JH"}


@pytest.mark.parametrize(
    ("trick", "winner"), [("5C 6C", 2), ("AS TS", 1), ("4D TS", 1), ("4D JH", 2), ("2H JH", 2)]
)
def test_the_winner_leads(trick, winner):
    assert Deal.of_six(PAIR).tricks(trick).to_move == winner


def test_only_the_last_trick_plays_itself():
    deal = Deal.of_six(PAIR)
    for card in "AH JH  AS 3S  KS 9S  5C 6C  KH 2H".split():
        assert deal.game.formality() == -1
        deal.tricks(card)
    assert notation.write_move(deal.game.formality()) == "play TS"


# Points and scores.

SPLIT = "AH JH  AS 3S  KS 9S  5C 6C  KH 2H  TS 4D"  # High and Jack; Low and Game, 13 to 12
SWEEP_HANDS = ["AH KH JH 2H AS KS", "3H 4H 3S 4S 5S 6S"]
SWEEP = "AH 3H  KH 4H  JH 3S  2H 4S  AS 5S  KS 6S"


@pytest.mark.parametrize(("bid", "score"), [("1", 2), ("2", 2), ("3", -3), ("cinch", -11)])
def test_a_bid_scores_all_it_took_or_loses_itself(bid, score):
    assert Deal.of_six(PAIR, bid).tricks(SPLIT).scores() == [score, 2]


def test_low_to_holder():
    assert Deal.of_six(PAIR, low_to_holder=True).tricks(SPLIT).scores() == [3, 1]


def test_a_lone_trump_is_high_and_low_and_a_tied_game_goes_to_nobody():
    deal = Deal.of_six(["5H AS 2S 3S 4S 5S", "AD 6S 7S 8S 9S 2D"])
    assert deal.tricks("5H 2D  AS 6S  2S 7S  AD 3S  8S 4S  9S 5S").scores() == [2, 0]


def test_with_no_trump_played_only_game_is_won():
    deal = Deal.of_six(["AS KS QS JS TS 9S", "2S 3S 4S 5S 6S 7S"], "1")
    assert deal.tricks("AS 2S  KS 3S  QS 4S  JS 5S  TS 6S  9S 7S").scores() == [1, 0]


@pytest.mark.parametrize(
    ("before", "house_rule", "after"),
    [(0, False, 11), (-30, False, -19), (-30, True, 0), (-1, True, 0), (0, True, 11)],
)
def test_a_made_cinch(before, house_rule, after):
    deal = Deal.of_six(SWEEP_HANDS, "cinch", [before], cinch_to_zero=house_rule)
    assert deal.tricks(SWEEP).scores() == [after, 0]


def test_no_score_falls_below_minus_999():
    assert Deal.of_six(PAIR, "cinch", [-995]).tricks(SPLIT).scores() == [-999, 2]


# Winning.

# High goes to seat 1, Jack to seat 2, and Low and Game to seat 3.
TRIO_HANDS = ["AH 2S 3S 4S 5S 6S", "JH 4H 7S 8S 9S 2D", "2H 5H TD 3D 4D 5D"]
TRIO_PLAY = "AH 4H 5H  2S 7S 2H  TD 3S 2D  3D 4S JH  8S 4D 5S  9S 5D 6S"


@pytest.mark.parametrize(
    ("bid", "before", "winners"),
    [
        ("1", [19, 19, 18], []),
        ("1", [20, 20, 20], [1]),  # the bidder, though seat 3 has 22
        ("2", [20, 20, 20], [3]),
        ("2", [20, 20, 0], [2]),
        ("2", [20, 20, 19], []),  # a tie for highest plays on
    ],
)
def test_who_wins(bid, before, winners):
    deal = Deal.of_six(TRIO_HANDS, bid, before).tricks(TRIO_PLAY)
    assert deal.scores()[1:] == [before[1] + 1, before[2] + 2]
    assert (deal.winners(), deal.to_move) == (winners, 0 if winners else 3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("bid 5", "bid"), ("bid 0", "bid"), ("trump x", "suit"), ("play 1h", "card"), ("x", "move")],
)
def test_unreadable_moves_name_their_cause(text, cause):
    with pytest.raises(ValueError, match=f"unknown {cause}"):
        notation.read_move(text)


# Pitch, an option at a time.


def test_with_no_draw_six_cards_are_dealt_and_kept():
    deal = Deal(["AH 2C 3D 4S 5S 6S", "KH QH JH 2S 3S 7C"], draw=False)
    hands = deal.hands()
    assert hands[1] == set(deal.shuffled[0][0:12:2])
    deal.play("bid 1, pass, trump H")
    assert (deal.hands(), deal.to_move) == (hands, 2)
    assert deal.legal() == {"play " + card for card in hands[1]}


def test_with_no_draw_the_table_does_not_learn_who_holds_trumps():
    game = Deal(["AH", "KH QH JH"], draw=False).play("bid 1, pass, trump H").game
    view = game.new_view()
    game.look(0, view)
    assert list(view.kept) == [0, 0]


def test_with_no_trump_dealt_only_game_is_taken():
    deal = Deal(["2C 3C 4C 5C 6C 7C", "AC KC QC JC TC 9C"], draw=False)
    deal.play("bid 2, pass, trump H").tricks("AC 2C KC 3C QC 4C JC 5C TC 6C 9C 7C")
    assert deal.scores() == [0, -2]


def test_only_the_dealer_may_match_and_so_takes_the_bid():
    deal = Deal(["", "", ""], dealer_may_match=True).play("bid 3")
    assert deal.refusal("bid 3") == "A bid must beat the last one"
    deal.play("pass")
    assert deal.legal() == {"pass", "bid 3", "bid 4", "bid cinch"}
    assert deal.refusal("bid 2") == "The dealer must match the bid or beat it"
    assert deal.play("bid 3").to_move == 1


def test_a_cinch_cannot_be_matched():
    deal = Deal(["", ""], dealer_may_match=True).play("bid cinch")
    assert (deal.to_move, deal.refusal("bid cinch", 1)) == (2, "It is not your turn")


def test_only_the_first_lead_must_be_a_trump():
    deal = Deal.of_six(["AH KH 2C 3C 4C 5C", "2H 3H 2S 3S 4S 5S"], lead_trump=True)
    assert deal.legal() == {"play AH", "play KH"}
    assert deal.refusal("play 2C") == "The first lead must be a trump"
    assert "play 2C" in deal.tricks("AH 2H").legal()


def test_a_bidder_with_no_trump_leads_anything_and_is_known_to_have_none():
    deal = Deal(["AH", "2C 3C 4C 5C 6C 7C"], **PITCH).play("bid 2, pass, trump H")
    assert len(deal.legal()) == 6
    view = deal.tricks("2C").game.new_view()
    deal.game.look(0, view)
    assert list(view.voids) == [0, 1 << (notation.read_card("AH") >> 4)]


@pytest.mark.parametrize(
    ("bid", "last", "options", "before", "after"),
    [
        ("cinch", "AC", {}, 0, 5),
        ("cinch", "2C", {}, 0, -5),  # all four points, but not the last trick
        ("4", "AC", {}, 0, 4),  # only a smudge has a fifth point
        ("4", "2C", {}, 0, 4),
        ("cinch", "2C", {"smudge": False}, 0, 11),
        ("cinch", "AC", {"cinch_to_zero": True}, -20, 0),
        ("cinch", "2C", {}, -997, -999),
    ],
)
def test_a_smudge_needs_every_trick(bid, last, options, before, after):
    hands = ["AH KH JH TH 2H " + last, "3H 3C 4C 5C 6C 7C"]
    deal = Deal.of_six(hands, bid, [before, 0], **{"smudge": True} | options)
    deal.tricks(f"AH 3H KH 3C JH 4C TH 5C 2H 6C {last} 7C")
    assert deal.scores() == [after, 0]


def test_all_six_tricks_are_no_smudge_without_the_jack():
    deal = Deal(["3H 3C 4C 5C 6C 7C", "AH KH QH TH 2H AC"], **PITCH).play("bid cinch, trump H")
    assert deal.tricks("AH 3H KH 3C QH 4C TH 5C 2H 6C AC 7C").scores() == [0, -5]


def test_partners_tricks_count_together_for_a_smudge():
    hands = ["2C 3C 4C 5C 6C 7C", "AH KH JH TH 2H 2D", "2S 3S 4S 5S 6S 7S", "AD 3D 4D 5D 6D 7D"]
    deal = Deal(hands, **PITCH).play("bid cinch, trump H")
    deal.tricks("AH 2S 3D 2C  KH 3S 4D 3C  JH 4S 5D 4C  TH 5S 6D 5C  2H 6S 7D 6C  2D 7S AD 7C")
    assert deal.scores() == [0, 5, 0, 5]


@pytest.mark.parametrize("target", [0, 1000, True, 21.0, "21"])
def test_a_target_is_a_whole_number_from_1_to_999(target):
    with pytest.raises(ValueError, match="target must be 1 to 999"):
        autoplay.new_game("cinch", 2, {"target": target})


@pytest.mark.parametrize(("before", "winners"), [(994, []), (995, [1])])
def test_a_game_to_999_ends_there(before, winners):
    hands = ["AH KH JH TH 2H AC", "3H 3C 4C 5C 6C 7C"]
    deal = Deal.of_six(hands, scores=[before, 0], target=999)
    deal.tricks("AH 3H KH 3C JH 4C TH 5C 2H 6C AC 7C")
    assert (deal.scores(), deal.winners()) == ([before + 4, 0], winners)
