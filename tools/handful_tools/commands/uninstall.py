"""Take Handful off a badge and put back what was there.

Saves and settings stay on the drive.
"""

import argparse


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("drive", metavar="DRIVE", nargs="?", help="default: find the badge")


def run(args: argparse.Namespace) -> int:
    from handful_tools.install import drives, installer

    drive = drives.find(args.drive)
    for note in installer.uninstall(drive):
        print(note)
    print(f"Handful is off {drive}. Eject the drive, then switch the badge off and on.")
    return 0
