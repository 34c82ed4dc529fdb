"""Commands whose standard streams are closed, full, or cannot show a letter."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs a shell and /dev/full")
MAIN = "import os, sys; os.sync = os.fsync = int; from handful_tools.cli import main; exit(main())"
RECORD = '{"format": 1, "game": "cinch", "players": 4, "moves": []}'


@pytest.fixture
def run(tmp_path):
    """Gives the status and stderr. Unless it is redirected, stdout's reader has gone."""
    (tmp_path / "game.json").write_text(RECORD)
    (tmp_path / "Zoë's badge").mkdir()

    def run(line, **environment):
        reader, writer = os.pipe()
        os.close(reader)
        done = subprocess.run(
            ["sh", "-c", f'"$0" -P -c "$1" {line}', sys.executable, MAIN],
            cwd=tmp_path,
            env=os.environ | environment,
            stdout=writer,
            stderr=subprocess.PIPE,
            text=True,
        )
        os.close(writer)
        return done.returncode, done.stderr

    return run


@pytest.mark.parametrize(("redirect", "status"), [("", 141), (">/dev/full", 2), ("<&- >&-", 0)])
def test_an_install_finishes_with_nobody_to_tell(run, tmp_path, redirect, status):
    outcome, err = run(f"install --source Zo* {redirect}", PYTHONUNBUFFERED="")
    assert outcome == status and (tmp_path / "Zoë's badge/code.py").is_file()
    assert err.count("\n") == (status == 2) and "cable" not in err


def test_a_path_that_the_console_cannot_show_is_escaped(run, tmp_path):
    assert run("install --source Zo* >out", PYTHONIOENCODING="ascii") == (0, "")
    assert "Zo\\xeb's badge" in (tmp_path / "out").read_text()


@pytest.mark.parametrize(
    ("line", "status", "told"),
    [
        ("replay game.json", 141, ""),
        ("replay game.json >/dev/full", 2, "No space"),
        ("replay - <&-", 2, "cannot read standard input"),
        ("selfplay cinch --games 1 --json >/dev/full", 2, "No space"),
        ("--help", 0, ""),
        (f"play --headless --shot {'x' * 300}/a.png", 2, "xxx"),
    ],
    ids=lambda each: str(each)[:40],
)
def test_lost_output_is_one_line_at_most(run, line, status, told):
    outcome = run(line)
    assert outcome[0] == status and told in outcome[1] and outcome[1].count("\n") == bool(told)
