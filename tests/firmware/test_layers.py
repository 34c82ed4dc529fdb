"""Imports point one way: in the console, and from a game's screens and bots to its rules."""

import ast
import functools
import re

import pytest

from handful_tools import device
from handful_tools.sim import build
from support.dependencies import dependencies
from support.portability import device_sources, module_name

SOURCES = {module_name(path): source for path, source in device_sources().items()}
PATHS = {module_name(path): path for path in device_sources()}
GAMES = device.game_names()

PLAIN = {"array", "collections", "micropython", "struct"}
RULES_KIT = "cardgame cards chance events game options pilegame piles tricks"
SCREEN_KIT = "cardscreen cursor faces font hand icons keys page scoresheet screen sheet theme"
FOR_RULES = PLAIN | {f"handful.{name}" for name in RULES_KIT.split()}
FOR_BOTS = FOR_RULES | {"handful.bot"}
FOR_SCREENS = FOR_RULES | {"displayio", "vectorio", *(f"handful.{n}" for n in SCREEN_KIT.split())}
# A folder may import those of a lower rank. The loose modules, which are the kit, have rank 0.
RANKS = {"lobby": 4, "play": 4, "shell": 3, "saving": 2, "boards": 1, "benchmark": 5}
IN_MEMORY = {"audiocore", "bitmaptools", "displayio", "fontio", "vectorio"}
SYSTEM = {"alarm", "os", "supervisor", "time", "traceback"}
HARDWARE = set(build.STAND_INS) - IN_MEMORY - SYSTEM


@functools.cache
def imported_by(module):
    return dependencies(PATHS[module], SOURCES[module], SOURCES)


def inside(package):
    return {name for name in SOURCES if f"{name}.".startswith(f"{package}.")}


def reach(start, game):
    """A game's own modules that these import in turn, and all else that those import."""
    own, waiting, outside = set(), set(start), set()
    while waiting:
        module = waiting.pop()
        own.add(module)
        waiting |= (imported_by(module) & inside(f"games.{game}")) - own
        outside |= imported_by(module) - inside(f"games.{game}")
    return own, outside


@pytest.mark.parametrize("game", GAMES)
def test_rules_use_only_the_game_interface_and_its_random_numbers(game):
    own, outside = reach({f"games.{game}.rules"}, game)
    assert "handful.game" in outside
    assert outside - FOR_RULES == set()
    assert own & inside(f"games.{game}.bots") == set()


@pytest.mark.parametrize("game", GAMES)
def test_bots_use_no_screen(game):
    _, outside = reach(inside(f"games.{game}.bots"), game)
    assert "handful.bot" in outside
    assert outside - FOR_BOTS == set()


@pytest.mark.parametrize("game", GAMES)
def test_screens_use_widgets_and_neither_bots_nor_the_console(game):
    own, outside = reach({f"games.{game}.screen"}, game)
    assert outside & {"handful.screen", "handful.cardscreen"}
    assert outside - FOR_SCREENS == set()
    assert own & inside(f"games.{game}.bots") == set()


@pytest.mark.parametrize("game", GAMES)
def test_a_game_knows_no_other_game_and_no_hardware(game):
    _, outside = reach(inside(f"games.{game}"), game)
    assert outside - FOR_BOTS - FOR_SCREENS - {"handful.notation", "os"} == set()


def test_what_rules_use_leads_to_nothing_else():
    for module in FOR_RULES - PLAIN:
        assert imported_by(module) - FOR_RULES == set()


def test_the_console_imports_no_game():
    for module in inside("handful"):
        assert {name for name in imported_by(module) if name.startswith("games")} == set(), module


def folder_of(module):
    part = (module.split(".") + [""])[1]
    return part if part in RANKS else "kit"


def test_the_consoles_imports_point_one_way_even_for_type_annotations():
    for module in inside("handful"):
        here = folder_of(module)
        for node in ast.walk(ast.parse(SOURCES[module])):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("handful"):
                for there in {folder_of(f"{node.module}.{alias.name}") for alias in node.names}:
                    assert there == here or RANKS.get(there, 0) < RANKS.get(here, 0), module
                    private = [alias.name for alias in node.names if alias.name.startswith("_")]
                    assert there == here or private in ([], ["_terminal"]), module


def test_the_console_reads_no_other_objects_private_attributes():
    for module in inside("handful"):
        if folder_of(module) in ("lobby", "play", "shell", "saving"):
            found = re.findall(r"(?<!self)(?<!super\(\))\._[a-z]\w*", SOURCES[module])
            assert found == [], module


def test_one_module_decides_what_is_loaded():
    unloading = {name for name in SOURCES if re.search(r"del sys\.modules|delattr", SOURCES[name])}
    assert unloading == {"handful.shell.memory"}
    for game in GAMES:
        assert not reach(inside(f"games.{game}"), game)[1] & {"gc", "sys"}


def test_the_loose_modules_are_exactly_the_public_ones():
    manual = "".join(path.read_text("utf-8") for path in device.ROOT.glob("docs/*reference.md"))
    loose = {path.stem for path in (device.ROOT / "lib/handful").glob("[!_]*.py")}
    assert {name for name in loose if f"handful.{name}" not in manual} == set()


def test_only_the_boards_touch_hardware():
    assert "keypad" in imported_by("handful.boards.pybadge") & HARDWARE
    for module in SOURCES.keys() - inside("handful.boards"):
        keeps_the_drive = module in ("boot", "safemode", *inside("handful.saving"))
        keeps_the_drive |= module == "handful.shell.restart"
        allowed = {"microcontroller", "storage"} if keeps_the_drive else set()
        assert imported_by(module) & HARDWARE <= allowed, module


@pytest.mark.parametrize("source", [
    "import games.snap.bots.hard",
    "def hint():\n from games.snap.bots.hard import Bot",
    "def hint():\n from games.snap.bots import hard",
    "def hint():\n from .bots import hard",
    "class Screen:\n def hint(self):\n  from .bots.hard import Bot",
    "load('games.snap.bots.hard')",
    "modules.load('games.snap.bots.hard', True)",
    "__import__('games.snap.bots.hard')",
    "_BOT = 'games.snap.bots.hard'\ndef hint():\n load(_BOT)",
    "class Screen:\n BOT = 'games.snap.bots.hard'\n def hint(self):\n  self.borrow(self.BOT)",
    "_HOME = 'games.snap'\n_BOT = _HOME + '.bots.hard'\nload(_BOT)",
    "_BOTS = 'games.snap.bots.'\ndef hint(level):\n load(_BOTS + level)",
    "def hint(level):\n load(f'games.snap.bots.{level}')",
    "def hint(level):\n load('games.snap.bots.%s' % level)",
    "def hint(level):\n load('games.snap.bots.{}'.format(level))",
    "load(__name__.rpartition('.')[0] + '.bots.hard')",
])  # fmt: skip
def test_the_check_sees_every_way_to_reach_a_module(source):
    modules = {"games.snap.screen", "games.snap.bots", "games.snap.bots.hard"}
    assert "games.snap.bots.hard" in dependencies("games/snap/screen.py", source, modules)
