"""The sources that people edit: Flamboyance's deck table, and the art."""

import csv
import functools
import io

from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from handful_tools import art
from handful_tools.errors import UserError
from handful_tools.flamboyance_deck.build import SOURCES, build
from handful_tools.flamboyance_deck.table import COLUMNS, read
from handful_tools.sim import Badge
from support.properties import LINE_ENDS, edited, is_one_line, seeded, soup

TABLE = (SOURCES / "deck.csv").read_bytes()
ROWS = list(csv.reader(TABLE.decode().splitlines()))
CELLS = sorted({cell for row in ROWS for cell in row})
PICTURE = b"; a flag\ncolour . 000000\ncolour # FFFFFF ; ink\n\n#. #\n.# .\n"
LETTERS = ".#abcolur019*@é♥"


def written(rows, delimiter=",", end="\n", quoting=csv.QUOTE_MINIMAL):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=end, quoting=quoting).writerows(rows)
    return text.getvalue()


@seeded(30)
@given(
    st.permutations(range(len(COLUMNS))),
    st.sampled_from(",;\t|"),
    LINE_ENDS,
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.sampled_from([str, str.upper, str.title, " {} ".format]),
    st.sampled_from(["utf-8", "utf-8-sig"]),
)
def test_a_table_reads_back_however_it_is_saved(order, delimiter, end, quoting, typed, encoding):
    rows = [[typed(row[column]) for column in order] for row in ROWS]
    data = written(rows, delimiter, end, quoting).encode(encoding)
    assert read(data)[0] == {n: dict(zip(COLUMNS, row)) for n, row in enumerate(ROWS[1:], 2)}


@st.composite
def retyped(draw):
    rows = [list(row) for row in ROWS]
    for _ in range(draw(st.integers(1, 2))):
        row, column = draw(st.sampled_from(rows)), draw(st.integers(0, len(COLUMNS) - 1))
        alike = st.sampled_from([each[column] for each in ROWS])
        row[column] = draw(alike | soup(CELLS, 2))
    return written(rows, quoting=csv.QUOTE_ALL).encode()


@functools.cache
def built():
    return build(TABLE)


@seeded(80)
@given(retyped() | edited(TABLE, CELLS))
def test_any_table_builds_a_deck_or_gets_one_line(data):
    try:
        files = build(data)
    except UserError as error:
        assert is_one_line(str(error))
    else:
        assert files.keys() == built().keys()
        starts = files["cards.dat"].split(b"\n")[0].split()
        assert len(starts) == 8 and int(starts[-1]) < len(files["cards.dat"])


@st.composite
def pictures(draw):
    colours = draw(st.lists(st.integers(0, 0xFFFFFF), min_size=1, max_size=16))
    width = draw(st.integers(1, 40))
    row = st.lists(st.integers(0, len(colours) - 1), min_size=width, max_size=width)
    return colours, draw(st.lists(row, min_size=1, max_size=3))


@seeded(40)
@given(pictures(), st.sampled_from(["", " "]), LINE_ENDS)
def test_a_picture_reaches_the_badge_and_pillow_as_it_was_drawn(picture, gap, end):
    colours, rows = picture
    lines = [f"colour {letter} {colour:06x}" for letter, colour in zip(LETTERS, colours)]
    lines += [gap.join(LETTERS[pixel] for pixel in row) for row in rows]
    data = art.bmp(*art.parse(end.join(lines)))
    size = len(rows[0]), len(rows)
    drawn = {(x, y): colours[pixel] for y, row in enumerate(rows) for x, pixel in enumerate(row)}
    image = Image.open(io.BytesIO(data)).convert("RGB")
    assert {at: int.from_bytes(image.getpixel(at)) for at in drawn} == drawn
    badge = Badge(code="", files={"assets/bitmaps/flag.bmp": data})
    sheet = badge.load("handful.sheet").Sheet("flag", *size)
    assert {at: sheet.colours[sheet.bitmap[at]] for at in drawn} == drawn


@seeded(100)
@given(edited(PICTURE, ["colour", "\ncolour ; 123456\n", "FFFFFF", "\n##"]))
def test_any_source_gives_a_picture_or_one_line(tmp_path, data):
    (tmp_path / "flag.txt").write_bytes(data)
    try:
        image = Image.open(io.BytesIO(art.build(str(tmp_path / "flag.txt"))))
    except UserError as error:
        assert is_one_line(str(error))
    else:
        assert image.convert("RGB").size >= (1, 1)
