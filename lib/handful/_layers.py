"""The layers behind a page: which are kept, which is moving, and what is sent to the display.

The firmware sends the area of each layer that has come, gone or changed, even where they overlap.
So a new page starts with the last one's layers as *spares*, and a drawing call takes the spare
that lies at its place. A page that has little of the last is sent whole, each pixel once.
"""

from displayio import Group, TileGrid
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from busdisplay import BusDisplay
    from displayio import Palette


_SLIDE_FRAMES = const(12)
_WHOLE = const(14_000)  # so many pixels, sent layer by layer, take as long as the whole page
_AWAY = const(512)  # far below any display


class Stage:
    """From the back: a backdrop, the parts that are kept, the `body`, and a notice."""

    def __init__(self, x: int, y: int) -> None:
        self.changed = False  # the display needs a refresh
        self.withheld = False  # the display keeps the last page for now
        self.has_garbage = False  # an old page waits to be collected
        self.unrelated = True  # the next page takes nothing from this one, and is sent whole
        self.sliding: Any = None
        self._group = Group()  # where drawing goes. Its last layers are the spares
        self._places: list[int] = []  # one for each spare
        self._stale: list[Any] = []  # spares that were not wanted, each after its group
        self._pixels = _WHOLE  # about how many the next refresh would send
        self._backdrop = Group()
        self._floor = Group()  # holds the kept parts while they show
        self._notice = Group()
        self._root = Group(x=x, y=y)
        for group in (self._backdrop, self._floor, self._group, self._notice):
            self._root.append(group)
        self._reused = False
        self._slide_x = self._slide_y = self._slide_frames = 0
        self.forget()

    @property
    def body(self) -> Group:
        """All that has been drawn, for a screen to add layers of its own making."""
        self._drop_spares()
        self.unrelated = True
        return self._group

    @body.setter
    def body(self, group: Group) -> None:
        self._drop_spares()
        self._group = group

    def mark(self) -> int:
        """How much has been drawn, for `erase_to`."""
        stale = [layer for group, layer in self._stale if group is self._group]
        return len(self._group) - len(self._places) - len(stale)

    def erase_to(self, layers: int) -> None:
        """Take off all that was drawn since `mark`, or the length of `body`, was this."""
        if self._stale:
            self._drop_spares()
        while self.unrelated and len(self._group) > layers:
            self._group.pop()
        self._make_spares(layers)
        self.changed = self.has_garbage = True

    def reuse(self, y: int, looks: "list[Any]", draw: "Callable[[Any], None]") -> None:
        """Show at y, under all else, parts that are kept from page to page because they are slow.

        Each part has a look: all that decides its pixels. `draw(look)` draws a part as if y were 0,
        and is called only for one whose look has changed.
        """
        for part in range(len(looks)):
            if part == len(self._looks):
                self._kept.append(Group())
                self._looks.append(None)
            if looks[part] != self._looks[part]:
                self._draw_in(self._kept[part], draw, looks[part])
                self._looks[part] = looks[part]
        if self._kept not in self._floor or self._kept.y != y:
            self._empty(self._floor)
            self._kept.y = y
            self._floor.append(self._kept)
            self._pixels = _WHOLE
        self._reused = True

    def forget(self) -> None:
        """Give back the memory of the last page, and of the kept parts once they have left."""
        self._drop_spares()
        if not self._reused:
            self._empty(self._floor)
        self._kept = Group()
        self._looks: list[object] = []

    def show(self, display: "BusDisplay") -> None:
        """Send what has changed to the display."""
        self._pass_over(len(self._places))
        if not self._reused:
            self._empty(self._floor)
        if self._pixels >= _WHOLE:
            self._drop_spares()
            self._send_whole(display)
        # A group sends one area round all that leave it, so the stale layers first hide, each
        # sending its own. A hidden rectangle would be sent again as it left, were it not away.
        for _, layer in self._stale:
            layer.hidden = True
            layer.y += _AWAY
        display.refresh()
        self._drop_spares()
        self.changed = False
        self._pixels = 0

    def hush(self) -> None:
        """Take the notice down."""
        while len(self._notice):
            self._notice.pop()
            self.changed = True

    def slide(self, row: "Any", from_x: int, from_y: int) -> None:
        """Start moving a layer from here to its place."""
        self.sliding = row
        self._slide_x, self._slide_y, self._slide_frames = row.x, row.y, _SLIDE_FRAMES
        row.x, row.y = from_x, from_y

    def animate(self, finish: bool = False) -> None:
        """Move the sliding row on by a frame, or all the way."""
        row = self.sliding
        if row is not None and not self.withheld:
            self._slide_frames = frames = 0 if finish else self._slide_frames - 1
            row.x = self._slide_x + (row.x - self._slide_x) * frames // (frames + 3)
            row.y = self._slide_y + (row.y - self._slide_y) * frames // (frames + 3)
            self.changed = True
            if not frames:
                self.sliding = None

    # For the drawing calls.

    def _begin(self) -> None:
        self.hush()
        if self._group is not self._root[-2]:  # a screen has left its own in place of `body`
            self.body = self._root[-2]  # type: ignore[assignment]
        self.erase_to(0)
        if self.unrelated:
            self._pixels = _WHOLE
        self.sliding = None
        self.withheld = self.unrelated = self._reused = False

    def _spare(self, x: int, y: int) -> "Any":
        """The next spare at this place, or None."""
        place = y * _AWAY + x
        if place in self._places:
            return self._group[self._places.index(place) - len(self._places)]

    def _keep(self, spare: "Any", colours: "Palette") -> None:
        """Make a spare the next layer of the page. Setting even the same value would send it."""
        if spare.hidden or spare.pixel_shader is not colours:
            spare.hidden = False
            spare.pixel_shader = colours
            self._pixels += _area(spare)
        while self._group[-len(self._places)] is not spare:
            self._pass_over(1)
        self._places.pop(0)

    def _add(self, layer: "Any", pixels: int) -> None:
        self._group.insert(len(self._group) - len(self._places), layer)
        self._pixels += pixels

    def _draw_in(self, group: "Any", draw: "Callable[[Any], object]", look: "Any") -> None:
        """Draw another group afresh."""
        outer, places = self._group, self._places
        self._group = group
        try:
            self._make_spares(0)
            draw(look)
            self._pass_over(len(self._places))
        finally:
            self._group, self._places = outer, places

    def _make_spares(self, first: int) -> None:
        self._places = [layer.y * _AWAY + layer.x for layer in self._group][first:]

    def _pass_over(self, spares: int) -> None:
        for _ in range(spares):
            layer: Any = self._group[-len(self._places)]
            self._places.pop(0)
            self._stale.append((self._group, layer))
            self._pixels += _area(layer)

    def _drop_spares(self) -> None:
        while self._places:
            self._places.pop()
            self._group.pop()
            self._pixels = _WHOLE
        while self._stale:
            group, layer = self._stale.pop()
            group.remove(layer)
            self._pixels = _WHOLE

    def _empty(self, group: Group) -> None:
        """Pop each layer, for the collector is conservative: one stale pointer could keep all."""
        while len(group):
            group.pop()
            self._pixels = _WHOLE

    def _send_whole(self, display: "BusDisplay") -> None:
        raise NotImplementedError


def _area(layer: "Any") -> int:
    if isinstance(layer, Group):
        return _WHOLE // 4  # a guess, which suits a headline
    cell = layer.tile_width * layer.tile_height if isinstance(layer, TileGrid) else 1
    pixels: int = layer.width * layer.height * cell
    return pixels
