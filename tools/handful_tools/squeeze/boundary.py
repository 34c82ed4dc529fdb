"""The names that code outside the squeezed program may use, and that therefore stay."""

import array
import ast
import binascii
import collections
import gc
import io
import json
import struct
import sys
import types
from collections.abc import Mapping
from pathlib import Path

from handful_tools.squeeze.renaming import identifiers, offered

# The interface of docs/reference.md. A game or a board copied onto the drive as source can use it.
PUBLIC = {
    f"lib/handful/{name}.py"
    for name in "bot chance events game keys modules options page screen sheet theme".split()
} | {"lib/handful/boards/__init__.py", "lib/handful/boards/pybadge.py"}

_TOOLS = Path(__file__).parents[1]
_FIRMWARE = _TOOLS / "sim/firmware"  # the stand-ins have all that device code may ask of it
_GUESTS = ("vm/guest/*.py", "web/host.py", "records/autoplay.py")  # run beside compiled modules
_BUILT_IN = (
    *(array, binascii, collections, gc, io, json, struct, sys),
    *(array.array, bytearray, bytes, dict, int, list, memoryview, range, set, str, tuple),
    *(io.BytesIO, io.StringIO, types.GeneratorType, OSError, StopIteration),
)
_BUILT_IN_KEYWORDS = {"default", "end", "file", "key", "reverse", "sep", "separators", "signed"}


def _asked(tree: ast.Module) -> set[str]:
    """What a module asks of others."""
    asked = set()
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(_, name) | ast.alias(name) | ast.keyword(str(name)):
                asked.add(name)
    return asked


def kept_names(files: Mapping[str, bytes], squeezed: set[str]) -> set[str]:
    """Given all the files of a drive, and the paths of those to be squeezed."""
    names = {name for each in _BUILT_IN for name in dir(each)} | _BUILT_IN_KEYWORDS
    for path, source in files.items():
        if path in PUBLIC:
            names |= {name for name in offered(ast.parse(source)) if not name.startswith("_")}
        if path.endswith(".py") and path not in squeezed:
            names |= identifiers(ast.parse(source))
        elif path.startswith("lib/handful/boards/"):  # it may ask more than the stand-ins have
            names |= {name for name in _asked(ast.parse(source)) if not name.startswith("_")}
    for stand_in in _FIRMWARE.glob("*.py"):
        names |= {n for n in offered(ast.parse(stand_in.read_bytes())) if not n.startswith("_")}
    for pattern in _GUESTS:
        for guest in _TOOLS.glob(pattern):
            names |= _asked(ast.parse(guest.read_bytes()))
    return names
