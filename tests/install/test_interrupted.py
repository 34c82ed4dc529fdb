"""Pull the cable at every step of an install, an update and an uninstall."""

import contextlib
import errno
import itertools
import os

import pytest

from handful_tools.errors import UserError
from handful_tools.install import disk, installer, manifest
from support.folders import contents, fill

OLD = {
    "boot.py": b"import handful  # 1",
    "code.py": b"import handful",
    "games/gone/about.mpy": b"1",
    "lib/adafruit_display_text/label.mpy": b"label",
    "lib/handful/page.py": b"1",
    "lib/handful/same.mpy": b"same",
    "lib/handful/split/part.mpy": b"1",
}
NEW = {
    "boot.py": b"import handful  # 2",
    "code.py": b"import handful",
    "games/new/about.mpy": b"2",
    "lib/adafruit_display_text/label.mpy": b"label",
    "lib/handful/page.mpy": b"2",
    "lib/handful/same.mpy": b"same",
    "lib/handful/split.mpy": b"2",
}
OWNERS = {
    "boot.py": b"my boot",
    "code.py": b"my code",
    "code.txt": b"my text",
    "lib/adafruit_display_text/label.mpy": b"label",
    "lib/adafruit_display_text/label.py": b"my label",
    "saves/handful.sav": b"a game",
}


def install(drive, files=NEW):
    installer.install(drive, files)


def finish_uninstalling(drive):
    try:
        installer.uninstall(drive)
    except UserError as error:
        assert "not installed" in str(error)


@contextlib.contextmanager
def cable_pulled_after(steps):
    """Every later change to the drive fails, and a file being written is left half done."""
    count = itertools.count()
    pulled = []

    def guarded(name, real):
        def call(*arguments, **keywords):
            if next(count) < steps:
                return real(*arguments, **keywords)
            if name == "fsync":
                os.ftruncate(arguments[0], 1)
            pulled.append(name)
            raise OSError(errno.EIO, "Input/output error")

        return call

    with pytest.MonkeyPatch.context() as patch, contextlib.suppress(UserError):
        for name in ("fsync", "mkdir", "replace", "rmdir", "unlink"):
            patch.setattr(os, name, guarded(name, getattr(os, name)))
        yield pulled


def interrupted(tmp_path, start, action):
    """The drive as each cut leaves it."""
    for steps in itertools.count():
        drive = fill(tmp_path / str(steps), start)
        with cable_pulled_after(steps) as pulled:
            action(drive)
        if not pulled:
            assert steps > 30
            return
        left = contents(drive)
        if left.get("code.py") == NEW["code.py"]:  # then all of one version is there
            assert any(version.items() <= left.items() for version in (OLD, NEW))
        yield drive


@pytest.fixture(params=["first install", "update", "update in steps", "uninstall"])
def cuts(request, tmp_path, monkeypatch):
    start = fill(tmp_path / "start", OWNERS)
    if request.param != "first install":
        install(start, OLD)

    def install_in_steps(drive):
        with monkeypatch.context() as patch:
            patch.setattr(disk, "room_for", lambda drive, files: len(files))
            patch.setattr(disk, "room_taken", lambda drive, paths: len(paths))
            patch.setattr(disk, "free", lambda drive: 2)
            install(drive)

    actions = {"uninstall": installer.uninstall, "update in steps": install_in_steps}
    action = actions.get(request.param, install)
    return interrupted(tmp_path, contents(start), action)


def test_installing_again_mends_it(cuts):
    backup = {f"handful-backup/original/{path}": OWNERS[path] for path in list(OWNERS)[:-1]}
    for drive in cuts:
        install(drive)
        assert contents(drive) == manifest.added_to(NEW) | backup | {"saves/handful.sav": b"a game"}


def test_uninstalling_puts_back_what_was_there(cuts):
    for drive in cuts:
        finish_uninstalling(drive)
        assert contents(drive) == OWNERS


def test_a_new_badge_gets_its_blank_files_wherever_the_first_try_stopped(tmp_path):
    install(whole := fill(tmp_path / "whole", {}))
    assert "saves/handful.sav" in contents(whole)
    for drive in interrupted(tmp_path, {}, install):
        install(drive)
        assert contents(drive) == contents(whole)
