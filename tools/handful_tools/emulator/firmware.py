"""Firmware files, as circuitpython.org offers them."""

import re
import struct
from pathlib import Path
from typing import NamedTuple

from handful_tools.errors import UserError
from handful_tools.install.firmware import OLDEST

FLASH_SIZE = 0x80000
APPLICATION = 0x4000  # the vector table; the bootloader below it is left out
NVM, NVM_SIZE = FLASH_SIZE - 0x2000, 0x2000  # microcontroller.nvm
SRAM, SRAM_SIZE = 0x20000000, 0x30000

_UF2_MAGIC, _UF2_BLOCK, _UF2_HEADER = b"UF2\n", 512, 32
_LARGEST_FILE = 4 * FLASH_SIZE
_BANNER = re.compile(rb"Adafruit CircuitPython ((\d+)\.[\w.+-]+) on [\d-]+; ([ -~]+?) with ")


class Firmware(NamedTuple):
    """`code` starts at the application's first address."""

    code: bytes
    version: str


def read(path: Path) -> Firmware:
    """A .uf2 or .bin file. Raises UserError unless it is CircuitPython for the PyBadge."""
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST_FILE)
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}")
    try:
        return _recognise(_unpack(data) if data.startswith(_UF2_MAGIC) else data)
    except ValueError as error:
        raise UserError(
            f"{path} is not PyBadge firmware: {error}; get it from circuitpython.org/board/pybadge"
        )


def _unpack(data: bytes) -> bytes:
    flash = bytearray(b"\xff" * FLASH_SIZE)
    for start in range(0, len(data), _UF2_BLOCK):
        block = data[start : start + _UF2_BLOCK]
        if len(block) < _UF2_BLOCK or not block.startswith(_UF2_MAGIC):
            raise ValueError("it is cut short or damaged")
        address, size, _, blocks = struct.unpack_from("<4I", block, 12)
        if address + size > FLASH_SIZE or size > _UF2_BLOCK - _UF2_HEADER:
            raise ValueError("it is for another chip")
        if blocks * _UF2_BLOCK > len(data):
            raise ValueError("it is cut short or damaged")
        flash[address : address + size] = block[_UF2_HEADER : _UF2_HEADER + size]
    return bytes(flash[APPLICATION:])


def _recognise(code: bytes) -> Firmware:
    banner = _BANNER.search(code)
    if not banner:
        raise ValueError("it holds no CircuitPython")
    version, major, board = (part.decode() for part in banner.groups())
    stack = int.from_bytes(code[:4], "little")
    if "pybadge" not in board.lower():
        raise ValueError(f"it is for the {board}")
    if not SRAM < stack <= SRAM + SRAM_SIZE or APPLICATION + len(code) > FLASH_SIZE:
        raise ValueError("it is damaged")
    if int(major) < OLDEST:
        raise ValueError(f"it is CircuitPython {version}, and Handful needs {OLDEST} or later")
    return Firmware(code, version)
