"""The power fails in the middle of every erase and of every page programmed."""

import random

import pytest

from handful.game import NOBODY
from handful.saving.pages import NAMES
from handful_tools.device import game_names
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from handful_tools.sim.fat import FatDrive
from handful_tools.sim.flash import BLOCK, Flash, PowerCut
from support.saves import PROFILE, SAVE, Rig, deal, installed, moves, saves_on, started, state

GAMES = game_names()


class Witness:
    """At every write step, starts a second badge from the chip as a cut would leave it."""

    def __init__(self, rig, name):
        self.rig = rig
        self.name = name
        self.second = Rig()
        self.cuts = 0
        for each in GAMES:  # else each resume would load them again
            self.second.load(f"games.{each}.rules")
        self.allowed = []  # states of the game, None for no game
        self.profiles = [rig.profile()]
        self.others = {each: state(rig.resume(each)) for each in rig.in_progress()}
        self.others.pop(name, None)
        blocks = rig.drive.blocks(SAVE)
        self.span = (blocks[0] * BLOCK, (blocks[-1] + 1) * BLOCK)
        assert blocks == list(range(blocks[0], blocks[-1] + 1))
        self.outside = self._outside()
        rig.flash.mid_step = self.check

    def _outside(self):
        return self.rig.flash.memory[: self.span[0]], self.rig.flash.memory[self.span[1] :]

    def check(self):
        self.cuts += 1
        memory = self.rig.flash.memory
        assert memory.startswith(self.outside[0]) and memory.endswith(self.outside[1])
        rig = self.second.power_on(memory)
        assert rig.profile() in self.profiles
        going = rig.in_progress()
        assert set(going) - {self.name} == set(self.others)
        assert (state(rig.resume(self.name)) if self.name in going else None) in self.allowed
        if self.cuts % 19 == 0:  # a write has 17 steps, so this meets each of them
            assert {name: state(rig.resume(name)) for name in self.others} == self.others
        assert not rig.store.trouble and not rig.store.off


def cut_everywhere(name, players, seed, most_moves=50_000, options=None):
    rig = Rig(seed=seed)
    rig.save_profile()
    # Once round the file, so that every write must erase.
    before = {each: rig.play(rig.begin(each, seed=9), 40) for each in GAMES}
    witness = Witness(rig, name)
    match = deal(name, players, seed, options)
    going = before[name].game.to_move() != NOBODY
    witness.allowed = [state(before[name]) if going else None, state(match)]
    rig.recorder(match)

    def now():
        return state(match) if match.game.to_move() != NOBODY else None

    for seat, move in moves(match, most_moves):
        witness.allowed = [witness.allowed[-1], now()]
        rig.save_move(match, seat, move)
        witness.allowed = [now()]  # the table has seen it
        witness.check()
        witness.cuts -= 1
        if match.moves_made == 5:
            match.table.levels[0] = "human"
            witness.allowed.append(now())
            rig.recorder(match).save_table()
            witness.allowed = [now()]
            witness.profiles.append(PROFILE | {(NAMES, ""): ["Cy"]})
            rig.save_profile(witness.profiles[-1])
            del witness.profiles[0]
    return witness.cuts


@pytest.mark.parametrize("name", GAMES)
def test_cuts_at_every_step_of_the_first_moves(name):
    assert cut_everywhere(name, 3, seed=1, most_moves=8) > 150


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_cuts_at_every_step_past_a_snapshot_and_a_full_page(name):
    cuts = seed = 0
    while cuts < 3400:  # over 10,000 with three games
        seed += 1
        cuts += cut_everywhere(name, 5, seed, most_moves=212)
    print(f"{name}: {cuts} cuts in {seed} games")


def test_cuts_at_every_step_of_a_whole_short_game():
    assert cut_everywhere("flinch", 2, seed=1, options={"pile": 2, "top": 5}) > 100


@pytest.mark.parametrize("name", GAMES)
def test_play_goes_on_from_the_wreckage_of_many_cuts(name):
    dice = random.Random(name)
    whole = deal(name, 4, seed=5)
    states = [state(whole)] + [state(whole) for _ in moves(whole)]
    rig = Rig()
    match = rig.begin(name, 4, seed=5)
    shown = cuts = 0
    while match:
        rig.flash.cut_after(dice.randrange(dice.choice((20, 200))))
        try:
            for seat, move in moves(match):
                rig.save_move(match, seat, move)
                shown = match.moves_made
        except PowerCut:
            cuts += 1
        store = rig.power_on().store
        match = rig.resume(name) if rig.in_progress() else None
        assert not store.trouble
        assert not match or state(match) in states[shown : shown + 2]
        shown = match.moves_made if match else shown
    assert cuts > 5 and shown >= whole.moves_made - 1
    assert store.latest(name).winners == whole.game.winners()


