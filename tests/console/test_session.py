"""What the console does around any game."""

import zlib

import pytest

from handful_tools.device import game_names
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from handful_tools.sim.raster import raster
from support.badges import fullest, seated, shown
from support.legibility import faults

every_game = pytest.mark.parametrize("game", game_names())


@every_game
def test_a_lone_human_gets_no_curtain_and_a_rematch(game):
    robot = seated(game, ["human", "normal"])
    places = set()
    robot.badge.on_sleep = lambda _: places.add(robot.place)
    robot.play_to_end()
    assert "hand" in places and "curtain" not in places
    seed = robot.session.game.seed()
    robot.confirm()
    assert robot.session.match.moves_made == 0 and robot.session.game.seed() != seed


@every_game
def test_the_lesson_is_won_and_saves_nothing(game):
    robot = Robot(Badge())
    robot.open_game(game)
    robot.choose("Learn")
    robot.play_to_end()
    assert robot.session.game.winners() & 1
    robot.confirm()
    assert robot.place == "home" and "Continue" not in shown(robot.badge)


def test_a_lesson_holds_the_learner_to_its_script():
    robot = Robot(Badge())
    robot.open_game("flinch")
    robot.choose("Learn")
    robot.play_until("hand")
    robot.badge.keys("LEFT A")
    assert "For now: Play the 1" in shown(robot.badge)
    assert robot.session.match.moves_made == 0


@every_game
def test_a_hint_is_the_hard_bots_move_and_shows_only_on_the_open_hand(game):
    robot = seated(game, ["human", "human"], level="hard")
    robot.play_until("hand")
    move = robot._decide()
    advice = robot.session.screen.phrase(move)
    robot.badge.press("START")
    robot.choose("Hint")
    robot.badge.wait(3000)
    assert robot.place == "curtain" and advice not in shown(robot.badge)
    robot.confirm()
    notice = [run.text for run in robot.badge.frame.text_layers()][-4:]
    assert advice in " ".join(notice)
    assert f"games.{game}.bots.hard" not in robot.badge.modules


@every_game
def test_the_rules_open_at_the_current_phase(game):
    robot = seated(game, ["human", "normal"])
    for _ in range(12):
        robot.play_until("hand")
        robot.badge.press("START")
        robot.choose("Rules")
        assert robot.badge.texts()[0] == robot.session.screen.topic()
        robot.badge.keys("B B")
        robot.step()
        if robot.session.game.to_move() < 0:
            break


@every_game
def test_a_bot_takes_a_seat_over_and_gives_it_back(game, tmp_path):
    robot = seated(game, ["human", "normal"], {}, data=tmp_path)
    robot.play_until("hand")
    robot.badge.press("START")
    robot.choose("Seats")
    robot.turn_to("P1", "easy")
    robot.badge.keys("B B")
    made = robot.session.match.moves_made
    robot.badge.wait(3000)
    assert robot.session.match.moves_made > made

    robot = Robot(Badge(tmp_path))
    robot.badge.keys("A START")
    assert robot.session.table.levels == ["easy", "normal"]
    robot.choose("Seats")
    robot.turn_to("P1", "human")
    robot.badge.keys("B B")
    robot.play_until("curtain")


@every_game
def test_leaving_gives_the_game_back_and_a_game_gives_the_menus_back(game):
    robot = seated(game, ["human", "normal"])
    others = ("adafruit", "handful.lobby", *(f"games.{g}" for g in game_names() if g != game))
    assert not [name for name in robot.badge.modules if name.startswith(others)]
    robot.leave()
    assert not [name for name in robot.badge.modules if name.startswith(("games", "handful.play"))]


@every_game
def test_only_an_open_hand_can_read_legal_moves(game):
    robot = seated(game, ["human", "human", "normal"], {})
    places = set()

    def read_them(_):
        if robot.session.screen.legal_moves():
            places.add(robot.place)

    robot.badge.on_sleep = read_them
    while robot.session.match.moves_made < 12:
        robot.step()
    robot.play_until("hand")
    robot.badge.keys("START B")
    assert places == {"hand"}


def test_a_press_hurries_a_bot():
    def moves_in_four_seconds(hurry):
        robot = seated("flinch", ["normal", "normal"], {"guard": True})
        for _ in range(40):
            robot.badge.press("RIGHT") if hurry else robot.badge.wait(100)
        return robot.session.match.moves_made

    assert 2 <= moves_in_four_seconds(False) <= 5 < 15 < moves_in_four_seconds(True)


@every_game
def test_a_card_finishes_sliding_though_the_next_move_is_prepared_early(game):
    robot = seated(game, ["normal", "normal"], {}, log_frames=True)
    robot.badge.frames.clear()
    robot.badge.wait(30_000)
    frames = robot.badge.frames
    rests = [one for one, later in zip(frames, frames[1:]) if later.at - one.at > 300]
    assert len(rests) > 3 and not [fault for frame in rests for fault in faults(frame)]


def test_mute_never_starts_the_audio_hardware():
    robot = seated("flinch", ["human", "normal"], files={"handful.txt": b"volume = 0"})
    robot.play_to_end()
    assert not robot.badge.sounds and robot.badge.uses("SPEAKER") is None
    assert not robot.badge.uses("SPEAKER_ENABLE").value


def test_sounds_start_at_the_midpoint_and_stop():
    robot = seated("flinch", ["human", "normal"])
    robot.play_to_end()
    robot.badge.wait(3000)
    assert {sound.samples[0] for sound in robot.badge.sounds if sound.samples} == {0x8000}
    assert not robot.badge.sounds[-1].samples


def test_one_dim_light_shows_whose_turn_it_is():
    robot = seated("flinch", ["human"] * 3)
    for _ in range(3):
        robot.play_until("curtain")
        lit = [led for led, colour in enumerate(robot.badge.lights) if any(colour)]
        assert lit == [robot.session.game.to_move()]
        assert max(map(max, robot.badge.lights)) < 10
        robot.step()


def test_idleness_dims_then_blanks_and_the_waking_press_does_nothing_else():
    badge = Badge()
    bright = badge.display.brightness
    for idle_ms, most in ((50_000, 0.05), (95_000, 0)):
        badge.wait(idle_ms)
        assert badge.display.brightness <= most
        badge.press("A")
        assert (badge.display.brightness, badge.console.place) == (bright, "home")


def test_a_low_battery_is_announced():
    badge = Badge()
    assert "Battery low" not in shown(badge)
    badge.hardware.battery_millivolts = 3400
    seen = []
    for _ in range(70):
        badge.press("DOWN")
        badge.wait(2000)
        seen.append("Battery low" in shown(badge))
    assert sum(seen) == 1


def test_an_idle_page_is_not_sent_again():
    robot = seated("flinch", ["human", "normal"], log_frames=True)
    robot.play_until("hand")
    robot.badge.wait(1000)
    robot.badge.frames.clear()
    robot.badge.wait(10_000)
    assert robot.badge.frames == []


@every_game
def test_kept_parts_of_a_page_show_what_drawing_afresh_would(game, monkeypatch):
    def frames(keeping):
        robot = seated(game, fullest(game, 2), log_frames=True)
        page = robot.badge.console.page
        if not keeping:
            monkeypatch.setattr(page, "_spare", lambda x, y: None)  # which fails if it is gone
        for _ in range(60):
            if robot.place != "result":
                robot.step()
        return [zlib.crc32(raster(frame)) for frame in robot.badge.frames]

    assert frames(True) == frames(False)
