"""docs/kit-reference.md shows only names that exist, and every name that the examples use."""

import ast
import inspect
import re

import pytest

from handful_tools import device
from handful_tools.sim import Badge

REFERENCE = (device.ROOT / "docs/kit-reference.md").read_text("utf-8")


def shown():
    """For each heading, the (name, arguments) in the first column of its tables."""
    sections = re.findall(r"^### `(\S+)`\n(.*?)(?=^#{2,3} |\Z)", REFERENCE, re.M | re.S)
    return {
        heading: re.findall(
            r"`(\w+)(?:\((.*?)\))?`", " ".join(re.findall(r"^\| (`.*?) \|", body, re.M))
        )
        for heading, body in sections
    }


SHOWN = shown()
EMPTY = inspect.Parameter.empty
KIT = [heading for heading in SHOWN if heading.startswith("handful.")]


@pytest.fixture(scope="module")
def load():
    return Badge().load


@pytest.mark.parametrize("heading", KIT)
def test_each_name_of_the_kit_exists_with_the_arguments_shown(load, heading):
    _, module, *kind = heading.split(".")
    owner = load("handful." + module)
    owner = getattr(owner, kind[0]) if kind else owner
    files = [each.__module__.split(".")[-1] for each in getattr(owner, "__mro__", ())[:-1]]
    source = "".join((device.ROOT / f"lib/handful/{file}.py").read_text("utf-8") for file in files)
    scope = {}  # of the constants that a default may be written as
    for each in ("game", "events", "pilegame", "tricks", "theme"):
        scope |= vars(load("handful." + each))
    assert SHOWN[heading]
    for name, arguments in SHOWN[heading]:
        assert hasattr(owner, name) or re.search(rf"self\.{name}(: .*)? = ", source), name
        if arguments:
            parameters = inspect.signature(getattr(owner, name)).parameters.values()
            real = [(each.name, each.default) for each in parameters if each.name != "self"]
            wanted = [each.partition("=") for each in arguments.replace("*", "").split(", ")]
            shown = [(word, eval(value, scope) if value else EMPTY) for word, _, value in wanted]
            assert real[: len(shown)] == shown, name


def test_each_name_that_a_games_file_may_have_is_looked_for():
    folders = (device.ROOT / "lib/handful", device.ROOT / "tools/handful_tools")
    source = "".join(path.read_text("utf-8") for top in folders for path in top.rglob("*.py"))
    names = [name for heading in SHOWN if heading not in KIT for name, _ in SHOWN[heading]]
    assert len(names) > 15
    assert [name for name in names if not re.search(rf'[."]{name}\b', source)] == []


def test_the_examples_import_only_what_is_promised():
    promised = {f"{heading}.{name}" for heading in KIT for name, _ in SHOWN[heading]}
    promised |= {*KIT, *(heading.rpartition(".")[0] for heading in KIT)}
    paths = [*device.ROOT.glob("examples/**/*.py"), *device.ROOT.glob("tools/*/template/*.py")]
    used = {
        f"{node.module}.{each.name}"
        for path in paths
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.ImportFrom) and node.module.split(".")[0] == "handful"
        for each in node.names
    }
    assert len(used) > 20 and used - promised == set()
