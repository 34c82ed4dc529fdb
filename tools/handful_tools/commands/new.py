"""Start a game of your own: write DIR/NAME/, which already plays and has tests.

With --from, it is an independent copy of one of Handful's games, in which to make house rules.
"""

import argparse
import importlib.util
import re
import shlex
import shutil
import sys
import tempfile
from pathlib import Path

from handful_tools import additions, device
from handful_tools.errors import UserError

TEMPLATE = Path(__file__).parents[1] / "template"
_LONGEST_TITLE = 13


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    games = list(device.game_folders() | device.examples())
    add("name", metavar="NAME", help="the folder's name, such as go_fish")
    add("dir", metavar="DIR", nargs="?", type=Path, default=".", help="default: .")
    about = f"copy this game: {', '.join(games)}"
    add("--from", dest="original", metavar="GAME", type=str.lower, choices=games, help=about)


def run(args: argparse.Namespace) -> int:
    name: str = args.name
    additions.check_name(name)
    folder: Path = args.dir / name
    original = (device.game_folders() | device.examples()).get(args.original, TEMPLATE)
    if name in device.game_names():
        raise UserError(f"Handful already has a game named {name}: choose another name")
    try:
        if folder.exists():
            raise UserError(f"{folder} is already there: choose another name or folder")
        if name in sys.stdlib_module_names or importlib.util.find_spec(name):
            raise UserError(f"Python has a module named {name}, so its tests could not load")
        args.dir.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=args.dir) as aside:  # so that none is left half made
            copy(original, Path(aside, name))
            Path(aside, name).rename(folder)
    except OSError as error:
        raise UserError(f"cannot write {folder}: {error.strerror}")
    quoted = shlex.quote(folder.as_posix())
    print(f"Wrote {folder}. Its rules are in rules.py.")
    print(f"  Play it:     handful play --add {quoted}")
    print(f"  Test it:     pytest {quoted}")
    print(f"  On a badge:  handful install --add {quoted}")
    return 0


def copy(original: Path, folder: Path) -> None:
    """A game imports relatively, so only its title, tests and sheets in assets/ bear its name."""
    old, new = original.name, folder.name
    title = new.replace("_", " ").title()[:_LONGEST_TITLE].strip()
    litter = shutil.ignore_patterns(".*", "__pycache__")
    shutil.copytree(original, folder, ignore=litter, copy_function=shutil.copyfile)
    (folder / "__init__.py").write_text(f'"""{title}, a game for Handful."""\n')
    _replace(folder / "about.py", r'(?m)^TITLE = ".*?"', f'TITLE = "{title}"')
    for sheet in device.ROOT.glob(f"assets/bitmaps/{old}_*.bmp"):  # an update may change these
        shutil.copyfile(sheet, folder / sheet.name)
        for module in folder.glob("*.py"):
            _replace(module, f'"{sheet.stem}"', f'"/games/{new}/{sheet.name}"')
    for test in list(folder.glob(f"test_{old}.py")):
        _replace(test, rf'(?<=set_table\()"{old}"', f'"{new}"')
        test.rename(folder / f"test_{new}.py")


def _replace(file: Path, pattern: str, text: str) -> None:
    file.write_text(re.sub(pattern, text, file.read_text("utf-8")), "utf-8")
