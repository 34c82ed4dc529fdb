"""A badge at a game of Flinch with a stacked deck."""

from collections import Counter

from games.flinch import notation
from support.badges import LONG_NAMES, seated

CARD, CHIP, MARK = (20, 22), (16, 9), (24, 27)


def stacked(levels, top_cards, options=(), moves=(), open_hands=False):
    """A robot at a table whose deck starts with these cards, after some moves."""
    options = {"pile": 3, **dict(options)}
    robot = seated("flinch", levels, options, LONG_NAMES[: len(levels)])
    robot.badge.press("START")
    session = robot.session
    session.table.open_hands = open_hands
    game = session.game

    def shuffle(start, stop):
        rest = Counter(game.block[start:stop]) - Counter(top_cards)
        game.block[start:stop] = bytes(top_cards + sorted(rest.elements(), reverse=True))

    game.shuffle = shuffle
    game.start(0)
    del game.shuffle
    session.match.moves_made = 0
    for at in range(len(session.match.seen)):
        session.match.seen[at] = 0
    session.stage = robot.badge.load("handful.play.session").TO_OFFER
    for move in moves:
        assert not session.make(int(move[0]) - 1, notation.read_move(move[2:].lower()))
    robot.badge.press("START")
    return robot


def cards(robot, y):
    """The card numbers drawn at a height, from the left."""
    rows = sorted((r for r in robot.badge.layers() if r.y == y), key=lambda r: r.x)
    return [tile for row in rows if row.tile_size in (CARD, CHIP) for tile in row.tiles]


def evidence(robot):
    """Each row of the turn on show, as in "park 8 2 1": the move, flinch card and middle."""
    rows = []
    for run in robot.badge.frame.text_layers():
        if run.text.strip() in ("play", "park", "pass"):
            words = [
                each.text.strip() for each in robot.badge.frame.text_layers() if each.y == run.y
            ]
            rows.append(
                " ".join([words[0], *map(str, filter(None, cards(robot, run.y))), *words[1:]])
            )
    return rows
