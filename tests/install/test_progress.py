"""What `handful install` shows while a slow drive is written."""

import functools
import io
import itertools
import re
import sys
from types import SimpleNamespace

import pytest

from handful_tools.cli import main
from handful_tools.install import disk


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Installs with a clock that gains a second at every look, and returns what was printed."""
    monkeypatch.setattr("tqdm.std.time", functools.partial(next, itertools.count()))

    def run(out):
        monkeypatch.setattr(sys, "stdout", out)
        monkeypatch.setattr(sys, "stderr", out)
        main(["install", "--source", str(tmp_path)])
        return out.getvalue()

    return run


@pytest.mark.parametrize("stage", ["Writing", "Putting in place"])
def test_a_terminal_gets_one_bar_that_fills(install, stage):
    (bar,) = [line for line in install(Terminal()).split("\n") if stage in line]
    shares = [int(share) for share in re.findall(r"(\d+)%", bar)]
    assert shares == sorted(shares) and shares[0] < 10 and shares[-1] == 100
    assert max(after - before for before, after in itertools.pairwise(shares)) < 10


@pytest.mark.parametrize("system", ["darwin", "linux"])
def test_a_mac_is_told_why_it_is_slow_before_the_wait(install, monkeypatch, system):
    monkeypatch.setattr("handful_tools.commands.install.sys", SimpleNamespace(platform=system))
    before, _, _ = install(Terminal()).partition("Writing")
    assert ("macOS can be very slow" in before) == (system == "darwin")


def test_a_log_gets_no_bar(install):
    assert "\r" not in install(io.StringIO())


def test_an_error_starts_a_line_of_its_own(install, monkeypatch):
    write, written = disk.write, itertools.count()

    def failing(path, data, wrote):
        if next(written) == 5:
            raise OSError(5, "Input/output error")
        write(path, data, wrote)

    monkeypatch.setattr(disk, "write", failing)
    assert re.search(r"%.*\nhandful: .*nothing was changed", install(Terminal()))
