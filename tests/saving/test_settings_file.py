"""/handful.txt, as people really save it."""

import re

import pytest

from handful.saving.pages import NAMES, SETUP
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from support.saves import saves_on

CLEAN = """\
names = Zoë, José, D'Arcy
volume = 2
brightness = 5
pace = quick
level = hard

[flinch]
pile = 5
guard = true
"""
MEANING = {
    "names": ["Zoë", "José", "D'Arcy"],
    "volume": 2,
    "brightness": 5,
    "pace": "quick",
    "level": "hard",
    "options": {"flinch": {"pile": 5, "guard": True}},
}


def read(data, name="handful.txt"):
    badge = Badge(code="", files={name: data.encode() if isinstance(data, str) else data})
    return badge.load("handful.lobby.owner").read_settings()


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_every_line_ending_with_or_without_notepads_mark(mark, ending):
    assert read((mark + CLEAN.replace("\n", ending)).encode()) == (MEANING, "")


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.replace("'", "’"),
        CLEAN.replace("quick", "“quick”").replace("José", "‘José’"),
        CLEAN.replace("Zoë, José, D'Arcy", '["Zoë", "José", "D’Arcy"]'),
        CLEAN.replace("volume", "VOLUME").replace("hard", "Hard").replace("flinch", " Flinch "),
        "\n \n" + CLEAN.replace("\n", "  \n\n\t"),
        CLEAN.replace(" = ", "\u00a0=\u00a0"),
        CLEAN.replace(" = ", ": ").replace(",", ";"),
        CLEAN.replace("true", "Yes  # for the children").rstrip(),
        CLEAN.replace("Arcy", "Arcy,") + "volume = 2\n",
    ],
)
def test_other_ways_of_typing_it(data):
    assert read(data) == (MEANING, "")


def test_the_second_ending_that_windows_hides():
    assert read(CLEAN, "handful.txt.txt") == (MEANING, "")


