"""Each board's file, on that board's simulated wiring."""

import textwrap

import pytest

from handful import keys
from handful_tools import device
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from handful_tools.sim.boards import BOARDS, BUTTONS

each_board = pytest.mark.parametrize("board", BOARDS)
WITH_LIGHTS = [name for name in BOARDS if BOARDS[name].keys() & {"neopixels", "rgb_light"}]
REST_X, REST_Y = 36_500, 29_000


def bare(board):
    """A badge with only its board's file at work, and that file's object."""
    badge = Badge(board=board, code="from handful import boards\nhandheld = boards.find()")
    return badge, badge.globals["handheld"]


def changes(handheld):
    return list(iter(handheld.button, keys.NO_KEY))


def play(board, **more):
    badge = Badge(board=board, seed=3, **more)
    robot = Robot(badge)
    robot.set_table("flinch", ["human", "normal"], {"pile": 2, "top": 6})
    robot.play_to_end()
    badge.wait(4000)  # for the fanfare
    return badge


@pytest.fixture(scope="module")
def on_a_pybadge():
    return play("pybadge")


def test_every_board_file_has_a_simulated_board():
    files = {path.stem for path in device.ROOT.glob("lib/handful/boards/[!_]*.py")}
    assert files == {model["id"] for model in BOARDS.values()}


@each_board
def test_each_button_goes_down_and_up_as_itself(board):
    badge, handheld = bare(board)
    assert changes(handheld) == []
    for name, key in BUTTONS.items():
        badge.hold(name)
        assert changes(handheld) == [key + keys.PRESSED]
        badge.release(name)
        assert changes(handheld) == [key]


@pytest.mark.parametrize("board", WITH_LIGHTS)
def test_lights_take_green_red_and_blue(board):
    badge, handheld = bare(board)
    handheld.light(bytearray((1, 2, 3) * handheld.LIGHTS))
    assert badge.lights == ((2, 1, 3),) * handheld.LIGHTS != ()


@pytest.mark.parametrize("board", [name for name in BOARDS if "battery" in BOARDS[name]])
@pytest.mark.parametrize(("millivolts", "low"), [(3550, False), (3450, True)])
def test_the_battery_is_low_under_three_and_a_half_volts(board, millivolts, low):
    badge, handheld = bare(board)
    badge.hardware.battery_millivolts = millivolts
    assert handheld.battery_low() == low


@each_board
def test_a_whole_game_is_the_same_in_the_middle_of_any_display(board, on_a_pybadge):
    badge = play(board)
    width, height = BOARDS[board]["display"]
    left, top = (width - 160) // 2, (height - 128) // 2
    page = badge.image().crop((left, top, left + 160, top + 128))
    assert page.tobytes() == on_a_pybadge.image().tobytes()
    assert any(sound.samples for sound in badge.sounds)
    lit = any(any(light) for _, lights in badge.light_log for light in lights)
    assert lit == (board in WITH_LIGHTS)


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ([(49_000, REST_Y), (16_000, REST_Y), (REST_X, 49_000), (REST_X, 16_000)], ""),
        ([(51_000, REST_Y), (48_000, REST_Y), (51_000, REST_Y), (REST_X, REST_Y)], "+RIGHT -RIGHT"),
        ([(14_000, REST_Y), (65_535, REST_Y)], "+LEFT -LEFT +RIGHT"),
        ([(55_000, 2_000), (65_535, 2_000), (65_535, REST_Y)], "+UP -UP +RIGHT"),
    ],
    ids=["a small lean", "a tremble", "a flick across", "a slanted push"],
)
def test_the_pygamers_stick_is_a_pad(path, expected):
    stick = {"JOYSTICK_X": [None, None, REST_X], "JOYSTICK_Y": [None, None, REST_Y]}
    _, handheld = bare(BOARDS["pygamer"] | {"stick": stick})
    seen = []
    for stick["JOYSTICK_X"][2], stick["JOYSTICK_Y"][2] in path:
        seen += changes(handheld)
    assert seen == [
        BUTTONS[word[1:]] + keys.PRESSED * (word[0] == "+") for word in expected.split()
    ]


def test_the_picosystems_green_light_must_share_the_backlights_frequency():
    with pytest.raises(RuntimeError, match="in use"):
        Badge(board="picosystem", code="import board, pwmio\npwmio.PWMOut(board.LED_G)")


@pytest.mark.parametrize("display", [{"display": (320, 240)}, {}])
def test_an_unknown_board_is_told_how_to_add_itself(display):
    badge = Badge(board={"id": "pyportal", "pins": " ", "platform": "", "lacks": ()} | display)
    assert "lib/handful/boards/pyportal.py" in badge.serial and "docs/boards.md" in badge.serial


def test_the_manuals_new_board_plays_with_only_buttons(on_a_pybadge):
    manual = (device.ROOT / "docs/boards.md").read_text(encoding="utf-8")
    source = textwrap.dedent(manual.split("```python\n")[1].split("```")[0])
    model = BOARDS["pybadge"] | {"id": "mine", "switches": {f"D{key}": key for key in range(8)}}
    badge = play(model, files={"lib/handful/boards/mine.py": source.encode()})
    assert badge.image().tobytes() == on_a_pybadge.image().tobytes()


def test_a_board_that_switches_its_own_amplifier_on_still_sounds():
    source = device.board_files()["pybadge"].read_text("utf-8").replace("def amplify", "def unused")
    old = "output = audioio.AudioOut(board.SPEAKER); self._amplifier.value = True; return output"
    source = source.replace("return audioio.AudioOut(board.SPEAKER)", old)
    badge = play("pybadge", files={"lib/handful/boards/pybadge.py": source.encode()})
    assert any(sound.samples for sound in badge.sounds) and badge.uses("SPEAKER_ENABLE").value


@each_board
def test_a_release_that_a_full_queue_loses_leaves_no_button_down(board):
    badge = Badge(board=board)
    for _ in range(31):  # while the badge is busy, so that nothing is read
        badge.hold("B")
        badge.release("B")
    badge.hold("A")
    badge.hold("SELECT")
    badge.release("A")
    badge.release("SELECT")
    badge.wait(1500)
    assert not badge.console.pad.down
