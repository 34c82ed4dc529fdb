"""What a module's names cost in the heap. docs/architecture.md has the reasons."""

import io

import pytest

from handful_tools import device, payload

# Counted as below. Those that the firmware has built in cost it nothing, and at this limit it
# would hold about 2,450.
MOST_NAMES = 2600


def number(file):
    value = 0
    while True:
        (byte,) = file.read(1)
        value = value << 7 | byte & 127
        if byte < 128:
            return value


def names_in(compiled):
    """A compiled module starts with its names, where an odd length stands for a built-in one."""
    file = io.BytesIO(compiled[4:])
    count, _ = number(file), number(file)
    for _ in range(count):
        length = number(file)
        if not length & 1:
            yield file.read(length // 2 + 1)[:-1].decode()


def test_a_compiled_module_lists_its_file_its_identifiers_and_its_short_strings():
    compiled = payload.compile_module(b"tricks = 'ace', 'a longer string'\nf('two')", "a.py")
    assert {"a.mpy", "tricks", "f", "two"} <= set(names_in(compiled))


@pytest.mark.parametrize("game", device.game_names())
def test_all_that_a_game_can_load_fits_the_table(game):
    names = set()
    for path, data in payload.build().items():
        ours = path.startswith(("lib/handful/", f"games/{game}/")) and "/lobby/" not in path
        if ours and path.endswith(".mpy"):
            names |= {*names_in(data), payload.module_name(path.removesuffix("mpy") + "py")}
    assert 1000 < len(names) <= MOST_NAMES
