"""Play on the simulator, noting the buttons and what each frame did, to be replayed elsewhere."""

from collections.abc import Mapping
from typing import NamedTuple

from handful.keys import NO_KEY
from handful_tools.sim import Badge
from handful_tools.sim.scene import Frame


class Step(NamedTuple):
    """One frame: all that happened between two sleeps."""

    scene: str  # what the player was asked to do
    was: str  # what `console.place` was before the frame
    place: str  # and after it
    key: int  # a button that went down just before, or NO_KEY
    slept_ms: int
    refreshes: int
    pixels: int
    in_game: bool
    started: bool  # code.py started in it

    @property
    def pressed(self) -> bool:
        return self.key != NO_KEY

    @property
    def subject(self) -> str:
        """The scene up to its comma: a game's name, or such as "menus"."""
        return self.scene.partition(",")[0]

    @property
    def where(self) -> str:
        return f"{self.scene}: {self.place}"


class Recording:
    """Switches a badge on. Whatever is then done with `badge` by its buttons is noted."""

    def __init__(
        self,
        seed: int = 1,
        files: Mapping[str, bytes] | None = None,
        keep_pictures: bool = False,
        compiled: bool = True,
    ) -> None:
        """The console shows slightly different frames if it is not `compiled`."""
        self.files = dict(files or {})  # on the drive at the start, beside those installed
        self.scene = "start"
        self.steps: list[Step] = []
        self.blocks = bytearray()  # a game's state after each move
        self.weighings: list[int] = []  # the only times at which to weigh the heap, if any
        self.pictures: dict[int, Frame] = {}  # by step, each that differs from the one before
        self._keep_pictures = keep_pictures
        self._shown: object = None
        self._known: dict[Step, Step] = {}  # most frames are alike, and share one Step
        self._now = self._events = self._starts = 0
        self._moves = -1
        self.badge = Badge(
            seed=seed, files=files, log_frames=True, on_sleep=self._note, compiled=compiled
        )

    def _note(self, badge: Badge) -> None:
        if not self.steps:
            del badge.frames[: badge.starts[0].frames]  # boot.py's
        session = badge.console.session
        moves = session.match.moves_made if session else -1
        if session and moves != self._moves:
            self.blocks += session.game.block
        page = getattr(badge.console, "page", None)  # a test's own console may have none
        # A move is acknowledged with a thin line before it is saved. That is no finished screen.
        shown = bool(badge.frames) and not (page and len(page._notice) == 1)
        if self._keep_pictures and shown and badge.frame.layers != self._shown:
            self.pictures[len(self.steps)] = badge.frame
            self._shown = badge.frame.layers
        pressed = [key for _, key, down in badge.timeline[self._events :] if down]
        step = Step(
            self.scene,
            self.steps[-1].place if self.steps else "",
            badge.console.place,
            pressed[0] if pressed else NO_KEY,
            badge.now - self._now,
            len(badge.frames),
            sum(frame.sent for frame in badge.frames),
            session is not None,
            len(badge.starts) > self._starts,
        )
        self._starts = len(badge.starts)
        self.steps.append(self._known.setdefault(step, step))
        self._now, self._events, self._moves = badge.now, len(badge.timeline), moves
        badge.frames.clear()
