"""Each game's moves and cards, and the script of keys."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from handful.shell import loader, optional
from handful_tools.device import game_names
from handful_tools.errors import UserError
from handful_tools.records import autoplay
from handful_tools.sim.badge import parse_keys
from handful_tools.sim.boards import BUTTONS
from support.properties import is_one_line, seeded, soup

every_game = pytest.mark.parametrize("game", game_names())


def tidy(text):
    """As a record's reader hands text on."""
    return " ".join(text.lower().split())


@every_game
def test_text_is_refused_or_is_a_move_that_reads_back_and_that_the_rules_can_judge(game):
    notation, players = optional.notation(game), loader.about(game).PLAYERS[0]
    record = autoplay.play(game, players, loader.about(game).PRESETS[0][1], 1, ["normal"] * players)
    moves = sorted({tidy(move.partition(" ")[2]) for move in record["moves"]})
    verbs = sorted({move.split()[0] for move in moves})
    details = soup(sorted({word for move in moves for word in move.split()[1:]}), 2)
    rules = autoplay.new_game(game, players, {})
    rules.start(1)

    @seeded(200)
    @given(st.sampled_from(verbs) | st.sampled_from(moves) | soup(verbs, 2), details)
    def check(start, rest):
        try:
            move = notation.read_move(tidy(f"{start} {rest}"))
        except ValueError as error:
            assert is_one_line(str(error)) and "invalid literal" not in str(error)
        else:
            assert move in range(8192)
            assert notation.read_move(tidy(notation.write_move(move))) == move
            assert isinstance(rules.refusal(rules.to_move(), move), str)

    check()


@every_game
@seeded(100)
@given(st.integers(-2, 300) | st.integers() | soup("23456789tjqkacdhs", 2).map(tidy))
def test_a_value_is_refused_or_is_a_card_that_is_written_as_it_was(game, value):
    notation = optional.notation(game)
    try:
        card = notation.read_card(value)
    except ValueError as error:
        assert is_one_line(str(error))
    else:
        assert card in range(256)
        assert str(notation.write_card(card)).lower() == str(value)


@seeded(60)
@given(
    st.lists(st.sampled_from(list(BUTTONS)) | st.integers(0, 9_999_999)),
    st.sampled_from([" ", ",", ", ", "\t", "\r\n"]),
    st.sampled_from([str, str.lower, str.title]),
)
def test_a_script_of_keys_reads_back(steps, between, case):
    assert parse_keys(case(between.join(map(str, steps)))) == steps


@seeded(150)
@given(soup([*BUTTONS, "100", "-5", "1e3"]))
def test_any_script_gives_keys_and_waits_or_one_line(script):
    try:
        steps = parse_keys(script)
    except UserError as error:
        assert is_one_line(str(error))
    else:
        assert all(step in BUTTONS or 0 <= step <= 9_999_999 for step in steps)
