"""The search for the badge, on made-up Linux, macOS and Windows machines."""

import ctypes
from pathlib import Path
from types import SimpleNamespace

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
    def boot(platform, volumes):
        monkeypatch.setattr(drives, "_platform", lambda: platform)
        monkeypatch.setattr(drives, "_system_root", lambda: tmp_path)
        for place, files in volumes.items():
            fill(tmp_path / place, files)
        mounted = [
            str(tmp_path / place) for place in volumes if place.startswith(("media", "home"))
        ]
        mounts = "".join("/dev/sdb1 %s vfat rw 0 0\n" % at.replace(" ", "\\040") for at in mounted)
        fill(tmp_path, {"proc/mounts": f"proc /proc proc rw 0 0\n{mounts}".encode()})
        return tmp_path

    return boot


@pytest.mark.parametrize(
    ("platform", "place"),
    [
        ("linux", "media/ann"),
        ("linux", "home/ann/my drives"),
        ("linux", "mnt/chromeos/removable"),
        ("darwin", "Volumes"),
    ],
)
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
def test_the_badge_is_found_among_other_drives(machine, platform, place, name, files):
    others = {f"{place}/STICK": STICK, f"{place}/KEYS": KEYBOARD, f"{place}/CIRCUITPY2": {}}
    root = machine(platform, others | {f"{place}/{name}": files})
    assert drives.find() == root / place / name


@pytest.mark.parametrize(
    ("volumes", "cause"),
    [
        ({"media/STICK": STICK}, "found no CIRCUITPY"),
        ({"media/STICK": {"CIRCUITPY/boot_out.txt": BADGE["boot_out.txt"]}}, "found no CIRCUITPY"),
        ({"media/A": BADGE, "media/B": BADGE}, "several badges.*media/A, .*media/B"),
        ({"media/CIRCUITPY": KEYBOARD}, "adafruit_kb2040, not a badge"),
        ({"media/PYBADGEBOOT": {"INFO_UF2.TXT": b""}}, "PYBADGEBOOT is the badge's bootloader"),
        ({"dev/disk/by-label": {"CIRCUITPY": b""}}, "not mounted"),
    ],
)
def test_a_failed_search_says_why(machine, volumes, cause):
    machine("linux", volumes)
    with pytest.raises(UserError, match=cause):
        drives.find()


@pytest.mark.parametrize(("label", "files"), [("CIRCUITPY", {}), ("CARDS", BADGE)])
def test_windows_drive_letters_are_searched(machine, monkeypatch, label, files):
    monkeypatch.chdir(machine("win32", {}))
    labels = {"C:\\": "CIRCUITPY", "E:\\": "STICK", "G:\\": label}
    kinds = {"C:\\": 3, "D:\\": 2, "E:\\": 2, "G:\\": 2}  # C: is fixed; D: is an empty card reader
    modes = []

    def volume_information(root, buffer, *_):
        assert modes == [1]
        buffer.value = labels.get(root, "")
        return root in labels

    kernel = SimpleNamespace(
        GetDriveTypeW=lambda root: kinds.get(root, 1),
        GetVolumeInformationW=volume_information,
        SetErrorMode=lambda mode: modes.append(mode) or 8,
    )
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    fill(Path("G:\\"), files)  # on other systems, just a folder with an odd name
    assert drives.find() == drives.find("G:") == Path("G:\\")
    assert modes == [1, 8]
