"""The flash model's file system, held against the real one."""

import json
import subprocess
from binascii import crc32
from pathlib import Path

from handful_tools import device
from handful_tools.sim.fat import FatDrive
from handful_tools.sim.flash import Flash
from handful_tools.vm import setup
from support.saves import SAVE, Rig, moves


def test_real_fatfs_writes_the_same_bytes_to_the_same_blocks_and_no_others(vms):
    drive = FatDrive(Flash())  # with the files and gaps that the script gives its own
    drive.copy_in({f"old{number}": bytes(2500) for number in range(100)})
    drive.copy_in({f"old{number}": None for number in range(0, 100, 10)})
    drive.copy_in({"games/flinch/empty": b""})
    rig = Rig(drive.flash.memory)
    rig.documents.save_settings(rig.store)
    match = rig.begin("flinch")
    made, written, write = [], [], rig.flash.write
    rig.flash.write = lambda block, data: (written[-1].append(block), write(block, data))
    for seat, move in moves(match, 230):
        made.append((seat, move))
        written.append([])
        rig.save_move(match, seat, move)

    script = Path(__file__).with_name("real_fat.py")
    command = [setup.micropython(), "-X", "heapsize=16M", script, device.ROOT]
    done = subprocess.run(command, input=json.dumps(made), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    real = json.loads(done.stdout)

    assert real["geometry"] == list(rig.drive.statvfs("/")[:3])
    assert real["unbroken"] and real["first"] == rig.drive.blocks(SAVE)[0]
    assert real["written"] == written
    assert real["checksum"] == crc32(rig.read())
    typed = {"names": ["Zoë", "Łucja"], "options": {"flinch": {"guard": True}}}
    assert real["settings"] == [typed, typed, "line 1 is not UTF-8"]
