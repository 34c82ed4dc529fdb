"""Fingers and keyboards."""

import pytest

from support.web import PHONE, centre, transcript

KEY = """([type, key, code, at]) => {
  const event = new KeyboardEvent(type, { key, code });
  dispatchEvent(at ? Object.defineProperty(event, "timeStamp", { value: at }) : event);
}"""


def held(page):
    return page.locator(".down").evaluate_all("faces => faces.map(face => face.dataset.button)")


def open_the_name_editor(twins):
    twins.robot.open_game("flinch")
    for row in ("New game", "Players", "1 "):
        twins.robot.choose(row)
    twins.follow()


def test_a_game_begun_by_touch_on_a_phone_goes_on_after_a_reload(visit):
    twins = visit(**PHONE)
    twins.use_fingers()
    twins.robot.open_game("flinch")
    twins.robot.choose("New game")
    twins.badge.press("START")
    twins.robot.play_until("hand")
    twins.robot.step()
    twins.robot.play_until("hand")
    twins.follow()
    made = twins.robot.session.match.moves_made
    twins.page.reload()
    twins.switch_on()
    twins.robot.choose("Continue")
    twins.robot.play_until("hand")
    twins.follow()
    assert twins.robot.session.match.moves_made == made > 0


def test_a_thumb_that_slides_across_the_pad_changes_direction(visit):
    twins = visit(**PHONE)
    twins.use_fingers()
    page = twins.page
    middle = centre(page, "#pad")

    def slide_to(point):
        page.evaluate("void (moved = new Promise((done) => (onpointermove = () => done())))")
        twins.finger("touchMove", point)
        page.evaluate("moved")  # a browser holds moves back until its next frame
        return held(page)

    twins.finger("touchStart", centre(page, "[data-button=LEFT]"))
    assert held(page) == ["LEFT"]
    assert slide_to(middle) == []
    for name in ("RIGHT", "DOWN"):
        assert slide_to(centre(page, f"[data-button={name}]")) == [name]
    assert slide_to({"x": middle["x"] + 42, "y": middle["y"] + 40}) == ["DOWN"]  # a diagonal
    assert slide_to(centre(page, "[data-button=A]")) == []
    twins.finger("touchEnd")
    twins.badge.keys("LEFT RIGHT DOWN")
    twins.badge.timeline.clear()
    twins.follow()


def test_a_touch_on_the_display_points_to_the_buttons(visit):
    twins = visit(**PHONE)
    page = twins.page
    assert page.is_hidden("#pointer")
    page.tap("#display")
    assert page.is_visible("#pointer")
    twins.follow()
    page.tap("[data-button=DOWN]")
    assert page.is_hidden("#pointer")


def test_keys_work_on_any_layout(visit):
    page = visit().page
    for key, code, button in [
        ("ч", "KeyX", "A"),  # Russian
        ("Я", "KeyZ", "B"),
        ("ζ", "KeyZ", "B"),  # Greek
        ("z", "KeyY", "B"),  # German, where the legend's letter is somewhere else
        ("y", "KeyZ", None),
        ("q", "KeyX", None),  # Dvorak
    ]:
        page.evaluate(KEY, ["keydown", key, code])
        assert held(page) == [button] * bool(button), key
        page.evaluate(KEY, ["keyup", key, code])
        assert held(page) == []


def test_the_legend_shows_in_a_window_of_any_shape(visit):
    page = visit().page
    for width, height in [(700, 900), (400, 800), (900, 420), (1280, 720)]:
        page.set_viewport_size({"width": width, "height": height})
        box = page.locator("#keys").bounding_box()
        assert box and box["y"] + box["height"] <= height
        assert page.evaluate("document.documentElement.scrollHeight") == height


def test_a_tablet_gets_the_legend_once_a_key_is_pressed(visit):
    page = visit(**PHONE).page
    assert page.is_hidden("#keys")
    page.keyboard.press("ArrowDown")
    assert page.is_visible("#keys")


def test_a_key_is_let_go_when_the_window_loses_it(visit):
    page = visit().page
    page.keyboard.down("ArrowDown")
    assert held(page) == ["DOWN"]
    page.evaluate("dispatchEvent(new Event('blur'))")
    assert held(page) == []


def test_a_stall_does_not_turn_a_tap_into_a_held_key(visit):
    twins = visit()
    twins.follow()
    pressed_at = twins.page.evaluate("performance.now()")
    twins.page.evaluate(KEY, ["keydown", "ArrowDown", "ArrowDown", pressed_at])
    twins.page.clock.fast_forward(550)
    twins.page.evaluate(KEY, ["keyup", "ArrowDown", "ArrowDown", pressed_at + 60])
    twins.badge.press("DOWN")
    twins.badge.timeline.clear()
    twins.follow()


@pytest.mark.parametrize("options", [{}, PHONE])
def test_a_name_is_typed_on_the_keyboard(visit, options):
    twins = visit(**options)
    if options:
        twins.use_fingers()
    open_the_name_editor(twins)
    if options:
        twins.page.tap("#name")
    twins.page.keyboard.type("bax ")
    twins.page.keyboard.insert_text("Ж")
    assert twins.page.inner_text("#typing") == "The name cannot take Ж"
    twins.page.clock.fast_forward(20)
    twins.page.keyboard.type("Zoe\u0308 Annxyz")  # the last two are past the limit
    twins.page.clock.fast_forward(20)
    twins.page.keyboard.press("Backspace")
    twins.page.keyboard.press("Enter")
    twins.robot.type_name("Bax Zoë Ann")
    twins.badge.timeline.clear()
    twins.follow()
    assert twins.page.is_hidden("#name")
    twins.badge.press("B")
    twins.follow()


def test_the_name_editor_says_what_the_keys_do_now(visit):
    twins = visit()
    page = twins.page
    open_the_name_editor(twins)
    hint_bar = page.locator("#typing").bounding_box()
    display = page.locator("#display").bounding_box()
    assert hint_bar["y"] <= display["y"] + display["height"] * 118 / 128
    assert hint_bar["width"] == pytest.approx(display["width"], abs=1)
    assert page.is_hidden("#keys") and "A type" not in " ".join(transcript(page))
    page.keyboard.press("Escape")
    twins.badge.press("A")
    twins.follow()
    assert page.is_hidden("#typing") and page.is_visible("#keys")
    assert "A type" in transcript(page)[-1]
