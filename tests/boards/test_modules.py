"""The firmware's modules that Handful needs, and what a board is told that lacks them or memory."""

import re

import pytest

from handful_tools import device
from handful_tools.sim import Badge, interpreter
from handful_tools.sim.boards import BOARDS
from support.portability import device_sources, imports

OURS = ("handful", "games", "adafruit_")
BOARD_FILES = {f"lib/handful/boards/{name}.py" for name in device.board_files()}
MANUAL = (device.ROOT / "docs/boards.md").read_text("utf-8")
TABLE = MANUAL.split("## Firmware modules")[1].split("\n## ")[0]
LISTED = {
    use: set(re.findall(r"`(\w+)`", modules))
    for use, modules in re.findall(r"^\| (.+?) \| (`.+) \|$", TABLE, re.MULTILINE)
}
NEEDED = LISTED["Every board"]
# No build of the firmware lacks these, and without them nothing could say so.
ALWAYS = {"micropython", "os", "supervisor", "sys", "time"}


def imported(paths):
    names = (name for path in paths for name in imports(device_sources()[path]))
    return {name.partition(".")[0] for name in names if not name.startswith(OURS)}


def without(monkeypatch, module, error):
    """A badge on which importing one module raises."""
    load = interpreter.Interpreter.load

    def failing(self, name):
        if re.fullmatch(module, name):
            raise error
        return load(self, name)

    monkeypatch.setattr(interpreter.Interpreter, "load", failing)
    badge = Badge()
    shown = " ".join(badge.texts()) if badge.running else ""
    return badge.serial + shown


def test_the_manual_lists_what_the_code_imports():
    general = [modules for use, modules in LISTED.items() if ".py" not in use]
    assert set().union(*general) == imported(device_sources().keys() - BOARD_FILES)
    assert set(Badge(code="").load("handful.shell.fault")._NEEDED.split()) == NEEDED


@pytest.mark.parametrize("board", device.board_files())
def test_the_manual_lists_what_each_board_adds(board):
    (listed,) = [modules for use, modules in LISTED.items() if use.startswith(f"`{board}.py`")]
    assert listed == imported([f"lib/handful/boards/{board}.py"]) - NEEDED


# The Russian firmware's message has "%Q" for "%q". Only boot.py and a crash need the two that
# are left out.
@pytest.mark.parametrize("module", sorted(NEEDED - ALWAYS - {"storage", "traceback"}))
def test_a_lacking_module_is_named_whatever_the_error_says(monkeypatch, module):
    told = without(monkeypatch, module, ImportError("Нет модуля с именем 'Q'"))
    assert f"firmware lacks {module}," in told and "install again" not in told


def test_all_that_are_lacking_are_named_at_once():
    lacks = ("displayio", "bitmaptools", "traceback", "vectorio")
    told = Badge(board=BOARDS["pybadge"] | {"lacks": lacks}).serial
    assert "lacks bitmaptools, displayio, traceback, vectorio," in told


@pytest.mark.parametrize("module", ["keypad", "audiobusio"])
def test_a_module_for_the_boards_own_file_is_named(module):
    told = Badge(board=BOARDS["sprig"] | {"lacks": (module,)}).serial
    assert f"firmware lacks {module}," in told and "install again" not in told


@pytest.mark.parametrize(
    "modules",
    [
        r"handful\.page",
        r"handful\.(page|boards\._terminal)",
        r"handful\.saving.*",
        r"handful\.(page|shell\.fault)",
        r"handful.*",
    ],
)
def test_running_out_of_memory_is_not_taken_for_a_bad_install(monkeypatch, modules):
    error = MemoryError("memory allocation failed, allocating 2560 bytes")
    told = without(monkeypatch, modules, error)
    assert "ran out of memory" in told and "install again" not in told
