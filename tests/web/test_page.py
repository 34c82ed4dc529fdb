"""The page in Chromium. It gets the presses that the desktop badge got, and must show the same."""

import base64
import io

import pytest
from PIL import Image, ImageChops

from handful_tools import cli, device, payload
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from handful_tools.sim.boards import BUTTONS
from support.folders import contents, fill

SEED = 5
NAMES = {key: name for name, key in BUTTONS.items()}
KEYS = {"A": "x", "B": "z", "START": "Enter", "SELECT": "Space"}
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
SET_UP = f"""
crypto.getRandomValues = (words) => words.fill({SEED} << 2);
window.notes = [];
const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (pages) {{
  window.bytes = this.buffer.byteLength + pages * 65536;
  return grow.call(this, pages);
}};
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {{
  notes.push(Math.round(this.playbackRate.value / this.buffer.duration));
  start.call(this);
}};
"""
FILL_THE_STORAGE = """() => {
  for (let size = 1 << 22, number = 0; size; ) {
    try { localStorage[number++] = "x".repeat(size); } catch { size >>= 1; }
  }
}"""
ARROW_DOWN = """([type, at]) => {
  const event = new KeyboardEvent(type, { key: "ArrowDown", code: "ArrowDown" });
  dispatchEvent(Object.defineProperty(event, "timeStamp", { value: at }));
}"""


class Twins:
    """A badge on the desktop, and the page, whose clock moves only to follow it."""

    def __init__(self, context, address, folder):
        self.folder = folder
        self.touch = None
        self.page = page = context.new_page()
        self.errors, self.requests = [], []
        page.on("pageerror", self.errors.append)
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("request", lambda request: self.requests.append(request.url))
        page.goto(address)
        self.switch_on()

    def switch_on(self):
        self.page.wait_for_selector("#badge[data-on]", state="attached")
        self.badge = Badge(self.folder, SEED)
        self.robot = Robot(self.badge)
        self.now = self.badge.now

    def follow(self):
        """Catch up, and compare the displays."""
        self.catch_up()
        difference = ImageChops.difference(in_16_bits(self.image()), in_16_bits(self.badge.image()))
        assert difference.getbbox() is None, self.badge.texts()

    def catch_up(self):
        """Give the page the desktop's presses so far."""
        self.badge.wait(100)
        for at, key, down in self.badge.timeline:
            self._wait_until(at)
            self.set(NAMES[key], down)
        self.badge.timeline.clear()
        self._wait_until(self.badge.now)
        assert self.errors == []

    def set(self, name, down):
        if self.touch:
            box = self.page.locator(f"[data-button={name}]").bounding_box()
            middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            touch = {"type": "touchStart", "touchPoints": [middle]}
            lift = {"type": "touchEnd", "touchPoints": []}
            self.touch.send("Input.dispatchTouchEvent", touch if down else lift)
        else:
            press = self.page.keyboard.down if down else self.page.keyboard.up
            press(KEYS.get(name, "Arrow" + name.title()))

    def image(self):
        address = self.page.evaluate("document.querySelector('canvas').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")

    def _wait_until(self, at):
        if at > self.now:
            self.page.clock.fast_forward(at - self.now)
            self.now = at


def in_16_bits(image):
    return image.point([value >> lost for lost in (3, 2, 3) for value in range(256)])


@pytest.fixture
def visit(browser, address, tmp_path):
    def open_page(address=address, script="", **options):
        context = browser.new_context(**options)
        context.clock.install(time=0)
        context.clock.pause_at(1000)
        context.add_init_script(SET_UP + script)
        return Twins(context, address, tmp_path)

    yield open_page
    for context in browser.contexts:
        context.close()


def deal(twins, levels=("human", "normal"), **options):
    twins.robot.set_table("flinch", levels, options)
    twins.robot.play_until("hand")
    twins.follow()


