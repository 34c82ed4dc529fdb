"""Copy Handful onto a badge, or update it there.

Saves, settings and what an earlier --add brought are kept. Files that are in the way go to
handful-backup on the drive, and `handful uninstall` puts them back.
"""

import argparse
import sys

from handful_tools.errors import warn

_SLOW_MAC = (
    "Since version 14.4, macOS can be very slow to write to a drive this small. If this takes many "
    "minutes, nothing is wrong with the badge: leave it on and plugged in."
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("drive", metavar="DRIVE", nargs="?", help="default: find the badge")
    parser.add_argument("--source", action="store_true", help="plain .py files, not compiled ones")


def run(args: argparse.Namespace) -> int:
    from handful_tools import payload
    from handful_tools.install import drives, firmware, installer, kept

    drive = drives.find(args.drive)
    found = firmware.read(drive)
    notes = firmware.check(drive, found)
    compiled = found.loads_compiled and not args.source
    notes += [] if compiled else [firmware.SOURCE_WARNING]
    files, staying = kept.with_earlier(drive, payload.build(compiled, warn=warn))
    notes += staying + kept.changed_decks(drive)
    about = f" ({found.board or 'board'}, CircuitPython {found.version})" if found.version else ""
    print(f"Installing {'compiled' if compiled else 'source'} files on {drive}{about}")
    if sys.platform == "darwin":
        print(_SLOW_MAC)
    for note in notes + installer.install(drive, files):
        print(note)
    print("Handful is installed. Eject the drive, then switch the badge off and on.")
    print("Leave it on until the menu shows.")
    return 0
