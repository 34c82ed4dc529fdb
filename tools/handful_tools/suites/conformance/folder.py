"""What a game's folder tells the menus, the help pages and the guided first game."""

import json
import re

from handful.options import resolve
from handful.shell import optional
from handful_tools.records import autoplay
from handful_tools.records.checking import check_move
from handful_tools.suites.positions import folder, part


def test_the_options_fit_the_menu(name):
    about = part(name, "about")
    assert 0 < len(about.TITLE) <= 13
    assert len(about.BLURB) <= 26
    assert about.USUAL_PLAYERS in about.PLAYERS
    assert len({option.key for option in about.OPTIONS}) == len(about.OPTIONS)
    for option in about.OPTIONS:
        assert 0 < len(option.label) <= 17
        assert option.default is None or option.allows(option.default)


def test_presets_suit_every_table_and_the_shortest_is_first(name):
    about = part(name, "about")
    for players in about.PLAYERS:
        presets = about.presets(players)
        assert [name for name, _ in presets] == [name for name, _ in about.PRESETS]
        tables = [resolve(about, players, options) for _, options in presets]
        minutes = [about.minutes(players, options) for options in tables]
        assert 0 < minutes[0] == min(minutes)
        assert [resolve(about, players, options) for options in tables] == tables


def test_help_has_topics_that_fit(name):
    if not (folder(name) / "help.txt").exists():
        return  # it is optional
    lines = list(filter(None, (folder(name) / "help.txt").read_text("utf-8-sig").splitlines()))
    assert lines[0].startswith("# ") and not lines[-1].startswith("# ")
    headings = [line[2:] for line in lines if line.startswith("# ")]
    assert len(set(headings)) == len(headings) and max(map(len, headings)) <= 20


def test_a_lesson_is_legal_to_its_end_and_seat_1_wins(name):
    if not (folder(name) / "lesson.txt").exists():
        return  # it is optional
    first, *lines = (folder(name) / "lesson.txt").read_text("utf-8-sig").splitlines()
    table = json.loads(first)
    tops = []

    def stacked(cards):
        top = [optional.notation(name).read_card(card) for card in (tops.pop(0) if tops else ())]
        rest = list(cards)
        for at, card in enumerate(top):
            rest[rest.index(card, at)], rest[at] = rest[at], card
        return bytes(rest)

    game = autoplay.new_game(name, table["players"], table["options"], stacked)
    for number, line in enumerate([first, *lines], 1):
        if line.startswith("{") or number == 1:
            deal = json.loads(line)
            tops[:] = deal.get("tops", ())
            game.start(deal["seed"])
        elif line.startswith((">", "!")):
            assert 0 < len(line[2:]) <= 150, f"line {number}"
        elif line.startswith("@"):
            assert re.fullmatch(r"@ \d+(( \d+){4})?", line), f"line {number}"
        elif line.startswith("="):
            moves, reply = line[1:].split(":", 1)
            assert 0 < len(reply.strip()) <= 150, f"line {number}"
            for move in filter(str.strip, moves.split(",")):
                check_move(name, game.players, number, "1 " + move.strip())
        else:
            seat, move = check_move(name, game.players, number, line)
            assert game.apply(seat, move) == "", f"line {number}"
    assert 1 in autoplay.winning_seats(game)
