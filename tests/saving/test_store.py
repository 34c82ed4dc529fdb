"""What the store keeps, and what it says when it cannot."""

import errno
import struct
from binascii import crc32

import pytest

from handful.saving import pages
from handful_tools.device import game_names
from handful_tools.sim.fat import FatDrive
from handful_tools.sim.flash import BLOCK, SECTOR, Flash
from support.saves import PROFILE, SAVE, Rig, deal, installed, moves, state

GAMES = game_names()


def cells_of(rig, kind):
    """The cells that hold pages of a kind, latest first."""
    data = rig.read()
    headers = {c: struct.unpack_from(pages.HEADER, data, c * pages.CELL) for c in range(1, 97)}
    return sorted((c for c in headers if headers[c][0] == kind), key=lambda c: -headers[c][7])


def spoil(rig, cell):
    rig.flash.memory[rig.drive.blocks(SAVE)[cell * 8] * BLOCK + 100] ^= 1


def rewrite(rig, cell, old, new):
    """Change a page as another release would have written it."""
    at = rig.drive.blocks(SAVE)[cell * 8] * BLOCK
    body = bytes(rig.flash.memory[at : at + pages.CHECKSUM])
    assert old in body and len(old) == len(new)
    body = body.replace(old, new, 1)
    rig.flash.memory[at : at + BLOCK] = body + struct.pack("<I", crc32(body))


def test_a_new_badge_has_nothing_and_says_nothing():
    rig = Rig()
    assert (rig.profile(), rig.store.games, rig.store.trouble) == ({}, [], "")


def test_each_game_keeps_one_save_and_the_latest_comes_first():
    rig = Rig()
    rig.play(rig.begin(GAMES[0], seed=1), 9)
    kept = {name: state(rig.play(rig.begin(name, seed=2), 7)) for name in GAMES}
    kept[GAMES[0]] = state(rig.play(rig.resume(GAMES[0]), 2))
    rig.power_on()
    assert rig.in_progress() == [GAMES[0], *reversed(GAMES[1:])]
    assert {name: state(rig.resume(name)) for name in GAMES} == kept


def test_a_paused_game_and_the_profile_outlast_many_others_and_a_replaced_one_stays_away():
    rig = Rig()
    rig.save_profile()
    paused = state(rig.play(rig.begin("flinch", 6), 300, "random"))
    rig.play(rig.begin("cinch"), 3)
    rig.play(rig.begin("cinch"))
    for seed in range(12):
        rig.play(rig.begin("flamboyance", seed=seed))
    rig.power_on()
    assert rig.in_progress() == ["flinch"]
    assert (state(rig.resume("flinch")), rig.profile()) == (paused, PROFILE)


def test_a_game_too_long_for_the_file_gives_up_its_record_and_nothing_else():
    rig = Rig()
    rig.save_profile()
    other = state(rig.play(rig.begin("cinch"), 20))
    match = rig.begin("flinch")
    for made in range(104, 104 * 201, 104):  # only the moves at which pages fill and snapshots fall
        match.moves_made = made
        rig.save_move(match, 0, 0)
    rig.play(match, 30)
    store = rig.power_on().store
    assert state(rig.resume("flinch")) == state(match)
    assert (state(rig.resume("cinch")), rig.profile()) == (other, PROFILE)
    assert not store.trouble


def test_a_document_that_has_not_changed_is_not_written():
    rig = Rig()
    rig.save_profile()
    rig.power_on().save_profile()
    assert not rig.flash.erases


def test_ten_games_in_progress_fit_beside_the_largest_profile():
    """Each is saved as one of our games is, under a name of its own."""
    rig, names = Rig(), [f"{'é' * 10}{letter}ž" for letter in "àáâãäåæçèêëìíîïðñòóôõöøù"]
    profile, kept = {(pages.NAMES, ""): names[:16]}, {}
    for number in range(10):
        match = deal(*(("flamboyance", 5) if number == 0 else ("flinch", 8)), seed=number)
        table, game = match.table, f"game{number}"
        table.names = names[: len(table.names)]
        profile[pages.SETUP, game] = [table.pack(), {}]
        profile[pages.WINS, game] = [0, dict.fromkeys(names, 999)]
        rig.save_profile(profile)
        for seat, move in moves(match, 110, "random"):
            real, table.game = table.game, game
            rig.save_move(match, seat, move)
            table.game = real
        kept[game] = match.moves_made
    assert not rig.store.trouble and rig.power_on().profile() == profile
    assert {saved.name: saved.latest.made for saved in rig.store.games} == kept


