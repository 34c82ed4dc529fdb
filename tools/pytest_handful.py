"""Handful's pytest plugin: runs the shared suites on each game that pytest comes across.

A game is a folder with about.py and rules.py that imports `handful`. Every project that has
Handful installed loads this file, so nothing of Handful's is imported until a game is found.
"""

import contextlib
import functools
import importlib
import re
import sys
from collections.abc import Generator, Iterator
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from handful_tools.sim import Badge

_CONFORMANCE = ("folder", "rules", "secrets", "bots", "notation")
_SUITES = ("loading", *(f"conformance.{part}" for part in _CONFORMANCE), "privacy", "mashing")
_USES_HANDFUL = re.compile(rb"^\s*(from|import) handful\b", re.MULTILINE)
_SEEN = pytest.StashKey[dict[str, Path]]()


@pytest.fixture
def badge() -> "Badge":
    """A simulated badge at its first screen, with Handful's games and those beside the test."""
    from handful_tools.sim import Badge

    return Badge()


class Game(pytest.File):
    """Stands at a game's about.py, and holds its suites."""

    def collect(self) -> Iterator["Suite"]:
        from handful.shell import game_code, loader
        from handful_tools import device

        folder = self.path.parent
        other = device.game_folders()[folder.name]
        if other.samefile(folder):
            other = self.config.stash.setdefault(_SEEN, {}).setdefault(folder.name, folder)
        if not other.samefile(folder):
            raise self.CollectError(f"{folder} has the same name as {other}: rename it")
        suites: tuple[str, ...] = _SUITES
        try:
            self.sizes = list(loader.about(folder.name).PLAYERS)
            game_code.rules(folder.name)
        except Exception:  # one suite says why, and the other games are still tested
            suites = _SUITES[:1]
        for name in suites:
            nodeid = f"{self.nodeid}::{name}"
            yield Suite.from_parent(self, path=self.path, name=name, nodeid=nodeid)


class Suite(pytest.Module):
    """A module of handful_tools.suites, for one game."""

    def _getobj(self) -> ModuleType:
        name = f"handful_tools.suites.{self.name}"
        if name not in sys.modules:
            pytest.register_assert_rewrite(name)
        return importlib.import_module(name)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> Game | None:
    if file_path.name == "about.py" and _is_game(file_path.parent):
        return Game.from_parent(parent, path=file_path)
    return None


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if game := metafunc.definition.getparent(Game):
        for argument in {"name", "game"}.intersection(metafunc.fixturenames):
            metafunc.parametrize(argument, [game.path.parent.name])
        if "players" in metafunc.fixturenames:
            metafunc.parametrize("players", game.sizes)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector: pytest.Collector) -> Generator[None, Any, Any]:
    if not isinstance(collector, pytest.File | pytest.Class):
        return (yield)
    with _games_added(collector):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item: pytest.Item) -> Generator[None, Any, Any]:
    with _games_added(item):
        return (yield)


def _games_added(node: pytest.Item | pytest.Collector) -> contextlib.AbstractContextManager[None]:
    folders = _games_near(node.path.parent, node.config.rootpath)
    if not folders:
        return contextlib.nullcontext()
    from handful_tools import device

    return device.adding(each for each in folders if each.name not in device.game_names())


@functools.cache
def _games_near(folder: Path, root: Path) -> tuple[Path, ...]:
    """The game that this folder is in; or else those in the nearest folder up that has any."""
    if _is_game(folder):
        return (folder,)
    found = [about.parent for about in sorted(folder.glob("*/about.py")) if _is_game(about.parent)]
    return tuple(found) if found or root not in folder.parents else _games_near(folder.parent, root)


@functools.cache
def _is_game(folder: Path) -> bool:
    try:
        if not ((folder / "about.py").is_file() and (folder / "rules.py").is_file()):
            return False
        return any(_USES_HANDFUL.search(path.read_bytes()) for path in folder.glob("*.py"))
    except OSError:
        return False
