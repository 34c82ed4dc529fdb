"""Who won, and the offer of a rematch."""

from handful import theme
from handful.game import NOBODY
from handful.keys import A, B
from handful.modules import load, unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.console import Flow
    from handful.play.session import Session
    from handful.play.start import Plan

_FANFARE = b"\x34\x0c\x42\x0c\x4e\x0c\x69\x18\x4e\x0c\x69\x28"


def run(session: "Session") -> "Flow[Plan | None]":
    """Returns the plan for a rematch, or None."""
    console = session.console
    page = session.page
    lesson = not session.IS_REAL
    table = session.table
    winners = session.game.winners()
    names = [table.names[seat] for seat in range(len(table.names)) if winners >> seat & 1]

    session.show(NOBODY)
    page.clear()
    page.box(0, 0, 160, 21, theme.PLUM)
    page.headline(2, f"{names[0]} wins!" if len(names) == 1 else "Winners!", theme.GOLD)
    session.screen.draw_summary()
    page.box(0, 86, 160, 31, theme.PLUM)
    session.roster.keep(())
    # Make room for the statistics. `del` would not: MicroPython leaves the value in its slot.
    session.screen = None  # type: ignore[assignment]
    unload("games")
    profile = load("handful.profile").Profile(console)
    profile.count_wins()
    wins = profile.data["wins"].get(table.game, {}).get(names[0], 0)
    if len(names) > 2:
        page.paragraph(87, ", ".join(names))
    elif len(names) == 2:
        page.centred(80, 97, f"\x16 {names[0]} & {names[1]} \x16", theme.GOLD)
    elif lesson:
        page.centred(80, 97, "You are ready to play!")
    else:
        cheer = f"\x16 Win number {wins} \x16" if wins else "\x1b Good game \x1b"
        line = page.centred(80, 97, cheer, theme.GOLD)
        page.slide(line, 160, line.y)
    yield from session.unveil("result", 0)
    console.sound(_FANFARE)
    console.light(winners)

    console.pad.reset()
    ready = False
    while True:
        page.hint(b"wait..." if not ready else b"A menu" if lesson else b"A rematch  B menu")
        key = yield
        ready = ready or console.pad.calm
        if ready and (key == A or key == B):
            break
    about = load(f"games.{table.game}.about")
    if not lesson:
        table = profile.table(table.game) or table  # as it was before any bot took a seat over
        if hasattr(about, "carry_over"):
            table.options.update(about.carry_over(winners, len(table.names)))
            profile.remember(table)
    return ("deal", table) if key == A and not lesson else None
