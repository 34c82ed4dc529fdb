"""From a plan to a running session, and on to its result."""

import os

from handful.modules import borrowed
from handful.play import LEARN
from handful.play.match import Match
from handful.shell import loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.game import Options
    from handful.play import Plan
    from handful.play.session import Session
    from handful.saving.table import Table
    from handful.shell.console import Console, Flow


def run(console: "Console", plan: "Plan") -> "Flow[Plan | None]":
    """Play one game. Returns the plan for a rematch, or None for the menus."""
    with borrowed():  # counting the win needs the room of the game
        celebration = yield from _play(console, plan)
    if not console.route.roomy:
        console.session = None
    return (yield from celebration) if celebration else None


def _play(console: "Console", plan: "Plan") -> "Flow[Flow[Plan | None] | None]":
    """Returns what follows the end of the game, or None if the players leave."""
    session = console.session = _seat(console, plan)
    if not session or not (yield from session.run()):
        return None
    session._make_room()
    from handful.play import result

    return result.begin(session)


def _seat(console: "Console", plan: "Plan") -> "Session | None":
    """None if the saved game cannot go on. The menus then say why."""
    loader.rules(plan.game)  # first, while there is most room to load it, and outside any loan
    if plan.verb == LEARN:
        from handful.play.lesson import Lesson

        return Lesson(console, plan.game)
    match = _deal(plan.table, plan.options) if plan.table else console.store.resume(plan.game)
    if not match:
        return None
    from handful.play.session import Session

    kind = Session
    if loader.screen(plan.game).CALL_NAME:
        from handful.play.calls import Calling as kind
    session = kind(console, match)
    console.after_frame.append(console.sound.start)
    if plan.table:
        console.after_frame.append(lambda: _save_deal(console, session.match))
    else:
        session.hide()
    return session


def _deal(table: "Table", options: "Options | None") -> Match:
    match = Match(table, options)
    match.game.start(int.from_bytes(os.urandom(4), "little") >> 2)
    return match


def _save_deal(console: "Console", match: Match) -> None:
    with borrowed():
        from handful.saving.profile import Profile  # first: reading the file scatters the heap

        with console.store.catalogued():
            Profile(console).remember(match.table)
            console.store.begin(match)
