"""A table's short names, and the limits on what the profile keeps."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from handful.saving.pages import NAMES
from handful.saving.table import Table
from support.properties import seeded
from support.saves import Rig


def short(names):
    return Table("snap", names, ["human"] * len(names), {}).short_names()


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        ("Zoë Amelia Grandad", "Zoë Amelia Grand."),
        ("Alexandra Alexander", "Alex.a Alex.r"),
        ("Annabel Annabell Bo", "Annab1 Annab2 Bo"),
    ],
)
def test_a_long_name_is_shortened_no_more_than_it_must_be(names, shown):
    assert short(names.split()) == shown.split()


@seeded(300)
@given(st.lists(st.text("a.12", min_size=1, max_size=4), min_size=2, max_size=8, unique=True))
def test_no_two_seats_look_alike(endings):
    names = short(["Aaaa" + ending for ending in endings])
    assert len(set(names)) == len(names) and max(map(len, names)) <= 6


def test_the_names_that_played_last_are_kept():
    rig = Rig()
    store, profile = rig.store, rig.load("handful.saving.profile")
    for number in range(20):
        profile.note_deal(store, Table("snap", [f"P{number}", "Chip"], ["human", "easy"], {}))
    assert rig.get(NAMES) == [f"P{number}" for number in range(19, 3, -1)]
