"""A player is told of every card that has left their hand, unless they played it or gave it.

The books here are kept from where the cards really are, and from the moves as records write them.
"""

import itertools
from collections import Counter

import pytest

from games.flamboyance import codes, notation
from games.flamboyance.about import PRESETS
from games.flamboyance.desktop import inspection
from games.flamboyance.view import mark_of
from handful.play.roster import Roster
from handful_tools.records import autoplay


@pytest.mark.parametrize("preset", dict(PRESETS))
def test_every_lost_card_is_marked_at_its_holders_next_action(preset):
    met = Counter()
    for players, seed in itertools.product(range(2, 6), range(5)):
        game = autoplay.new_game("flamboyance", players, dict(PRESETS)[preset])
        game.start(seed)
        view = game.new_view()
        held = [set(hand) for hand in inspection.state(game)["hands"]]  # since the last action
        kept = [None] * players  # at the last action
        moves = autoplay.bot_moves(game, Roster("flamboyance", game), ["easy"] * players)
        acting, gift = game.to_move(), None
        hands = inspection.state(game)["hands"]
        for seat, move in itertools.islice(moves, 300):
            if seat == acting:
                held[seat], kept[seat] = set(hands[seat]), set(hands[seat])
            verb, *words = notation.write_move(move).split()
            if verb in ("use", "lay", "discard", "avoid"):
                held[seat].discard(int(words[0]))
            if verb == "give":
                gift = seat, int(words[0])
            hands = inspection.state(game)["hands"]
            if gift and not game.card:  # it has been given, or avoided
                held[gift[0]].discard(gift[1])
                gift = None
            for each, hand in enumerate(hands):
                held[each] |= set(hand) - laid_so_far(game)
            acting = game.to_move()
            if game.winners() or game.refusal(acting, notation.read_move("end")):
                acting = None
                continue
            game.look(acting, view)
            lost = held[acting] - set(hands[acting])
            cards = range(len(view.colours))
            assert {card for card in cards if mark_of(view.marks, card) == codes.GONE} == lost
            if kept[acting] is None:
                met["before the first turn"] += len(lost)
            else:
                met["gained and lost"] += len(lost - kept[acting])
    assert met["before the first turn"] and met["gained and lost"]


def laid_so_far(game):
    """The first cards of a set stay in the hand until its third is named."""
    view = game.new_view()
    game.look(game.to_move(), view)
    return set(view.picks)
