"""What is special to Hearts. Plain `pytest` runs Handful's shared suites on it as well."""

from handful.notation import read_card
from handful_tools.records import autoplay
from handful_tools.robot import Robot
from handful_tools.sim import Badge

from .rules import Rules


def table(*hands: str) -> Rules:
    """A game in which the passing is over, and the seats hold these cards."""
    game = Rules(players=4, options={"target": 100})
    game.start(seed=1)
    game.passing = 0
    game.stock.gather()
    for seat, hand in enumerate(hands):
        for card in hand.split():
            game.stock.give(read_card(card), game.hands[seat])
    return game


def play(game: Rules, cards: str) -> str:
    """Play cards in turn. All but the last must be accepted; returns what is said to that one."""
    *accepted, last = [game.apply(game.to_move(), read_card(card)) for card in cards.split()]
    assert not any(accepted)
    return last


def test_the_first_trick_has_no_points_and_hearts_must_be_broken() -> None:
    game = table("2C 3D 4H", "AC 5D 5H", "QS 6H 7D", "2H 3H 7H")
    assert play(game, "3D") == "The two of clubs leads"
    assert play(game, "2C 5D").startswith("You must follow suit")
    assert play(game, "AC QS") == play(game, "6H") == "No points on the first trick"
    assert play(game, "7D 2H 5H") == ""  # the last seat had only hearts, and so has broken them
    game = table("2C 3D 4H", "AC 5D 5H", "3C 6H 7D", "4C 3H 7H")
    assert play(game, "2C AC 3C 4C 5H").startswith("No heart leads")


def test_a_round_scores_its_points_unless_one_seat_took_all() -> None:
    for taken, scores in ((11, [1, 25, 0, 0]), (12, [26, 0, 26, 26])):
        game = table("2C 3D", "AC AD", "3C QS", "4C 2H")
        game.points[1], game.points[0] = taken, 12 - taken
        assert play(game, "2C AC 3C 4C AD QS 2H 3D") == ""
        assert list(game.scores) == scores and len(game.hands[0]) == 13


def test_the_lowest_scores_win_once_one_reaches_the_target() -> None:
    game = table("2C 3D", "AC AD", "3C QS", "4C 2H")
    game.scores[0], game.scores[1] = 5, 86
    play(game, "2C AC 3C 4C AD QS 2H 3D")
    assert game.winners() == 0b1100


def test_three_marked_cards_go_to_the_left(badge: Badge) -> None:
    robot = Robot(badge)
    robot.set_table("hearts", ["human", "normal", "normal", "normal"])
    robot.play_until("hand")
    game = robot.session.game
    marked = list(game.hands[0])[1:4]
    badge.keys("700 A 500 A RIGHT A RIGHT A RIGHT A 500")
    assert len(game.hands[0]) == 13 and "A pass these  B back" in badge.texts()
    badge.keys("A 100")
    while game.passing:
        badge.wait(100)
    assert all(card in game.hands[1] for card in marked)


def test_the_bot_beats_random_play() -> None:
    levels = ["normal", "random", "random", "random"]
    games = [autoplay.play("hearts", 4, {"target": 25}, seed, levels) for seed in range(30)]
    assert sum(1 in game["winners"] for game in games) >= 15
