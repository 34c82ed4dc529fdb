"""Where Handful keeps things on a desktop, by each system's custom."""

import os
import sys
from pathlib import Path


def _folder(xdg_name: str, on_linux: str, on_macos: str) -> Path:
    if os.environ.get(xdg_name):
        return Path(os.environ[xdg_name], "handful")
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA", Path.home()), "handful")
    return Path.home() / (on_macos if sys.platform == "darwin" else on_linux) / "handful"


def saves() -> Path:
    """The simulated badge's storage."""
    return _folder("XDG_DATA_HOME", ".local/share", "Library/Application Support") / "drive"


def vms() -> Path:
    """The downloaded VMs, which can be deleted at any time."""
    return _folder("XDG_CACHE_HOME", ".cache", "Library/Caches") / "vms"
