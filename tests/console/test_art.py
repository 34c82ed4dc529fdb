import io
from pathlib import Path

import pytest
from PIL import Image

from handful_tools import art
from handful_tools.errors import UserError

NAMES = sorted(path.stem for path in art.SOURCES.glob("*.txt"))


@pytest.mark.parametrize("name", NAMES)
def test_each_bitmap_is_what_its_source_builds(name):
    assert (art.BITMAPS / f"{name}.bmp").read_bytes() == art.build(name)


def test_each_bitmap_of_a_game_is_what_its_source_builds():
    sources = art.games_sources()
    assert len(sources) >= 3
    for source in sources:
        assert Path(source).with_suffix(".bmp").read_bytes() == art.build(source), source


@pytest.mark.parametrize("colours", [[0, 0xFFFFFF], [0x102030, 0x405060, 0x708090]])
def test_another_program_reads_the_same_pixels(colours):
    rows = [[(x + y) % len(colours) for x in range(5)] for y in range(3)]
    image = Image.open(io.BytesIO(art.bmp(colours, rows))).convert("RGB")
    assert image.tobytes() == b"".join(colours[p].to_bytes(3, "big") for row in rows for p in row)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("colour . 000000\n..\n.x", "line 3: no colour is named 'x'"),
        ("colour . 000000\n..\n...", "line 3: 3 pixels, not 2"),
        ("; nothing", "needs some pixels"),
    ],
)
def test_a_mistake_in_a_source_is_named(source, cause):
    with pytest.raises(UserError, match=cause):
        art.parse(source)
