"""Random Cinch on CPython, beside the trick-taking games of two other libraries.

Each player lists its legal moves and is given its observation before every move. Dealing is timed,
and is not counted as a move.
"""

import importlib
import random
import time
from array import array
from collections.abc import Callable, Iterator

from handful.game import NOBODY
from handful_tools.bench.figures import Figure
from handful_tools.records.autoplay import SEEDS, new_game

_MOVES = 2000
_TRIES = 7
_LONGEST_GAME = 200  # with even bidding, nobody ever wins


def _cinch(dice: random.Random) -> Iterator[None]:
    game = new_game("cinch", 4, {})
    view, moves = game.new_view(), array("H", bytes(2 * game.MOST_MOVES))
    while True:
        game.start(dice.randrange(SEEDS))
        for _ in range(_LONGEST_GAME):
            seat = game.to_move()
            if seat == NOBODY:
                break
            game.look(seat, view)
            game.apply(seat, moves[dice.randrange(game.legal(seat, moves))])
            yield


def _rlcard(dice: random.Random) -> Iterator[None]:
    table = importlib.import_module("rlcard").make("bridge", config={"seed": 1})
    while True:
        observation, _ = table.reset()
        while not table.is_over():
            observation, _ = table.step(dice.choice(list(observation["legal_actions"])))
            yield


def _open_spiel(dice: random.Random) -> Iterator[None]:
    game = importlib.import_module("pyspiel").load_game("oh_hell", {"players": 4})
    while True:
        state = game.new_initial_state()
        while not state.is_terminal():
            is_move = not state.is_chance_node()
            if is_move:
                state.information_state_tensor()
            state.apply_action(dice.choice(state.legal_actions()))
            if is_move:
                yield


def _moves_a_second(player: Iterator[None]) -> float:
    started = time.process_time()
    for _ in zip(range(_MOVES), player):
        pass
    return _MOVES / max(time.process_time() - started, 1e-6)


def race(say: Callable[[str], None]) -> Iterator[Figure]:
    """The players take turns, and each keeps its best."""
    dice = random.Random(1)
    ours = _cinch(dice)
    players = {"Cinch": ours}
    goals = {"RLCard's Bridge": 3, "OpenSpiel's Oh Hell": None}
    for name, player in zip(goals, (_rlcard(dice), _open_spiel(dice))):
        try:
            next(player)
            players[name] = player
        except ImportError:
            say(f"To race {name}: pip install rlcard open-spiel")
    best = dict.fromkeys(players, 0.0)
    for _ in range(_TRIES):
        for name, player in players.items():
            best[name] = max(best[name], _moves_a_second(player))
    speed = best.pop("Cinch")
    yield Figure("Random Cinch on CPython", round(speed), "moves/s")
    for name, theirs in best.items():
        ratio, note = round(speed / theirs, 2), f"{theirs:,.0f} moves/s"
        yield Figure(f"The same over {name}", ratio, "times", None, goals[name], note, True)
