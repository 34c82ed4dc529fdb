"""Records as people save them read as the clean file; broken ones get one line with the cause."""

import codecs
import json
import sys

import pytest

from handful_tools.records import files


def assert_refused(outcome, cause):
    status, _, err = outcome
    assert (status, err.count("\n")) == (2, 1)
    assert cause in err and "game.json" in err and len(err) < 600


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "mark, encoding",
    [
        (b"", "utf-8"),
        (b"", "cp1252"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
    ],
)
def test_encodings_and_line_ends(replay, record, mark, encoding, newline, indent):
    clean = replay(record, "--json")[1]
    text = json.dumps(record | {"note": "Zo\u00eb"}, indent=indent, ensure_ascii=False)
    saved = f"\n {text}\n\n{text} \n".replace("\n", newline)
    assert replay(mark + saved.encode(encoding), "--json") == (0, clean * 2, "")


def test_files_joined_with_their_byte_order_marks(replay, record):
    clean = replay(record, "--json")[1]
    assert replay(json.dumps(record).encode("utf-8-sig") * 2, "--json") == (0, clean * 2, "")


def test_spaces_and_letter_case(replay, record):
    typed = record | {"game": " Flinch", "moves": ["  1  PLAY h1 ", "1\tPark\u00a05   2"]}
    assert replay(typed, "--json") == replay(record, "--json")


@pytest.mark.parametrize(
    "content, cause",
    [
        ("", "the file is empty"),
        (" \r\n", "the file is empty"),
        ("hello", "line 1, column 1: not JSON"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not JSON"),
        (b"\xff\xfe{", "not JSON"),
        ('{"format": 1,\n "game": "fli', "line 2, column 10: not JSON: the text ends"),
        ('{"format": 1,}', "not JSON"),
        ("{\u201cformat\u201d: 1}", 'needs a straight "'),
        pytest.param("[" * 100_000, "nest too deeply", id="deep"),
        pytest.param('{"seed": ' + "9" * 5000 + "}", "number is too long", id="long"),
        ("[]", "a record is a JSON object"),
        ("null", "a record is a JSON object"),
        ("{}", 'the record has no "format"'),
    ],
)
def test_what_is_not_a_record(replay, content, cause):
    assert_refused(replay(content), cause)


@pytest.mark.parametrize(
    "change, cause",
    [
        ({"format": 2}, "unknown format 2"),
        ({"format": True}, '"format" must be a whole number'),
        ({"game": "snap"}, 'unknown game "snap"; there are '),
        ({"game": "../flinch"}, "unknown game"),
        ({"game": ["flinch"]}, '"game" must be text'),
        ({"players": 9}, "Flinch takes 2 to 8 players"),
        ({"players": "2"}, '"players" must be a whole number, not "2"'),
        ({"players": 8}, "8 players need 56 cards, not 50. Use more decks"),
        ({"options": {"jokers": True}}, "unknown option 'jokers'"),
        ({"options": {"x" * 9999: 1}}, "unknown option"),
        ({"options": {"top": 16}}, "option top must be 5 to 15, not 16"),
        ({"options": {"guard": 1}}, "option guard must be false or true"),
        ({"options": {"pile": [1]}}, "option pile must be"),
        ({"options": []}, '"options" must be an object'),
        ({"seed": -1}, "the seed must be 0 to 1073741823"),
        ({"seed": 2**30}, "the seed must be 0 to 1073741823"),
        ({"seed": 1.5}, '"seed" must be a whole number'),
        ({"shuffles": [1, 2]}, "shuffle 1: each shuffle is a list of cards"),
        ({"shuffles": [[16]]}, "shuffle 1: unknown card"),
        ({"shuffles": [[1, True]]}, "shuffle 1: unknown card true"),
        ({"shuffles": [[[1]]]}, "shuffle 1: unknown card"),
        ({"shuffles": [[1, 2, 3, 4, 5] * 9 + [1, 2, 3, 4, 6]]}, "it lacks 5 and has extra 6"),
        ({"shuffles": [[]]}, "shuffle 1 must hold exactly the 50 cards"),
        ({"moves": "1 pass"}, '"moves" must be a list'),
        ({"moves": [7]}, "move 1 (7): a move is text"),
        ({"moves": ["1 play H1", "3 pass"]}, 'move 2 ("3 pass"): unknown seat "3"'),
        ({"moves": ["0 pass"]}, "unknown seat"),
        ({"moves": ["pass"]}, "unknown seat"),
        ({"moves": [""]}, "unknown seat"),
        ({"moves": ["1 play H16"]}, "unknown card"),
        ({"moves": ["1 park 3 6"]}, "unknown reserve"),
        ({"moves": ["1 dance\n\ud800"]}, "unknown move"),
    ],
)
def test_what_is_wrong_in_a_record(replay, record, change, cause):
    assert_refused(replay(record | change), cause)


def test_a_broken_line_is_named(replay, record):
    line = json.dumps(record) + "\n"
    assert_refused(replay(line * 2 + line[:-9] + "\n" + line), "line 3, column")
    assert_refused(replay(line * 2 + line.replace("flinch", "snap")), "line 3: unknown game")


def test_files_that_cannot_be_read(handful, tmp_path):
    (tmp_path / "folder").mkdir()
    for path in (tmp_path / "missing.json", tmp_path / "folder"):
        status, _, err = handful("replay", path)
        assert (status, err.count("\n")) == (2, 1) and f"cannot read {path}" in err


def test_an_unknown_bot(replay, record):
    assert_refused(replay(record, "--ask", "habits"), "there are random, easy, normal, hard")


@pytest.mark.parametrize("where", ["text", "list", "inside"])
def test_a_record_over_16_mb(replay, record, where, monkeypatch):
    assert files.LIMIT == 16 * 2**20
    monkeypatch.setattr(files, "LIMIT", 16 * 2**10)  # the same code, a thousand times sooner
    text, size = json.dumps(record), files.LIMIT
    padded = {
        "text": json.dumps(record | {"note": "x" * size}),
        "list": json.dumps(record | {"note": [True] * (size // 6)}),
        "inside": text[:-1] + " " * size + "}",
    }
    assert_refused(replay(padded[where]), "over 16 MB")


def test_the_limit_is_on_each_record_and_not_on_the_file(replay, record):
    line = json.dumps(record | {"note": "x" * 6_000_000}) + "\n"
    assert replay(line * 7, "--json") == (0, replay(record, "--json")[1] * 7, "")


@pytest.mark.parametrize(
    "change, cause",
    [
        ({"shuffles": [[]] * 20_000}, "shuffle 1 must hold exactly"),
        ({"shuffles": [[1]] * 20_000 + [[2, 16]]}, "shuffle 20001: unknown card"),
        ({"shuffles": [[]] * 20_000 + [[1.0], 7]}, "shuffle 20001: unknown card 1.0"),
        ({"shuffles": [[1] * 20_000]}, "has extra 1, 1, 1, 1, 1 (19985 more)"),
        ({"moves": ["1 pass"] * 20_000 + ["1 dance", 7]}, 'move 20001 ("1 dance")'),
    ],
)
def test_a_long_record_is_refused_without_a_call_for_each_entry(replay, record, change, cause):
    replay(record)
    events = []
    sys.setprofile(lambda frame, event, _: events.append("records" in frame.f_code.co_filename))
    try:
        outcome = replay(record | change)
    finally:
        sys.setprofile(None)
    assert_refused(outcome, cause)
    assert 0 < sum(events) < 2000
