"""Saves in the browser's storage, and on their way to and from a badge."""

import base64
import gzip
import json
from pathlib import Path

from handful.saving.pages import CELL, LABEL, PAGE
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from support.web import Twins, transcript

STORED = "localStorage['handful.saves']"
FILL_THE_STORAGE = """() => {
  for (let size = 1 << 22, number = 0; size; ) {
    try { localStorage[number++] = "x".repeat(size); } catch { size >>= 1; }
  }
}"""
OLD_SAVE = gzip.decompress((Path(__file__).parents[1] / "frozen/0.3.0/handful.sav.gz").read_bytes())


def put_on_a_badge(folder, save):
    (folder / "saves").mkdir(parents=True, exist_ok=True)
    (folder / "saves/handful.sav").write_bytes(save)


def download(page):
    page.get_by_role("button", name="Saves and install").click()
    with page.expect_download() as downloaded:
        page.get_by_role("button", name="Download").click()
    assert downloaded.value.suggested_filename == "handful.sav"
    return downloaded.value.path().read_bytes()


def offer(twins, name, contents):
    """Choose a file to load, and return what the page says of it."""
    file = twins.folder.parent / name
    file.write_bytes(contents)
    with twins.page.expect_file_chooser() as chooser:
        twins.page.get_by_role("button", name="Load a save").click()
    chooser.value.set_files(file)
    return twins.page.get_by_text(f"“{name}”").text_content()


def continued(badge):
    robot = Robot(badge)
    robot.choose("Continue")
    robot.play_until("hand")
    return bytes(robot.session.game.block)


def test_a_game_begun_in_a_browser_goes_on_on_a_badge(visit, tmp_path):
    twins = visit()
    twins.deal(("human", "human"))
    twins.robot.step()
    twins.robot.play_until("hand")
    twins.follow()
    put_on_a_badge(tmp_path / "other", download(twins.page))
    assert continued(Badge(tmp_path / "other")) == bytes(twins.robot.session.game.block)
    twins.page.keyboard.press("Escape")
    twins.badge.press("START")  # Enter is the badge's again
    twins.follow()


def test_a_badges_save_is_loaded_only_once_the_user_agrees(visit):
    twins = visit()
    page = twins.page
    twins.deal()
    mine = page.evaluate(STORED)
    page.get_by_role("button", name="Saves and install").click()
    assert "Replace all" in offer(twins, "handful.sav", OLD_SAVE)
    page.keyboard.press("Enter")  # the choice that has the focus is the safe one
    assert page.is_hidden("#question") and page.evaluate(STORED) == mine
    twins.follow()
    offer(twins, "handful.sav", OLD_SAVE)
    page.get_by_role("button", name="Replace mine").click()
    assert "Continue" in " ".join(transcript(page))
    page.reload()
    put_on_a_badge(twins.folder, OLD_SAVE)
    twins.switch_on()
    continued(twins.badge)
    twins.follow()


def test_a_wrong_file_is_refused_with_the_cause(visit):
    twins = visit()
    page = twins.page
    twins.deal()
    mine = download(page)
    stored = page.evaluate(STORED)
    start = OLD_SAVE[:CELL]
    for name, contents, cause in [
        ("empty.sav", b"", "is empty"),
        ("<img src=x>.txt", b"names = Ann, Bo\n", "not a Handful save"),
        ("handful.sav.gz", gzip.compress(OLD_SAVE), "compressed"),
        ("short.sav", OLD_SAVE[:100_000], "cut short"),
        ("as text.sav", OLD_SAVE.replace(b"\n", b"\r\n"), "altered"),
        ("newer.sav", b"Handful saves, format 99\n" + OLD_SAVE[len(LABEL) + 1 :], "newer"),
        ("blank.sav", start.ljust(len(OLD_SAVE), b"\0"), "nothing saved"),
        ("ruined.sav", start.ljust(len(OLD_SAVE), b"x"), "damaged throughout"),
        ("film.mp4", bytes(5 << 20), "too large"),
    ]:
        assert cause in offer(twins, name, contents)
        assert page.is_hidden("#question")
    scratched = bytearray(OLD_SAVE)
    for cell in (1, 2):
        scratched[cell * CELL + PAGE // 2] ^= 1
    assert "Part of that file is damaged" in offer(twins, "scratched.sav", bytes(scratched))
    page.keyboard.press("Escape")
    assert download(page) == mine and page.evaluate(STORED) == stored
    assert page.is_hidden("#question")


def test_what_release_0_3_0_left_in_a_browser_opens(visit, tmp_path):
    blocks = {at: OLD_SAVE[at : at + 512] for at in range(0, len(OLD_SAVE), 512)}
    kept = {at: base64.b64encode(block).decode() for at, block in blocks.items() if any(block)}
    entry = json.dumps({"handful.sav": {"size": len(OLD_SAVE), "blocks": kept}})
    put_on_a_badge(tmp_path / "badge", OLD_SAVE)
    twins = visit(script=f"{STORED} ??= {json.dumps(entry)};")
    continued(twins.badge)
    twins.follow()


def test_damaged_storage_is_named_and_kept_until_a_file_replaces_it(visit):
    twins = visit(script=f"{STORED} ??= '{{damaged';")
    page = twins.page
    twins.deal()
    assert "damaged" in page.inner_text("#status")
    assert page.evaluate(STORED) == "{damaged"
    offer(twins, "mine.sav", download(page))
    page.get_by_role("button", name="Replace mine").click()
    assert "damaged" not in page.inner_text("#status")
    assert "handful.sav" in json.loads(page.evaluate(STORED))


def test_with_full_storage_the_game_can_still_be_downloaded(visit, tmp_path):
    twins = visit()
    twins.deal(("human", "human"))
    kept = twins.page.evaluate(STORED)
    twins.page.evaluate(FILL_THE_STORAGE)
    twins.robot.step()
    twins.robot.play_until("hand")
    twins.follow()
    assert "full" in twins.page.inner_text("#status")
    assert twins.page.evaluate(STORED) == kept
    put_on_a_badge(tmp_path / "other", download(twins.page))
    assert continued(Badge(tmp_path / "other")) == bytes(twins.robot.session.game.block)


def test_a_page_that_missed_a_newer_save_never_overwrites_it(visit):
    twins = visit()
    twins.deal()
    twins.page.evaluate(STORED + " = '{}'")  # as while frozen: no event
    twins.robot.step()
    twins.catch_up()
    assert twins.page.evaluate(STORED) == "{}"
    assert "another tab" in twins.page.inner_text("#stopped")
    assert transcript(twins.page) == [] and twins.image().getbbox() is None
    with twins.page.expect_navigation():
        twins.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")


def test_a_tab_stops_when_another_saves(visit, address, tmp_path):
    first = visit()
    Twins(first.page.context, address, tmp_path / "second").deal()
    assert "another tab" in first.page.inner_text("#stopped")
    assert first.page.is_hidden("#open-transfer")
