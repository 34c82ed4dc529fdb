"""What a game gets for the parts that it leaves out."""

import pytest

from handful.game import Game
from handful.notation import Notation
from handful.shell import optional
from handful_tools.inspection import inspector
from handful_tools.records import autoplay
from handful_tools.records.checking import check_record
from handful_tools.records.replaying import Replay
from handful_tools.sim import Badge

BOT = "from handful import bot\nclass Bot(bot.Bot):\n    pass\n"


@pytest.mark.parametrize(("files", "players"), [
    ("", "bot bot bot bot"),
    ("bot", "bot bot bot bot"),
    ("bots/normal", "bot normal normal normal"),
    ("bots/easy bots/hard bot", "bot easy easy hard"),
    ("bots/random bots/hard", "random hard hard hard"),
])  # fmt: skip
def test_a_level_falls_to_the_nearest_on_the_desktop_and_on_the_badge(variant, files, players):
    folder = variant({f"{file}.py": BOT for file in files.split()})
    for finder in (optional, Badge().load("handful.shell.optional")):
        levels = ("random", "easy", "normal", "hard")
        found = [finder.bot(folder.name, level).__module__ for level in levels]
        assert [name.rpartition(".")[2] for name in found] == players.split()
        assert found[-1].startswith("games.") == bool(files)


def test_a_bot_that_cannot_be_imported_is_a_fault_and_not_a_missing_bot(variant):
    folder = variant({"bots/hard.py": "import nowhere\n"})
    with pytest.raises(ImportError, match="nowhere"):
        optional.bot(folder.name, "hard")


def test_a_game_with_no_notation_is_recorded_and_replayed(shedder):
    record = autoplay.play("shedder", 3, {}, 2, ["easy", "normal", "hard"])
    assert {move.split()[1] for move in record["moves"]} > {"play", "draw"}
    assert "TH" in record["shuffles"][0]
    replay = Replay(check_record(record | {"seed": 3}))
    assert (replay.refusal, replay.result()["winners"]) == ("", record["winners"])
    with pytest.raises(ValueError, match="this game has play 2C, clubs, .*, draw"):
        optional.notation("shedder").read_move("dance")


def test_a_games_own_functions_come_first_one_by_one(variant):
    name = variant(
        {
            "notation.py": "write_card = hex\n",
            "desktop/inspection.py": "state = lambda game: 'new'\n",
        }
    ).name
    assert optional.notation(name).write_move(0x12) == "play 0x12"
    game = autoplay.new_game(name, 2, {})
    game.start(1)
    assert (inspector(name).state(game), len(inspector(name).census(game))) == ("new", 52)


def test_a_plain_games_moves_are_numbers():
    notation = Notation(Game)
    assert notation.read_move(notation.write_move(8191)) == 8191
    for text in ("8192", "-1", "07", "", "\u00b2", "1 1"):
        with pytest.raises(ValueError, match="they run from 0 to 8191"):
            notation.read_move(text)
