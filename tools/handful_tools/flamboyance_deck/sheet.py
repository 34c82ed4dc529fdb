"""Every card of a deck in one picture, drawn by the badge's own code on the simulated badge."""

from collections.abc import Iterator

from PIL import Image

from handful_tools.flamboyance_deck import build
from handful_tools.flamboyance_deck.model import Deck
from handful_tools.sim import Badge

_JOKERS = "table"  # a joker's face depends on the rule, and this is the one that a table makes up
_TOP = 11  # under the title bar
_CELL = (160, 73)
_ACROSS = 6
_GAP = 4
_SCALE = 2


def draw(deck: Deck) -> Image.Image:
    """The cards in number order, each under its number and its row in the table."""
    width, height = (side + _GAP for side in _CELL)
    down = -(-len(deck.cards) // _ACROSS)
    sheet = Image.new("RGB", (_ACROSS * width + _GAP, down * height + _GAP), "grey")
    for place, badge in enumerate(showing(deck)):
        row, column = divmod(place, _ACROSS)
        sheet.paste(
            badge.image().crop((0, 0, *_CELL)), (_GAP + column * width, _GAP + row * height)
        )
    return sheet.resize((sheet.width * _SCALE, sheet.height * _SCALE), Image.Resampling.NEAREST)


def showing(deck: Deck) -> Iterator[Badge]:
    """A badge with this deck on its drive, once for each card while it shows that card."""
    badge = Badge(code="", files=build.files(deck))
    about = badge.load("games.flamboyance.about")
    options = badge.load("handful.options").resolve(
        about, 2, {"deck": deck.name, "jokers": _JOKERS}
    )
    view = badge.load("games.flamboyance.rules").Rules(2, options).new_view()
    page = badge.load("handful.page").Page(badge.display.width, badge.display.height)
    painter = badge.load("games.flamboyance.drawing").Painter(page, view, [""])
    face = badge.load("games.flamboyance.faces").Faces(painter)
    for card in deck.cards:
        page.clear()
        page.title(f"Card {card.number}", f"row {card.row}")
        face.draw(card.number, _TOP)
        page.show(badge.display)
        yield badge
