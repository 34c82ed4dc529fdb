import json

import pytest

from handful_tools.cli import main
from handful_tools.records import autoplay


@pytest.fixture
def handful(capsys):
    """Run the command, and return its status, its output and its complaints."""

    def run(*arguments):
        status = main([str(each) for each in arguments])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def replay(handful, tmp_path):
    """Run `handful replay` on a file with this record, text or bytes in it."""

    def run(content, *flags):
        if not isinstance(content, str | bytes):
            content = json.dumps(content)
        path = tmp_path / "game.json"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return handful("replay", path, *flags)

    return run


@pytest.fixture
def record():
    """Seat 1 has parked although its flinch card, a 2, would go on the 1."""
    dealt = [2, 5, 4, 4] + [1, 3, 3, 4, 5] + [2, 2, 3, 5, 5]
    rest = list(range(1, 6)) * 10
    for card in dealt:
        rest.remove(card)
    return {
        "format": 1,
        "game": "flinch",
        "players": 2,
        "options": {"top": 5, "pile": 2},
        "shuffles": [dealt + rest],
        "moves": ["1 play H1", "1 park 5 2"],
    }


@pytest.fixture
def finished():
    return autoplay.play("flinch", 2, {"pile": 2, "top": 6}, 3, ["normal", "easy"])