def test_names_keep_their_accents_and_twelve_letters():
    names = "Łucja, Søren, Æsa, Weiß, Ștefan, Alexandra, Alexander, Grandad"
    assert read("names = " + names) == ({"names": names.split(", ")}, "")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("\n\nvolume = 9", 'line 3: volume must be 0 to 3, not "9"'),
        ("pace = fast", "line 1: pace must be slow or normal or quick"),
        ("volume 2", "line 1: needs an ="),
        ("# mine\r\nvolum = 2", 'line 2: "volum" is not names, volume'),
        ("volume = 1\nvolume = 2", "line 2: volume is set twice"),
        ("[chess]", 'line 1: there is no game called "chess"'),
        ("[__init__.py]", "line 1: there is no game"),
        ("[flinch]\nheap = 3", 'line 2: flinch has no option "heap"'),
        ("[flinch]\npile = 11", "line 2: pile must be 1 to 10"),
        ("names = Grandma Susan, Grandma Susannah", 'line 1: two names start "Grandma Susa"'),
        ("names = Маша", 'line 1: "Маша" has a sign that the badge cannot draw'),
        ("names = Zoe\u0308", "cannot draw. Retype it"),
        ("names = Bo 🙂,", "cannot draw"),
        (CLEAN.encode("utf-16"), "line 1 is not UTF-8. Use Save As"),
        (CLEAN.encode("utf-16-be")[:12], "line 1 is not UTF-8"),
        ("# mine\nnames = Søren".encode("cp1252"), "line 2 is not UTF-8"),
        ("names = ,", "line 1: give 1 to 16 names"),
        ("{\\rtf1\\ansi names = Ann}", "must be saved as plain text"),
        ("#" * 5000, "is over 4 KB"),
        (bytes(range(256)), "line 1"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_applied(data, cause):
    settings, trouble = read(data)
    assert settings == {} and cause in trouble and len(trouble) <= 150


def test_the_sample_sets_nothing_until_its_lines_are_used():
    sample = Badge().drive.files["handful.txt"]
    assert read(sample) == read(b"") == ({}, "")
    settings, trouble = read(re.sub(rb"# (\w+ =|\[)", rb"\1", sample))
    assert set(settings) == set(MEANING) and not trouble


def test_the_badge_applies_the_file_or_shows_the_mistake_and_never_rewrites_it():
    badge = Badge(files={"handful.txt": CLEAN.encode("utf-8-sig")})
    assert (badge.console.sound.volume, badge.console.power.brightness) == (2, 5)
    assert badge.drive.files["handful.txt"] == CLEAN.encode("utf-8-sig")
    badge = Badge(files={"handful.txt": b"brightness = 1\nvolume = loud"})
    assert "line 2" in " ".join(badge.texts())
    Robot(badge).confirm()
    assert (badge.console.place, badge.console.power.brightness) == ("home", 4)


@pytest.mark.parametrize(
    "typed",
    [
        "Ann, Bo and Cy",
        "Ann, Bo, and Cy.",
        "Ann and Bo and Cy",
        "Ann, Bo & Cy",
        "Ann+Bo+Cy",
        "Ann / Bo / Cy",
        "Ann | Bo | Cy",
        "Ann, Bo und Cy",
        "Ann, Bo y Cy",
        "Ann (mum), Bo (dad), Cy",
        "Ann (mum, 41), Bo, Cy (who (mostly) wins)",
        "Ann, Bo, Cy (and no, not the dog)",
        "Ann, Bo, Cy // the family",
    ],
)
def test_lists_of_names_as_people_write_them(typed):
    assert read("names = " + typed) == ({"names": ["Ann", "Bo", "Cy"]}, "")


@pytest.mark.parametrize("typed", ["Jo Ann,", '"Jo Ann"', "Jo Ann, Bo"])
def test_a_name_may_have_a_space(typed):
    assert read("names = " + typed)[0]["names"][0] == "Jo Ann"


@pytest.mark.parametrize(
    "typed",
    [
        "Ann Bo Cy",
        "Ann Bo",
        '"Ann" "Bo"',
        "Ann - Bo - Cy",
        "Ann. Bo. Cy",
        "Ann, Bo oraz Cy",
        "Ann (mum, Bo, Cy",
        "Ann [mum], Bo",
        "Ann #1, Bo",
        "Ann, Bo ; the children",
        "Ann, Bo volume=2",
        "Ann, 🙂🙂, Bo",
        "Ann, ?ukasz",
        "Ann, Bo李",
        "Ann、Bo、Cy",
        "Ann • Bo • Cy",
    ],
)
def test_a_list_that_could_mean_two_things_has_its_line_named(typed):
    settings, trouble = read("\nnames = " + typed)
    assert settings == {} and "line 2" in trouble and len(trouble) <= 150


@pytest.mark.parametrize(
    ("name", "pages"),
    [
        ("Łukasz", "cp1250 iso8859_2 cp852"),
        ("Jiří", "cp1250 iso8859_2"),
        ("Věra", "cp1250"),
        ("Иван", "cp1251 koi8_r cp866"),
        ("Ян", "cp1251"),
        ("Νίκος", "cp1253"),
        ("Ayşe", "cp1254"),
        ("דנה", "cp1255"),
        ("Jörg", "mac_roman cp850"),
        ("Zoë", "mac_roman cp850"),
        ("太郎", "shift_jis gbk big5"),
        ("민수", "euc_kr"),
    ],
)
def test_a_name_in_another_code_page_has_its_line_named(name, pages):
    for page in pages.split():
        _, trouble = read(f"\r\nnames = {name}, Bo".encode(page))
        assert "line 2" in trouble and "UTF-8" in trouble and len(trouble) <= 150, page


def beside(first, name, second):
    badge = Badge(code="", files={"handful.txt": first, name: second})
    return badge.load("handful.lobby.owner").read_settings()


def test_a_file_with_a_second_ending_is_not_hidden_by_the_sample():
    sample = Badge().drive.files["handful.txt"]
    assert beside(sample, "handful.txt.txt", CLEAN.encode()) == (MEANING, "")
    assert "handful.txt.txt line 1" in beside(sample, "handful.txt.txt", b"pace")[1]
    assert "handful.rtf must be saved as plain" in beside(sample, "handful.rtf", b"{\\rtf1")[1]
    settings, trouble = beside(b"volume = 3", "handful.txt.txt", CLEAN.encode())
    assert settings == {"volume": 3} and "handful.txt.txt is not used" in trouble


def restarted(drive, text):
    """The saves, once the badge has been switched on with this in the file."""
    drive.files["handful.txt"] = text.encode()
    return saves_on(drive)


def play(drive, game):
    robot = Robot(Badge(drive=drive))
    robot.set_table(game, ["human", "normal", "normal"])
    robot.play_until("hand")


def test_a_line_that_is_commented_out_is_no_longer_in_force():
    drive = Badge(files={"handful.txt": CLEAN.encode()}).drive
    play(drive, "flinch")
    saves = restarted(drive, re.sub("(?m)^", "# ", CLEAN))
    kept = [saves.store.settings[key] for key in ("volume", "brightness", "pace", "level", "last")]
    assert kept == [1, 4, "normal", "normal", ""]
    assert saves.profile().keys() >= {(NAMES, "")} and (SETUP, "flinch") not in saves.profile()


def test_a_later_choice_on_the_badge_outlasts_its_line():
    store = (badge := Badge(files={"handful.txt": b"volume = 2"})).console.store
    store.settings["volume"] = 3
    badge.load("handful.saving.documents").save_settings(store)
    assert restarted(badge.drive, "").store.settings["volume"] == 3


def test_one_games_option_leaves_the_last_tables_of_the_others():
    def set_up(saves):
        return {game for kind, game in saves.profile() if kind == SETUP}

    drive = Badge().drive
    play(drive, "cinch")
    play(drive, "flinch")
    assert set_up(restarted(drive, "[flinch]\npile = 5")) == {"cinch"}
    play(drive, "flinch")
    assert set_up(restarted(drive, "[flinch]\n# pile = 5")) == {"cinch"}


def test_an_edit_during_a_game_takes_effect_on_leaving_it_and_a_mistake_is_told_once():
    robot = Robot(Badge(files={"handful.txt": b"volume = loud"}, usb=True))
    robot.confirm()
    robot.set_table("cinch", ["human", "normal"])
    robot.leave()
    assert robot.place == "home"
    robot.choose("Continue")
    robot.badge.drive.files["handful.txt"] = b"volume = 3"
    robot.leave()
    assert robot.badge.console.sound.volume == 3
