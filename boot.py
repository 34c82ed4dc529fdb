"""Runs at power-on, before a computer can see the drive: the one safe time to make files."""

import storage

storage.remount("/", readonly=False, disable_concurrent_write_protection=True)
try:
    from alarm import sleep_memory

    # With a note from shell/restart.py, this is Handful's own reset, and the files are there.
    if sleep_memory[:7] != b"Handful":
        from handful.saving.making import make_files

        make_files()
except Exception:  # code.py will meet the same fault, and has a screen to explain it on
    pass
