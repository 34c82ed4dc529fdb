"""Where Handful keeps things on a desktop, by each system's custom."""

import os
import sys
from pathlib import Path

import platformdirs

_NAME = "handful"


def saves() -> Path:
    """The simulated badge's storage."""
    return (_chosen("XDG_DATA_HOME") or platformdirs.user_data_path(_NAME)) / "drive"


def vms() -> Path:
    """The downloaded VMs, which can be deleted at any time."""
    return (_chosen("XDG_CACHE_HOME") or platformdirs.user_cache_path(_NAME)) / "vms"


def _chosen(variable: str) -> Path | None:
    """Earlier releases saved where these variables point, even where platformdirs ignores them."""
    if os.environ.get(variable):
        return Path(os.environ[variable], _NAME)
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA", Path.home()), _NAME)
    return None
