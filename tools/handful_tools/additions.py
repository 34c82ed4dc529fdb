"""Checks what `--add` is given: a game, a board's file or a deck's table."""

import ast
import keyword
import os
import re
from collections.abc import Iterable
from pathlib import Path

from handful_tools import device
from handful_tools.errors import UserError, line_of, warn

_LONGEST_NAME = 24  # the room for it in each page of the save file
_LARGEST_GAME_KB = 1024  # half the drive
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")  # the check says how to save one
_EVERY_GAME_HAS = ("about.py", "rules.py", "screen.py")


def checked(given: Iterable[str | Path]) -> list[Path]:
    """The full path of each that Handful does not have yet. Raises UserError if one is unfit."""
    taken = {
        device.place(path): path
        for path in (*device.game_folders().values(), *device.board_files().values())
    }
    fresh = []
    for each in map(Path, given):
        if not each.exists():
            each = device.examples().get(str(each).lower(), each)
        path = Path(os.path.abspath(each))  # a link keeps its own name
        try:
            _check(each, path)
        except OSError as error:
            raise UserError(f"cannot read {error.filename or each}: {error.strerror}")
        other = taken.setdefault(device.place(path), path)
        if other is path:
            fresh.append(path)
        elif not other.samefile(path):
            raise UserError(f"{each} has the same name as {other}: rename it")
    return fresh


def check_name(name: str) -> None:
    """Raises UserError unless a game's folder can have this name."""
    if not re.fullmatch(r"[a-z][a-z0-9_]*", name) or keyword.iskeyword(name):
        raise UserError(
            f"{name!r} cannot name a game: Python imports it, so use small letters, digits and _, "
            "a letter first, and no keyword"
        )
    if len(name) > _LONGEST_NAME:
        raise UserError(f"{name!r} cannot name a game: saves hold {_LONGEST_NAME} letters at most")


def _check(given: Path, path: Path) -> None:
    if not path.exists():
        examples = ", ".join(device.examples())
        raise UserError(
            f"cannot add {given}: there is no such file, folder or example ({examples})"
        )
    if os.pathsep in str(path):
        raise UserError(f"cannot add {path}: its path has a {os.pathsep!r} in it")
    if path.is_dir():
        _check_game(given, path)
    elif path.suffix == ".py":
        _check_board(given, path)
    elif _is_meant_as_table(path):
        _check_table(given)
    else:
        raise UserError(
            f"cannot add {given}: it is neither a game's folder nor a board's .py file, "
            "nor a deck's .csv table"
        )


def _is_meant_as_table(file: Path) -> bool:
    of_a_game = file.suffix == ".txt" and (file.parent / "about.py").is_file()
    return (device.is_table(file) and not of_a_game) or file.suffix.lower() in _WORKBOOKS


def _check_table(given: Path) -> None:
    from handful_tools.flamboyance_deck import load

    for note in load.with_notes(given)[1]:
        warn(f"{given}: {note}")
    if not device.is_table(given):
        raise UserError(f"cannot add {given}: end its name in .csv")


def _check_game(given: Path, folder: Path) -> None:
    for name in _EVERY_GAME_HAS:
        if not (folder / name).is_file():
            inside = sorted(about.parent.name for about in folder.glob("*/about.py"))
            advice = f"; try {given / inside[0]}" if inside else ""
            raise UserError(f"{given} is not a game: it has no {name}{advice}")
    check_name(folder.name)
    files = device.read({str(given): folder})
    if sum(map(len, files.values())) > _LARGEST_GAME_KB * 1024:
        raise UserError(
            f"{given} holds over {_LARGEST_GAME_KB} KB: move what the badge does not need, "
            f"such as {Path(max(files, key=lambda path: len(files[path])))}, to {given / 'desktop'}"
        )
    for path, source in files.items():
        if path.endswith(".py"):
            _parse(source, Path(path))
        elif Path(path).name in ("help.txt", "lesson.txt"):
            _decode(source, Path(path))


def _check_board(given: Path, file: Path) -> None:
    tree = _parse(file.read_bytes(), given)
    if not re.search(r"\bHandheld\b", ast.unparse(tree)):
        in_game = (file.parent / "about.py").is_file()
        advice = f"; to add the game, name its folder, {file.parent}" if in_game else ""
        raise UserError(f"{given} is not a board's file: it has no class Handheld{advice}")
    if not re.fullmatch(r"[A-Za-z0-9][\w-]*", file.stem, re.ASCII):
        raise UserError(f"{given} must be named for the Board ID in the drive's boot_out.txt")


def _parse(source: bytes, path: Path) -> ast.Module:
    text = _decode(source, path)
    try:
        compile(text, path, "exec", dont_inherit=True)  # finds more than parsing does
        return ast.parse(text)
    except SyntaxError as error:
        raise UserError(f"{path}, line {error.lineno or 1}: {error.msg}")
    except ValueError:  # a null byte, before Python 3.12
        raise UserError(f"{path}, line 1: it is not UTF-8 text")


def _decode(data: bytes, path: Path) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise UserError(f"{path}, line {line_of(error)}: this is not UTF-8: save the file as UTF-8")
