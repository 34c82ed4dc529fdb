"""Choosing a deck, and what becomes of saves, records and tables when it goes or changes."""

import dataclasses
import json

import pytest

from games.flamboyance.rules import Rules
from handful_tools import export
from handful_tools.errors import UserError
from handful_tools.flamboyance_deck import build, load
from handful_tools.flamboyance_deck.mount import mounted
from handful_tools.records import autoplay
from handful_tools.records.checking import check_record
from handful_tools.records.replaying import Replay
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from support import decks

TABLE = load.OUR_TABLE.read_text("utf-8")
ZOO = load.from_bytes(TABLE.replace("blue,", "navy,").replace(",peek", ",draw_two").encode(), "zoo")
CHANGED = load.from_bytes(TABLE.replace("\n2,red,heart", "\n2,blue,drop").encode(), "zoo")
SHRUNK = dataclasses.replace(decks.smallest_deck(), name="zoo")
NEEDED = f'needs the deck "zoo" ({build.fingerprint(ZOO)})'


def test_our_deck_is_the_one_that_old_saves_and_records_were_played_with():
    assert build.fingerprint(load.ours()) == Rules.fingerprint == "3d908678"


def test_a_fingerprint_follows_all_that_matters_to_play_and_nothing_else():
    def of(old, new):
        assert old in TABLE
        return build.fingerprint(load.from_bytes(TABLE.replace(old, new).encode(), "mine"))

    assert of("heart", "flower") == of("steal_set,troop", "steal_set,") == Rules.fingerprint
    assert build.fingerprint(dataclasses.replace(load.ours(), pictures={})) == Rules.fingerprint
    changes = [("\n2,red,heart", "\n2,blue,drop"), ("skulk", "leash"), ("foxes", "vixens")]
    changes += [("foxes,steal_set", "foxes,peek"), ("74,,,,,joker,", "")]
    assert len({of(*change) for change in changes} - {Rules.fingerprint}) == len(changes)


def switch_on(data, deck=None, files=None):
    return Robot(Badge(data, files=files or (build.files(deck) if deck else {})))


def said(robot):
    return " ".join(robot.badge.texts())


def leave_a_game(data, deck=ZOO, players=2):
    """Returns its block."""
    with mounted(*[deck] if deck else []):
        robot = switch_on(data, deck)
        options = {"deck": deck.name} if deck else {}
        robot.set_table("flamboyance", ["human"] + ["easy"] * (players - 1), options)
        while robot.session.match.moves_made < 6 or robot.place != "hand":
            robot.step()
    return bytes(robot.session.game.block)


def options_page(robot):
    robot.open_game("flamboyance")
    robot.choose("New game")
    robot.choose("Options")
    return robot.badge.texts()


def test_the_set_up_offers_a_deck_only_when_there_is_a_choice():
    litter = {"games/flamboyance/._zoo.deck": b"\0"}
    assert "Deck" not in options_page(switch_on(None, files=litter))
    assert "Deck" in options_page(switch_on(None, ZOO))


@pytest.mark.parametrize("deck", [None, CHANGED, SHRUNK], ids=["gone", "changed", "shrunk"])
def test_a_save_names_the_deck_that_it_needs_and_waits_for_it(deck, tmp_path):
    block = leave_a_game(tmp_path, players=5)
    robot = switch_on(tmp_path, deck)
    robot.choose("Continue")
    assert NEEDED in said(robot) and "It is kept" in said(robot)
    repainted = dataclasses.replace(ZOO, pictures=dict.fromkeys(ZOO.pictures, bytes(1600)))
    robot = switch_on(tmp_path, repainted)
    robot.choose("Continue")
    assert robot.session.game.block == block


def test_a_save_with_our_deck_stops_when_that_is_built_from_another_table(tmp_path):
    leave_a_game(tmp_path, None)
    other = build.build(TABLE.replace("skulk", "leash").encode())["cards.dat"]
    robot = switch_on(tmp_path, files={"games/flamboyance/cards.dat": other})
    robot.choose("Continue")
    assert 'needs the deck "ours" (3d908678)' in said(robot)


@pytest.mark.parametrize("way", ["Rematch", "New game"])
def test_a_remembered_table_whose_deck_has_gone_falls_back_with_a_word(way, tmp_path):
    leave_a_game(tmp_path)
    robot = switch_on(tmp_path)
    if way == "New game":
        robot.open_game("flamboyance")
    robot.choose(way)
    assert '"zoo" is gone. Back to "ours".' in said(robot)
    robot.confirm()
    if way == "New game":
        robot.choose("Deal")
    robot.confirm()  # replace the saved game
    assert robot.session.game.fingerprint == Rules.fingerprint


def test_a_rematch_that_a_smaller_deck_cannot_seat_says_so(tmp_path):
    leave_a_game(tmp_path, players=5)
    robot = switch_on(tmp_path, SHRUNK)
    robot.choose("Rematch")
    assert f"has cards for {SHRUNK.most_players} players at most" in said(robot)


@pytest.mark.parametrize("length", [0, 30, 100, 9000, -1])
def test_a_deck_that_was_cut_short_is_not_dealt(length):
    files = build.files(ZOO)
    files["games/flamboyance/zoo.deck"] = files["games/flamboyance/zoo.deck"][:length]
    robot = switch_on(None, files=files)
    with mounted(ZOO):
        robot.set_table("flamboyance", ["human", "easy"], {"deck": "zoo"}, deal=False)
    robot.badge.press("START")
    assert "the deck zoo is damaged: install it again" in said(robot)


def test_the_lesson_uses_our_deck_whatever_was_last_played(tmp_path):
    leave_a_game(tmp_path)
    robot = switch_on(tmp_path, ZOO)
    robot.open_game("flamboyance")
    robot.choose("Learn to play")
    assert robot.session.game.fingerprint == Rules.fingerprint


def test_a_record_replays_only_with_its_deck():
    with mounted(ZOO):
        record = autoplay.play("flamboyance", 3, {"deck": "zoo"}, 2, ["normal"] * 3)
        result = Replay(check_record(json.loads(json.dumps(record)))).result()
        assert result["winners"] == record["winners"]
        assert check_record(record | {"moves": ["1 colour navy"]}).moves == [(0, 0x904)]
    with pytest.raises(ValueError, match="--add") as gone:
        check_record(record)
    with mounted(CHANGED), pytest.raises(ValueError, match="has changed") as changed:
        check_record(record)
    assert NEEDED in str(gone.value) and NEEDED in str(changed.value)


def test_a_record_with_no_fingerprint_is_of_our_deck_or_takes_the_one_named():
    record = {"format": 1, "game": "flamboyance", "players": 2, "moves": []}
    with mounted(CHANGED):
        assert Replay(check_record(record | {"options": {"deck": "zoo"}})).game.pack.colours[2]
    with mounted(dataclasses.replace(CHANGED, name="ours")):
        with pytest.raises(ValueError, match=r'needs the deck "ours" \(3d908678\)'):
            check_record(record)


def test_a_save_is_exported_only_with_its_deck(tmp_path):
    leave_a_game(tmp_path)
    with mounted(ZOO):
        (record,) = export.records(tmp_path, pytest.fail)
    assert record["fingerprint"] == build.fingerprint(ZOO) and len(record["moves"]) >= 6
    for others in ([], [CHANGED]):
        warnings = []
        with mounted(*others), pytest.raises(UserError):
            export.records(tmp_path, warnings.append)
        assert NEEDED in warnings[0]
