"""Games from outside the checkout."""

from handful_tools import device

TOPPER = device.ROOT / "tests/outside/games/topper"  # a game on the bare `Game` class


def append(path, text):
    """Add a line to a file, and give its number."""
    before = path.read_text() if path.exists() else ""
    path.write_text(f"{before}{text}\n")
    return before.count("\n") + 1


def replace(path, old, new):
    """Change a file, and give the number of the line."""
    before = path.read_text()
    path.write_text(before.replace(old, new))
    return before[: before.index(old)].count("\n") + 1
