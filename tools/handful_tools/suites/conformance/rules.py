"""What the console, the saves and the records rely on in any game's rules."""

import textwrap

from handful.game import NO_MOVE, NOBODY
from handful_tools.inspection import inspector
from handful_tools.suites.positions import legal, news, played, seen, snapshot

EVERY_MOVE = range(8192)


def test_the_state_is_512_bytes_at_most(name, players):
    for each in played(name, players):
        for game, _ in each.positions(1):
            owners_deck = game.fingerprint != type(game).fingerprint
            assert len(game.block) <= (768 if owners_deck else 512)


def test_games_end_with_winners_and_not_before(name, players):
    for each in played(name, players):
        for game, made in each.positions():
            if made < len(each.moves):
                assert game.to_move() in range(players) and not game.winners()
                assert legal(game, game.to_move())
        assert game.to_move() == NOBODY, each.options
        assert 0 < game.winners() < 1 << players
        assert not any(legal(game, seat) for seat in range(players))


def test_cards_are_conserved(name, players):
    census = inspector(name).census
    for each in played(name, players):
        cards = census(each.start())
        assert cards and cards == sorted(cards)
        for game, made in each.positions(200):
            assert census(game) == cards, (each.options, made)


def test_listed_moves_are_exactly_the_accepted_ones(name, players):
    """Tries, for every seat, each move that was made in any of these games."""
    known = {move for each in played(name, players) for _, move in each.moves}
    for each in played(name, players):
        for game, _ in each.positions(20):
            for seat in range(players):
                check_moves(each, game, seat, known)


def test_no_other_number_is_a_move(name, players):
    each = played(name, players)[0]
    for game, _ in each.positions(1):
        check_moves(each, game, max(game.to_move(), 0), EVERY_MOVE)


def check_moves(table, game, seat, candidates):
    before = snapshot(game)
    listed = legal(game, seat)
    assert len(set(listed)) == len(listed)
    twin = table.copy(game)
    for move in listed:
        assert move in EVERY_MOVE
        twin.block[:] = game.block
        assert twin.apply(seat, move) == "", hex(move)
    reasons = set()
    for move in set(candidates) - set(listed):
        reasons.add(game.apply(seat, move))
        assert "" not in reasons, f"seat {seat} may make {move:#x}, which is not listed"
    assert snapshot(game) == before, "listing or refusing a move changed the game"
    for reason in reasons:
        assert len(textwrap.wrap(reason, 26, break_on_hyphens=False)) <= 2


def test_a_formality_is_the_only_move(name, players):
    for each in played(name, players):
        for game, made in each.positions():
            if made < len(each.moves) and game.formality() != NO_MOVE:
                assert legal(game, game.to_move()) == [game.formality()]


def test_a_copied_block_plays_on_alike(name, players):
    for each in played(name, players):
        for game, _ in each.positions(20):
            twin = each.start()  # a game with another past, so that stray attributes show
            twin.block[:] = game.block
            twin.events.count = game.events.count
            for seat in range(players):
                assert legal(twin, seat) == legal(game, seat)
                assert seen(twin, seat) == seen(game, seat)
            assert twin.winners() == game.winners()
        end = game
        for game, made in each.positions(2):
            twin = each.start()
            twin.block[:] = game.block
            twin.events.count = since = game.events.count
            for seat, move in each.moves[made:]:
                assert twin.apply(seat, move) == ""
            assert twin.block == end.block
            assert news(twin, NOBODY, since) == news(end, NOBODY, since)


def test_a_used_game_starts_like_a_new_one(name, players):
    for each in played(name, players):
        *_, (game, _) = each.positions(1)
        game.start(each.seed)
        assert game.block == each.start().block
        assert news(game, NOBODY) == news(each.start(), NOBODY)
        assert game.seed() == each.seed
