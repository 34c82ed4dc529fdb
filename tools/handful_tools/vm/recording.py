"""Play on CPython, noting the buttons and what each frame did, to be replayed on the VMs."""

import functools
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from handful.keys import NO_KEY
from handful_tools.sim import Badge
from handful_tools.sim.scene import Layer

# The stand-ins' busiest methods, whose cost over C's is measured and taken off a frame's time.
_COUNTED: dict[str, dict[str, tuple[str, ...]]] = {
    "displayio": {
        "TileGrid": ("__init__", "__setitem__", "__getitem__"),
        "Group": ("__init__", "append", "__len__"),
    },
    "vectorio": {"Rectangle": ("__init__",)},
}


# Bytes by which a stand-in outweighs its C original on 32 bits. The others weigh the same.
EXCESS = {"TileGrid of 1": 16, "Palette of 2": 32, "Bitmap of 864 bytes": 16}
_INLINE_TILES = 4  # so few that C keeps them inside the TileGrid


def _excess(layers: tuple[Layer, ...]) -> int:
    """For what is on the display. Objects out of sight stay counted at their full weight."""
    grids = [layer for layer in layers if layer.pixels]
    return (
        EXCESS["TileGrid of 1"] * sum(len(grid.tiles) <= _INLINE_TILES for grid in grids)
        + EXCESS["Palette of 2"] * len({grid.colours for grid in grids})
        + EXCESS["Bitmap of 864 bytes"] * len({id(grid.pixels) for grid in grids})
    )


class Step(NamedTuple):
    """One frame: all that happened between two sleeps."""

    scene: str  # what the player was asked to do
    was: str  # console.place before the frame
    place: str  # and after it
    key: int  # a button that went down just before, or NO_KEY
    slept_ms: int
    refreshes: int
    pixels: int
    excess: int  # bytes by which the stand-ins on the display outweigh C's objects
    syncs: int
    moved: bool
    thinker: str  # the level of a bot that worked in this frame
    new_decision: bool
    calls: tuple[tuple[str, int], ...]
    modules: tuple[str, ...]

    @property
    def subject(self) -> str:
        """The scene up to its comma: a game's name, or such as "menus"."""
        return self.scene.partition(",")[0]

    @property
    def drew(self) -> bool:
        """Whether it made anything new for the display."""
        return any(name.endswith("__init__") for name, _ in self.calls)


class Recording:
    """Switches a badge on. Whatever is then done with `badge` by its buttons is noted."""

    def __init__(self, seed: int = 1, files: Mapping[str, bytes] | None = None) -> None:
        self.seed = seed
        self.scene = "start"
        self.steps: list[Step] = []
        self.blocks = bytearray()  # a game's state after each move
        self.weighings: list[int] = []  # the only times at which to weigh the heap, if any
        self._known: dict[Any, Any] = {}  # most frames are alike, and share one Step
        self._calls: Counter[str] = Counter()
        self._now = self._events = self._syncs = 0
        self._moves = -1
        self._thinker = ""
        self._new_decision = False
        self._roster: Any = None
        self.badge = Badge(seed=seed, files=files, log_frames=True, on_sleep=self._note)

    def _note(self, badge: Badge) -> None:
        if not self.steps:
            self._count_calls(badge)
        session = badge.console.session
        moves = session.match.moves_made if session else -1
        if session and moves != self._moves:
            self.blocks += session.game.block
        if session and session.roster is not self._roster:
            self._watch_bots(session.roster)
        pressed = [key for _, key, down in badge.timeline[self._events :] if down]
        modules = tuple(badge.modules)
        step = Step(
            self.scene,
            self.steps[-1].place if self.steps else "",
            badge.console.place,
            pressed[0] if pressed else NO_KEY,
            badge.now - self._now,
            len(badge.frames),
            sum(frame.sent for frame in badge.frames),
            _excess(badge.frame.layers)
            if badge.frames or not self.steps
            else self.steps[-1].excess,
            self._syncs,
            moves != self._moves,
            self._thinker,
            self._new_decision,
            tuple(self._calls.items()),
            self._known.setdefault(modules, modules),
        )
        self.steps.append(self._known.setdefault(step, step))
        self._now, self._events, self._moves = badge.now, len(badge.timeline), moves
        self._syncs, self._thinker, self._new_decision = 0, "", False
        self._calls.clear()
        badge.frames.clear()

    def _count_calls(self, badge: Badge) -> None:
        def counted(name: str, method: Callable[..., Any]) -> Callable[..., Any]:
            def call(*arguments: Any, **keywords: Any) -> Any:
                self._calls[name] += 1
                return method(*arguments, **keywords)

            return call

        for module, classes in _COUNTED.items():
            for class_name, methods in classes.items():
                kind = getattr(badge.load(module), class_name)
                for name in methods:
                    setattr(kind, name, counted(f"{class_name}.{name}", getattr(kind, name)))
        sync = badge.drive.sync

        def counted_sync() -> None:
            self._syncs += 1
            sync()

        badge.drive.sync = counted_sync

    def _watch_bots(self, roster: Any) -> None:
        brief = roster.brief

        def think(level: str, bot: Any) -> Iterator[None]:
            for _ in type(bot).think(bot):
                self._thinker = level
                yield
            self._thinker = level

        def watched_brief(level: str, *arguments: Any) -> Any:
            self._thinker, self._new_decision = level, True
            bot = brief(level, *arguments)
            bot.think = functools.partial(think, level, bot)
            return bot

        roster.brief = watched_brief
        self._roster = roster
