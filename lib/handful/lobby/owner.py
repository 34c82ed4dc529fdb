"""Reads the settings that an owner has typed into /handful.txt."""

import os

from micropython import const

from handful.font import encode
from handful.saving.profile import MOST_NAMES
from handful.saving.table import LEVELS, NAME_LENGTH
from handful.shell import loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable, Iterator, Sequence

# Windows hides the ending, so people type it again; and TextEdit likes to add its own.
_FILES = "handful.txt handful.txt.txt handful.rtf handful.txt.rtf"
_AND = "and And AND und et en og och ja y e i a"  # between names, in Europe's languages
_LARGEST = const(4096)
_QUOTED = const(16)  # letters of a mistake to show
_CHOICES: "dict[str, Sequence[Any]]" = {
    "volume": range(4),
    "brightness": range(1, 6),
    "pace": ("slow", "normal", "quick"),
    "level": LEVELS,
}
# The byte-order mark, and what editors put in place of a plain space or plain quotes.
_TYPOGRAPHY = (("\ufeff", ""), ("\u00a0", " "), ("‘’", "'"), ("“”„«»", '"'))
_NOT_UTF8 = "is not UTF-8. Use Save As, and choose that encoding"
_TRUE = ("true", "yes", "on")
_FALSE = ("false", "no", "off")


def read_settings() -> "tuple[dict[str, Any], str]":
    """The settings, and what is wrong or doubtful about their file. A wrong file gives none."""
    settings: "dict[str, Any]" = {}
    for name in _FILES.split():
        try:
            size = os.stat("/" + name)[6]
        except OSError:
            continue
        if settings:
            return settings, f"{name} is not used, for another file has settings. Delete one."
        try:
            if size > _LARGEST:
                raise ValueError(f"is over {_LARGEST // 1024} KB")
            with open("/" + name, "rb") as file:
                settings = parse(file)
        except ValueError as error:
            return {}, f"{name} {error}. Using the usual settings."
        except OSError:
            return {}, f"{name} cannot be read. Using the usual settings."
    return settings, ""


def parse(file: "Iterable[bytes]") -> "dict[str, Any]":
    """The settings in a file. Raises ValueError naming the line and the cause."""
    settings: "dict[str, Any]" = {}
    game = ""
    for number, data in enumerate(_lines(file), 1):
        if data.startswith(b"{\\rtf") or data.startswith(b"PK\x03"):
            raise ValueError("must be saved as plain text")
        try:
            line = data.decode()
            for signs, plain in _TYPOGRAPHY:
                for sign in signs:
                    line = line.replace(sign, plain)
            line = line.strip()
            if "\0" in line:  # as in UTF-16
                raise UnicodeError
            if line.startswith("["):
                game = _game(line.split("#")[0].strip("[] \t"))
            elif line[:1] not in "#":
                _read_line(line, game, settings)
        except UnicodeError:
            raise ValueError(f"line {number} {_NOT_UTF8}")
        except ValueError as error:
            raise ValueError(f"line {number}: {error}")
    return settings


def _lines(file: "Iterable[bytes]") -> "Iterator[bytes]":
    """An old Mac ends its lines with a carriage return alone."""
    for data in file:
        yield from data.rstrip(b"\r\n").split(b"\r")


def _read_line(line: str, game: str, settings: "dict[str, Any]") -> None:
    line, _, rest = line.partition("#")
    key, sign, text = line.partition("=" if "=" in line else ":")
    key = "_".join(_bare(key).lower().split())
    if not sign:
        raise ValueError("needs an = between the setting and its value")
    if key == "names":
        if rest[:1].isdigit():
            raise ValueError("a name cannot have a #, which starts a comment")
        value = _names(text.split("//")[0])
    elif key in _CHOICES:
        value = _choose(key, text, _CHOICES[key])
    elif game:
        value = _choose(key, text, _values(game, key))
        settings = settings.setdefault("options", {}).setdefault(game, {})
    else:
        raise ValueError(f"{_quote(key)} is not names, volume, brightness, pace or level")
    if settings.setdefault(key, value) != value:
        raise ValueError(f"{key} is set twice")


def _names(text: str) -> list[str]:
    while "(" in text:  # a remark, which may follow any name
        line, _, rest = text.rpartition("(")
        if "," in rest and ")" not in rest:
            raise ValueError("a bracket is not closed")
        text = line + " " + rest.partition(")")[2]
    text = text.strip().strip("[]{}")
    if text.endswith(".") and text.count(".") == 1:
        text = text[:-1]
    unclear = ("," in text and ";" in text.rstrip(";")) or any(c in text for c in "=:)[]")
    for sign in ";\t&+/|":
        text = text.replace(sign, ",")
    for word in _AND.split():
        text = text.replace(f" {word} ", ",")
    names: list[str] = []
    for name in text.split(","):
        words = _bare(name).split()
        # "Ann Bo" is one name among others, or in quotes. Alone, it may as well be two.
        if unclear or '" "' in name or len(words) > (2 if "," in text or '"' in name else 1):
            raise ValueError("put a comma between each name and the next, and nothing else")
        name = " ".join(words)[:NAME_LENGTH].strip()
        tiles = encode(name)
        if b"?" in tiles or len(tiles) != len(name) or any(tile < 32 for tile in tiles):
            raise ValueError(f"{_quote(name)} has a sign that the badge cannot draw. Retype it")
        if name.lower() in [each.lower() for each in names]:
            raise ValueError(f"two names start {_quote(name)}, and {NAME_LENGTH} letters show")
        if name:
            names.append(name)
    if not 0 < len(names) <= MOST_NAMES:
        raise ValueError(f"give 1 to {MOST_NAMES} names, with commas between")
    return names


def _choose(key: str, text: str, values: "Sequence[Any]") -> "Any":
    text = _bare(text.split("(")[0].split("//")[0]).lower()
    for value in values:
        words = _TRUE if value is True else _FALSE if value is False else (str(value).lower(),)
        if text in words:
            return value
    if isinstance(values, range):
        wanted = f"{values[0]} to {values[-1]}"
    else:
        wanted = " or ".join(str(value).lower() for value in values)
    raise ValueError(f"{key} must be {wanted}, not {_quote(text)}")


def _game(text: str) -> str:
    if not text or text[0] in "._" or "." in text or text.lower() not in os.listdir("/games"):
        raise ValueError(f"there is no game called {_quote(text)}")
    return text.lower()


def _values(game: str, key: str) -> "Sequence[Any]":
    try:
        options = loader.about(game).OPTIONS
    except MemoryError:
        raise
    except Exception:  # the menu says where
        raise ValueError(f"{game} is broken")
    for option in options:
        if option.key == key:
            return option.values
    raise ValueError(f"{game} has no option {_quote(key)}")


def _bare(text: str) -> str:
    return text.strip().strip("\"'").strip()


def _quote(text: str) -> str:
    return '"' + text[:_QUOTED].replace("\t", " ") + '"'
