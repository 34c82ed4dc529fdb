"""Drives the web page in Chromium, with the presses that a badge on the desktop was given."""

import base64
import contextlib
import functools
import http.server
import io
import shutil
import threading

from PIL import Image, ImageChops

from handful_tools.robot import Robot
from handful_tools.sim import Badge
from handful_tools.sim.boards import BUTTONS

SEED = 5
NAMES = {key: name for name, key in BUTTONS.items()}
KEYS = {name: "Arrow" + name.title() for name in BUTTONS}
KEYS |= {"A": "x", "B": "z", "START": "Enter", "SELECT": " "}
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
SEEDED = f"crypto.getRandomValues = (words) => words.fill({SEED} << 2);"
WASM_BYTES = "Module.HEAPU8.buffer.byteLength"  # the VM's loader makes Module a global
# The page runs the badge up to the time of each event, so the events need not wait for a clock.
_REPLAY = """(events) => {
  for (const [later, key, down] of events) {
    const event = new KeyboardEvent(down ? "keydown" : "keyup", { key });
    dispatchEvent(Object.defineProperty(event, "timeStamp", { value: performance.now() + later }));
  }
}"""
_FEW_EVENTS = 12


class _Files(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serving(folder, handler=_Files):
    """Serve a folder on this computer, and give its address."""
    handler = functools.partial(handler, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def chromium():
    """How Playwright is to launch the computer's own Chromium, or None if it has none."""
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    no_other_host = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return program and {"executable_path": program, "args": ["--disable-gpu", no_other_host]}


def stop_the_clock(context):
    context.clock.install(time=0)
    context.clock.pause_at(1000)


def wait_until_on(page):
    page.wait_for_selector("#badge[data-on]", state="attached")


def transcript(page):
    """The lines that a screen reader finds for the display."""
    return page.locator("#transcript p").all_text_contents()


def centre(page, selector):
    box = page.locator(selector).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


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
        wait_until_on(self.page)
        self.badge = Badge(self.folder, SEED, compiled=True)  # as the page is
        self.robot = Robot(self.badge)
        self.now = self.badge.now

    def deal(self, levels=("human", "normal"), game="flinch", **options):
        self.robot.set_table(game, levels, options)
        self.robot.play_until("hand")
        self.follow()

    def follow(self):
        """Catch up, and compare the displays."""
        self.catch_up()
        ours, theirs = _in_16_bits(self.image()), _in_16_bits(self.badge.image())
        assert ImageChops.difference(ours, theirs).getbbox() is None, (
            transcript(self.page),
            self.badge.texts(),
        )

    def catch_up(self):
        """Give the page the desktop's presses so far.

        Chromium's own input is slow, so a long run of keys goes in as events made by a script.
        """
        self.badge.wait(100)
        events = [(at, NAMES[key], down) for at, key, down in self.badge.timeline]
        if self.touch or len(events) <= _FEW_EVENTS:
            for at, name, down in events:
                self._wait_until(at)
                self.set(name, down)
        else:
            keys = [(at - self.now, KEYS[name], down) for at, name, down in events]
            self.page.evaluate(_REPLAY, keys)
        self.badge.timeline.clear()
        self._wait_until(self.badge.now)
        assert self.errors == []

    def set(self, name, down):
        if self.touch:
            points = [centre(self.page, f"[data-button={name}]")] if down else []
            self.finger("touchStart" if down else "touchEnd", *points)
        else:
            (self.page.keyboard.down if down else self.page.keyboard.up)(KEYS[name])

    def use_fingers(self):
        self.touch = self.page.context.new_cdp_session(self.page)

    def finger(self, event, *points):
        self.touch.send("Input.dispatchTouchEvent", {"type": event, "touchPoints": list(points)})

    def image(self):
        address = self.page.evaluate("document.querySelector('canvas').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")

    def _wait_until(self, at):
        if at > self.now:
            self.page.clock.fast_forward(at - self.now)
            self.now = at


def _in_16_bits(image):
    return image.point([value >> lost for lost in (3, 2, 3) for value in range(256)])
