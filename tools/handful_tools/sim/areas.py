"""How many pixels a refresh sends, by the rules of the firmware's shared-module/displayio.

The firmware lists the changed areas of each layer and sends every one, so where two overlap,
the pixels go twice. A new root group sends the screen exactly once.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from handful_tools.sim.scene import Layer

Area = tuple[int, int, int, int]


def size(area: Area) -> int:
    return max(0, area[2] - area[0]) * max(0, area[3] - area[1])


def union(a: Area, b: Area) -> Area:
    return (min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3]))


def overlap(a: Area, b: Area) -> Area:
    return (max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3]))


def _moved(old: Area, new: Area, is_grid: bool) -> list[Area]:
    """The areas for a layer that moved: one round both places if that wastes little, else two."""
    both = union(old, new)
    if is_grid:
        merge = size(both) <= 2 * size(new)
    else:
        waste = size(both) - size(old) - size(new) + size(overlap(old, new))
        merge = waste <= min(size(old), size(new))
    return [both] if merge else [old, new]


def _touched(tiles: set[int], layer: "Layer") -> Area:
    """One area round every tile that was set, even to the value it had."""
    if any(layer.flips):
        return layer.box
    width, height = (side * layer.scale for side in layer.tile_size)
    columns = [tile % layer.columns for tile in tiles]
    return (
        layer.x + min(columns) * width,
        layer.y + min(tiles) // layer.columns * height,
        layer.x + (max(columns) + 1) * width,
        layer.y + (max(tiles) // layer.columns + 1) * height,
    )


class Damage:
    """Finds the areas that must be sent, by comparing each refresh with the one before."""

    def __init__(self) -> None:
        self._before: dict[Any, tuple[tuple[Any, ...], Layer]] = {}
        self._now: dict[Any, tuple[tuple[Any, ...], Layer]] = {}
        self._groups: set[Any] = set()
        self._areas: list[Area] = []
        self._emptied: dict[Any, Area] = {}  # a group keeps one area round all that has left it

    def enter(self, group: Any) -> None:
        """Note a group that is part of the scene, hidden or not."""
        self._groups.add(group)

    def leave(self, group: Any, box: Area) -> None:
        """Note where a layer was when it left its group. A rectangle is sent even if hidden."""
        self._emptied[group] = union(self._emptied.get(group, box), box)

    def note(self, leaf: Any, parents: tuple[Any, ...], layer: "Layer") -> None:
        """Note a visible tile grid or rectangle."""
        self._now[leaf] = (parents, layer)
        old = self._before.pop(leaf)[1] if leaf in self._before else None
        is_grid = layer.pixels is not None
        if old is None:
            self._areas.append(layer.box)
        elif old[:4] != layer[:4]:
            self._areas += _moved(old.box, layer.box, is_grid)
        elif leaf._changed or old.colours != layer.colours or old.pixels is not layer.pixels:
            self._areas.append(layer.box)
        elif is_grid and leaf._touched:
            self._areas.append(_touched(leaf._touched, layer))
        if leaf._changed:
            leaf._changed = False
        if is_grid:
            leaf._touched.clear()

    def finish(self, screen: tuple[int, int]) -> tuple[Area, ...]:
        """List the areas of this refresh, and get ready for the next."""
        for leaf, (parents, layer) in self._before.items():
            if parents[-1] in self._groups and leaf._in_group:
                self._areas.append(layer.box)  # only hidden
            else:
                group = next((each for each in reversed(parents) if each in self._groups), None)
                self.leave(group, layer.box)
        areas = [overlap(area, (0, 0, *screen)) for area in (*self._areas, *self._emptied.values())]
        self._emptied = {}
        self._before, self._now, self._groups, self._areas = self._now, {}, set(), []
        return tuple(area for area in areas if size(area))
