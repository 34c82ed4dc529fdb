"""The installed, compiled files on real MicroPython, 64-bit and 32-bit."""

import ast
import json
import re

import pytest

from handful.shell import loader
from handful_tools import device, export, payload
from handful_tools.bench import installs, on_vms, tours
from handful_tools.records import autoplay
from handful_tools.vm.replaying import replay
from handful_tools.vm.rig import Crash, Rig

GAMES = device.game_names()
PUBLIC = [f"lib/handful/{path.name}" for path in device.ROOT.glob("lib/handful/[a-z]*.py")]


@pytest.fixture(scope="module")
def rig(vms):
    with Rig() as made:
        yield made


@pytest.mark.parametrize("bits", [64, 32])
@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_the_record_that_it_gives_on_cpython(rig, game, bits):
    about = loader.about(game)
    levels = (["hard", "easy", "normal", "random"] * 2)[: max(about.PLAYERS)]
    options, seed = about.PRESETS[0][1], 2**30 - 1
    record = json.loads(rig.run(bits, "record", game, json.dumps(options), seed, *levels))
    assert record == autoplay.play(game, len(levels), options, seed, levels)
    assert record["winners"]


@pytest.mark.parametrize("game", GAMES)
def test_listing_applying_and_looking_work_with_the_heap_locked(vms, game):
    allocated, state = on_vms.rules([game], 1)
    assert allocated.value == 0
    assert 0 < state.value <= state.budget


def public_names(statements):
    for node in statements:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            is_class = isinstance(node, ast.ClassDef)
            is_abstract = ast.unparse(node.body[-1]) == "raise NotImplementedError"
            if not (node.name.startswith("_") or is_abstract):
                yield node.name
                yield from (f"{node.name}.{n}" for n in public_names(node.body) if is_class)
        elif isinstance(node, ast.Assign):
            names = map(ast.unparse, node.targets)
            yield from (name for name in names if name[0] != "_" and name != "TYPE_CHECKING")


@pytest.mark.parametrize("path", sorted(PUBLIC))
def test_source_on_the_drive_finds_the_public_interface_in_the_compiled_files(rig, path):
    module = payload.module_name(path)
    names = list(public_names(ast.parse(payload.build(compiled=False)[path]).body))
    lines = [f"import {module}", *(f"{module}.{name}" for name in names), "print('found')"]
    (rig.folder / "drive/probe.py").write_text("\n".join(lines))
    assert names and "found" in rig.run(64, "weigh", "probe")


@pytest.mark.slow
@pytest.mark.parametrize("kind", installs.KINDS)
def test_every_game_in_turn_by_buttons_leaves_the_saves_that_cpython_does(vms, tmp_path, kind):
    """A replay fails unless each refresh and each state of each game is as on CPython.

    The stand-ins' names make this VM double its table of names, which takes 28 KB in one block.
    """
    tour = tours.grand_tour(GAMES, short=True, compiled=kind == installs.COMPILED)
    drive = replay(tour, 64, 512, installs.files(kind)).drive

    def records(files):
        (tmp_path / "saves").mkdir(exist_ok=True)
        (tmp_path / "saves/handful.sav").write_bytes(files["saves/handful.sav"])
        return export.records(tmp_path, pytest.fail)

    on_cpython = records(tour.badge.drive.files)
    assert {record["game"] for record in on_cpython} == set(GAMES)
    assert records(drive) == on_cpython


LARGE_PART = {
    "games/large/__init__.py": b"",
    "games/large/hand.py": b"class Hand:\n    TABLE = bytearray(20_000)",
    "games/large/probe.py": b"""
from handful.shell import memory
def make():
    from .hand import Hand
    return Hand()
stale = memory.use("hand", make)
""",
    "games/large/release.py": b"from handful.shell import memory\nmemory.release()",
}


def test_a_stale_pointer_to_an_object_does_not_keep_its_part_in_memory(vms):
    with Rig(payload.build() | LARGE_PART) as rig:
        said = rig.run(32, "weigh", "games.large.probe", "games.large.release")
    _, loaded, released = map(int, re.findall(r"live (\d+)", said))
    assert loaded - released > 19_000


ORDINARY_PYTHON = {
    "games/plain/__init__.py": b"",
    "games/plain/other.py": b"LIMIT = 3",
    "games/plain/probe.py": b"""
from collections import namedtuple
from .other import LIMIT
from . import other
Score = namedtuple("Score", ("tricks_taken",))
other.LIMIT = 4
print(dict(tricks_taken=LIMIT), getattr(Score(other.LIMIT), "tricks" + "_taken"), Score.__name__)
def check():
    assert LIMIT == 0
check()
""",
}


def test_compiling_changes_nothing_and_keeps_asserts_files_lines_and_names(vms):
    compiled = {
        path[:-2] + "mpy": payload.compile_module(source, path)
        for path, source in ORDINARY_PYTHON.items()
    }
    with Rig(payload.build() | compiled) as rig, pytest.raises(Crash) as stopped:
        rig.run(64, "weigh", "games.plain.probe")
    said = str(stopped.value)
    assert "{'tricks_taken': 3} 4 Score" in said
    assert 'File "games/plain/probe.mpy", line 9, in check\nAssertionError' in said
