"""The app's icon: three cards, fanned on the felt."""

import io

from PIL import Image, ImageDraw

from handful import theme

_SIDE = 1024  # drawn large and then reduced, which smooths the edges
_CARD = (372, 268, 652, 688)  # within the middle 80%, for a phone may cut the icon to a circle
_PIVOT = (512, 880)
_DIAMOND = ((512, 380), (582, 478), (512, 576), (442, 478))


def png(size: int) -> bytes:
    """The icon as a square of this many pixels a side."""
    felt, paper, gold, red = (
        f"#{theme.RGB[colour]:06x}" for colour in (theme.FELT, theme.PAPER, theme.GOLD, theme.RED)
    )
    icon = Image.new("RGBA", (_SIDE, _SIDE), felt)
    for angle, face in ((20, paper), (-20, paper), (0, gold)):
        card = Image.new("RGBA", icon.size)
        ImageDraw.Draw(card).rounded_rectangle(_CARD, 40, face, felt, 12)
        icon.alpha_composite(card.rotate(angle, Image.Resampling.BICUBIC, center=_PIVOT))
    ImageDraw.Draw(icon).polygon(_DIAMOND, red)
    file = io.BytesIO()
    icon.convert("RGB").resize((size, size), Image.Resampling.LANCZOS).save(file, "PNG")
    return file.getvalue()
