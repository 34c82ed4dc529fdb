"""Records, from a file's bytes to the exit status of `handful replay`."""

import argparse
import contextlib
import functools
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from handful.shell import loader
from handful_tools.commands import replay
from handful_tools.device import game_names
from handful_tools.errors import UserError
from handful_tools.records import autoplay, files
from support.properties import LINE_ENDS, edited, is_one_line, seeded, soup

WORDS = ["null", "true", "1.0", "-1", "NaN", "1e999", '"\\ud800"', "[]", "{}", *game_names()]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | soup(WORDS, 2),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(soup(WORDS, 1), inner, max_size=3),
    max_leaves=5,
)


@functools.cache
def record(game):
    about = loader.about(game)
    whole = autoplay.play(game, 2, about.PRESETS[0][1], 1, ["normal"] * 2)
    options = {option.key: option.default for option in about.OPTIONS if option.default}
    return whole | {"options": options | whole["options"], "moves": whole["moves"][:8]}


def assert_played_or_refused(path, data):
    path.write_bytes(data)
    out = io.StringIO()
    try:
        with contextlib.redirect_stdout(out), contextlib.redirect_stderr(io.StringIO()):
            status = replay.run(argparse.Namespace(files=[str(path)], json=True, ask=None))
    except UserError as error:
        assert is_one_line(str(error)) and str(error).startswith(str(path))
    else:
        results = [json.loads(line) for line in out.getvalue().splitlines()]
        assert results and status == any("illegal" in result for result in results)


@seeded(60)
@given(
    st.lists(st.dictionaries(st.text(max_size=4), JSON, max_size=3), min_size=1, max_size=3),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]),
    LINE_ENDS,
    st.sampled_from([None, 1]),
    st.booleans(),
)
def test_values_read_back_however_they_are_saved(tmp_path, values, encoding, end, indent, escape):
    text = "\n".join(json.dumps(value, indent=indent, ensure_ascii=escape) for value in values)
    (tmp_path / "games").write_bytes(text.replace("\n", end).encode(encoding))
    assert [value for _, value in files.values(str(tmp_path / "games"))] == values


@pytest.mark.parametrize("game", game_names())
@seeded(100)
@given(st.data())
def test_a_record_with_any_value_in_any_place(tmp_path, game, data):
    holder = changed = json.loads(json.dumps(record(game)))
    while True:
        key = data.draw(
            st.sampled_from(list(holder) if type(holder) is dict else range(len(holder)))
        )
        if not (type(holder[key]) in (dict, list) and holder[key] and data.draw(st.integers(0, 3))):
            break
        holder = holder[key]
    holder[key] = data.draw(JSON)
    assert_played_or_refused(tmp_path / "game", json.dumps(changed).encode())


@seeded(150)
@given(st.data())
def test_a_record_after_any_slip_of_the_editor(tmp_path, data):
    text = json.dumps(record(data.draw(st.sampled_from(game_names()))) | {"shuffles": []})
    assert_played_or_refused(
        tmp_path / "game", data.draw(edited(text.encode(), WORDS) | st.binary())
    )
