"""The device code uses nothing that the PyBadge's firmware lacks."""

import pkgutil
import sys

import pytest

from handful_tools import device
from handful_tools.bench import tours
from handful_tools.sim import build
from support.portability import device_sources, faults


def test_no_installed_file_uses_what_the_firmware_lacks():
    found = {path: list(faults(source)) for path, source in device_sources().items()}
    assert any("adafruit_display_text" in path for path in found)
    assert {path: each for path, each in found.items() if each} == {}


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("import itertools", "no module itertools"),
        ("from typing import Any", "no module typing"),
        ("from __future__ import annotations", "no module __future__"),
        ("import neopixel", "no module neopixel"),
        ("f'{name:<6}'", "counts bytes"),
        ("import gc\ngc.threshold(1)", "no gc.threshold"),
        ("import sys\nsys.print_exception(e)", "no sys.print_exception"),
        ("from time import ticks_ms", "no time.ticks_ms"),
        ("from micropython import mem_info", "no micropython.mem_info"),
        ("format(1, 'x')", "no built-in format"),
        ("try: pass\nexcept FileNotFoundError: pass", "no built-in FileNotFoundError"),
        ("name.ljust(6)", "no method ljust"),
        ("moves.tobytes()", "no method tobytes"),
        ("name[::-1]", "step"),
        ("x = (f'a {b}'  # and\n f'{c}')", "f-string"),
        ("next(moves, None)", "no default"),
        ("line.split(maxsplit=1)", "no keywords"),
        ("line.startswith(('#', '>'))", "no tuple"),
    ],
)
def test_the_check_finds(source, fault):
    assert [each for each in faults(source) if fault in each]


def test_the_check_passes_over_what_never_runs():
    source = "if TYPE_CHECKING:\n import typing\ndef f(a: FileNotFoundError) -> vars: pass"
    assert list(faults(source)) == []


@pytest.mark.slow
def test_every_method_called_in_play_exists_on_that_very_type():
    """The source cannot tell `pop` on a list, which exists, from `pop` on a bytearray."""
    allowed = {pkgutil.resolve_name(kind): names.split() for kind, names in build.METHODS.items()}
    on_the_drive = tuple(f"/{path}" for path in device_sources())
    calls = set()

    def note(frame, event, function):
        if event == "c_call" and type(function.__self__) in allowed:
            calls.add((type(function.__self__), function.__name__, frame.f_code.co_filename))

    sys.setprofile(note)
    try:
        tours.grand_tour(device.game_names(), short=True)
    finally:
        sys.setprofile(None)
    by_the_badge = {call for call in calls if call[2] in on_the_drive}
    assert len(by_the_badge) > 20
    assert {call for call in by_the_badge if call[1] not in allowed[call[0]]} == set()
