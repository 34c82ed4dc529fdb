"""Runs on MicroPython: the store on the VM's own FatFs, which is the firmware's too.

Prints where the save file lies, the blocks that each move wrote, and the file's checksum.
"""

import json
import os
import sys
from binascii import crc32

import vfs


class Chip:
    def __init__(self):
        self.memory = bytearray(b"\xff" * (4088 * 512))
        self.written = []

    def readblocks(self, block, buffer):
        buffer[:] = memoryview(self.memory)[block * 512 : block * 512 + len(buffer)]

    def writeblocks(self, block, buffer):
        self.memory[block * 512 : block * 512 + len(buffer)] = buffer
        self.written += range(block, block + len(buffer) // 512)

    def ioctl(self, request, _):
        return {4: 4088, 5: 512}.get(request, 0)


class Storage:
    def remount(self, path, readonly, disable_concurrent_write_protection):
        pass


class Supervisor:
    class runtime:
        usb_connected = False


class Os:
    def __getattr__(self, name):
        return (lambda: None) if name == "sync" else getattr(os, name)


def main():
    chip = Chip()
    vfs.VfsFat.mkfs(chip)
    drive = vfs.VfsFat(chip)
    for number in range(100):
        with drive.open(f"/old{number}", "wb") as file:
            file.write(bytes(2500))
    for number in range(0, 100, 10):
        drive.remove(f"/old{number}")
    project = vfs.VfsPosix(sys.argv[1])
    vfs.umount("/")
    vfs.mount(project, "/project")
    vfs.mount(vfs.VfsFat(chip), "/")
    os.mkdir("/games")
    os.mkdir("/games/flinch")
    sys.path[:] = ["/project", "/project/lib"]
    sys.modules["board"] = Storage()  # with no display
    sys.modules["displayio"] = Storage()
    sys.modules["storage"] = Storage()
    sys.modules["supervisor"] = Supervisor
    sys.modules["os"] = Os()

    from handful.lobby.owner import parse
    from handful.play.match import Match
    from handful.play.recorder import Recorder
    from handful.play.restore import restore
    from handful.saving import Store, documents
    from handful.saving.making import make_files
    from handful.saving.opening import open_store
    from handful.saving.table import Table

    def opened():
        store = Store({})
        open_store(store)
        return store

    def parsed(data):
        try:
            return parse([data])
        except ValueError as error:
            return str(error).split(".")[0]

    make_files()
    first = bytes(chip.memory).find(b"Handful saves") // 512
    store = opened()
    documents.save_settings(store)
    match = Match(Table("flinch", ["Name0", "Name1", "Name2"], ["normal"] * 3, {}))
    match.game.start(1)
    recorder = Recorder(store, match)
    recorder.begin()
    written = []
    for seat, move in json.load(sys.stdin):
        chip.written = []
        assert not match.apply(seat, move, seat == match.game.to_move())
        recorder.record(seat, move)
        recorder.commit()
        written.append(chip.written)
    chip.written = []
    again = opened()
    resumed = restore(again, "flinch").match
    assert resumed.game.block == match.game.block and resumed.seen == match.seen
    assert again.profile and not again.trouble and not store.trouble
    with open("/saves/handful.sav", "rb") as file:
        data = file.read()
    text = "names = Zoë, “Łucja”\r[flinch]\rGuard: Yes"
    marked = b"\xef\xbb\xbf" + text.encode()
    report = {
        "first": first,
        "unbroken": chip.memory[first * 512 : first * 512 + len(data)] == data,
        "written": written,
        "checksum": crc32(data),
        "geometry": os.statvfs("/saves")[:3],
        "settings": [parsed(each) for each in (text.encode(), marked, b"names = Zo\xeb")],
    }
    print(json.dumps(report))


main()
