"""A game's files load, here and on the badge."""

from handful.saving.table import LEVELS
from handful.shell import loader
from handful_tools import additions, device, payload
from handful_tools.sim import Badge


def test_every_file_compiles_for_the_badge(name):
    additions.check_name(name)
    for path, source in device.read({f"games/{name}": device.game_folders()[name]}).items():
        if path.endswith(".py"):
            assert payload.compile_module(source, path)


def test_every_part_loads_with_only_what_the_firmware_has(name):
    badge = Badge(code="")
    on_badge, code = badge.load(loader.__name__), badge.load("handful.shell.game_code")
    assert on_badge.about(name).TITLE
    assert code.rules(name) and code.screen(name)
    assert all(badge.load("handful.shell.optional").bot(name, level) for level in LEVELS)
