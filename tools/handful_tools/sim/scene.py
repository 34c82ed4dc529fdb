"""What a refresh puts on the display: layers that can be compared, read, and painted later."""

from dataclasses import dataclass
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from handful import font
from handful_tools.sim.areas import Area, Damage, size

_LETTER = (6, 9)  # a tile of this size is a letter
_CHARACTERS = bytes(range(128)).decode() + font.LETTERS


def letters(tiles: bytes) -> str:
    """The text that these tiles of the font show: the reverse of `handful.font.encode`."""
    return "".join(_CHARACTERS[tile] for tile in tiles)


class Pixels(NamedTuple):
    """A bitmap's content: padded rows, with the leftmost pixel in the highest bits."""

    width: int
    height: int
    bits: int
    data: bytes


class Layer(NamedTuple):
    """A tile grid, or with no `pixels` a rectangle. Places and sizes are the display's."""

    x: int
    y: int
    width: int
    height: int
    scale: int
    colours: tuple[int | None, ...]  # 0xRRGGBB, or None for clear; a rectangle has one
    pixels: Pixels | None = None
    tiles: bytes = b""
    columns: int = 0
    tile_size: tuple[int, int] = (0, 0)
    flips: tuple[bool, bool, bool] = (False, False, False)  # x, y, and transposed

    @property
    def box(self) -> Area:
        """Left, top, right and bottom; the last two are just outside."""
        return (self.x, self.y, self.x + self.width, self.y + self.height)

    @property
    def text(self) -> str | None:
        """The letters, if this is drawn from the font."""
        if self.tile_size != _LETTER:
            return None
        text, columns = letters(self.tiles), self.columns
        return "\n".join(text[at : at + columns] for at in range(0, len(text), columns))

    @property
    def colour(self) -> int | None:
        """A rectangle's colour, or the ink of text."""
        return self.colours[-1]


@dataclass(frozen=True)
class Frame:
    """One refresh. Two frames with equal layers look the same."""

    at: int  # milliseconds since power-on
    size: tuple[int, int]
    layers: tuple[Layer, ...]  # the visible ones, from the back
    areas: tuple[Area, ...]  # what the firmware would send to the display

    @property
    def sent(self) -> int:
        """How many pixels that is."""
        return sum(map(size, self.areas))

    def texts(self) -> list[str]:
        """Each run of text in reading order, even if something covers it."""
        runs = [(run.y, run.x, run.text or "") for run in self.text_layers()]
        lines = (line.strip(" ") for *_, text in sorted(runs) for line in text.split("\n"))
        return [line for line in lines if line]

    def text_layers(self) -> list[Layer]:
        """The layers of text from the back, with a Label's single letters joined into one."""
        runs: list[Layer] = []
        spelling = False
        for layer in self.layers:
            is_letter = layer.text is not None and len(layer.tiles) == 1
            if is_letter and spelling and _follows(runs[-1], layer):
                run = runs[-1]
                runs[-1] = run._replace(
                    width=run.width + layer.width,
                    tiles=run.tiles + layer.tiles,
                    columns=run.columns + 1,
                )
            elif layer.text is not None:
                runs.append(layer)
            spelling = is_letter
        return runs

    def image(self) -> Any:
        """The pixels, as a PIL image."""
        from handful_tools.sim.raster import image  # slow to import, and most tests never paint

        return image(self)


def _follows(run: Layer, letter: Layer) -> bool:
    return (run.x + run.width, run.y, run.colours) == (letter.x, letter.y, letter.colours)


class Camera:
    """Copies what one display shows into a Frame, at each refresh."""

    def __init__(self) -> None:
        self._copies: WeakKeyDictionary[Any, tuple[int, Any]] = WeakKeyDictionary()
        self._damage = Damage()

    def capture(self, display: Any, now: int) -> Frame:
        screen = (display.width, display.height)
        layers: list[Layer] = []
        if display.root_group is not None:
            self._walk(display.root_group, (), 0, 0, 1, layers)
        areas = self._damage.finish(screen)
        if display._changed:
            areas, display._changed = ((0, 0, *screen),), False
        return Frame(now, screen, tuple(layers), areas)

    def _walk(
        self, group: Any, parents: tuple[Any, ...], x: int, y: int, scale: int, layers: list[Layer]
    ) -> None:
        parents += (group,)
        self._damage.enter(group)
        if group.hidden:
            return
        x, y, scale = x + group.x * scale, y + group.y * scale, scale * group._zoom
        for gone in group._left:
            if hasattr(gone, "color_index"):
                box = self._layer(gone, x + gone.x * scale, y + gone.y * scale, scale).box
                self._damage.leave(group, box)
        group._left = ()
        for member in group._members:
            if hasattr(member, "_members"):
                self._walk(member, parents, x, y, scale, layers)
            elif not member.hidden:
                layer = self._layer(member, x + member.x * scale, y + member.y * scale, scale)
                layers.append(layer)
                self._damage.note(member, parents, layer)

    def _layer(self, leaf: Any, x: int, y: int, scale: int) -> Layer:
        colours = self._copy(leaf.pixel_shader, _colours)
        width, height = leaf.width * scale, leaf.height * scale
        if not hasattr(leaf, "_tiles"):
            colour = colours[leaf.color_index : leaf.color_index + 1] or (None,)
            return Layer(x, y, width, height, scale, colour)
        width, height = width * leaf.tile_width, height * leaf.tile_height
        if leaf.transpose_xy:
            width, height = height, width
        return Layer(
            *(x, y, width, height, scale, colours),
            self._copy(leaf.bitmap, _pixels),
            bytes(leaf._tiles),
            leaf.width,
            (leaf.tile_width, leaf.tile_height),
            (leaf.flip_x, leaf.flip_y, leaf.transpose_xy),
        )

    def _copy(self, source: Any, make: Any) -> Any:
        """A lasting copy of a palette or bitmap, shared until the next write to it."""
        writes, copy = self._copies.get(source, (-1, None))
        if writes != source._writes:
            copy = make(source)
            self._copies[source] = (source._writes, copy)
        return copy


def _colours(palette: Any) -> tuple[int | None, ...]:
    return tuple(None if palette.is_transparent(at) else palette[at] for at in range(len(palette)))


def _pixels(bitmap: Any) -> Pixels:
    return Pixels(bitmap.width, bitmap.height, bitmap.bits_per_value, bytes(bitmap._pixels))
