"""`install`, `uninstall` and `bundle` with the real files, on plain folders."""

import errno
import functools
import os
import re
import tomllib
import zipfile

import pytest

from handful_tools import cli, device, payload
from handful_tools.install import blank, disk, manifest
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from support.folders import contents, fill

BUILD = payload.build
ORIGINAL = "handful-backup/original/"
SAVED = {"saves/handful.sav": b"a game", "handful.txt": b"names = Ann"}
BLANK = {
    path: blank.FOR_ZIP["handful-blank/" + path.rpartition("/")[2]]
    for path in ("handful.txt", "saves/handful.sav", "saves/crash.txt")
}


def boot_out(version="10.0.3", board="pybadge"):
    return (
        f"Adafruit CircuitPython {version} on 2025-10-17; Adafruit Pybadge with samd51j19\r\n"
        f"Board ID:{board}\r\nUID:00\r\n"
    ).encode()


def installed(compiled=True):
    return manifest.added_to(payload.build(compiled))


@pytest.fixture(autouse=True)
def few_files(monkeypatch):
    """Most tests install a few of the real files from each folder, which is much quicker."""
    monkeypatch.setattr(payload, "build", lambda compiled=True, warn=None: sample(compiled))


@pytest.fixture
def all_files(few_files, monkeypatch):
    monkeypatch.setattr(payload, "build", BUILD)


@functools.cache
def sample(compiled):
    wanted = r"^\w+\.py|^games/\w+\.|/(page|about|rules|label|grid_layout|font)\."
    return {path: data for path, data in BUILD(compiled).items() if re.search(wanted, path)}


@pytest.fixture
def drive(tmp_path):
    """As the firmware formats it."""
    files = {"boot_out.txt": boot_out(), "code.py": b'print("Hello World!")\n', "lib": None}
    return fill(tmp_path / "CIRCUITPY", files | {"settings.toml": b""})


def test_a_new_badge_gets_every_file_and_goes_back_as_it_was(drive, handful, syncs, all_files):
    before = contents(drive)
    said = handful("install", drive)
    assert contents(drive) == installed() | BLANK | {
        "boot_out.txt": boot_out() + b"boot.py output:\r\n",
        "settings.toml": b"",
        ORIGINAL + "code.py": before["code.py"],
    }
    count = len(installed() | BLANK)
    assert "pybadge, CircuitPython 10.0.3" in said
    assert len(syncs) == count + 2 and syncs[-1] == "all"
    assert "Put back: code.py" in handful("uninstall", drive)
    assert contents(drive) == before


@pytest.mark.parametrize(
    ("logged", "wanted"),
    [
        ("boot.py output:\r\nHello\r\n", "boot.py output:\r\n"),
        ("boot.txt output:\r\n", "boot.py output:\r\n"),
        ("boot.py výstup:\r\nHello\r\n", "boot.py výstup:\r\n"),
    ],
)
def test_boot_out_loses_what_another_boot_py_printed(drive, handful, logged, wanted):
    handful("install", fill(drive, {"boot_out.txt": boot_out() + logged.encode()}))
    assert (drive / "boot_out.txt").read_bytes() == boot_out() + wanted.encode()


def test_installing_again_writes_nothing(drive, handful, monkeypatch):
    handful("install", drive)
    before = contents(drive)
    monkeypatch.setattr(disk, "write", None)
    handful("install", drive)
    assert contents(drive) == before


@pytest.mark.parametrize(
    ("text", "compiled", "note"),
    [
        (boot_out("9.0.0"), True, "CircuitPython 9.0.0"),
        (boot_out("10.1.0-beta.1", "pygamer"), True, "pygamer"),
        (boot_out("11.0.0-alpha.1"), True, "untested on CircuitPython 11.0.0-alpha.1"),
        (boot_out("12.0.0"), False, "compiles source files"),
        (boot_out(board="pyportal"), True, "no file for the board pyportal"),
        (b"\xff\x00 nonsense", True, "does not name the firmware"),
        (None, True, "does not name the firmware"),
    ],
)
def test_the_firmware_chooses_the_files(tmp_path, handful, text, compiled, note):
    drive = fill(tmp_path / "Ann's badge", {"boot_out.txt": text} if text else {})
    assert note in handful("install", drive)
    assert installed(compiled).items() <= contents(drive).items()


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"boot_out.txt": boot_out("8.2.10")}, "has CircuitPython 8.2.10"),
        ({"INFO_UF2.TXT": b"UF2 Bootloader"}, "bootloader"),
        ({"tools/handful_tools/cli.py": b""}, "Handful's source"),
    ],
)
def test_the_wrong_kind_of_drive_is_refused_untouched(tmp_path, refusal, files, cause):
    assert cause in refusal("install", fill(tmp_path, files))
    assert contents(tmp_path) == files


