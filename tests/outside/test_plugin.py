"""Plain `pytest` tests an outsider's game, and leaves other projects alone."""

import re
import shutil

import pytest

from handful_tools import device
from support.folders import fill
from support.outside import append, replace


@pytest.fixture
def run_pytest(python):
    command = ("-m", "pytest", "-p", "pytest_handful", "-q", "--tb=short")
    return lambda *arguments, **options: python(*command, *arguments, **options)


@pytest.fixture
def snap(home, handful):
    shutil.rmtree(home / "topper")
    handful("new", "snap")
    return home / "snap"


def test_a_new_game_passes_every_suite_and_its_own_tests(snap, run_pytest):
    report = run_pytest("-rA")
    for part in ("::conformance.rules::", "::privacy::", "::mashing::", "test_snap.py::"):
        assert re.search(f"PASSED snap/.*{part}", report)
    assert re.search(r"\n\d+ passed in", report)


@pytest.mark.parametrize("players", ["range(1, 2)", "range(2, 3)", "range(3, 4)"])
def test_the_suites_suit_a_table_of_any_size(snap, run_pytest, players):
    replace(snap / "about.py", "range(2, 5)", players)
    run_pytest("about.py", cwd=snap)


@pytest.mark.parametrize(
    ("suite", "file", "old", "new"),
    [
        ("loading", "screen.py", "from handful.faces", "import itertools\nfrom handful.faces"),
        ("conformance.rules", "rules.py", "self.win_by(self.tricks)", "self.win(7)"),
        (
            "conformance.secrets",
            "rules.py",
            'return ""',
            'return "No" * (self.stock[0] == move + 1)',
        ),
        ("privacy", "screen.py", "    def standing", "    press = lambda *_: -1\n    def standing"),
        ("mashing", "screen.py", "self.view.tricks[seat]", "9 // (2 - self.view.tricks[seat])"),
    ],
)
def test_each_suite_catches_a_fault(snap, run_pytest, suite, file, old, new):
    replace(snap / file, old, new)
    assert f"FAILED snap/about.py::{suite}::" in run_pytest(
        "-x", f"snap/about.py::{suite}", status=1
    )


def test_a_broken_game_fails_briefly_and_the_others_are_tested(home, run_pytest):
    shutil.copytree(home / "topper", home / "broken")
    line = append(home / "broken/about.py", "oops")
    report = run_pytest("-k", "broken or folder", status=1)
    assert f"broken/about.py:{line}" in report and "1 failed, 5 passed" in report


def test_a_game_with_the_name_of_another_is_refused(home, run_pytest):
    shutil.copytree(home / "topper", home / "flinch")
    shutil.copytree(home / "topper", home / "zoo/topper")
    assert run_pytest("--co", status=2).count("has the same name as") >= 2


def test_tests_in_a_folder_of_their_own_have_the_game(home, run_pytest):
    test = b"from games.topper import rules\ndef test(badge): assert 'Topper' in badge.texts()"
    fill(home, {"tests/test_menu.py": test, "pytest.ini": b""})
    assert "1 passed" in run_pytest("tests")


def test_nothing_of_handful_enters_another_project(home, run_pytest):
    test = (
        b"import sys\ndef test(): assert not {'handful', 'handful_tools', 'games'} & {*sys.modules}"
    )
    files = {"test_it.py": test, "site/about.py": b"TITLE = 1", "site/rules.py": b"handful = 1"}
    assert "1 passed" in run_pytest(cwd=fill(home / "other", files))


def test_importing_code_py_does_nothing(python):
    program = "import sys; sys.path.insert(0, ''); import code; print(code.__doc__)"
    assert re.fullmatch("The badge starts here.*\n", python("-c", program, cwd=device.ROOT))


def test_the_debugger_opens_in_the_checkout(home, python):
    (home / "test_it.py").write_text("def test(): assert 0")
    as_with_m = "import sys; sys.path.insert(0, ''); import pytest; sys.exit(pytest.main())"
    arguments = ("-c", "pyproject.toml", "--pdb", "-p", "no:cacheprovider", home / "test_it.py")
    assert "(Pdb)" in python("-c", as_with_m, *arguments, cwd=device.ROOT, status=2)
