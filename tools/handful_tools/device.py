"""Where the files that run on the badge are, in a checkout or inside an installed wheel."""

import importlib.util
import sys
from pathlib import Path

_PACKAGED = Path(__file__).resolve().parent / "badge"
ROOT = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).resolve().parents[2]


def game_names() -> list[str]:
    """The folder name of every game."""
    return sorted(path.parent.name for path in ROOT.glob("games/*/about.py"))


def expose() -> None:
    """Register `handful` and `games` without putting the root, and its code.py, on sys.path."""
    for name, folder in (("handful", ROOT / "lib/handful"), ("games", ROOT / "games")):
        spec = importlib.util.spec_from_file_location(name, folder / "__init__.py")
        if name not in sys.modules and spec and spec.loader:
            sys.modules[name] = importlib.util.module_from_spec(spec)
            spec.loader.exec_module(sys.modules[name])
