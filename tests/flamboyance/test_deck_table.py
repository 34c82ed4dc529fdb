"""Reading and checking a deck's table."""

import csv
import io
import itertools
from pathlib import Path

import pytest

from handful_tools import errors
from handful_tools.errors import UserError
from handful_tools.flamboyance_deck import build, load, model, seats, shades, table, words
from handful_tools.flamboyance_deck.pictures import ours
from support import decks
from support.legibility import LEAST_CONTRAST, contrast

TABLE = load.OUR_TABLE.read_text("utf-8")
ROWS = list(csv.reader(io.StringIO(TABLE)))
INK = 0x0A1418


def saved(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def deck_of(text):
    return load.from_bytes(text.encode())


def mistakes(data):
    with pytest.raises(UserError) as error:
        load.from_bytes(data.encode() if isinstance(data, str) else data)
    return list(errors.lines(error.value))


def dealt(counts, rgb=""):
    """A table of our animals, with this many cards in each colour."""
    colours = [colour for colour, count in counts.items() for _ in range(count)]
    animals = itertools.cycle(ROWS[1:73])
    return decks.written([each, *next(animals)[3:5], "", "", rgb] for each in colours)


def meaning(deck):
    cards = [(c.number, c.colour, c.group, c.animal, c.ability, c.also) for c in deck.cards]
    return deck.colours, cards


SAVINGS = {
    "semicolons and a mark": saved(ROWS, delimiter=";").encode("utf-8-sig"),
    "tabs": saved(ROWS, delimiter="\t").encode(),
    "capitals and quotes": saved(ROWS, quoting=csv.QUOTE_ALL).upper().encode(),
    "blank rows": saved(row for each in ROWS for row in ([""] * 7, each, [])).encode(),
    "a title": f"sep=,\nOur d\xe9ck\n{TABLE}".encode(),
    "spaces": TABLE.replace(",", " , ").replace("_", " ").encode(),
    "sorted by animal": saved(ROWS[:1] + sorted(ROWS[1:], key=lambda row: row[4])).encode(),
    "moved columns": saved([*row[::-1], "", "note"] for row in ROWS).encode(),
    "decimals": saved(ROWS[:1] + [[f"{row[0]}.0", *row[1:]] for row in ROWS[1:]]).encode(),
    "old Mac lines": TABLE.replace("\n", "\r").encode(),
    "invisible marks": f"\ufeff{TABLE}\x1a".replace("foxes", "foxes\u200b\xa0").encode("utf-8-sig"),
    "empty numbers": saved(ROWS[:1] + [["", *row[1:]] for row in ROWS[1:]]).encode(),
    "no numbers": saved(row[1:] for row in ROWS).encode(),
    "one copy of each, sorted": saved(
        [["Qty", *ROWS[0]], *(["1", *row] for row in sorted(ROWS[1:], key=lambda row: row[4]))]
    ).encode(),
    "no icons": saved(ROWS[:1] + [[*row[:2], "", *row[3:]] for row in ROWS[1:]]).encode(),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_a_table_gives_the_same_deck_however_it_was_saved(saving):
    assert meaning(load.from_bytes(SAVINGS[saving])) == meaning(load.ours())


@pytest.mark.parametrize(("old", "new", "message"), [
    ("card,colour", "card,shade", "row 1: the column 'colour' is missing"),
    (",also", ",also,rgb,RGB", "row 1: the column 'rgb' is named twice"),
    ("\n2,red", "\ntwo,red", "row 3: card 'two' is not a number"),
    ("\n2,red", "\n1,red", "row 3: card 1 is also in row 2"),
    ("\n74,", "\n76,", "row 75: card 76 follows a gap"),
    ("\n2,red", "\n2,rde", "row 3: too few cards are 'rde' to make a set of three; did you"),
    ("\n2,red", "\n2,", "row 3: colour is empty"),
    ("\n1,red,heart", "\n1,red,sun", "row 2: red has the icon 'heart' in row 3, not 'sun'"),
    ("\n2,red,heart", "\n2,red,arch", "row 3: unknown icon 'arch'; use heart, sun"),
    (",sun,", ",heart,", "row 13: orange cannot share the icon 'heart' with red"),
    ("67,rainbow,arch", "67,rainbow,sun", "row 68: rainbows have the icon 'arch', not 'sun'"),
    ("foxes,steal_set", "foxes,pounce", "row 3: unknown ability 'pounce'; use protect, "),
    ("foxes,steal_set", "foxes,steel set", "row 3: unknown ability 'steel_set'; did you mean"),
    ("73,,,,,joker", "73,,,,,jokr", "row 74: unknown ability 'jokr'; did you mean 'joker'"),
    ("skulk", "", "row 3: group is empty"),
    ("skulk", "sneakinessnessess", "row 3: group 'sneakinessnessess' has 17 letters; 16 fit"),
    ("foxes", "лисы", "row 3: animal 'лисы' has 'л'"),
    ("foxes", "foxes!", "row 3: animal 'foxes!' has '!'"),
    ("foxes", "7", "row 3: animal '7' must start with a letter"),
    ("foxes", "joker", "row 3: joker is no animal"),
    ("sun,coalition", "sun,sprint", "row 13: cheetahs have the group 'coalition' in row 2"),
    (",also", ",also,qty,count", "row 1: the column 'copies' is named twice"),
    (",red,", ",rot,", "row 2: what does 'rot' look like? Give it a value in a column named rgb"),
    ("steal_set,troop", "steal_set,troop,pack", "row 3: 'pack' is under no column"),
    ("73,,", "73,red,", "row 74: a joker has no colour"),
    ("peek", "stuck", "row 56: more than 7 stuck cards"),
    ("avoid", "block_win", "row 60: more than 7 block_win cards"),
    (TABLE[TABLE.index("48,blue") :], "", "row 48: the deck has 47 cards; it needs 48 to 112"),
    (TABLE[TABLE.index("1,red") :], "", "the table has no cards"),
    (TABLE, "\0\1", "no row names the columns"),
    (TABLE, "PK\3\4", "this is a workbook, not a CSV table"),
], ids=lambda value: ascii(value[:16]))  # fmt: skip
def test_a_mistake_is_named_once_with_its_row(old, new, message):
    (said,) = mistakes(TABLE.replace(old, new))
    assert said.startswith(message)


@pytest.mark.parametrize(
    ("encoding", "end", "row"),
    [("mac_roman", "\r", 3), ("cp1252", "\r\n", 3), ("cp1250", "\n", 3), ("utf-16", "\n", 1)],
)
def test_another_encoding_is_refused_with_the_row_and_the_cure(encoding, end, row):
    data = TABLE.replace("foxes", "éléphants").replace("\n", end).encode(encoding)
    assert mistakes(data) == [f"row {row}: this is not UTF-8: save the table as CSV UTF-8"]


def with_column(name, *cells):
    return saved([*row, cell] for row, cell in zip(ROWS, [name, *cells, *[""] * 74]))


@pytest.mark.parametrize("name", ["copies", "Qty.", "QUANTITY", "count"])
def test_a_column_of_copies_repeats_rows(name):
    cards = deck_of(with_column(name, "3", "0", "2.0", *[""] * 69, "3")).cards
    assert [card.number for card in cards] == list(range(1, 79))
    assert [card.animal for card in cards[2:6]] == ["cheetahs", *["squirrels"] * 2, "crocodiles"]
    assert [card.row for card in cards[:4]] == [2, 2, 2, 4]
    assert sum(card.ability == "joker" for card in cards) == 4


@pytest.mark.parametrize(("cell", "message"), [
    ("two", "row 2: copies 'two' is not a number"),
    ("1.5", "row 2: copies '1.5' is not a number"),
    ("-1", "row 2: copies '-1' is not a number"),
    ("40", "row 75: the deck has 113 cards"),
    ("999", "row 2: the deck has 1072 cards"),
])  # fmt: skip
def test_a_wrong_number_of_copies_is_named(cell, message):
    (said,) = mistakes(with_column("copies", cell))
    assert said.startswith(message)


@pytest.mark.parametrize(("name", "said"), [("Anzahl", "'anzahl'"), ("", "number 8")])
def test_a_column_that_is_not_used_is_named(tmp_path, name, said):
    (tmp_path / "zoo.csv").write_text(with_column(name, "3"))
    (note,) = load.with_notes(tmp_path / "zoo.csv")[1]
    assert note.startswith(f"These columns are not used: {said}") and "copies" in note


def test_also_may_hold_any_words():
    typed = '"A leash (rare), troop. skulk; Parliamentary? \u72d0 [x"'
    assert deck_of(TABLE.replace("steal_set,troop", f"steal_set,{typed}")).cards[1].also == {
        "troop"
    }


@pytest.mark.parametrize(("typed", "kept", "plain"), [
    ("Bären", "bären", "baren"), ("Ba\u0308ren", "bären", "baren"),
    ("Füchse’s", "füchse's", "fuchse's"), ("Strauße", "strauße", "strausse"),
    ("İnekler", "inekler", "inekler"), ("łosie", "łosie", "losie"), ("bœufs", "bœufs", "boeufs"),
])  # fmt: skip
def test_accents_are_kept_and_leave_the_fingerprint_alone(typed, kept, plain):
    deck = deck_of(TABLE.replace("foxes", typed))
    assert deck.cards[1].animal == kept
    assert build.fingerprint(deck) == build.fingerprint(deck_of(TABLE.replace("foxes", plain)))


def test_names_that_differ_only_in_accents_are_one_name(tmp_path):
    (tmp_path / "zoo.csv").write_text(TABLE.replace("cheetahs", "chéetahs", 1), "utf-8")
    deck, notes = load.with_notes(tmp_path / "zoo.csv")
    assert "cheetahs" not in deck.groups and deck.pictures["chéetahs"] == ours()["cheetahs"]
    assert notes == ["cheetahs is taken for chéetahs, since they differ only in accents."]


def test_every_mistake_is_named_from_the_top():
    text = (
        TABLE.replace("73,,", "73,red,").replace("\n2,red", "\nx,rde").replace(",name_group", ",q")
    )
    assert [line.partition(":")[0] for line in mistakes(text)][:3] == ["row 3", "row 3", "row 10"]
    assert len(mistakes(text)) == 5


@pytest.mark.parametrize(("counts", "message"), [
    ({"red": 40, "blue": 40, "tan": 33}, "row 114: the deck has 113 cards"),
    ({"red": 400, "blue": 4000, "tan": 33}, "row 114: the deck has 4433 cards"),
    ({"red": 30, "blue": 30, "rainbow": 9}, "row 70: a win takes 3 colours, and the deck has 2"),
    (dict.fromkeys("abcdefghi", 8), "row 66: 'i' is one of 9 colours; a deck has 8 at most"),
    ({"red": 30, "blue": 30, "tan": 4}, "row 65: a game might never end: 2 players need 1 more"),
])  # fmt: skip
def test_a_deck_of_the_wrong_shape_is_refused(counts, message):
    (said,) = mistakes(dealt(counts))
    assert said.startswith(message)


def test_a_deck_needs_enough_answers_for_a_quiz():
    text = decks.written([colour, "pod", colour + "s"] for colour in ["red", "tan", "sky"] * 16)
    assert mistakes(text) == [
        "row 49: quizzes need 8 animals, and the deck has 3",
        "row 49: quizzes need 4 groups, and the deck has 1",
    ]


@pytest.mark.parametrize(("counts", "players"), [
    (dict.fromkeys("abcdef", 11), 5),
    (dict.fromkeys("abcdef", 10), 4),
    (dict.fromkeys("abc", 16), 3),
    (dict.fromkeys("abc", 36), 5),
    ({"a": 50, "b": 50, "c": 5}, 2),
    ({"a": 50, "b": 50, "c": 7}, 3),
    ({"a": 80, "b": 16, "c": 16}, 3),
    ({"a": 45, "b": 45, "c": 3, "rainbow": 19}, 3),
])  # fmt: skip
def test_a_deck_allows_as_many_players_as_cannot_hold_all_its_useful_cards(counts, players):
    deck = deck_of(dealt(counts))
    assert deck.most_players == players
    assert not any(seats.obstacle(deck.cards, fewer) for fewer in range(2, players + 1))


def test_many_cards_that_undo_sets_get_a_warning(tmp_path):
    path = tmp_path / "zoo.csv"
    path.write_text(TABLE)
    assert load.with_notes(path)[1] == []
    path.write_text(TABLE.replace("protect", "shuffle_set").replace("peek", "block_win"))
    assert load.with_notes(path)[1] == [
        "With 14 shuffle_set and block_win cards, games of 4 or more players may be long."
    ]


def test_an_owner_may_have_what_our_deck_has_not():
    text = TABLE.replace("skulk,foxes", "Sea Pod,Hippopotamuses").replace("scurry", "sea pod")
    text = text.replace("flamingos,", "Ñandúes,peek").replace("purple,moon", "Deep Pink,")
    deck = deck_of(text.replace("avoid,leap", "avoid,leap sea pod; pack"))
    assert deck.groups["hippopotamuses"] == deck.groups["squirrels"] == "sea pod"
    assert (deck.cards[66].animal, deck.cards[66].ability) == ("ñandúes", "peek")
    assert deck.cards[4].also == {"leap", "sea pod", "pack"}
    assert (deck.colours[5].name, deck.colours[5].icon) == ("deep pink", "moon")


def test_our_table_may_be_cut_short_without_mending_its_also_column():
    deck = deck_of(saved(ROWS[:49]))
    named = {group for row in ROWS[1:49] for group in row[6].split()}
    assert set().union(*(card.also for card in deck.cards)) == named & set(deck.groups.values())
    assert named - set(deck.groups.values())


def test_blank_icons_are_all_different():
    text = dealt(dict.fromkeys(["mud", "blue", "c3", "c4", "red", "c6", "c7", "c8"], 8))
    colours = deck_of(text.replace("\n1,mud,,", "\n1,mud,heart,")).colours
    assert [each.icon for each in colours[:2]] == ["heart", "drop"]
    assert {each.icon for each in colours} == set(model.ICONS)


@pytest.mark.parametrize(
    "typed", ["#FFAA00", "ffaa00", "0xFFAA00", "#fa0", "255, 170, 0", "255 170 0"]
)
def test_rgb_is_read_as_people_write_it(typed):
    assert deck_of(dealt(dict.fromkeys("abc", 16), typed)).colours[0].rgb == 0xFFAA00


@pytest.mark.parametrize("typed", ["8000", "800", "1.00E+05", "#ffaa0", "256 0 0", "muddy"])
def test_an_rgb_that_a_spreadsheet_has_mangled_is_not_guessed(typed):
    text = dealt(dict.fromkeys(["red", "tan", "gold"], 16)).replace(",\n", f",{typed}\n", 1)
    assert mistakes(text) == [
        f"row 2: rgb {typed.lower()!r} is not a # and six hex digits, such as #ff8800"
    ]


def test_any_rgb_shows_its_icon_to_everyone_and_keeps_its_hue():
    for parts in itertools.product(range(0, 256, 51), repeat=3):
        shown = shades.legible(int.from_bytes(bytes(parts)))
        assert contrast(shown, INK) >= LEAST_CONTRAST
        assert shown.to_bytes(3)[parts.index(max(parts))] == max(shown.to_bytes(3))
    assert all(shades.legible(value) == value for value in shades.OURS.values())
    assert contrast(deck_of(dealt({"navy": 16, "b": 16, "c": 16})).colours[0].rgb, INK) > 4.5


def test_a_table_over_the_limit_is_refused_unread(tmp_path):
    path = tmp_path / "big.csv"
    path.write_text(TABLE.ljust(table.LARGEST, "\n"), newline="")
    assert len(load.load(path).cards) == 74
    with path.open("r+") as file:
        file.truncate(table.LARGEST + 1)
    with pytest.raises(UserError, match="big.csv: the table is over the limit of 1 MB"):
        load.load(path)


@pytest.mark.parametrize(("file", "name"), [
    ("Zoo.CSV", "zoo"), ("my-deck.csv", "my-deck"), ("Zoë's (2).csv", "zoes_2"),
    ("2024.csv", "deck_2024"), ("true.csv", "deck_true"), ("v1.2.csv", "v1_2"),
    ("a very long name indeed.csv", "a_very_long"),
])  # fmt: skip
def test_a_deck_is_named_by_its_file(file, name):
    assert load.name_of(Path(file)) == name


@pytest.mark.parametrize("file", ["Ours.csv", "ours!.csv", "колода.csv"])
def test_a_file_whose_name_will_not_do_is_refused(file):
    with pytest.raises(UserError, match="the file"):
        load.name_of(Path(file))


def test_the_extreme_decks_are_extreme():
    largest, smallest = decks.largest_deck(), decks.smallest_deck()
    assert (len(largest.cards), len(largest.colours), len(largest.groups)) == (112, 8, 110)
    assert {card.ability for card in largest.cards} == set(words.ABILITIES)
    assert (len(smallest.cards), len(smallest.colours)) == (48, 3)
