"""The save file after any damage, as the badge opens it and as `handful export` does."""

import functools

from hypothesis import given
from hypothesis import strategies as st

from handful.saving.pages import CELL, CELLS, PAGE, WINS
from handful_tools import export
from handful_tools.errors import UserError
from handful_tools.sim import Badge
from support.properties import seeded
from support.saves import PROFILE, SAVE, Rig, Saves, moves, state

WON = PROFILE[WINS, "snap"][1]


@functools.cache
def history(seed):
    """A file with a profile and a game of Cinch, the cells in use, and each state on the way."""
    rig = Rig()
    rig.save_profile({(WINS, "snap"): [[0, 55555, "x" * 800][seed], WON]})
    match = rig.begin("cinch", 4, seed, {"target": 51})
    states = [state(match)]
    for seat, move in moves(match, 230, "random"):
        rig.recorder(match).record(seat, move)
        if match.moves_made % 10 == 0:
            rig.recorder(match).commit()
        states.append(state(match))
    used = [cell for cell, worth in enumerate(rig.store.pages.worth) if worth]
    return rig.read(), used, states


@st.composite
def damaged(draw, *donors):
    """Pages are spoiled, blanked, or written over by pages of the donors; the end may be lost."""
    whole, used, _ = history(0)
    data = bytearray(whole)
    cells = st.sampled_from(used) | st.integers(1, CELLS - 1)
    for cell in draw(st.lists(cells, min_size=1, max_size=4)):
        donor, source = (
            history(draw(st.sampled_from(donors)))[0],
            draw(st.just(cell) | cells) * CELL,
        )
        pages = st.sampled_from([donor[source : source + PAGE], bytes(PAGE), b"\xff" * PAGE])
        new = draw(pages | st.binary(min_size=1, max_size=8))
        at = cell * CELL + draw(st.integers(0, PAGE - len(new)))
        data[at : at + len(new)] = new
    return bytes(data[: draw(st.just(len(data)) | st.integers(0, len(data)))])


def opened(data):
    """The wins, and the game or None."""
    saves = Saves(Badge(code="", files={SAVE: data}))
    match = saves.resume("cinch") if saves.in_progress() else None
    assert match or saves.store.trouble or not saves.in_progress()
    return saves.wins("snap"), match


def exported(folder, data):
    (folder / SAVE).parent.mkdir(exist_ok=True)
    (folder / SAVE).write_bytes(data)
    try:
        return export.records(folder, lambda warning: None)
    except UserError:
        return []


def mixed(pages):
    """The first file, but with these cells from other files, as (file, cell); cell 0 blanks."""
    data = bytearray(history(0)[0])
    for cell, (donor, source) in pages.items():
        page = history(donor)[0][source * CELL :][:PAGE] if source else bytes(PAGE)
        data[cell * CELL : cell * CELL + PAGE] = page
    return bytes(data)


def test_the_undamaged_file_is_whole(tmp_path):
    data, _, states = history(0)
    profile, match = opened(data)
    assert profile == WON and state(match) == states[-1]
    assert len(exported(tmp_path, data)[0]["moves"]) == 230


@seeded(40)
@given(damaged(0))
def test_damage_gives_what_was_once_saved_or_nothing(tmp_path, data):
    whole, _, states = history(0)
    profile, match = opened(data)
    assert profile in ({}, WON)
    assert not match or state(match) in states
    for record in exported(tmp_path, data):
        played = exported(tmp_path, whole)[0]["moves"]
        assert record["moves"] == played[: len(record["moves"])]


def test_a_profile_with_a_page_of_another_file_is_not_taken_for_whole():
    assert opened(mixed({2: (1, 2)}))[0] == {}
    assert opened(mixed({2: (0, 0), 60: (2, 3)}))[0] == {}


@st.composite
def half_copied(draw):
    """One badge's file over another's, with any of its blocks yet to arrive."""
    (old, _, _), (new, used, _) = map(history, draw(st.permutations(range(3)))[:2])
    data = bytearray(old)
    for cell in used:
        if draw(st.booleans()):
            data[cell * CELL : (cell + 1) * CELL] = new[cell * CELL : (cell + 1) * CELL]
    return bytes(data)


@seeded(60)
@given(half_copied() | damaged(1, 2))
def test_pages_of_another_badges_file_crash_nothing(tmp_path, data):
    profile, match = opened(data)
    assert not profile or profile == WON
    assert not match or any(state(match)[2] == each[2] for n in range(3) for each in history(n)[2])
    exported(tmp_path, data)