@pytest.mark.parametrize("command", ["install", "uninstall"])
def test_a_missing_drive_is_named_and_not_made(drive, refusal, command):
    assert "no drive or folder" in refusal(command, drive / "gone")
    assert "no drive or folder" in refusal(command, "")
    assert "is a file" in refusal(command, drive / "code.py")
    assert not (drive / "gone").exists()


def test_space_is_checked_first_with_room_for_the_saves(drive, handful, refusal, monkeypatch):
    before = contents(drive)
    needed = disk.room_for(drive, installed() | BLANK)
    assert needed > sum(map(len, (installed() | BLANK).values()))
    monkeypatch.setattr(disk, "free", lambda drive: needed - 1)
    assert "too full" in refusal("install", drive)
    assert contents(drive) == before
    monkeypatch.setattr(disk, "free", lambda drive: needed)
    handful("install", drive)


@pytest.mark.parametrize(
    ("call", "after", "code", "cause"),
    [
        ("mkdir", 0, errno.EROFS, "read-only"),
        ("mkdir", 0, errno.EACCES, "read-only"),
        ("fsync", 10, errno.ENOSPC, "is full"),
        ("fsync", 10, errno.EIO, "check the cable"),
    ],
)
def test_a_failed_write_changes_nothing(drive, refusal, monkeypatch, call, after, code, cause):
    before = contents(drive)
    payload.build()
    real, allowed = getattr(os, call), iter(range(after))

    def failing(*arguments):
        if next(allowed, None) is None:
            raise OSError(code, os.strerror(code))
        return real(*arguments)

    monkeypatch.setattr(os, call, failing)
    line = refusal("install", drive)
    assert cause in line and "nothing was changed" in line
    assert contents(drive) == before


def test_a_drive_that_garbles_a_file_is_caught(drive, refusal, monkeypatch):
    before = contents(drive)
    monkeypatch.setattr(os, "fsync", lambda descriptor: os.ftruncate(descriptor, 5))
    assert "reads back wrong" in refusal("install", drive)
    assert contents(drive) == before


@pytest.mark.parametrize(
    "path",
    [
        "boot.py",
        "code.txt",
        "handful.py",
        "handful/lib/handful/page.mpy",  # the bundle, unzipped into a folder of its name
        "adafruit_display_text/label.mpy",
        "adafruit_displayio_layout.mpy",
        "lib/adafruit_display_text/label.py",
        "lib/adafruit_display_text/label.mpy",
        "lib/adafruit_display_text/label/__init__.py",
        "lib/json.py",
        "games",
        "games/__init__.py",
        "games/flinch/mine.py",
        "assets/bitmaps/font.bmp",
        "assets/bitmaps/font.bmp/inside",
    ],
)
def test_what_is_in_the_way_is_moved_named_and_put_back(drive, handful, path):
    (drive / "boot_out.txt").unlink()
    before = contents(fill(drive, {path: b"mine"}))
    assert path.split("/")[0] in handful("install", drive).split("uninstall:")[1]
    after = contents(drive)
    assert after[ORIGINAL + path] == b"mine" != after.get(path)
    assert installed().items() <= after.items()
    handful("uninstall", drive)
    assert contents(drive) == before


def test_what_is_not_in_the_way_stays_where_it_is(drive, handful):
    mine = dict.fromkeys(
        "main.py boot.txt games.py games/snake/about.py assets/bitmaps/cat.bmp lib/neopixel.mpy "
        "lib/adafruit_display_text/bitmap_label.mpy settings.toml".split(),
        b"mine",
    ) | {"boot_out.txt": boot_out() + b"boot.py output:\r\n"}
    before = contents(fill(drive, mine | SAVED))
    said = handful("install", drive)
    assert "main.py stays" in said and "boot.txt stays" in said and "games/snake stays" in said
    handful("install", drive, "--source")
    assert (mine | SAVED).items() <= contents(drive).items()
    assert "saves, handful.txt" in handful("uninstall", drive)
    assert contents(drive) == before


def test_an_owners_twin_of_a_library_file_outlives_uninstall(drive, handful):
    path = "lib/adafruit_display_text/label.py"
    before = contents(fill(drive, {path: installed(False)[path]}))
    handful("install", drive, "--source")
    handful("uninstall", drive)
    assert contents(drive) == before


