"""Firmware files, and the commands' words about them."""

import struct
import sys

import fatfs
import pytest

from handful_tools.bench import on_firmware, tours
from handful_tools.cli import main
from handful_tools.emulator import firmware, following, images
from handful_tools.emulator.vm import Frame
from handful_tools.sim.raster import raster


def image(version="10.2.1", board="Adafruit Pybadge"):
    banner = f"Adafruit CircuitPython {version} on 2026-01-01; {board} with samd51j19"
    return struct.pack("<II", firmware.SRAM + 1024, 0x4101) + banner.encode().ljust(504)


def uf2(code, address=firmware.APPLICATION):
    count = len(code) // 256
    return b"".join(
        struct.pack("<4s7I", b"UF2\n", 0x9E5D5157, 0, address + 256 * at, 256, at, count, 0)
        + code[256 * at :][:256].ljust(480)
        for at in range(count)
    )


@pytest.mark.parametrize("pack", [uf2, bytes])
def test_both_kinds_of_file_are_read(tmp_path, pack):
    (tmp_path / "f").write_bytes(pack(image()))
    found = firmware.read(tmp_path / "f")
    assert found.code.startswith(image()) and found.version == "10.2.1"


@pytest.mark.parametrize("command", ["play", "bench"])
@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "cannot read"),
        (b"", "holds no CircuitPython"),
        (b"<html>Not found</html>", "holds no CircuitPython"),
        (uf2(bytes(512), 0), "holds no CircuitPython"),
        (uf2(image())[:-1], "cut short"),
        (uf2(image())[:512], "cut short"),
        (uf2(image(), 0x10000000), "another chip"),
        (uf2(image(board="Adafruit PyGamer")), "for the Adafruit PyGamer"),
        (uf2(image("8.2.10")), "CircuitPython 8.2.10"),
        (bytes(4) + image()[4:], "damaged"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_any_other_file_gets_one_line(tmp_path, capsys, command, data, cause):
    if data is not None:
        (tmp_path / "f.uf2").write_bytes(data)
    assert main([command, "--firmware", str(tmp_path / "f.uf2")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line and "f.uf2" in line


@pytest.mark.parametrize("command", ["play", "bench"])
def test_the_extra_is_named_if_it_is_missing(tmp_path, capsys, monkeypatch, command):
    monkeypatch.setitem(sys.modules, "unicorn", None)
    (tmp_path / "f.uf2").write_bytes(uf2(image()))
    assert main([command, "--firmware", str(tmp_path / "f.uf2")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert 'pip install ".[emulator]"' in line


def test_every_press_of_a_tour_is_in_its_script_with_the_screen_that_it_met():
    tour = tours.budget_tour(["cinch"], 10)
    script = following.presses(tour)
    assert [each.step.key for each in script] == [k for _, k, down in tour.badge.timeline if down]
    assert script[0].before.pixels == raster(tour.pictures[0]) != script[0].answer.pixels
    assert script[0].answer == script[1].before
    places = {each.step.was for each in script}
    assert places >= {"home", "selftest", "name", "curtain", "hand", "pause", "reader", "settings"}


def test_a_decision_is_a_run_of_frames_with_short_sleeps():
    starts = (0, 30, 51, 72, 102, 132, 153, 183)
    frames = [Frame(start, start + 20, 0) for start in starts]
    assert list(on_firmware.decisions(frames)) == [frames[1:4], frames[5:7]]
    frames[5] = frames[5]._replace(last=True)  # a restart is no thought
    assert list(on_firmware.decisions(frames)) == [frames[1:4]]


def test_files_are_copied_with_a_fixed_time():
    blank = bytearray(2**21)
    fatfs.create_extended_partition(fatfs.RamDisk(blank, sector_size=512)).mkfs()
    drive = images.copy_in(bytes(blank), {"A.TXT": b"a"})
    time, date = struct.unpack_from("<HH", drive, drive.index(b"A       TXT") + 22)
    assert (time, date) == (0, 2026 - 1980 << 9 | 1 << 5 | 1)
    assert images.read_file(drive, "A.TXT") == b"a"
