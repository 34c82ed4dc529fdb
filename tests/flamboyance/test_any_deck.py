"""The rules and the bots with owners' decks."""

import inspect
from importlib import import_module

import pytest

from games.flamboyance import codes
from handful.game import NOBODY
from handful.play.roster import Roster
from handful.saving.table import LEVELS
from handful_tools.flamboyance_deck import load, words
from handful_tools.flamboyance_deck.mount import mounted
from handful_tools.records import autoplay
from handful_tools.suites.positions import Played, news
from support import decks
from support.flamboyance import AVOID, JOKER, Position

COLOURS = "red|orange|yellow|green|blue|purple|multicolor|sea green".split("|")
DOLPHINS, WHALES, WOLVES, WOMBATS, BEARS, HAWKS, CHIMPS, PROTECT, STEAL_SET, DRAW_TWO = range(2, 12)
WILD_PEEK, RAINBOWS, SEA_GREEN = 12, [13, 14, 15], [23, 31, 39]
ZOO = load.from_bytes(
    decks.written(
        [
            ["", "", "", "joker"],
            ["red", "pod", "dolphins"],
            ["red", "pod", "whales"],
            ["red", "pack", "wolves"],
            ["red", "wisdom", "wombats", "name_group"],
            ["red", "sleuth", "bears", "name_animal"],
            ["red", "kettle", "hawks", "name_discard"],
            ["red", "whoop", "chimpanzees", "ask_colour"],
            ["red", "bale", "turtles", "protect"],
            ["red", "skulk", "foxes", "steal_set"],
            ["red", "mob", "emus", "draw_two"],
            ["rainbow", "charm", "finches", "peek"],
            *[["rainbow", "galaxy", "starfish"]] * 3,
            *[[colour, "herd", "cows"] for colour in COLOURS * 5],
        ]
    ).encode(),
    "zoo",
)


@pytest.fixture(autouse=True, scope="module")
def zoo():
    with mounted(ZOO):
        yield


def table(*hands, jokers="off", **layout):
    options = {"deck": "zoo", "ask_to_avoid": False, "jokers": jokers}
    return Position(*hands, options=options, **layout)


def test_the_eighth_colour_and_the_rainbow_are_laid_protected_and_stolen():
    position = table([*RAINBOWS, PROTECT], [STEAL_SET], sets={1: [SEA_GREEN]})
    position.play("1 lay 13, 1 lay 14, 1 lay 15, 1 use 9, 1 colour rainbow, 2 use 10 1")
    assert position.legal() == {"colour sea green"}
    position.play("2 color sea green")
    assert position.state["sets"] == [
        [{"colour": "rainbow", "cards": RAINBOWS, "protected": True}],
        [{"colour": "sea green", "cards": SEA_GREEN, "protected": False}],
    ]


def test_every_colour_can_be_asked_for_by_its_name():
    position = table([CHIMPS], [22, 23]).play("1 use 8 2")
    assert position.legal() == {f"colour {name}" for name in [*COLOURS, "rainbow"]}
    assert position.play("1 colour multicolor").hand(1) == [22]


def test_a_rainbow_with_an_ability_is_used_or_laid():
    legal = table([DOLPHINS, WHALES, WILD_PEEK], [WOLVES]).legal()
    assert legal == {"lay 2", "use 12 2", "end"}


def test_draw_two_draws_before_it_is_discarded():
    position = table([DRAW_TWO], [], top=[WOLVES, WHALES]).play("1 use 11")
    assert position.hand(1) == [WHALES, WOLVES] and position.state["discard"] == [DRAW_TWO]
    position = table([DRAW_TWO], [], discard=[WOLVES], rest=1).play("1 use 11")
    assert position.hand(1) == [WOLVES]
    assert table([DRAW_TWO], [], rest=1).legal() == {"end"}


@pytest.mark.parametrize("quiz", [WOMBATS, BEARS])
@pytest.mark.parametrize(("guess", "won"), [(DOLPHINS, True), (WHALES, True), (WOLVES, False)])
def test_any_animal_of_the_right_group_is_a_right_guess(quiz, guess, won):
    position = table([quiz], [WHALES, 20]).play(f"1 use {quiz}, 2 offer 3, 1 guess {guess}")
    assert position.hand(1) == [WHALES] * won
    assert news(position.game, NOBODY)[-1][3:] == (WHALES, WHALES if won else WOLVES)


def test_the_hawks_take_the_animal_named_and_no_other_of_its_group():
    position = table([HAWKS], [], discard=[DOLPHINS, WHALES]).play("1 use 7, 1 name 3, 1 guess 2")
    assert position.hand(1) == [WHALES]


def test_a_shared_group_does_not_give_its_animal_away():
    told = []
    for card in (DOLPHINS, WHALES):
        position = table([BEARS], [card], [WOLVES]).play(f"1 use 6, 2 offer {card}")
        assert position.view(3).places[card] == codes.UNKNOWN
        told.append(news(position.game, NOBODY))
    assert told[0] == told[1]


def test_a_rainbow_joker_that_sorts_first_does_not_excuse_a_hand_from_a_quiz():
    assert table([WOMBATS], [1, 13], jokers="rainbow").play("1 use 5").legal() == {"offer 13"}
    assert table([WOMBATS], [1], jokers="rainbow").play("1 use 5").legal() == {"allow"}


