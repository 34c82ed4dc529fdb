"""The stand-ins refuse what the firmware refuses, and keep time as it does."""

import pytest

from handful_tools.sim import Badge

SETUP = """
import board, displayio, vectorio, keypad, digitalio, audioio, audiocore, array, os, storage
bitmap, palette = displayio.Bitmap(16, 8, 2), displayio.Palette(2)
grid = displayio.TileGrid(bitmap, pixel_shader=palette, width=3, tile_width=8)
box = vectorio.Rectangle(pixel_shader=palette, width=1, height=1)
group = displayio.Group()
"""
REGISTER = """
import board, keypad
keys = keypad.ShiftRegisterKeys(clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT,
    latch=board.BUTTON_LATCH, key_count=8, value_when_pressed=True, max_events=4)
"""


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("group.append(grid); displayio.Group().append(grid)", ValueError),
        ("group.append(box); group.append(box)", ValueError),
        ("group.append(grid); group[0] = grid", ValueError),
        ("group.append(bitmap)", ValueError),
        ("group.insert(1, grid)", IndexError),
        ("group[0:1]", NotImplementedError),
        ("group.x = 1.5", TypeError),
        ("group.name = 'mine'", AttributeError),
        ("displayio.Group(2)", TypeError),
        ("displayio.Group(scale=0)", ValueError),
        ("grid[3] = 0", IndexError),
        ("grid[-1]", IndexError),
        ("grid[0, 1]", IndexError),
        ("grid[0] = 2", ValueError),
        ("grid.y = 2.0", TypeError),
        ("grid.width = 2", AttributeError),
        ("grid.pixel_shader = 0xFFFFFF", TypeError),
        ("grid.bitmap = displayio.Bitmap(8, 8, 2)", ValueError),
        ("displayio.TileGrid(bitmap, palette)", TypeError),
        ("displayio.TileGrid(bitmap, pixel_shader=palette, tile_width=5)", ValueError),
        ("displayio.TileGrid(bitmap, pixel_shader=palette, default_tile=1)", ValueError),
        ("bitmap[16, 0] = 1", IndexError),
        ("bitmap[0] = 2", ValueError),
        ("palette[2] = 0", IndexError),
        ("palette[0] = 0x1000000", TypeError),
        ("palette.make_transparent(2)", ValueError),
        ("vectorio.Rectangle(pixel_shader=palette, width=0, height=1)", ValueError),
        ("box.height = -1", ValueError),
        ("board.DISPLAY.brightness = 1.1", ValueError),
        ("displayio.Group().append(group); board.DISPLAY.root_group = group", ValueError),
        ("board.JOYSTICK_X", AttributeError),
        ("digitalio.DigitalInOut(board.D8); digitalio.DigitalInOut(board.NEOPIXEL)", ValueError),
        ("digitalio.DigitalInOut(8)", TypeError),
        ("digitalio.DigitalInOut(board.D8).value = True", AttributeError),
        ("keypad.Event().pressed = False", AttributeError),
        ("audioio.AudioOut(board.D8)", ValueError),
        ("audiocore.RawSample([0, 1])", TypeError),
        ("audiocore.RawSample(array.array('i', [0]))", ValueError),
        ("import audiopwmio", ImportError),
        ("import typing", ImportError),
        ("from handful import nothing", ImportError),
        ("from os import path", ImportError),
        ("format(1)", NameError),
        ("open('/new.txt', 'w')", OSError),
        ("os.mkdir('/new')", OSError),
        ("storage.remount('/'); open('/no/folder.txt', 'w')", OSError),
        ("open('/code.py').write('x')", OSError),
        ("storage.remount('/'); open('/a', 'w').truncate()", AttributeError),
    ],
)
def test_refuses(code, error):
    with pytest.raises(error) as caught:
        Badge(code=SETUP + code)
    on_the_drive = [entry for entry in caught.traceback if str(entry.path) == "/code.py"]
    assert on_the_drive[0].lineno == SETUP.count("\n")  # the set-up itself is sound


def test_a_removed_layer_and_a_freed_pin_can_be_used_again():
    code = """
group.append(grid); group.remove(grid); group.append(grid)
digitalio.DigitalInOut(board.D8).deinit(); pin = digitalio.DigitalInOut(board.D8)
"""
    badge = Badge(code=SETUP + code)
    assert list(badge.globals["group"]) == [badge.globals["grid"]]
    assert badge.uses("NEOPIXEL") is badge.globals["pin"]


def test_the_drive_cannot_be_remounted_while_a_computer_holds_it():
    with pytest.raises(RuntimeError, match="USB"):
        Badge(code="import storage; storage.remount('/')", usb=True)


def test_buttons_queue_with_their_times_until_the_queue_is_full():
    badge = Badge(code=REGISTER)
    events, started = badge.globals["keys"].events, badge.hardware.ticks()
    for key in ("A", "LEFT", "B"):
        badge.press(key)
    assert events.overflowed
    seen = [
        (each.key_number, each.pressed, each.timestamp - started) for each in iter(events.get, None)
    ]
    assert seen == [(1, True, 0), (1, False, 60), (7, True, 100), (7, False, 160)]


def test_a_shift_register_on_the_wrong_pins_reads_nothing():
    badge = Badge(code=REGISTER.replace("BUTTON_OUT", "D5"))
    badge.press("A")
    assert badge.globals["keys"].events.get() is None


def test_the_ticks_wrap_about_65_seconds_after_power_on():
    badge = Badge(code="from supervisor import ticks_ms")
    badge.wait(65_535)
    assert badge.globals["ticks_ms"]() == 2**29 - 1
    badge.wait(1)
    assert badge.globals["ticks_ms"]() == 0


def test_the_hardware_generator_follows_the_seed():
    def drawn(seed):
        return Badge(seed=seed, code="import os; print(os.urandom(4))").serial

    assert drawn(1) == drawn(1) != drawn(2)
