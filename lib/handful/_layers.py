"""Manages the displayio layers behind a `Page`, so that little has to be sent to the display.

The firmware sends the area of each layer that was added, removed or changed, even where those areas
overlap. So a new page starts with the last page's layers as *spares*, and a drawing call reuses the
spare at its position. Spares that nothing reused are *stale*, and are removed at the next refresh.
A page that shares little with the last one is sent whole instead, each pixel once.
"""

from displayio import Group, TileGrid
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from busdisplay import BusDisplay
    from displayio import Palette


_WIDTH = const(160)
_HEIGHT = const(128)
_SLIDE_FRAMES = const(12)
_WHOLE = const(14_000)  # this many pixels, sent layer by layer, take as long as the whole page
_AWAY = const(512)  # further than any display is wide or high


class Stage:
    """Three groups of layers. From the back, they are the backdrop, the `body` and a notice."""

    def __init__(self, x: int, y: int) -> None:
        self.changed = False  # the display needs a refresh
        self.withheld = False  # the display is not to be refreshed until the next page
        self.has_garbage = False  # layers were dropped, so a collection is worth its time
        self.unrelated = True  # the next page reuses no layer of this one, and is sent whole
        self.sliding: Any = None  # the layer that `slide` is moving
        self._group = Group()  # where drawing goes. Its last layers are the spares
        self._places: list[int] = []  # the position of each spare, as y * _AWAY + x
        self._stale: list[Any] = []  # pairs of a group and a stale layer in it
        self._pixels = _WHOLE  # about how many the next refresh would send
        self._backdrop = Group()
        self._notice = Group()
        self._root = Group(x=x, y=y)
        for group in (self._backdrop, self._group, self._notice):
            self._root.append(group)
        self._slide_x = self._slide_y = self._slide_frames = 0

    @property
    def body(self) -> Group:
        """The group of all that has been drawn, to which a screen can add layers of its own."""
        self._drop_spares()
        self.unrelated = True
        return self._group

    def mark(self) -> int:
        """How many layers have been drawn. `erase_to` goes back to such a mark."""
        stale = [layer for group, layer in self._stale if group is self._group]
        return len(self._group) - len(self._places) - len(stale)

    def erase_to(self, layers: int) -> None:
        """Remove all that was drawn since `mark` returned this number."""
        if self._stale:
            self._drop_spares()
        while self.unrelated and len(self._group) > layers:
            self._group.pop()
        self._make_spares(layers)
        self.changed = self.has_garbage = True

    def forget(self) -> None:
        """Free the last page's layers now, instead of keeping them for reuse."""
        self._drop_spares()

    def show(self, display: "BusDisplay") -> None:
        """Send what has changed to the display."""
        self._pass_over(len(self._places))
        if self._pixels >= _WHOLE:
            self._drop_spares()
            self._send_whole(display)
        # For all the layers removed from a group, the firmware sends one area that surrounds them.
        # Hiding them first sends only their own areas. A hidden rectangle would still be sent when
        # it is removed, so each is also moved off the display.
        for _, layer in self._stale:
            layer.hidden = True
            layer.y += _AWAY
        display.refresh()
        self._drop_spares()
        self.changed = False
        self._pixels = 0

    def has_notice(self) -> bool:
        """Whether a notice is showing."""
        return len(self._notice) > 0

    def hush(self) -> None:
        """Take the notice down."""
        while len(self._notice):
            self._notice.pop()
            self.changed = True

    def slide(self, row: "Any", from_x: int, from_y: int) -> None:
        """Move a layer from here to the place where it was drawn, over the next few frames."""
        if isinstance(row, TileGrid):  # it must not cross the border that a larger display has
            from_x = max(0, min(from_x, _WIDTH - row.width * row.tile_width))
            from_y = max(0, min(from_y, _HEIGHT - row.height * row.tile_height))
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
        self.erase_to(0)
        if self.unrelated:
            self._pixels = _WHOLE
        self.sliding = None
        self.withheld = self.unrelated = False

    def _spare(self, x: int, y: int) -> "Any":
        """The next spare at this place, or None."""
        place = y * _AWAY + x
        if place in self._places:
            return self._group[self._places.index(place) - len(self._places)]

    def _keep(self, spare: "Any", colours: "Palette") -> None:
        """Make a spare the next layer of the page."""
        # Setting an attribute has the layer sent again, even if the value is the same.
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

    def _draw_in(self, group: "Any", draw: "Callable[[], object]") -> None:
        """Call `draw`, with its layers going to this group instead of the body."""
        outer, places = self._group, self._places
        self._group = group
        try:
            self._make_spares(0)
            draw()
            self._pass_over(len(self._places))
        finally:
            self._group, self._places = outer, places

    def _make_spares(self, first: int) -> None:
        self._places = [layer.y * _AWAY + layer.x for layer in self._group][first:]

    def _pass_over(self, spares: int) -> None:
        """Mark this many of the next spares as stale."""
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

    def _send_whole(self, display: "BusDisplay") -> None:
        raise NotImplementedError


def _area(layer: "Any") -> int:
    if isinstance(layer, Group):
        return _WHOLE // 4  # a guess, which suits a headline
    cell = layer.tile_width * layer.tile_height if isinstance(layer, TileGrid) else 1
    pixels: int = layer.width * layer.height * cell
    return pixels
