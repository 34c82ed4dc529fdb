"""The page in Chromium. It gets the presses that the desktop badge got, and must show the same."""

import pytest

from handful_tools import device
from handful_tools.sim.boards import BUTTONS
from support.web import PHONE, WASM_BYTES, transcript

LISTEN = """
window.notes = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
  notes.push(Math.round(this.playbackRate.value / this.buffer.duration));
  start.call(this);
};
"""
MOST_BYTES = 64 << 20


@pytest.mark.slow
def test_a_whole_game_by_keyboard_with_lights_and_sound(visit, address):
    twins = visit(script=LISTEN)
    twins.deal(pile=2, top=6)
    glows = twins.page.locator("#lights i").evaluate_all(
        "lights => lights.map(light => light.style.getPropertyValue('--glow'))"
    )
    assert twins.badge.lights[0] == (6, 0, 0)
    assert glows == ["rgb(255 0 0)"] + ["transparent"] * 4
    while twins.robot.place != "result":
        twins.robot.step()
        twins.follow()
    twins.robot.leave()
    twins.follow()
    played = {sound.rate // len(sound.samples) for sound in twins.badge.sounds if sound.samples}
    assert set() < set(twins.page.evaluate("notes")) <= played
    assert all(url.startswith(("blob:", address)) for url in twins.requests)
    assert twins.page.evaluate(WASM_BYTES) <= MOST_BYTES


@pytest.mark.slow
@pytest.mark.parametrize("game", [game for game in device.game_names() if game != "flinch"])
def test_each_other_game_draws_as_on_the_desktop(visit, game):
    twins = visit()
    twins.robot.set_table(game, ["human", "normal"])
    for _ in range(12):
        twins.robot.step()
        twins.follow()


def test_the_page_alone_opens_from_a_disk(visit, site, tmp_path):
    alone = tmp_path / "handful.html"
    alone.write_bytes((site / "index.html").read_bytes())
    twins = visit(alone.as_uri())
    twins.badge.keys("DOWN A")
    twins.follow()
    assert [url for url in twins.requests if not url.startswith("blob:")] == [alone.as_uri()]


def test_every_phone_shows_it_all_with_buttons_for_thumbs(visit):
    page = visit(**PHONE).page
    upright, sideways = [(320, 568), (390, 664), (768, 1024)], [(568, 320), (667, 331), (844, 340)]
    for width, height in upright + sideways:
        page.set_viewport_size({"width": width, "height": height})
        root = "document.documentElement"
        assert page.evaluate(f"[{root}.scrollWidth, {root}.scrollHeight]") == [width, height]
        assert page.locator("canvas").bounding_box()["width"] >= 240
        for name in BUTTONS:
            box = page.locator(f"[data-button={name}]").bounding_box()
            assert min(box["width"], box["height"]) >= (44 if width > height else 30), name


def test_a_hand_left_in_a_hidden_tab_is_covered_on_return(visit):
    twins = visit()
    twins.deal(("human", "human"))
    twins.page.clock.fast_forward(3_600_000)
    assert transcript(twins.page) == []
    twins.badge.wait(120_000)
    twins.now = twins.badge.now
    twins.badge.press("A")
    twins.follow()
    assert twins.robot.place == "curtain"


def test_an_animation_left_in_a_hidden_tab_does_not_fill_the_memory(visit):
    twins = visit()
    twins.badge.press("SELECT")
    twins.robot.choose("Self-test")
    twins.catch_up()
    twins.page.clock.fast_forward(3_600_000)
    assert twins.errors == []
    assert twins.page.evaluate(WASM_BYTES) <= MOST_BYTES


@pytest.mark.parametrize("waker", ["touch", "key"])
def test_a_dark_page_says_why_and_anything_wakes_it(visit, waker):
    twins = visit(has_touch=True)
    page = twins.page
    assert page.is_hidden("#dark")
    page.clock.fast_forward(100_000)
    assert "sleep" in page.inner_text("#dark") and page.is_visible("#dark")
    page.touchscreen.tap(3, 3) if waker == "touch" else page.keyboard.press("q")
    twins.follow()
    assert page.is_hidden("#dark")
