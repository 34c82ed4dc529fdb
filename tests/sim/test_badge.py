"""Powering on, pausing, the drive and the display."""

import numpy as np
import pytest

from handful_tools.sim import Badge

COUNTER = """
import time
class Console:
    frames = 0
    def run(self):
        while True:
            self.frames += 1
            time.sleep(0.02)
console = Console()
console.run()
"""
PAGE = """
import board, displayio
from vectorio import Rectangle
display = board.DISPLAY
display.auto_refresh = False
display.root_group = root = displayio.Group()
font, ink = displayio.Bitmap(96, 72, 2), displayio.Palette(2)
font[6, 36] = 1  # a dot for the letter A
ink[1] = 0xFFFFFF
gold = displayio.Palette(1)
gold[0] = 0xFFCC30
box = Rectangle(pixel_shader=gold, x=10, y=20, width=8, height=4)
line = displayio.TileGrid(font, pixel_shader=ink, x=30, y=40, width=5, tile_width=6, tile_height=9)
for at in range(5):
    line[at] = b"Hello"[at]
root.append(box)
root.append(line)
display.refresh()
"""
WRITER = """
import storage
storage.remount("/")
with open("/count.txt", "a") as file:
    file.write("x")
print(open("/COUNT.TXT").read())
"""


def test_time_passes_only_in_sleeps_and_the_loop_goes_on_where_it_paused():
    badge = Badge(code=COUNTER)
    frames, now = badge.console.frames, badge.now
    badge.wait(1000)
    assert (badge.console.frames - frames, badge.now - now) == (50, 1000)


def test_two_badges_share_nothing():
    first, second = Badge(), Badge()
    first.keys("A")
    assert first.texts() != second.texts()
    assert first.load("handful.page") is not second.load("handful.page")


def test_code_that_never_ends_and_has_no_console_is_left_halted():
    badge = Badge(code="import time\nwhile True: time.sleep(1)")
    assert not badge.running


def test_what_the_badge_writes_is_kept_in_the_data_folder(tmp_path):
    assert [Badge(tmp_path, code=WRITER).serial for _ in range(2)] == ["x\n", "xx\n"]
    assert [path.name for path in tmp_path.iterdir()] == ["count.txt"]
    assert Badge(code=WRITER).serial == "x\n"


def test_a_reload_frees_the_pins_and_starts_code_again():
    code = """
import board, digitalio, supervisor
digitalio.DigitalInOut(board.D5)
print(supervisor.runtime.run_reason)
if supervisor.runtime.run_reason == supervisor.RunReason.STARTUP:
    supervisor.reload()
"""
    assert Badge(code=code).serial.split() == ["STARTUP", "SUPERVISOR_RELOAD"]


def test_safe_mode_runs_only_safemode_py_until_it_resets():
    def printed(safemode):
        files = {"safemode.py": safemode}
        return Badge(code="print('code')", files=files, safe_mode="BROWNOUT").serial

    assert printed(b"print('safe')") == "safe\n"
    assert printed(b"import microcontroller; microcontroller.reset()") == "code\n"


def test_the_display_shows_the_last_refresh_and_nothing_later():
    badge = Badge(code=PAGE + "line[0] = ord('J'); box.x = 50")
    assert badge.texts() == ["Hello"]
    pixels = np.array(badge.image()).astype(int)
    gold = np.abs(pixels - (0xFF, 0xCC, 0x30)).max(axis=2) < 8  # the display keeps 5 or 6 bits
    assert np.argwhere(gold)[[0, -1]].tolist() == [[20, 10], [23, 17]]
    assert gold.sum() == 32


@pytest.mark.parametrize(
    ("change", "pixels"),
    [
        ("pass", 0),
        ("line[1] = line[1]", 6 * 9),
        ("line[0] = 65; line[3] = 65", 4 * 6 * 9),
        ("line.x += 2", 32 * 9),
        ("line.y += 50", 2 * 30 * 9),
        ("box.x += 100", 2 * 8 * 4),
        ("box.pixel_shader = box.pixel_shader", 8 * 4),
        ("line.hidden = True", 30 * 9),
        ("root.pop(); root.pop()", 50 * 29),
        ("root.append(Rectangle(pixel_shader=gold, x=156, width=10, height=10))", 4 * 10),
        ("display.root_group = None; display.root_group = root", 160 * 128),
    ],
)
def test_pixels_sent(change, pixels):
    assert Badge(code=f"{PAGE}{change}\ndisplay.refresh()").frame.sent == pixels


def test_lights_and_sounds_are_logged():
    code = """
import audiocore, audioio, board, digitalio, neopixel_write
pin = digitalio.DigitalInOut(board.NEOPIXEL)
pin.switch_to_output()
neopixel_write.neopixel_write(pin, bytes((1, 2, 3)))
speaker = audioio.AudioOut(board.SPEAKER)
speaker.play(audiocore.RawSample(bytes((0, 255)), sample_rate=880), loop=True)
speaker.stop()
"""
    badge = Badge(code=code)
    assert badge.lights == ((2, 1, 3),)
    assert [(each.samples, each.rate) for each in badge.sounds] == [((0, 255), 880), ((), 0)]


def test_the_benchmark_for_real_boards_covers_every_game_and_level():
    badge = Badge(code="from handful import benchmark; benchmark.run()")
    games = len([path for path in badge.drive.files if path.endswith("/about.py")])
    assert badge.serial.count("loading") == games > 0
    assert badge.serial.count("least free heap") == 3 * games
