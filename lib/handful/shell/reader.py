"""Pages of running text: a game's rules, or the story of what happened."""

from micropython import const

from handful import icons, theme
from handful.keys import DOWN, LEFT, RIGHT, START, UP, A, B
from handful.page import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, Iterable, Iterator

    from handful.events import News
    from handful.screen import Screen
    from handful.shell.console import Console, Flow

_LINES = const(10)
_CHUNK = const(512)
_UNTITLED = const("Rules")


def story(console: "Console", screen: "Screen", news: "News") -> "Flow[None]":
    """Show the fresh news, and what led up to it."""
    start = news.fresh
    while start > news.oldest and news.read(min(start, news.end - 1)) and screen.mid_story():
        start -= 1

    def lines() -> "Iterator[str]":
        for number in range(start, news.end):
            told = screen.tell() if news.read(number) else ""
            if told:
                yield from wrap(told)

    key = LEFT
    while key == LEFT or key == RIGHT:
        key = yield from _read(console, "What happened", lines, f"{icons.UP_DOWN} page  B back")


def rules(console: "Console", game: str, topic: str = "") -> "Flow[None]":
    """Show a game's help.txt, starting at a heading."""
    hint = f"{icons.UP_DOWN} page  {icons.LEFT_RIGHT} topic  B back"
    lines: list[str] = []
    while True:
        headings = _read_topic(game, topic, lines)
        if topic not in headings:
            if topic:
                _read_topic(game, "", lines)
            topic = headings[0]
        key = yield from _read(console, topic, lambda: lines, hint)
        if key == B or key == START:
            return
        topic = headings[(headings.index(topic) + (-1 if key == LEFT else 1)) % len(headings)]


def _read_topic(game: str, topic: str, lines: list[str]) -> list[str]:
    """Fill `lines` with the text of a topic, or for "" of the first, and return every heading."""
    headings: list[str] = []
    lines.clear()
    for number, line in enumerate(_help(game)):
        if line.startswith(b"# ") and (heading := _decode(line, number)).startswith("# "):
            headings.append(heading[2:])
        elif line:
            headings = headings or [_UNTITLED]
            if headings[-1] == (topic or headings[0]):
                lines.extend(wrap(_decode(line, number)) + [""])
    return headings or [_UNTITLED]


def _decode(line: bytes, number: int) -> str:
    try:
        return line.decode()
    except UnicodeError:
        return f"Line {number + 1} is not UTF-8. Save help.txt as that."


def _help(game: str) -> "Iterator[bytes]":
    """The file's lines. Read whole, it would need more unbroken heap than a game may leave."""
    with open(f"/games/{game}/help.txt", "rb") as file:
        lines = [file.read(3).replace(b"\xef\xbb\xbf", b"")]  # Notepad's byte-order mark
        while chunk := file.read(_CHUNK):  # `readline` asks the drive for one byte at a time
            lines = (lines[-1] + chunk).split(b"\n")
            for line in lines[:-1]:
                yield line.strip()
    yield lines[-1].strip()


def _read(
    console: "Console", title: str, lines: "Callable[[], Iterable[str]]", hint: str
) -> "Flow[int]":
    """Page through lines until a key leads elsewhere."""
    page = console.page
    console.place = "reader"
    showing = 0
    while True:
        page.clear(theme.SHADE)
        count = last = 0
        for line in lines():
            if line:
                last = count // _LINES
                if last == showing:
                    page.text(2, 14 + count % _LINES * 10, line)
            if line or count % _LINES:  # no page starts with a gap
                count += 1
        page.title(title, f"{showing + 1}/{last + 1}")
        page.hint(hint)
        while True:
            key = yield
            if key == UP and showing:
                showing -= 1
                break
            if (key == DOWN or key == A) and showing < last:
                showing += 1
                break
            if key == A or key == B or key == START or key == LEFT or key == RIGHT:
                return key
