"""Every stated limit holds on real CircuitPython, at the limit, and all of them at once."""

import itertools
import json

import pytest

from handful.saving.pages import NAMES, SETTINGS, WINS
from handful.shell import loader
from handful_tools import device
from handful_tools.bench import household, installs, tours
from handful_tools.bench.household import SAVE
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from handful_tools.vm.recording import Recording
from support import emulated

pytestmark = pytest.mark.firmware

LARGEST_GAME = "flamboyance"
LARGEST_SETTINGS, LARGEST_OLD_PROFILE, MOST_WINNERS = 4096, 6000, 24


@pytest.fixture(autouse=True, scope="module")
def ten_games():
    with household.installed():
        yield


def largest_settings(remark):
    """With a byte-order mark, every setting, and then this remark again and again."""
    lines = [f"\ufeffnames = {', '.join(household.NAMES)}", "volume = 2", "brightness = 3"]
    for game in device.game_names():
        options = [each for each in loader.about(game).OPTIONS if each.default is not None]
        lines += [f"[{game}]", *(f"{each.key} = {each.default}" for each in options)]
    text = ("\r\n".join(lines) + "\r\n# " + remark * LARGEST_SETTINGS).encode()
    return text[:LARGEST_SETTINGS].decode(errors="ignore").encode().ljust(LARGEST_SETTINGS)


def with_largest_old_profile(save):
    """Release 0.3.0 kept the wins of any number of people, until its one document was full."""
    document = emulated.stored(save)[SETTINGS, ""]
    wins = document[1]["wins"]
    for number, game in enumerate(itertools.cycle(wins)):
        if len(json.dumps(document)) + len('"Pal999": 1, ') > LARGEST_OLD_PROFILE:
            return emulated.with_documents(save, {(SETTINGS, ""): document}), wins
        wins[game][f"Pal{number:03}"] = 1


def look_at_the_wins(robot):
    robot.tap("SELECT")
    robot.visit("Wins", "UP" + " RIGHT" * 2 * household.GAMES)
    robot.confirm("B")


def play(kind, files, *doings):
    """Returns what the firmware has stored by the end."""
    recording = Recording(files=files, keep_pictures=True, compiled=kind == installs.COMPILED)
    robot = tours.Unhurried(recording.badge)
    assert robot.place == "home", robot.badge.texts()
    for doing in doings:
        recording.scene = doing.__name__
        doing(robot)
    run = emulated.follow(emulated.switch_on(emulated.installed(kind) | files), recording)
    emulated.assert_memory_holds(kind, run)
    return emulated.stored(recording.badge.drive.files[SAVE])


def finish_the_game(robot):
    robot.choose("Continue")
    robot.play_to_end()
    robot.rematch()
    robot.take_a_break()
    robot.leave()


@pytest.mark.parametrize("remark", ["Zoë a écrit ça.\r\n# ", "é"], ids=["lines", "one line"])
@pytest.mark.parametrize("kind", installs.KINDS)
def test_the_largest_old_profile_migrates_beside_the_largest_settings_file(kind, remark):
    save, wins = with_largest_old_profile(household.files()[SAVE])
    found = play(kind, {SAVE: save, household.SETTINGS: largest_settings(remark)}, look_at_the_wins)
    assert found[NAMES, ""] == household.NAMES and found[SETTINGS, ""][1]["brightness"] == 3
    assert emulated.wins(found) == wins


@pytest.mark.parametrize("release", ["0.3.0", "0.4.0"])
@pytest.mark.parametrize("kind", installs.KINDS)
def test_a_game_ends_with_all_the_wins_that_an_old_profile_can_bring(kind, release):
    files = household.files()
    old, wins = with_largest_old_profile(files[SAVE])
    if release == "0.3.0":
        files[SAVE] = old
    files = tours.nearly_finished([LARGEST_GAME], files)
    if release == "0.4.0":  # which put them all on one sheet
        sheet = {(WINS, LARGEST_GAME): [0, wins[LARGEST_GAME]]}
        files[SAVE] = emulated.with_documents(files[SAVE], sheet)
    found = play(kind, files, finish_the_game)
    assert emulated.wins(found)[LARGEST_GAME].keys() >= wins[LARGEST_GAME].keys()


@pytest.mark.parametrize("kind", installs.KINDS)
def test_ten_games_are_in_progress_at_full_tables_of_the_longest_names_with_full_wins(kind):
    robot = Robot(Badge(files=household.files()))
    for game in device.game_names():
        robot.set_table(game, tours.largest_table(game, (), "human"))
        robot.play_until("hand")
        robot.step()
        robot.leave()
    winners = household.NAMES + [name[::-1] for name in household.NAMES]
    full = [0, dict.fromkeys(winners[:MOST_WINNERS], 999)]
    documents = {(WINS, game): full for game in device.game_names()}
    save = emulated.with_documents(robot.badge.drive.files[SAVE], documents)
    files = tours.nearly_finished([LARGEST_GAME], household.files() | {SAVE: save})

    def continue_the_fullest_table(robot):
        robot.open_game("flinch")
        robot.choose("Continue")
        robot.play_until("hand")
        robot.leave()

    found = play(kind, files, look_at_the_wins, finish_the_game, continue_the_fullest_table)
    assert set(found["flinch"][0][1]) <= set(household.NAMES)
    assert all(game in found for game in device.game_names())
    assert all(len(found[WINS, game]) == MOST_WINNERS for game in device.game_names())
