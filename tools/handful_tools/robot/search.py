"""Finds the presses that make a move, knowing nothing of the screen but what its keys do.

It goes about it as a newcomer might. It presses a key, then A until a move comes out. If that is
the wrong move it goes back and tries another key, first where the way was short and the move was
nearly right.
"""

import collections
import heapq
import itertools
from collections.abc import Callable, Hashable
from typing import NamedTuple

from handful.game import NO_MOVE
from handful.keys import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from handful.screen import HIDE
from handful_tools.robot.twin import State, Twin

_PAD = (RIGHT, DOWN, LEFT, UP)
_OPPOSITE = {RIGHT: LEFT, LEFT: RIGHT, DOWN: UP, UP: DOWN}
_MOST_KEYS = 200  # for one move
_MOST_STATES = 2000  # visited in looking for the shortest way
_MOST_PRESSES = 50_000  # tried in one search

# How far each of these puts a way back in the queue.
_AGAIN = 1  # A, or the same key as before
_TURN = 3  # another key of the d-pad
_ASIDE = 16  # B, SELECT, turning straight back, or going on after a notice
_ASTRAY = 5  # for each A, if it led to a move with no word in common with the wanted one
_FRUITLESS = 2  # for each A, if it led to no move that was new
_LAST_RESORT = 100_000  # SELECT led to no new move, so its page is probably only to be looked at


class Route(NamedTuple):
    """Presses, and the move that the last of them makes."""

    keys: tuple[int, ...]
    move: int


class _Step(NamedTuple):
    state: State
    keys: tuple[int, ...]
    length: int  # the keys, each weighed as above


def find_route(twin: Twin, wanted: int, words: Callable[[int], list[str]]) -> Route | None:
    """A short way to a move; if there is none, to the most alike that starts with the same word.

    `words` spells a legal move as a record does, and gives [] for any other.
    """
    return _Search(twin, wanted, words).run()


def shortest_route(twin: Twin, wanted: int, words: Callable[[int], list[str]]) -> Route | None:
    """As `find_route`, but then try every shorter way, as a practised player has. It is slower."""
    start = twin.state()
    route = find_route(twin, wanted, words)
    queue = collections.deque([_Step(start, (), 0)])
    seen = {start.identity}
    while route and queue and len(seen) < _MOST_STATES:
        state, keys, length = queue.popleft()
        if length + 1 >= len(route.keys):
            break
        for key in (A, *_PAD, SELECT, B):
            twin.go_back(state)
            move = twin.press(key)
            if move == route.move:
                return Route((*keys, key), move)
            if move == NO_MOVE and (after := twin.state()).identity not in seen:
                seen.add(after.identity)
                queue.append(_Step(after, (*keys, key), length + 1))
    return route


class _Search:
    def __init__(self, twin: Twin, wanted: int, words: Callable[[int], list[str]]) -> None:
        self._twin = twin
        self._wanted = wanted
        self._words = words
        self._wanted_words = words(wanted)
        self._routes: dict[int, Route] = {}  # the first way found to each move
        self._seen: set[Hashable] = set()
        self._tried: set[tuple[int, ...]] = set()
        self._queue: list[tuple[float, int, _Step, int]] = []
        self._order = itertools.count()
        self._at: State | None = None

    def run(self) -> Route | None:
        start = _Step(self._twin.state(), (), 0)
        self._seen.add(start.state.identity)
        self._branch(start)
        while self._queue and len(self._tried) < _MOST_PRESSES:
            place, _, step, key = heapq.heappop(self._queue)
            if place >= _LAST_RESORT and self._nearest():
                break
            self._follow(step, key)
            if self._wanted in self._routes:
                return self._routes[self._wanted]
        return self._nearest()

    def _nearest(self) -> Route | None:
        kind = self._wanted_words[:1]
        alike = [move for move in self._routes if kind and self._words(move)[:1] == kind]
        return self._routes[max(alike, key=self._likeness)] if alike else None

    def _branch(self, step: _Step, doubt: float = 0) -> None:
        for key in (A, *_PAD, SELECT, B):
            heapq.heappush(self._queue, (_length(step, key) + doubt, next(self._order), step, key))

    def _follow(self, step: _Step, key: int) -> None:
        """Press a key, then carry on to a move, and queue every turning on the way."""
        trail = []
        found = len(self._routes)
        reached = self._press(step, key)
        while isinstance(reached, _Step):
            trail.append(reached)
            reached = self._carry_on(reached)
        astray = _ASTRAY * (1 - self._likeness(reached))
        fruitless = len(self._routes) == found
        for each in trail:
            doubt = (astray + _FRUITLESS * fruitless) * each.keys.count(A)
            self._branch(each, doubt + _LAST_RESORT * (fruitless and key == SELECT))

    def _carry_on(self, step: _Step) -> _Step | int:
        """Press A. Where that undoes the A before, as in picking several cards, move along."""
        reached = self._press(step, A)
        if step.keys[-1] == A:
            if isinstance(reached, _Step) and self._leads_back_to(step):
                reached = NO_MOVE
            for key in _PAD:
                if reached == NO_MOVE:
                    reached = self._press(step, key)
        return reached

    def _leads_back_to(self, step: _Step) -> bool:
        """Whether one more A does. An undoing A may leave a trace that makes its state look new."""
        self._at = None
        twin = self._twin
        return twin.press(A) == NO_MOVE and twin.state().identity == step.state.identity

    def _press(self, step: _Step, key: int) -> _Step | int:
        """Returns a move, or a state worth going on from, or NO_MOVE."""
        twin = self._twin
        keys = (*step.keys, key)
        if keys in self._tried or len(keys) > _MOST_KEYS:
            return NO_MOVE
        self._tried.add(keys)
        if self._at is not step.state:
            twin.go_back(step.state)
        self._at = None
        move = twin.press(key)
        if move == HIDE:
            return NO_MOVE
        if move != NO_MOVE:
            self._routes.setdefault(move, Route(keys, move))
            return move
        state = twin.state()
        known = len(self._seen)
        self._seen.add(state.identity)
        if len(self._seen) == known:
            return NO_MOVE
        self._at = state
        if twin.complained:
            self._branch(_Step(state, keys, _length(step, key) + _ASIDE))
            return NO_MOVE
        return _Step(state, keys, _length(step, key))

    def _likeness(self, move: int) -> float:
        """The share of the wanted move's words that this one has in the same places."""
        words = self._words(move) if move != NO_MOVE else []
        same = sum(word == wanted for word, wanted in zip(words, self._wanted_words))
        return same / max(1, len(self._wanted_words))


def _length(step: _Step, key: int) -> int:
    if key == B or key == SELECT or step.keys[-1:] == (_OPPOSITE.get(key),):
        return step.length + _ASIDE
    return step.length + (_AGAIN if key == A or step.keys[-1:] == (key,) else _TURN)
