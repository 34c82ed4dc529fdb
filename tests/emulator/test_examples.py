"""The example games fit on real CircuitPython, on a family's badge."""

import pytest

from handful_tools import additions, device
from handful_tools.bench import household, installs, tours
from handful_tools.vm.recording import Recording
from support import emulated

pytestmark = pytest.mark.firmware


@pytest.mark.parametrize("game", ["eights", "gofish", "hearts"])
@pytest.mark.parametrize("kind", installs.KINDS)
def test_every_pause_page_opens_before_any_bot_has_moved(kind, game):
    with device.adding(additions.checked([game])), household.installed():
        files = household.files()
        recording = Recording(files=files, keep_pictures=True, compiled=kind == installs.COMPILED)
        robot = tours.Unhurried(recording.badge)
        robot.set_table(game, tours.largest_table(game, (), "human"))
        robot.take_a_break()
        robot.leave()
        badge = emulated.switch_on(emulated.installed(kind) | files)
    emulated.assert_memory_holds(kind, emulated.follow(badge, recording))
