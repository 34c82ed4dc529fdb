import os

import pytest

from handful_tools import cli


@pytest.fixture(autouse=True)
def syncs(monkeypatch):
    """Counts the syncs, which would otherwise wait for every disk of the machine."""
    calls = []
    monkeypatch.setattr(os, "sync", lambda: calls.append("all"), raising=False)
    monkeypatch.setattr(os, "fsync", calls.append)
    return calls


@pytest.fixture
def handful(capsys):
    """Runs a command that must succeed, and gives what it printed."""

    def run(*arguments):
        status = cli.main([str(argument) for argument in arguments])
        printed = capsys.readouterr()
        assert (status, printed.err) == (0, "")
        return printed.out

    return run


@pytest.fixture
def refusal(capsys):
    """Runs a command that must be refused, and gives its one line."""

    def run(*arguments):
        assert cli.main([str(argument) for argument in arguments]) == 2
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return run