@pytest.mark.parametrize(
    ("line", "note"),
    [
        ("CIRCUITPY_PYSTACK_SIZE=1024", "too small"),
        ("CIRCUITPY_PYSTACK_SIZE = 0x10000 # big", "takes memory"),
        ("CIRCUITPY_PYSTACK_SIZE = 4000", None),
        ("CIRCUITPY_PYSTACK_SIZE = lots", None),
        ("# CIRCUITPY_PYSTACK_SIZE = 1024", None),
    ],
)
def test_a_harmful_setting_is_named_but_left(drive, handful, line, note):
    settings = f'KEY = "secret"\r\n{line}\r\n'.encode()
    said = handful("install", fill(drive, {"settings.toml": settings}))
    assert note in said if note else "settings.toml" not in said
    assert (drive / "settings.toml").read_bytes() == settings


def test_changing_between_source_and_compiled_leaves_no_stale_module(tmp_path, handful):
    for compiled in (False, True, False):
        handful("install", tmp_path, *([] if compiled else ["--source"]))
        assert contents(tmp_path) == installed(compiled) | BLANK


def test_edits_to_handful_are_kept_aside_and_not_put_back(drive, handful):
    before = contents(drive)
    handful("install", drive)
    edited = installed()["code.py"] + b"# mine\n"
    fill(drive, {"code.py": edited, "lib/handful/page.py": b"stale", "games/flinch/x.py": b"x"})
    said = handful("install", drive)
    assert "handful-backup/other" in said
    assert said.count("--from") == 1 and "handful new our_flinch --from flinch" in said
    fill(drive, {"code.py": edited * 2})
    handful("uninstall", drive)
    assert contents(drive) == before | {
        "handful-backup/other/1-code.py": edited,
        "handful-backup/other/2-code.py": edited * 2,
        "handful-backup/other/1-lib-handful-page.py": b"stale",
        "handful-backup/other/1-games-flinch-x.py": b"x",
    }


def test_no_program_of_the_owners_is_ever_lost(drive, handful):
    for program in (b"first", b"second"):
        handful("install", fill(drive, {"code.py": program}))
    handful("uninstall", drive)
    assert (drive / "code.py").read_bytes() == b"second"
    handful("install", drive)
    assert "handful-backup" in handful("uninstall", fill(drive, {"code.py": b"third"}))
    assert (drive / "code.py").read_bytes() == b"third"
    assert {b"first", b"second"} <= set(contents(drive).values())


def test_macos_litter_is_cleared_and_never_backed_up(drive, handful):
    before = contents(drive)
    handful("install", drive)
    clean = contents(drive)
    litter = ["._code.py", "games/._flinch", "games/flinch/._about.mpy", "lib/._handful"]
    handful("install", fill(drive, dict.fromkeys(litter, b"\0\5\26\7")))
    assert contents(drive) == clean
    litter += ["games/flinch/.DS_Store", "lib/handful/._gone.mpy", ORIGINAL + "._code.py"]
    handful("uninstall", fill(drive, dict.fromkeys(litter, b"\0\5\26\7")))
    assert contents(drive) == before


def test_an_installed_drive_deals_a_game_with_a_macos_file_beside_everything(
    drive, handful, all_files
):
    handful("install", drive, "--source")
    for path in list(drive.rglob("*")):
        path.with_name("._" + path.name).write_bytes(b"\0\5\26\7")
    robot = Robot(Badge(drive=drive))
    robot.set_table("flinch", ["human", "normal"])
    robot.play_until("hand")
    assert "Traceback" not in robot.badge.serial


def test_a_damaged_list_cannot_reach_saves_or_leave_the_drive(drive, handful):
    handful("install", drive)
    others = {"saves/game": b"x", "../outside.py": b"x", "lib/../../outside.py": b"x"}
    with open(fill(drive, others) / manifest.PATH, "ab") as listing:
        listing.write(b"\xff junk\n" + manifest.added_to(others)[manifest.PATH])
    handful("uninstall", drive)
    assert all((drive / path).exists() for path in others)


def test_uninstall_says_when_it_has_nothing_to_go_by(drive, handful, refusal):
    assert "not installed" in refusal("uninstall", drive)
    before = contents(drive)
    handful("install", drive)
    (drive / manifest.PATH).unlink()
    assert "install, then uninstall" in refusal("uninstall", drive)
    handful("install", drive)
    handful("uninstall", drive)
    assert contents(drive) == before


