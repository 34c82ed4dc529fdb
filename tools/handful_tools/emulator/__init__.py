"""An Adafruit PyBadge that runs an unchanged firmware image. See docs/emulator.md."""

import importlib.util

from handful_tools.errors import UserError


def require() -> None:
    """Say how to get the packages that the emulator needs, if they are missing."""
    if not all(importlib.util.find_spec(name) for name in ("unicorn", "fatfs")):
        raise UserError(
            'running firmware needs the emulator extra: in the checkout, pip install ".[emulator]"'
        )
