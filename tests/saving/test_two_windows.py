"""Two `handful play` at once would each write its own idea of the save file."""

from handful_tools.cli import main
from handful_tools.sim import Badge, window
from handful_tools.sim.drive import read_folder


def test_the_second_is_told_and_changes_nothing_until_the_first_has_gone(
    tmp_path, monkeypatch, capsys
):
    second = ["play", "--headless", "--data", str(tmp_path), "--keys", "DOWN DOWN A A START 2000"]
    seen = []

    class Window:
        def __init__(self, badge, scale):
            pass

        def run(self):
            before = read_folder(tmp_path)
            seen.extend((main(second), read_folder(tmp_path) == before))

    monkeypatch.setattr(window, "Window", Window)
    assert main(["play", "--data", str(tmp_path), "--keys", "UP A A START 2000"]) == 0
    (line,) = set(capsys.readouterr().err.splitlines()) - {"Loading..."}
    assert seen == [2, True] and "another handful play" in line and "--data" in line
    assert main(second) == 0
    assert len(Badge(data=tmp_path).console.store.games) == 2