def test_a_file_with_no_free_cell_says_that_it_is_full_and_loses_nothing():
    rig = Rig()
    for number in range(pages.CELLS):
        rig.put(pages.WINS, f"game{number}", [0, {"Ann": number}])
    assert "the save file is full" in rig.store.trouble
    assert rig.power_on().wins("game90") == {"Ann": 90}


def test_the_moves_since_the_snapshot_never_make_way():
    """Here a cut has kept a full page of the log from getting its snapshot."""
    rig = Rig()
    match = rig.play(rig.begin("cinch", 5, options={"target": 999}), 207, "random")
    rig.recorder(match).save_snapshot = lambda: None
    left = state(rig.play(match, 3, "random"))
    for restarted in (False, True):
        if restarted:
            rig.power_on()
        for number in range(pages.CELLS - 12):  # so that all that can make way does
            rig.put(pages.WINS, f"game{number}", [restarted, {}])
    assert not rig.store.trouble and state(rig.power_on().resume("cinch")) == left


def test_a_snapshot_that_leads_to_another_state_is_not_trusted():
    rig = Rig()
    match = rig.play(rig.begin("cinch", 4, options={"target": 999}), 103, "random")
    recorder = rig.recorder(match)
    save_snapshot = recorder.save_snapshot

    def with_another_seed():
        match.game.block[-1] ^= 1
        save_snapshot()
        match.game.block[-1] ^= 1

    recorder.save_snapshot = with_another_seed
    left = state(rig.play(match, 1, "random"))
    assert state(rig.power_on().resume("cinch")) == left  # replayed from the seed instead


# Damage.


def test_damage_to_any_page_in_use_is_reported_once_and_never_gives_a_wrong_game():
    rig = Rig()
    rig.save_profile()
    match = rig.begin("flinch", 4)
    states = [state(match)]
    for seat, move in moves(match, 230):
        rig.save_move(match, seat, move)
        states.append(state(match))
    memory, newest, table = bytes(rig.flash.memory), cells_of(rig, pages.LOG)[0], cells_of(rig, 2)
    pinned = [cell for cell, worth in enumerate(rig.store.pages.worth) if worth]
    for cell in (*pinned, rig.store.pages.next, 70):
        rig.power_on(memory)
        being_written = cell in (newest, rig.store.pages.next)
        spoil(rig, cell)
        store = rig.power_on().store
        assert being_written or "damaged" in store.trouble
        assert rig.profile().items() <= PROFILE.items()
        resumed = rig.resume("flinch")
        if cell in table:
            assert not resumed and "damaged" in store.trouble
        else:
            assert state(resumed) == states[-2 if cell == newest else -1]
        spoiled = rig.read()[cell * pages.CELL :][:BLOCK]
        rig.play(rig.begin("cinch"), 3)
        assert being_written or rig.read()[cell * pages.CELL :][:BLOCK] == spoiled
        assert not rig.power_on().store.trouble


@pytest.mark.parametrize(
    "harm",
    [
        lambda data: data[:200_000],
        lambda data: b"X" + data[1:],
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: b"a shopping list",
        lambda data: b"",
        lambda data: bytes(len(data)),
        lambda data: b"\xff" * len(data),
        lambda data: data[: pages.CELL],
    ],
)
def test_a_ruined_file_is_set_aside_and_saving_goes_on(harm):
    rig = Rig()
    rig.drive.copy_in({f"old/{n}": None for n in range(3, 80, 4)})
    match = rig.play(rig.begin("flinch"), 5)
    ruined = harm(whole := rig.read())
    rig.drive.copy_in({SAVE: ruined})
    store = rig.power_on().store
    assert rig.read("saves/damaged.sav") == ruined
    if ruined[pages.CELL : 9 * pages.CELL] == whole[pages.CELL : 9 * pages.CELL]:
        assert state(rig.resume("flinch")) == state(match)
    assert ("damaged" in store.trouble) == (ruined[:1] != b"X")  # the label holds no data
    match = rig.play(rig.begin("cinch"), 5)
    assert state(rig.power_on().resume("cinch")) == state(match)
    assert not rig.store.trouble


