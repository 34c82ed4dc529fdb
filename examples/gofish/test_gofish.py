"""What is special to Go Fish. Plain `pytest` runs Handful's shared suites on it as well."""

from handful.cardgame import with_target
from handful.notation import read_card
from handful_tools.records import autoplay
from handful_tools.robot import Robot
from handful_tools.sim import Badge

from .rules import Rules


def table(*hands: str, top: str) -> Rules:
    """A game in which the seats hold these cards, and that one is on top of the stock."""
    game = Rules(players=len(hands), options={})
    game.start(seed=1)
    game.stock.gather()
    for seat, hand in enumerate(hands):
        for card in hand.split():
            game.stock.give(read_card(card), game.hands[seat])
    game.stock.give(read_card(top), game.stock)
    return game


def ask(game: Rules, card: str, seat: int) -> str:
    return game.apply(game.to_move(), with_target(read_card(card), seat))


def test_a_player_gives_all_of_a_rank_and_a_book_is_laid() -> None:
    game = table("7C 7D 2S", "7H 7S", top="KD")
    assert ask(game, "7H", 1) == "That card is not in your hand"
    assert ask(game, "7C", 0) == "Choose another player"
    assert ask(game, "7C", 1) == ""
    assert (list(game.books), len(game.hands[0]), game.to_move()) == ([1, 0], 1, 0)
    assert list(game.hands[1]) == [read_card("KD")]  # an empty hand draws


def test_fishing_ends_the_turn_unless_it_catches_the_rank() -> None:
    for top, next_seat in (("KD", 1), ("7D", 0)):
        game = table("7C", "2H", top=top)
        assert ask(game, "7C", 1) == ""
        assert read_card(top) in game.hands[0] and game.to_move() == next_seat


def test_a_player_is_picked_by_name(badge: Badge) -> None:
    robot = Robot(badge)
    robot.set_table("gofish", ["human"] * 3, names=["Ann", "Ben", "Cy"])
    robot.play_until("hand")
    for keys, words in (("700 A", "A ask Ben"), ("RIGHT", "A ask Cy"), ("B", "A ask for")):
        badge.keys(keys)
        assert any(words in line for line in badge.texts())
    badge.keys("500 A LEFT A 100")
    assert robot.session.game.lacks[2] and not robot.session.game.lacks[1]


def test_the_bot_beats_random_play() -> None:
    levels = ["normal", "random", "random"]
    games = [autoplay.play("gofish", 3, {}, seed, levels) for seed in range(30)]
    assert sum(1 in game["winners"] for game in games) >= 20
