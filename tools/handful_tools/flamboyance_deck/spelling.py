"""The names in a deck: which ones the badge can show, and which count as the same."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

# Letters that Unicode does not take apart. Saved games depend on `fold` through the fingerprint,
# so an entry can be added but never changed.
_PLAIN = str.maketrans(
    {"ß": "ss", "æ": "ae", "œ": "oe", "þ": "th"} | dict(zip("øłđðıħŧŋ", "olddihtn"))
)
_PUNCTUATION = str.maketrans("‘’`ʼ‐‑–—", "''''----", "\u0307")  # and the dot of a lowered İ
_QUOTED = 30  # letters of a cell that a message repeats


def tidy(text: str) -> str:
    """In lower case, with plain apostrophes and hyphens. Accents stay."""
    return unicodedata.normalize("NFKC", text).lower().translate(_PUNCTUATION)


def fold(text: str) -> str:
    """Tidy and without accents. Two names that fold alike are the same name."""
    parts = unicodedata.normalize("NFD", tidy(text).translate(_PLAIN))
    return "".join(part for part in parts if not unicodedata.combining(part))


def squeeze(text: str) -> str:
    """What is left of a name when its case, accents, spaces and marks are ignored."""
    return re.sub(r"[\W_]", "", fold(text))


def fault(name: str, longest: int) -> str:
    """Why the badge cannot show a name, or ""."""
    if not fold(name):
        return "is empty"
    if odd := [letter for letter in name if re.search("[^a-z0-9 '-]", fold(letter))]:
        return f"{quote(name)} has {odd[0]!r}: use Latin letters, digits, spaces, ' and -"
    if not name[0].isalpha():
        return f"{quote(name)} must start with a letter"
    if len(name) > longest:
        return f"{quote(name)} has {len(name)} letters; {longest} fit"
    return ""


def quote(cell: str) -> str:
    """A cell as a message repeats it."""
    return repr(cell if len(cell) <= _QUOTED else cell[:_QUOTED] + "...")


def guess(typed: str, known: Iterable[str]) -> str:
    """The end of a message that offers the nearest known word, or ""."""
    near = difflib.get_close_matches(typed[:_QUOTED], list(known), 1)
    return f"; did you mean {near[0]!r}?" if near else ""
