"""Tells a badge that has lost its saves from one that never had any."""

from microcontroller import nvm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.saving import Store

_MARK = b"Handful"  # at the end of `nvm`, which outlasts anything that happens to the drive


def has_lost_saves(store: "Store") -> bool:
    """Whether the save file is blank, although this badge has had saves. It is True only once."""
    if store.off or nvm is None:
        return False
    had, has = bytes(nvm[-len(_MARK) :]) == _MARK, store.pages.stamp > 0
    if had != has:
        nvm[-len(_MARK) :] = _MARK if has else bytes(len(_MARK))
    return had and not has