def note_each_write(recorder, states):
    write = recorder._write_log

    def noting():
        states.append(state(recorder.match))
        write()

    recorder._write_log = noting


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_a_family_plays_through_cuts_by_the_buttons(name):
    dice = random.Random(name)
    flash = Flash(started())
    robot = Robot(Badge(drive=FatDrive(flash)))
    robot.set_table(name, ["human", "human", "normal"])
    cuts = 0
    while robot.place not in ("result", "home"):
        match = robot.session.match
        states = [state(match)]
        note_each_write(robot.session.recorder, states)
        flash.cut_after(dice.randrange(250 if cuts > 3 else 25))  # a short game too is cut
        try:
            robot.play_to_end()
        except PowerCut:
            cuts += 1
            robot = Robot(Badge(drive=FatDrive(flash)))
            if not robot.row()[0].startswith("Continue"):
                assert match.game.to_move() == NOBODY
                break
            robot.badge.hold("A")
            while not robot.session:  # and no further, for an automatic move may follow
                robot.badge.wait(1)
            robot.badge.release("A")
            assert robot.place != "hand"
            assert state(robot.session.match) in states[-2:]
    assert cuts > 3
    flash.mid_step = None
    wins = saves_on(FatDrive(flash)).wins(name)
    humans = match.table.names[:2]
    assert wins == {each: 1 for seat, each in enumerate(humans) if match.game.winners() >> seat & 1}


def test_a_move_erases_one_sector_and_a_snapshot_at_most_three_more():
    rig = Rig()
    rig.play(rig.begin("flinch", seed=2), 100)
    match = rig.begin("flinch", 4)
    for seat, move in moves(match, 250):
        before = rig.flash.erases.total()
        rig.save_move(match, seat, move)
        erased = rig.flash.erases.total() - before
        assert erased == (1 if match.moves_made % 104 else 4)


@pytest.mark.parametrize("games", [6, pytest.param(90, marks=pytest.mark.slow)])
def test_wear_is_shared_by_many_sectors(games):
    rig = Rig()
    made = 0
    for seed in range(games):
        rig.open()  # as the restart into each game does
        rig.save_profile({(NAMES, ""): [seed]})  # the table,
        made += rig.play(rig.begin(GAMES[seed % len(GAMES)], 4, seed)).moves_made
        rig.save_profile({(NAMES, ""): [seed, 1]})  # and the win
    erases = rig.flash.erases
    worst = max(erases.values())
    assert worst < erases.total() / 50
    assert 0 not in erases  # the boot record and the FAT
    print(f"{made} moves, {erases.total()} erases, {worst} of the most worn sector")


def test_a_crash_report_erases_only_sectors_that_are_ours():
    drive = FatDrive(Flash(started()))
    badge = Badge(drive=drive)
    assert badge.load("handful.shell.fault").record(KeyError("x" * 3000), "hand", False)
    ours = drive.blocks(SAVE)[-7:] + drive.blocks("saves/crash.txt")
    erased = [block for sector in drive.flash.erases for block in range(sector * 8, sector * 8 + 8)]
    assert erased and set(erased) <= set(ours)


def test_the_model_punishes_the_making_of_a_file():
    outcomes = set()
    for steps in range(34):
        drive = FatDrive(Flash(started(), steps))
        drive.remount(False, True)
        drive.flash.cut_after(steps)
        with pytest.raises(PowerCut), drive.open("/note.txt", "wb") as file:
            file.write(b"x")
        outcomes.add("lib" in FatDrive(drive.flash).listdir("/"))
    assert outcomes == {True, False}


def test_a_first_start_that_is_cut_between_two_sectors_is_finished_by_the_next():
    rig = Rig()
    rig.power_on(installed())
    first_start = rig.flash.erases
    assert first_start[0] < 20
    for writes in range(1, first_start.total()):
        flash = Flash(installed())

        def cut_between_sectors(flash=flash, writes=writes, flush=flash.flush):
            flush()
            if flash.erases.total() == writes:
                raise PowerCut

        flash.flush = cut_between_sectors
        with pytest.raises(PowerCut):
            Badge(drive=FatDrive(flash))
        store = rig.power_on(flash.memory).store
        assert not store.off and not store.trouble
