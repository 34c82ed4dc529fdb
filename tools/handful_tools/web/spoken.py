"""The words that a screen reader says for the font's icons and for the tiles of each sheet.

docs/web.md has the format of a `spoken.toml`. The kit's is beside this file, and a game's is in
its `desktop` folder, so none of them takes room on a badge.
"""

import tomllib
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import Any

from handful import icons, theme
from handful_tools import device
from handful_tools.errors import UserError
from handful_tools.sim import scene

_SUITS = ("clubs", "diamonds", "hearts", "spades")
_RENAMED = {"POINTER": "Selected:", "LEFT_RIGHT": "left or right", "UP_DOWN": "up or down"}


def letters() -> list[str]:
    """What to say for each tile of the font. An icon is called by its name in `handful.icons`."""
    words = dict(zip(icons.SUITS, _SUITS))
    for name, icon in vars(icons).items():
        if name.isupper() and len(icon) == 1:
            words[icon] = _RENAMED.get(name, name.lower().replace("_", " "))
    every_letter = scene.letters(bytes(range(256)))
    return [f" {words[letter]} " if letter in words else letter for letter in every_letter]


def sheets(paths: Iterable[str]) -> dict[str, Any]:
    """The words for each picture among these files of the drive that has any, by its full path."""
    kit = _read(Path(__file__).with_name("spoken.toml"))
    games = {
        name: _read(file)
        for name, folder in device.game_folders().items()
        if (file := folder / "desktop/spoken.toml").is_file()
    }
    found = {}
    for path in map(PurePosixPath, paths):
        if path.parts[0] == "games":
            patterns = games.get(path.parts[1], {})
        else:  # among the kit's sheets, a game's start with its name
            patterns = games.get(path.name.partition("_")[0], kit)
        if matching := [pattern for pattern in patterns if path.match(pattern + ".bmp")]:
            found[f"/{path}"] = patterns[matching[0]]
    return found


def _read(file: Path) -> dict[str, Any]:
    try:
        tables = tomllib.loads(file.read_text("utf-8-sig"))
        return {pattern: _sheet(pattern, table) for pattern, table in tables.items()}
    except ValueError as error:
        raise UserError(f"{file}: {error}")


def _sheet(pattern: str, table: Any) -> dict[str, Any]:
    match table:
        case {"tiles": list(tiles), **others} if set(others) <= {"palettes"}:
            palettes = others.get("palettes", {})
            if isinstance(palettes, dict) and _are_text([*tiles, *palettes.values()]):
                labels = [(list(map(_rgb, key.split())), words) for key, words in palettes.items()]
                return {"tiles": tiles, "palettes": labels}
    raise ValueError(
        f"[{pattern}] takes `tiles`, a list of words in quotes, and `palettes`, a table of them"
    )


def _are_text(values: list[Any]) -> bool:
    return all(isinstance(value, str) for value in values)


def _rgb(name: str) -> int:
    colour = getattr(theme, name.upper(), None)
    if not isinstance(colour, int):
        raise ValueError(f"{name} is not a colour of handful.theme")
    return theme.RGB[colour]
