"""From a plan to a running session, and on to its result."""

import os

from handful.match import Match
from handful.modules import load, unload
from handful.play.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.console import Console, Flow

    # ("deal", a Table), ("continue", a game's name) or ("learn", a game's name).
    Plan = tuple[str, Any]


def run(console: "Console", plan: "Plan") -> "Flow[Plan | None]":
    """Play one game. Returns the plan for a rematch, or None for the menus."""
    verb, what = plan
    if verb == "learn":
        console.store.rest()
        session: Session = load("handful.play.lesson").Lesson(console, what)
    elif verb == "deal":
        match = Match(what)
        match.game.start(int.from_bytes(os.urandom(4), "little") >> 2)
        console.store.begin(match)
        session = Session(console, match)
    else:
        saved = console.store.resume(what)
        if not saved:
            yield from load("handful.menu").report_trouble(console)
            return None
        session = Session(console, saved)
        session.hidden = True
    unload("handful.options")
    console.session = session
    if not (yield from session.run()):
        return None
    rematch: Plan | None = yield from load("handful.play.result").run(session)
    return rematch
