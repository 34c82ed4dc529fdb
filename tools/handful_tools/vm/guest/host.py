"""Makes a VM look like the badge: the stand-ins under their own names, and the drive at /."""

import json
import os
import sys

import micropython
import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_HALF_FULL = (512, 512, 4096, 2048, 2048, 0, 0, 0, 0, 255)


def _ignore(first: object = None, second: object = None) -> None:
    pass


class _Drive:
    """The VM's own file functions. Only the simulator on CPython models their failures."""

    readonly = False
    listdir, mkdir, rmdir = os.listdir, os.mkdir, os.rmdir
    remove, rename = os.remove, os.rename
    sync = remount = _ignore

    @staticmethod
    def stat(path: str) -> "Any":
        return os.stat(path)[:7] + (0, 0, 0)  # the desktop's times change even on reading

    @staticmethod
    def statvfs(path: str) -> "tuple[int, ...]":
        return _HALF_FULL


def install() -> "Any":
    """Return the `hardware` module. Files outside the drive must be opened before this."""
    micropython.opt_level(1)  # drop the stand-ins' checks, which take no heap on the badge
    hardware = __import__("firmware.hardware").hardware
    with open("board.json") as file:
        state, names = json.load(file)
    state["sleep_memory"] = bytearray(bytes.fromhex(state.get("sleep_memory", "")))
    for name, value in state.items():
        setattr(hardware, name, value)
    hardware.drive = _Drive
    for name in names:
        __import__("firmware." + name)
    micropython.opt_level(0)
    for name in names:
        sys.modules[name] = sys.modules.pop("firmware." + name)
    drive = vfs.VfsPosix(os.getcwd() + "/drive")
    vfs.umount("/")
    vfs.mount(drive, "/")
    os.chdir("/")
    sys.path[:] = ["", "/lib"]
    return hardware


def autoplay() -> "Any":
    """Install, and import the desktop's `records.autoplay`, which the rig puts on the drive."""
    install()
    return __import__("autoplay")
