"""/handful.txt, through the badge's own reader."""

import functools
import re
import string

from hypothesis import given
from hypothesis import strategies as st

from handful.font import encode
from handful.shell import loader
from handful_tools.device import game_names
from handful_tools.sim import Badge
from support.properties import LINE_ENDS, edited, seeded, soup

VALUES = {
    "names": st.lists(
        st.text(string.ascii_letters + "éłß", min_size=1, max_size=12),
        min_size=1,
        max_size=16,
        unique_by=str.lower,
    ),
    "volume": st.integers(0, 3),
    "brightness": st.integers(1, 5),
    "pace": st.sampled_from(["slow", "normal", "quick"]),
    "level": st.sampled_from(["easy", "normal", "hard"]),
}
OPTIONS = {
    game: {option.key: st.sampled_from(option.values) for option in loader.about(game).OPTIONS}
    for game in game_names()
}
SAMPLE = b"names = Ann, Bo\nvolume = 2 # soft\npace: quick\n[flinch]\npile = 5\nguard = on\n"
WORDS = [*SAMPLE.decode().split(), "\nnames=", "\nlevel=", "\n[", "__pycache__", "__init__.py"]


@functools.cache
def badge():
    return Badge(code="")


def read(data):
    badge().drive.files["handful.txt"] = data
    return badge().load("handful.lobby.owner").read_settings()


@seeded(60)
@given(
    st.fixed_dictionaries({}, optional=VALUES),
    st.fixed_dictionaries({g: st.fixed_dictionaries({}, optional=OPTIONS[g]) for g in OPTIONS}),
    st.sampled_from(["{} = {}", "{}={}", "\t{}: {}  # why not", '"{}" = "{}"']),
    st.sampled_from([str, str.upper]),
    st.sampled_from(["utf-8", "utf-8-sig"]),
    LINE_ENDS,
)
def test_settings_read_back_however_they_are_typed(settings, options, form, case, encoding, end):
    def lines(values):
        for key, value in values.items():
            yield form.format(case(key), ", ".join(value) if key == "names" else case(str(value)))

    text = list(lines(settings))
    for game, chosen in options.items():
        text += [f"[{case(game)}]", *lines(chosen)]
    chosen = {game: each for game, each in options.items() if each}
    meant = settings | ({"options": chosen} if chosen else {})
    assert read(end.join(text).encode(encoding)) == (meant, "")


@seeded(300)
@given(edited(SAMPLE, WORDS) | soup(WORDS).map(str.encode) | st.binary())
def test_anything_gives_good_settings_or_a_message(data):
    settings, message = read(data)
    if message:
        assert settings == {}
        assert re.fullmatch(r"handful\.txt (line \d+|must|is over).+ settings\.", message, re.S)
    assert all(len(name) <= 12 and b"?" not in encode(name) for name in settings.get("names", ()))
    assert settings.keys() <= {*VALUES, "options"}