@pytest.mark.slow
def test_a_whole_game_by_keyboard_with_lights_and_sound(visit, address):
    twins = visit()
    deal(twins, pile=2, top=6)
    glows = twins.page.locator("#lights i").evaluate_all(
        "lights => lights.map(light => light.style.getPropertyValue('--glow'))"
    )
    assert twins.badge.lights[0] == (6, 0, 0)
    assert glows == ["rgb(255 0 0)"] + ["transparent"] * 4
    while twins.robot.place != "result":
        twins.robot.step()
        twins.follow()
    played = {sound.rate // len(sound.samples) for sound in twins.badge.sounds if sound.samples}
    assert set() < set(twins.page.evaluate("notes")) <= played
    assert [url for url in twins.requests if not url.startswith("data:")] == [address]


@pytest.mark.slow
@pytest.mark.parametrize("game", device.game_names())
def test_each_game_draws_as_on_the_desktop(visit, game):
    twins = visit()
    twins.robot.set_table(game, ["human", "normal"])
    for _ in range(20):
        twins.robot.step()
        twins.follow()


def test_a_game_begun_by_touch_on_a_phone_goes_on_after_a_reload(visit):
    twins = visit(**PHONE)
    twins.touch = twins.page.context.new_cdp_session(twins.page)
    deal(twins, ("human", "human"))
    twins.robot.step()
    twins.follow()
    twins.page.reload()
    twins.switch_on()
    twins.robot.choose("Continue")
    twins.robot.play_until("hand")
    twins.follow()
    assert twins.robot.session.match.moves_made == 1


@pytest.mark.parametrize("size", [(320, 568), (390, 664), (844, 340), (768, 1024)])
def test_a_phone_shows_it_all_without_scrolling(visit, size):
    page = visit(**PHONE | {"viewport": {"width": size[0], "height": size[1]}}).page
    root = "document.documentElement"
    assert page.evaluate(f"[{root}.scrollWidth, {root}.scrollHeight]") == list(size)
    assert page.locator("canvas").bounding_box()["width"] >= 250
    for name in BUTTONS:
        box = page.locator(f"[data-button={name}]").bounding_box()
        assert box["width"] >= 30 and box["height"] >= 20


def test_it_opens_from_a_file(visit, site):
    twins = visit((site / "index.html").as_uri())
    twins.badge.keys("DOWN A")
    twins.follow()


def test_a_hand_left_in_a_hidden_tab_is_covered_on_return(visit):
    twins = visit()
    deal(twins, ("human", "human"))
    twins.page.clock.fast_forward(3_600_000)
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
    assert twins.page.evaluate("window.bytes ?? 0") < 64 << 20


def test_a_key_is_let_go_when_the_window_loses_it(visit):
    twins = visit()
    twins.page.keyboard.down("ArrowDown")
    assert twins.page.locator(".down").count() == 1
    twins.page.evaluate("dispatchEvent(new Event('blur'))")
    assert twins.page.locator(".down").count() == 0


def test_damaged_storage_is_named_and_kept_and_play_goes_on(visit):
    twins = visit(script="localStorage['handful.saves'] ??= '{damaged';")
    twins.badge.console.store.stop("this browser's storage is shut or damaged.")
    deal(twins)
    assert "Saving is off" in twins.page.inner_text("#status")
    assert twins.page.evaluate("localStorage['handful.saves']") == "{damaged"


def test_full_storage_gets_the_badges_own_warning(visit):
    twins = visit()
    deal(twins)
    kept = twins.page.evaluate("localStorage['handful.saves']")
    twins.page.evaluate(FILL_THE_STORAGE)
    twins.robot.step()
    twins.badge.console.store.stop("this browser's storage is full.")
    twins.catch_up()
    twins.badge.keys("START B")
    twins.follow()
    assert "Please note" in twins.badge.texts()
    assert twins.page.evaluate("localStorage['handful.saves']") == kept


def test_a_page_that_missed_a_newer_save_never_overwrites_it(visit):
    twins = visit()
    deal(twins)
    twins.page.evaluate("localStorage['handful.saves'] = '{}'")  # as while frozen: no event
    twins.robot.step()
    twins.catch_up()
    assert twins.page.evaluate("localStorage['handful.saves']") == "{}"
    assert "another tab" in twins.page.inner_text("#stopped")
    with twins.page.expect_navigation():
        twins.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")


def test_a_stall_does_not_turn_a_tap_into_a_held_key(visit):
    twins = visit()
    twins.follow()
    pressed_at = twins.page.evaluate("performance.now()")
    twins.page.evaluate(ARROW_DOWN, ["keydown", pressed_at])
    twins.page.clock.fast_forward(550)
    twins.page.evaluate(ARROW_DOWN, ["keyup", pressed_at + 60])
    twins.badge.press("DOWN")
    twins.badge.timeline.clear()
    twins.follow()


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


@pytest.mark.parametrize("options", [{}, PHONE])
def test_a_name_is_typed_on_the_keyboard(visit, options):
    twins = visit(**options)
    twins.robot.open_game("flinch")
    for row in ("New game", "Players", "1 "):
        twins.robot.choose(row)
    twins.follow()
    if options:
        twins.page.tap("#name")
    twins.page.keyboard.type("bax z!aq")
    twins.page.keyboard.press("Backspace")
    twins.page.keyboard.press("Enter")
    twins.robot.type_name("Bax za")
    twins.badge.timeline.clear()
    twins.follow()
    assert twins.page.is_hidden("#name")
    twins.badge.press("B")
    twins.follow()


@pytest.mark.parametrize("size", [(568, 320), (667, 331), (844, 340)])
def test_buttons_are_thumb_sized_sideways(visit, size):
    page = visit(**PHONE | {"viewport": {"width": size[0], "height": size[1]}}).page
    for name in BUTTONS:
        box = page.locator(f"[data-button={name}]").bounding_box()
        assert min(box["width"], box["height"]) >= 44, name


def test_a_tab_stops_when_another_saves(visit, address, tmp_path):
    first = visit()
    deal(Twins(first.page.context, address, tmp_path / "second"))
    assert "another tab" in first.page.inner_text("#stopped")


def test_a_badge_that_cannot_start_says_so(browser, tmp_path, monkeypatch):
    files = payload.build()
    del files["lib/handful/shell/console.mpy"]
    monkeypatch.setattr(payload, "build", lambda warn: files)
    assert cli.main(["web", str(tmp_path)]) == 0
    with browser.new_page() as page:
        page.goto((tmp_path / "index.html").as_uri())
        assert "has stopped" in page.wait_for_selector("#stopped").inner_text()


@pytest.mark.parametrize(("path", "cause"), [("out/index.html", "another page"), ("out", "cannot")])
def test_nothing_of_the_users_is_overwritten(tmp_path, capsys, path, cause):
    fill(tmp_path, {path: b"mine"})
    assert cli.main(["web", str(tmp_path / "out")]) == 2
    assert cause in capsys.readouterr().err
    assert contents(tmp_path) == {path: b"mine"}