@pytest.mark.parametrize("compiled", [True, False])
def test_a_bundle_unzips_to_an_install(tmp_path, handful, compiled):
    drive, out = fill(tmp_path / "drive", SAVED | {"lib": None}), tmp_path / "handful.zip"
    before = contents(drive)
    handful("bundle", out, *([] if compiled else ["--source"]))
    with zipfile.ZipFile(out) as archive:
        assert archive.namelist()[-1] == "code.py"
        assert not any(name.startswith(("saves", "handful.")) for name in archive.namelist())
        archive.extractall(drive)
    assert contents(drive) == installed(compiled) | blank.FOR_ZIP | SAVED
    handful("uninstall", drive)
    assert contents(drive) == before


def test_the_version_is_the_packages(capsys):
    project = tomllib.loads((device.ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    with pytest.raises(SystemExit, match="0"):
        cli.main(["--version"])
    assert capsys.readouterr().out == f"handful {project['version']}\n"


def test_a_bundle_is_the_same_every_time(tmp_path, handful, all_files):
    handful("bundle", tmp_path / "a.zip")
    handful("bundle", tmp_path / "b.zip")
    assert len(set(contents(tmp_path).values())) == 1


def test_a_bundle_that_cannot_be_written_loses_nothing(tmp_path, refusal):
    before = contents(fill(tmp_path, {"code.py": b"mine", "folder.zip": None}))
    assert "end in .zip" in refusal("bundle", tmp_path / "code.py")
    assert "cannot write" in refusal("bundle", tmp_path / "folder.zip")
    assert "cannot write" in refusal("bundle", tmp_path / "gone/out.zip")
    assert contents(tmp_path) == before


@pytest.mark.parametrize("flags", [(), ("--source",)])
def test_an_update_over_the_first_release_leaves_nothing_stale(tmp_path, handful, flags, all_files):
    paths = (device.ROOT / "tests/frozen/0.1.0/installed.txt").read_text().split()
    old = manifest.added_to({path: b"# from handful 0.1.0" for path in paths})
    saves = {"saves/handful.sav": b"games", "handful.txt": b"volume = 2"}
    drive = fill(tmp_path / "badge", old | saves)
    handful("install", drive, *flags)
    assert contents(drive) == installed(not flags) | saves


@pytest.mark.parametrize("save", [b"", b"a game", bytes(len(BLANK["saves/handful.sav"]))], ids=len)
def test_no_install_touches_a_save_file_whatever_it_holds(drive, handful, save):
    handful("install", fill(drive, {"saves/handful.sav": save} | blank.FOR_ZIP))
    kept = {path: data for path, data in contents(drive).items() if path in BLANK | blank.FOR_ZIP}
    assert kept == {"saves/handful.sav": save}


def test_saves_that_appear_during_an_install_are_kept(drive, handful, monkeypatch):
    write = disk.write
    monkeypatch.setattr(disk, "write", lambda *each: (write(*each), fill(drive, SAVED)))
    handful("install", drive)
    assert SAVED.items() <= contents(drive).items() and not (drive / "handful-new").exists()


def test_the_save_file_is_written_after_the_program_has_filled_the_gaps(
    drive, handful, monkeypatch
):
    write, order = disk.write, []
    monkeypatch.setattr(disk, "write", lambda *each: (write(*each), order.append(each[0].name)))
    handful("install", drive)
    assert order[order.index("handful.sav") :] == ["handful.sav", "crash.txt", "boot_out.txt"]


def test_a_read_only_drive_is_not_to_be_replugged_or_reset(drive, refusal, monkeypatch):
    def locked(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(disk, "write", locked)
    line = refusal("install", drive)
    assert "off and on" in line and "reset" not in line and "afresh" not in line


def test_an_update_needs_no_room_for_a_second_copy(drive, handful, refusal, monkeypatch, all_files):
    def used():
        return disk.room_taken(drive, [path for path in contents(drive) if path != "lib"])

    old = {path: data + b"\n" for path, data in payload.build().items()}
    fill(drive, manifest.added_to(old) | SAVED)
    capacity, fullest, write = used() + disk.room_for(drive, installed()) // 3, [], disk.write
    monkeypatch.setattr(disk, "free", lambda drive: capacity - used())
    monkeypatch.setattr(disk, "write", lambda *each: (write(*each), fullest.append(used())))
    before = contents(drive)
    assert "too full" in refusal("install", drive, "--source") and contents(drive) == before
    handful("install", drive)
    assert (installed() | SAVED).items() <= contents(drive).items() and max(fullest) <= capacity
