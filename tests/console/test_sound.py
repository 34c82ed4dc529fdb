"""Notes last as written, whatever else the console has to do, and then all is quiet."""

import itertools

import pytest

from handful_tools import device
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from support.badges import seated

TUNE = ((440, 25), (0, 33), (660, 7), (880, 120))
TICK = (880, 20)  # for a move with no event
LONG = ((440, 5000),)


def heard(badge):
    """Each note or rest, as it would be written."""
    pairs = itertools.pairwise(badge.sounds)
    spans = [(one.rate and one.rate // len(one.samples), later.at - one.at) for one, later in pairs]
    return tuple(span for span in spans if span != (0, 0))


def sounding(badge):
    """Whether the speaker is playing, and whether the amplifier is on."""
    speaker = badge.uses("SPEAKER")
    return bool(speaker and speaker.playing), badge.uses("SPEAKER_ENABLE").value


def in_mid_note(badge):
    badge.console.sound.play(LONG)
    badge.wait(300)
    assert sounding(badge) == (True, True)
    return badge


def slowed(badge, owner, name, ms):
    """Make a method take time, as it does on the badge."""
    method = getattr(owner, name)

    def slow(*arguments):
        badge.hardware.now += ms
        return method(*arguments)

    object.__setattr__(owner, name, slow)


@pytest.mark.parametrize("game", device.game_names())
def test_no_work_stretches_a_note_and_the_amplifier_is_on_only_for_notes(game):
    robot = seated(game, ["hard", "hard"], {})
    badge, session = robot.badge, robot.session
    badge.wait(3000)
    badge.press("SELECT")
    slowed(badge, badge.hardware, "on_refresh", 85)
    slowed(badge, session.recorder, "commit", 46)
    slowed(badge, badge.load("gc"), "collect", 7)
    slowed(badge, session, "brief", 300)
    slowed(badge, session.pace, "spend", 25)
    states = set()
    badge.on_sleep = lambda _: states.add(sounding(badge))
    session.screen.tune = lambda: TUNE
    while any(sounding(badge)) or badge.console.sound.tune:
        badge.wait(10)
    badge.sounds.clear()
    badge.wait(20_000)
    notes = [note for note in heard(badge) if note[0] or note[1] < 100]
    assert len(notes) > 3 * len(TUNE) and set(notes) - {TICK} == set(TUNE)
    assert states == {(True, True), (False, False)}


def test_a_tune_takes_its_time_out_of_the_pages_own():
    def moves_at(tune):
        robot = seated("cinch", ["easy", "easy"])
        robot.session.screen.tune = lambda: tune
        while robot.session.match.moves_made < 6:
            robot.badge.wait(10)
        return robot.badge.now

    assert abs(moves_at(((440, 300),)) - moves_at(((440, 20),))) < 400


def test_a_press_is_answered_in_the_next_frame_and_ends_the_tune():
    robot = seated("flinch", ["human", "normal"])
    robot.play_until("hand")
    badge = in_mid_note(robot.badge)
    badge.hold("START")
    badge.wait(1)
    assert robot.place == "pause" and sounding(badge) == (False, False)


def test_dozing_ends_a_note():
    badge = Badge()
    badge.wait(88_000)
    in_mid_note(badge).wait(2000)
    assert badge.display.brightness == 0 and sounding(badge) == (False, False)


def test_turning_the_sound_off_ends_its_chime():
    robot = Robot(Badge())
    robot.badge.press("SELECT")
    robot.choose("Settings")
    robot.badge.press("RIGHT")
    robot.badge.press("LEFT")
    assert sounding(robot.badge) == (True, True)
    robot.badge.press("LEFT")
    assert robot.row()[-1] == "off" and sounding(robot.badge) == (False, False)


@pytest.mark.parametrize("error", [KeyError, MemoryError])
def test_a_crash_ends_a_note(error):
    badge = in_mid_note(Badge())

    def fail():
        del badge.console.board.button
        raise error

    badge.console.board.button = fail
    badge.wait(30)
    assert badge.console.place == "crash" and sounding(badge) == (False, False)


@pytest.mark.parametrize("note", [(-440, 50), (10**6, 50), (440,)])
def test_an_impossible_note_leaves_no_other_playing(note):
    badge = Badge()
    badge.console.sound.play(((440, 20), note))
    badge.wait(100)
    assert badge.console.place == "crash" and sounding(badge) == (False, False)


def test_control_c_ends_a_note():
    badges = []

    def interrupt(badge):
        badges.append(badge)
        if any(sounding(badge)):
            raise KeyboardInterrupt
        badge.console.sound.play(LONG)

    with pytest.raises(KeyboardInterrupt):
        Badge(on_sleep=interrupt)
    assert sounding(badges[0]) == (False, False)


def test_the_amplifier_never_hears_a_stopped_wave():
    badge = Badge()
    board = badge.console.board
    amplify, switched = board.amplify, []

    def watched(on):
        switched.append((on, sounding(badge)[0]))
        amplify(on)

    board.amplify = watched
    badge.console.sound.play(TUNE)
    badge.wait(300)
    assert switched == [(True, True), (False, True), (True, True), (True, True), (False, True)]
