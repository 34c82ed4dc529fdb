"""How records write cards and moves: helpers for a game's notation.py, and its default."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_RANKS = "23456789TJQKA"
SUIT_LETTERS = "CDSH"


def write_card(card: int) -> str:
    """A card of the standard deck, such as "TH"."""
    return _RANKS[(card & 15) - 2] + SUIT_LETTERS[card >> 4]


def read_card(value: "Any") -> int:
    """A card of the standard deck. Raises ValueError if there is no such card."""
    text = str(value).strip().upper()
    if len(text) != 2 or text[0] not in _RANKS or text[1] not in SUIT_LETTERS:
        raise ValueError(
            f"unknown card {value!r}; write 2 to 9, T, J, Q, K or A, then C, D, H or S"
        )
    return SUIT_LETTERS.index(text[1]) << 4 | _RANKS.index(text[0]) + 2


def read_number(text: str, what: str, highest: int, lowest: int = 1) -> int:
    """A number in plain digits. Raises ValueError, naming `what` it is, if it is out of range."""
    digits = 0 < len(text) < 6 and all("0" <= letter <= "9" for letter in text)
    if digits and text == str(int(text)) and lowest <= int(text) <= highest:
        return int(text)
    raise ValueError(f"unknown {what} {text!r}; they run from {lowest} to {highest}")


class Notation:
    """What a game gets for each function that its notation.py lacks, or if it has none.

    A CardGame's moves read "play TH" or a word of its OTHER_MOVES, followed by "at 2" if they have
    a target. Any other game's are numbers.
    """

    def __init__(self, rules: "Any", own: "Any" = None) -> None:
        self._words: dict[int, str] | None = getattr(rules, "OTHER_MOVES", None)
        self._deck = [] if self._words is None else list(rules.DECK)
        self._targeted = list(getattr(rules, "TARGETED", ()))
        self._standard = all(card < 64 and 2 <= card & 15 <= 14 for card in self._deck or [0])
        for name in ("write_card", "read_card", "write_move", "read_move"):
            if hasattr(own, name):
                setattr(self, name, getattr(own, name))

    def write_card(self, card: int) -> "str | int":
        """A card as JSON."""
        return write_card(card) if self._standard else card

    def read_card(self, value: "Any") -> int:
        """A card from JSON. Raises ValueError if there is no such card."""
        card = read_card(value) if self._standard else read_number(str(value), "card", 255, 0)
        if self._deck and card not in self._deck:
            raise ValueError(f"unknown card {value!r}; this game's deck lacks it")
        return card

    def write_move(self, move: int) -> str:
        """A move without its seat."""
        if self._words is None:
            return str(move)
        if move > 0xFF and move & 0xFF in self._targeted:
            return f"{self.write_move(move & 0xFF)} at {move >> 8}"
        return self._words[move].lower() if move in self._words else f"play {self.write_card(move)}"

    def read_move(self, text: str) -> int:
        """A move without its seat. Raises ValueError if no table could ever make it."""
        if self._words is None:
            return read_number(text, "move", 8191, 0)
        plain, _, seat = text.rpartition(" at ")
        if plain and self._targeted and " at " not in plain:
            move = self.read_move(plain)
            if move in self._targeted:
                return move | read_number(seat, "seat", 8) << 8
        for move, word in self._words.items():
            if text == word.lower():
                return move
        if text.startswith("play "):
            return self.read_card(text[5:])
        known = [self.write_move(move) for move in self._deck[:1] + sorted(self._words)]
        raise ValueError("unknown move; this game has " + ", ".join(known))
