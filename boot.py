"""Runs at power-on, before a computer can see the drive: the one safe time to make files."""

import storage

storage.remount("/", readonly=False, disable_concurrent_write_protection=True)
try:
    from alarm import sleep_memory

    if (
        sleep_memory[:7] != b"Handful"
    ):  # or this is shell/restart.py's reset, and the files are there
        from handful.saving.making import make_files

        make_files()
except Exception:  # code.py will meet the same fault, and has a screen to explain it on
    pass