@pytest.mark.parametrize("byte", [b"\0", b"\xff"])
@pytest.mark.parametrize("earlier", [0, 70, 200], ids=["first lap", "at its end", "third lap"])
def test_a_used_cell_that_reads_as_erased_is_reported(earlier, byte):
    rig = Rig()
    rig.play(rig.begin("flinch", 4), earlier, "random")
    rig.save_profile()
    rig.play(rig.begin("flamboyance"), 9)
    rig.play(rig.begin("cinch"), 20)
    memory, newest = bytes(rig.flash.memory), cells_of(rig, pages.LOG)[0]
    excused = (newest, rig.store.pages.next)  # a cut looks just the same
    used = [cell for cell, worth in enumerate(rig.store.pages.worth) if worth]
    assert len(used) > 6 and not rig.power_on().store.trouble
    for cell in used:
        at = rig.drive.blocks(SAVE)[cell * 8] * BLOCK
        store = rig.power_on(memory[:at] + byte * BLOCK + memory[at + BLOCK :]).store
        assert cell in excused or "damaged" in store.trouble
        rig.play(rig.begin("cinch"), 3)
        assert not rig.power_on().store.trouble


def test_deleting_the_saves_starts_afresh_though_their_bytes_are_still_on_the_chip():
    rig = Rig()
    rig.save_profile()
    rig.play(rig.begin("flinch"), 20)
    rig.drive.copy_in({SAVE: None, "saves/crash.txt": None})
    store = rig.power_on().store
    assert (rig.profile(), rig.in_progress(), store.trouble) == ({}, [], "")


