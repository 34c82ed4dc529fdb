"""The hard bot's search, on the real VM with the heap locked."""

SEARCH = """
import micropython, sys
sys.path += ["lib"]
from games.cinch import about, rules
from handful.play.roster import Roster
from handful.options import resolve

slices = 0
for players in about.PLAYERS:
    options = dict(dict(about.PRESETS)["Pitch"] if players % 2 else {}, target=7)
    game = rules.Rules(players, resolve(about, players, options))
    game.start(players)
    roster = Roster("cinch", game)
    while game.to_move() >= 0:
        bot = roster.brief("hard", game.to_move(), 0, 0)
        thinking = bot.think()
        if bot.view.phase == rules.PLAY and bot.count > 1:
            next(thinking)  # the first two slices set the search up
            next(thinking)
            micropython.heap_lock()
            for _ in thinking:
                slices += 1
            micropython.heap_unlock()
        else:
            list(thinking)
        game.perform(game.to_move(), bot.move)
print(slices)
"""


def test_the_search_allocates_nothing_once_it_is_set_up(micropython):
    assert int(micropython(SEARCH)) > 1000
