"""Every command works in an environment of its own, far from the checkout."""

import json
import os
import pkgutil
import re
import shutil
import subprocess
import sys
import sysconfig
import zipfile

import pytest

from handful_tools import cli, commands, device, payload
from support.folders import contents, fill

pytestmark = pytest.mark.slow
IMPORT_SNAP = "import snap.rules, snap.screen, snap.bot"
GIT = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]


def run(*command, cwd, statuses=(0,), **changes):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        command, cwd=cwd, env=environment | changes, capture_output=True, text=True
    )
    assert done.returncode in statuses, done.stdout + done.stderr
    return done.stderr if done.returncode == 2 else done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The work tree as it is now, committed or not."""
    folder = tmp_path_factory.mktemp("repository")
    listed = run("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=device.ROOT)
    for path in listed.split("\0"):
        if (device.ROOT / path).is_file():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(device.ROOT / path, folder / path)
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        run(*GIT, *arguments, cwd=folder)
    return folder


def environment(folder):
    """Make a venv, and give the folder of its programs."""
    run(sys.executable, "-m", "venv", "venv", cwd=folder)
    return folder / "venv" / ("Scripts" if os.name == "nt" else "bin")


def test_the_wheel_works_with_only_what_it_requires(repository, tmp_path, request):
    """One test, since making the environment takes longer than all the rest."""
    scripts = environment(tmp_path)
    run(scripts / "pip", "wheel", "--no-deps", f"git+{repository.as_uri()}", cwd=tmp_path)
    run(scripts / "pip", "install", *tmp_path.glob("*.whl"), cwd=tmp_path)
    try_every_command(repository, scripts, tmp_path, request)
    run(scripts / "pip", "install", "pytest", "mypy", cwd=tmp_path)
    follow_the_manual(repository, scripts, fill(tmp_path / "home", {}))


def test_an_editable_install_has_its_types(repository, tmp_path):
    scripts = environment(tmp_path)
    run(scripts / "pip", "install", "--no-deps", "--editable", repository, cwd=tmp_path)
    assert cli.main(["new", "snap", str(tmp_path)]) == 0
    libraries = sysconfig.get_path("purelib")  # borrowed, since installing them is slow
    run(scripts / "python", "-c", IMPORT_SNAP, cwd=tmp_path, PYTHONPATH=libraries)
    mypy = (sys.executable, "-m", "mypy", "--python-executable", scripts / "python")
    check_types(mypy, scripts, tmp_path)


def try_every_command(repository, scripts, tmp_path, request):
    tried = set()

    def handful(*arguments, **options):
        tried.add(arguments[0])
        return run(scripts / "handful", *arguments, cwd=tmp_path, **options)

    games = sorted(about.parent.name for about in repository.glob("games/*/about.py"))
    for game in games:
        (tmp_path / "game.json").write_text(handful("selfplay", game, "--games", "1", "--json"))
        assert json.loads(handful("replay", "game.json", "--json"))["over"]

    (tmp_path / "drive").mkdir()
    handful("install", "drive")
    handful("bundle", "handful.zip")
    with zipfile.ZipFile(tmp_path / "handful.zip") as archive:
        bundled = {name: archive.read(name) for name in archive.namelist()}
    assert payload.build(root=repository).items() < bundled.items()
    program = {
        path: data for path, data in bundled.items() if not path.startswith("handful-blank/")
    }
    on_the_drive = contents(tmp_path / "drive")
    assert [path for path in program if on_the_drive.get(path) != program[path]] == []
    assert on_the_drive.keys() - program.keys() == {
        "handful.txt",
        "saves/crash.txt",
        "saves/handful.sav",
    }
    handful("uninstall", "drive")
    assert not (tmp_path / "drive/code.py").exists()

    deal = "A A START 2000"
    assert handful("play", "--headless", "--data", "data", "--keys", deal, "--shot", "shot.png")
    assert (tmp_path / "shot.png").read_bytes().startswith(b"\x89PNG")
    assert json.loads(handful("export", "data"))["game"] == games[0]

    handful("deck", "--new", "zoo.csv")
    table = (tmp_path / "zoo.csv").read_text()
    (tmp_path / "zoo.csv").write_text(table.replace("foxes", "yetis").replace("red,heart", "tan,"))
    assert "paw print: yetis" in handful("deck", "zoo.csv", "--sheet", "cards.png")
    assert (tmp_path / "cards.png").read_bytes().startswith(b"\x89PNG")
    zoo = ("flamboyance", "--add", "zoo.csv", "--option", "deck=zoo")
    (tmp_path / "game.json").write_text(handful("selfplay", *zoo, "--games", "1", "--json"))
    assert json.loads(handful("replay", "game.json", "--json", "--add", "zoo.csv"))["over"]
    handful("install", "drive", "--add", "zoo.csv")
    assert (tmp_path / "drive/games/flamboyance/zoo.deck").is_file()

    for example in device.examples():
        assert "games: 1" in handful("selfplay", example, "--add", example, "--games", "1")
    for game in games:
        handful("new", f"our_{game}", "--from", game)
        copied = contents(tmp_path / f"our_{game}").keys() - {f"test_our_{game}.py"}
        assert copied >= contents(repository / "games" / game).keys() - {f"test_{game}.py"}

    handful("new", "snap", "mine")
    request.getfixturevalue("vms")  # the rest needs them, and they are not made for every system
    handful("web", "site", "--add", "mine/snap", "--add", "zoo.csv")
    assert "flamboyance/zoo.deck" in (tmp_path / "site/index.html").read_text(encoding="utf-8")
    assert "games/snap/rules.mpy" in (tmp_path / "site/index.html").read_text(encoding="utf-8")
    assert "loadMicroPython" in (tmp_path / "site/index.html").read_text(encoding="utf-8")

    empty = str(tmp_path / "empty")
    no_vms = {"PATH": "", "XDG_CACHE_HOME": empty, "WIN_PD_OVERRIDE_LOCAL_APPDATA": empty}
    assert "a VM is missing: install" in handful("bench", statuses=[2], **no_vms)
    assert "a VM is missing: install" in handful("web", "site", statuses=[2], **no_vms)

    assert tried == {command.name for command in pkgutil.iter_modules(commands.__path__)}


def follow_the_manual(repository, scripts, home):
    manual = (repository / "docs/add-a-game.md").read_text(encoding="utf-8")
    *commands, bench = "".join(re.findall(r"```sh\n(.*?)```", manual, re.S)).splitlines()
    printed = {}
    for line in commands:
        program, *arguments = line.split()
        if arguments[:1] == ["play"]:
            arguments.append("--headless")  # a window would wait for ever
        printed[line] = run(scripts / program, *arguments, cwd=home)
    assert int(re.search(r"(\d+) passed in", printed["pytest"])[1]) > 80
    assert "Snap" in printed["handful play --add snap"]

    run(scripts / "python", "-c", IMPORT_SNAP, cwd=home)
    check_types([scripts / "mypy"], scripts, home)
    assert "Heap allocated" in run(scripts / "handful", *bench.split()[1:], cwd=home)


def check_types(mypy, scripts, home):
    """A type checker passes the game `snap`, and knows Handful's types."""
    run(*mypy, "--strict", "snap", cwd=home)
    (home / "wrong.py").write_text("from handful.cards import rank_of\nrank_of(1) + ''")
    complaint = run(*mypy, "wrong.py", cwd=home, statuses=[1])
    assert 'Unsupported operand types for + ("int" and "str")' in complaint