@pytest.mark.parametrize("ability", [each for each in words.ACTIONS if each != "draw_two"])
def test_a_joker_plays_as_the_card_of_its_ability(ability):
    card = next(each.number for each in load.ours().cards if each.ability == ability)
    layout = {"sets": {1: [[25, 26, 27]], 2: [[36, 37, 38]]}, "discard": [55], "top": range(56, 63)}
    for answer in ("allow", f"avoid {AVOID}"):
        ends = []
        for used, unused in ((card, JOKER), (JOKER, card)):
            hands = [used, 66], [AVOID, 44], [33], [unused]
            position = Position(*hands, options={"jokers": ability}, **layout)
            position.game.move(unused, codes.ASIDE)
            position.play("1 " + min(each for each in position.legal() if each.startswith("use")))
            while position.view(1).card:
                move = answer if answer in position.legal() else max(position.legal())
                position.play(f"{position.to_move} {move}")
            state = position.state
            state["discard"].remove(used)
            ends.append((state, [event[:4] for event in news(position.game, NOBODY)]))
        assert ends[0] == ends[1]


def test_a_joker_with_an_ability_has_no_colour_and_no_animal():
    position = Position([JOKER, 12, 13], [], options={"jokers": "draw_two"}, top=[1, 2])
    assert not any(move.startswith("lay") for move in position.legal())
    assert position.play(f"1 use {JOKER}").hand(1) == [1, 2, 12, 13]
    position = Position([9], [JOKER], options={"jokers": "peek"}).play("1 use 9")
    assert position.legal() == {"allow"}


def test_a_small_deck_seats_fewer():
    deck = decks.smallest_deck()
    with mounted(deck), pytest.raises(ValueError, match=f"cards for {deck.most_players} players"):
        autoplay.new_game("flamboyance", deck.most_players + 1, {"deck": deck.name})


def test_games_with_different_decks_go_on_side_by_side():
    tables = [{"deck": "zoo"}, {}]
    alone = [autoplay.play("flamboyance", 2, each, 3, ["hard"] * 2)["moves"] for each in tables]
    games = [autoplay.new_game("flamboyance", 2, each) for each in tables]
    for game in games:
        game.start(3)
    turns = [autoplay.bot_moves(game, Roster("flamboyance", game), ["hard"] * 2) for game in games]
    writers = [autoplay.notation("flamboyance", game.options).write_move for game in games]
    for at, moves in enumerate(zip(*turns)):
        for (seat, move), write, expected in zip(moves, writers, alone):
            assert f"{seat + 1} {write(move)}" == expected[at]
    assert at > 20


def bots_play(deck, players, seed, levels):
    jokers = list(words.JOKERS)[7 * seed % len(words.JOKERS)]
    options = {"deck": deck.name, "jokers": jokers, "ask_to_avoid": seed % 2 == 0}
    game = autoplay.new_game("flamboyance", players, options)
    game.start(seed)
    moves = list(autoplay.bot_moves(game, Roster("flamboyance", game), (levels * 5)[:players]))
    return Played("flamboyance", players, options, seed, moves)


def conform(monkeypatch, each, suites, only=""):
    """Run the shared suites' tests on one game, in place of those that they would play."""
    ran = 0
    for suite in (import_module(f"handful_tools.suites.conformance.{name}") for name in suites):
        monkeypatch.setattr(suite, "played", lambda name, players: [each])
        for name, test in vars(suite).items():
            wanted = name.startswith("test_") and name.startswith(only or name)
            if wanted and "players" in (parameters := inspect.signature(test).parameters):
                for level in [(level,) for level in LEVELS] if "level" in parameters else [()]:
                    test("flamboyance", each.players, *level)
                    ran += 1
    assert ran


@pytest.mark.parametrize("seed", range(18))
def test_games_with_a_random_deck_end_and_lose_no_card(seed, monkeypatch):
    deck = decks.random_deck(seed)
    with mounted(deck):
        each = bots_play(deck, min(2 + seed % 4, deck.most_players), seed, [LEVELS[seed % 3]])
        conform(monkeypatch, each, ["rules"], ("test_games_end", "test_cards_are_conserved"))


@pytest.mark.parametrize("name", ["largest", "smallest", 1])
def test_a_deck_passes_the_suites_of_every_game(name, monkeypatch):
    deck = decks.random_deck(name) if type(name) is int else getattr(decks, name + "_deck")()
    with mounted(deck):
        each = bots_play(deck, deck.most_players, len(deck.cards), ["random", *LEVELS])
        conform(monkeypatch, each, ["rules", "secrets", "bots", "notation"])


@pytest.mark.parametrize("ability", ["skip_next", "shuffle_set", "avoid"])
@pytest.mark.parametrize("level", ["normal", "hard"])
def test_bots_finish_with_a_deck_that_rewards_never_laying(ability, level):
    rows = [[COLOURS[at % 3], *["abcdefgh"[at % 8] * 3] * 2, ability] for at in range(48)]
    with mounted(load.from_bytes(decks.written(rows).encode(), "same")):
        assert autoplay.play("flamboyance", 2, {"deck": "same"}, 1, [level] * 2)["winners"]
