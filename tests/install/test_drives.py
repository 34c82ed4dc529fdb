"""The search for the badge, on made-up Linux, macOS and Windows machines."""

from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from handful_tools.errors import UserError
from handful_tools.install import drives
from support.folders import fill

BADGE = {"boot_out.txt": b"Adafruit CircuitPython 9.2.8 on 2025-05-28; x\r\nBoard ID:pybadge\r\n"}
KEYBOARD = {"boot_out.txt": BADGE["boot_out.txt"].replace(b"pybadge", b"adafruit_kb2040")}
FORMATTED = dict.fromkeys([".fseventsd/no_log", ".metadata_never_index", ".Trashes", "lib/x"], b"")
STICK = {"code.py": b"homework", "lib/notes.txt": b""}


@pytest.fixture
def machine(tmp_path, monkeypatch):
    def mount(volumes, kind="vfat"):
        mounts = [
            SimpleNamespace(mountpoint=str(fill(tmp_path / place, files)), fstype=kind)
            for place, files in volumes.items()
        ]
        copy = SimpleNamespace(mountpoint=str(fill(tmp_path / "backup", BADGE)), fstype="ext4")
        monkeypatch.setattr(psutil, "disk_partitions", lambda all: [copy, *mounts])
        return tmp_path

    monkeypatch.setattr(drives, "_CHROME_OS", tmp_path / "removable")
    monkeypatch.setattr(drives, "_LINUX_DEVICE", tmp_path / "by-label/CIRCUITPY")
    return mount


@pytest.mark.parametrize("kind", ["vfat", "msdos", "FAT", "drvfs"])
@pytest.mark.parametrize(
    ("name", "files"),
    [
        ("CIRCUITPY", BADGE),
        ("CIRCUITPY 1", {"code.py": b""}),
        ("CARDS", BADGE),
        ("CARDS", FORMATTED),
        ("CARDS", {"lib/handful/installed.txt": b""}),
    ],
)
def test_the_badge_is_found_among_other_drives(machine, kind, name, files):
    root = machine({"STICK": STICK, "KEYS": KEYBOARD, name: files}, kind)
    assert drives.find() == root / name


def test_chrome_os_keeps_its_drives_in_one_mount(machine):
    root = machine({"removable": {"CIRCUITPY/code.py": b""}}, "9p")
    assert drives.find() == root / "removable/CIRCUITPY"


@pytest.mark.parametrize(
    ("volumes", "cause"),
    [
        ({"media/STICK": STICK}, "found no CIRCUITPY"),
        ({"media/STICK": {"CIRCUITPY/boot_out.txt": BADGE["boot_out.txt"]}}, "found no CIRCUITPY"),
        ({"media/A": BADGE, "media/B": BADGE}, "several badges.*media/A, .*media/B"),
        ({"media/CIRCUITPY": KEYBOARD}, "adafruit_kb2040, not a badge"),
        ({"media/PYBADGEBOOT": {"INFO_UF2.TXT": b""}}, "PYBADGEBOOT is the badge's bootloader"),
        ({"by-label": {"CIRCUITPY": b""}}, "not mounted"),
    ],
)
def test_a_failed_search_says_why(machine, volumes, cause):
    machine(volumes)
    with pytest.raises(UserError, match=cause):
        drives.find()


def test_the_real_list_of_mounts_is_read(monkeypatch):
    monkeypatch.setattr(drives, "_FILE_SYSTEMS", [m.fstype for m in psutil.disk_partitions(True)])
    assert Path(Path.cwd().anchor) in drives._volumes()
