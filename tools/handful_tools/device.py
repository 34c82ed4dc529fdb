"""Finds the files that run on the badge: in a checkout or a wheel, and those that `--add` brings.

The paths given to `--add` are kept in an environment variable, so that worker processes see them.
"""

import codecs
import contextlib
import importlib.util
import os
import re
import sys
from collections.abc import Iterable, Iterator
from importlib.machinery import ModuleSpec
from pathlib import Path

_HERE = Path(__file__).resolve().parent
_IN_WHEEL = (_HERE / "badge").is_dir()
ROOT = _HERE / "badge" if _IN_WHEEL else _HERE.parents[1]
LIBRARY = _HERE.parent / "handful" if _IN_WHEEL else ROOT / "lib/handful"

ENTRY_POINTS = ("safemode.py", "boot.py", "code.py")  # the firmware runs these by name
DECKS = "games/flamboyance"  # where an owner's decks go
TABLES = (".csv", ".tsv", ".txt")  # what spreadsheets call a deck's table
_ADDED = "HANDFUL_ADD"
_DESKTOP_ONLY = (".*", "__pycache__", "py.typed", "desktop", "tests", "test_*.py", "conftest.py")


def is_table(path: Path) -> bool:
    """Whether `--add` would take this file for a deck."""
    return path.suffix.lower() in TABLES


def place(path: Path) -> str:
    """Where on the drive a game's folder, a board's file or a deck goes."""
    if is_table(path):
        from handful_tools.flamboyance_deck import load

        return f"{DECKS}/{load.name_of(path)}.deck"
    return f"lib/handful/boards/{path.name}" if path.suffix == ".py" else f"games/{path.name}"


def added() -> dict[str, Path]:
    """Each path that was given to `--add`, keyed by where it goes on the drive."""
    return {place(path): path for path in _added_paths()}


def _added_paths() -> list[Path]:
    return [Path(path) for path in os.environ.get(_ADDED, "").split(os.pathsep) if path]


def added_tables() -> list[Path]:
    """The table of each added deck."""
    return list(filter(is_table, added().values()))


def added_files() -> dict[str, bytes]:
    """The contents of everything that was added, keyed by path on the drive."""
    files = read({where: path for where, path in added().items() if not is_table(path)})
    for table in added_tables():
        from handful_tools.flamboyance_deck import build, load

        files |= build.files(load.load(table))
    for path in files:
        if path.endswith(".py"):  # Notepad may write this mark, which the badge's compiler refuses
            files[path] = files[path].removeprefix(codecs.BOM_UTF8)
    return files


@contextlib.contextmanager
def adding(paths: Iterable[Path]) -> Iterator[None]:
    """Add these paths until the block ends. Check a user's with `additions.checked` first."""
    before = os.environ.get(_ADDED)
    tables = added_tables()
    everything = added() | {place(path): path for path in paths}
    os.environ[_ADDED] = os.pathsep.join(map(str, everything.values()))
    more_tables = added_tables() != tables
    try:
        if more_tables:
            _mount_decks()
        yield
    finally:
        if before is None:
            os.environ.pop(_ADDED, None)
        else:
            os.environ[_ADDED] = before
        if more_tables:
            _mount_decks()


def _mount_decks() -> None:
    """Let the rules that run in this process see the added decks. They need no pictures."""
    from handful_tools.flamboyance_deck import load, mount

    mount.mount([load.from_bytes(each.read_bytes(), load.name_of(each)) for each in added_tables()])


def game_folders() -> dict[str, Path]:
    """Every game's folder, by its name."""
    own = [about.parent for about in ROOT.glob("games/*/about.py")]
    others = [path for where, path in added().items() if where == f"games/{path.name}"]
    return dict(sorted((folder.name, folder) for folder in own + others))


def game_names() -> list[str]:
    """The folder name of every game."""
    return list(game_folders())


def examples() -> dict[str, Path]:
    """The folder of each game that comes with Handful but is installed only on request."""
    return {about.parent.name: about.parent for about in sorted(ROOT.glob("examples/*/about.py"))}


def board_files() -> dict[str, Path]:
    """Every board's file, by the firmware's name for the board."""
    others = [path for path in added().values() if path.suffix == ".py"]
    return {path.stem: path for path in [*sorted(LIBRARY.glob("boards/[!_]*.py")), *others]}


def own_files(root: Path = ROOT) -> dict[str, bytes]:
    """Handful's source files, or another checkout's, by their paths on the drive."""
    places = {name: root / name for name in (*ENTRY_POINTS, "games", "assets/bitmaps")}
    return read(places | {"lib/handful": LIBRARY if root == ROOT else root / "lib/handful"})


def read(places: dict[str, Path]) -> dict[str, bytes]:
    """The files at these places and under them, except those that only a computer uses."""
    files = {}
    for where, path in places.items():
        if path.is_file():
            files[where] = path.read_bytes()
        elif path.is_dir() and not (path / "pyvenv.cfg").exists():
            inside = sorted(filter(_badge_needs, path.iterdir()))
            files |= read({f"{where}/{each.name}": each for each in inside})
    return files


def _badge_needs(path: Path) -> bool:
    is_drawing = path.suffix == ".txt" and path.with_suffix(".bmp").exists()
    source_of_bmp = is_drawing and re.search(rb"(?m)^colour \S ", path.read_bytes())
    return not source_of_bmp and not any(map(path.match, _DESKTOP_ONLY))


def expose() -> None:
    """Register `handful` and `games` without putting the root, and its code.py, on sys.path."""
    if not (_IN_WHEEL or sys.pycache_prefix or sys.dont_write_bytecode):
        # People copy lib/ and games/ onto the drive, which has no room for __pycache__ folders.
        sys.pycache_prefix = str(ROOT / ".bytecode_cache")
    for name, folder in (("handful", LIBRARY), ("games", ROOT / "games")):
        spec = _package(name, folder)
        if name not in sys.modules and spec and spec.loader:
            sys.modules[name] = importlib.util.module_from_spec(spec)
            spec.loader.exec_module(sys.modules[name])
    sys.meta_path.insert(0, _AddedGames())
    if added_tables():
        _mount_decks()


class _AddedGames:
    """Lets `import games.NAME` find an added game, and none of the folders beside it."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        # Placing a deck imports Flamboyance, which would come back here.
        folders = {place(path): path for path in _added_paths() if not is_table(path)}
        folder = folders.get(name.replace(".", "/")) if name.startswith("games.") else None
        return _package(name, folder) if folder else None


def _package(name: str, folder: Path) -> ModuleSpec | None:
    if (folder / "__init__.py").is_file():
        return importlib.util.spec_from_file_location(name, folder / "__init__.py")
    spec = ModuleSpec(name, None, is_package=True)
    spec.submodule_search_locations = [str(folder)]
    return spec