def test_a_worn_sector_is_stepped_over():
    rig = Rig()
    match = rig.play(rig.begin("flinch"), 3)
    rig.flash.worn.add(rig.drive.blocks(SAVE)[rig.store.pages.next * 8] * BLOCK // SECTOR)
    rig.play(match, 1)
    assert not rig.store.off
    assert state(rig.power_on().resume("flinch")) == state(match)


# Other releases.


def test_a_newer_file_is_named_and_left_alone():
    rig = Rig()
    newer = b"Handful saves, format 12\n" + bytes(999)
    rig.drive.copy_in({SAVE: newer})
    store = rig.power_on().store
    assert "newer Handful" in store.trouble
    rig.save_profile()
    rig.play(rig.begin("flinch"), 3)
    assert rig.read() == newer


def test_a_newer_profile_is_named_and_left_alone():
    rig = Rig()
    rig.documents.save_settings(rig.store)
    rewrite(rig, cells_of(rig, pages.SETTINGS)[0], b"[2, ", b"[3, ")
    before, store = rig.read(), rig.power_on().store
    assert rig.profile() == {} and "newer Handful" in store.trouble
    rig.save_profile()
    rig.play(rig.begin("flinch"), 3)
    assert rig.read() == before


def test_a_game_with_a_newer_layout_or_option_is_named_and_kept():
    rig = Rig()
    match = deal("flinch")
    match.game.LAYOUT = 200
    rig.recorder(match)
    rig.play(match, 3)
    rig.begin("cinch", options={"target": 11})
    rewrite(rig, cells_of(rig, pages.TABLE)[0], b"target", b"tariff")
    store = rig.power_on().store
    for name in ("flinch", "cinch"):
        store.trouble = ""
        assert rig.resume(name) is None and "newer Handful" in store.trouble
    assert rig.power_on().in_progress() == ["cinch", "flinch"]


def test_a_game_with_an_older_layout_is_played_again_from_its_seed():
    rig = Rig()
    match = deal("flinch", 4)
    match.game.LAYOUT = 0
    rig.recorder(match)
    for seat, move in moves(match, 220):
        match.game.block.reverse()
        match.game.to_move = lambda: 0
        rig.save_move(match, seat, move)
        del match.game.to_move
        match.game.block.reverse()
    resumed = rig.power_on().resume("flinch")
    assert state(resumed) == state(match)
    assert state(rig.play(resumed, 3)) == state(rig.power_on().resume("flinch"))


def test_a_game_saved_under_other_rules_is_refused_in_plain_words():
    rig = Rig()
    rig.play(rig.begin("flinch", seed=1), 30)
    rewrite(rig, cells_of(rig, pages.TABLE)[0], b"], 1, {", b"], 2, {")
    assert rig.power_on().resume("flinch") is None
    assert "other rules or cards" in rig.store.trouble


# Drives that cannot be written.


def plays_on_unsaved(rig, words):
    store = rig.store
    assert store.trouble.startswith("Saving is off") and words in store.trouble
    assert len(store.trouble) <= 150
    store.trouble = ""
    rig.save_profile()
    match = rig.play(rig.begin("cinch"))
    assert rig.profile() == PROFILE
    saved = rig.recorder(match).saved
    match.table.levels = ["human"] * 3
    rig.load("handful.saving.wins").count(store, saved, match.table, None)
    assert sum(rig.wins("cinch").values()) == match.game.winners().bit_count() > 0
    assert not store.trouble


def test_a_full_drive_says_once_that_saving_is_off():
    drive = FatDrive(Flash(installed()))
    drive.copy_in({"film": bytes((drive.statvfs("/")[3] - 300) * 1024)})
    rig = Rig(drive.flash.memory)
    plays_on_unsaved(rig, "full")
    assert rig.flash.memory == drive.flash.memory


def test_a_read_only_drive_says_once_that_saving_is_off_and_still_gives_its_saves():
    rig = Rig()
    match = rig.play(rig.begin("flinch"), 5)
    rig.drive.readonly, rig.drive.remount = True, lambda *_: None
    rig.boot()
    plays_on_unsaved(rig, "read-only")
    assert state(rig.resume("flinch")) == state(match)


@pytest.mark.parametrize("number", [errno.EIO, errno.EROFS])
def test_a_write_error_turns_saving_off_and_harms_nothing(number):
    rig = Rig()
    match = rig.play(rig.begin("flinch"), 5)
    saved = state(match)

    def fail(*_):
        raise OSError(number)

    rig.flash.write = fail
    rig.play(match, 5)
    plays_on_unsaved(rig, "failing")
    assert state(rig.power_on().resume("flinch")) == saved


@pytest.mark.parametrize("together", [3, 5, 7])
def test_moves_that_share_a_write_may_straddle_a_snapshot_or_a_page(together):
    rig, second = Rig(), Rig()
    match = rig.begin("cinch", 4, options={"target": 99})
    for _ in range(220 // together):
        stamp = rig.store.pages.stamp
        for seat, move in moves(match, together):
            rig.recorder(match).record(seat, move)
        rig.recorder(match).commit()
        if match.moves_made % 104 >= together:
            assert rig.store.pages.stamp == stamp + 1
        assert state(second.power_on(rig.flash.memory).resume("cinch")) == state(match)


@pytest.mark.parametrize("restore", [True, False])
def test_nothing_is_written_once_a_computer_has_replaced_or_deleted_the_file(restore):
    rig = Rig()
    match = rig.play(rig.begin("flinch"), 5)
    backup = rig.read()
    rig.play(match, 5)
    rig.store.pages.exposed = True
    rig.drive.copy_in({SAVE: backup if restore else None})
    before = bytes(rig.flash.memory)
    rig.play(match, 5)
    plays_on_unsaved(rig, "was changed")
    assert rig.flash.memory == before
    assert rig.power_on().in_progress() == ["flinch"] * restore


@pytest.mark.parametrize("has_file", [True, False])
def test_unplugging_starts_the_saving_but_only_power_on_makes_a_file(has_file):
    rig = Rig()
    rig.drive.copy_in({} if has_file else {SAVE: None})
    rig.drive.readonly = rig.badge.hardware.usb_connected = True
    before = bytes(rig.flash.memory)
    rig.boot()
    plays_on_unsaved(rig, "off and on")
    assert rig.flash.memory == before
    rig.badge.hardware.usb_connected = False
    rig.open()  # as the next restart does
    match = rig.play(rig.begin("flinch"), 5)
    if has_file:
        assert state(rig.power_on().resume("flinch")) == state(match)
    else:
        assert rig.store.off and rig.flash.memory == before


@pytest.mark.parametrize("made", [103, 104, 208, 209])
def test_a_move_can_be_saved_again_even_at_a_snapshot_or_a_full_page(made):
    rig = Rig()
    match = rig.play(rig.begin("flinch", options={"pile": 10}), made, "random")
    match.seen[-1] = match.game.events.count
    rig.recorder(match).commit(True)
    assert match.moves_made == made and state(rig.power_on().resume("flinch")) == state(match)
    match = rig.play(rig.resume("flinch"), 3, "random")
    assert state(rig.power_on().resume("flinch")) == state(match) and not rig.store.trouble
