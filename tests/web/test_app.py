"""Installing, opening with no network, and new releases."""

import http.server
import io
import shutil

import pytest
from PIL import Image

from handful_tools import cli, payload
from support.web import PHONE, chromium, serving, wait_until_on

CONTROLLED = """async () => {
  if (navigator.serviceWorker.controller) return;
  await new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
}"""
# The page looks for a release when the network returns. This waits for what comes of it.
BACK_ONLINE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const found = new Promise((done) => registration.addEventListener("updatefound", done));
  dispatchEvent(new Event("online"));
  await found;
  const worker = registration.installing;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((done) => worker.addEventListener("statechange", done));
  }
  return worker.state;
}"""


class TidyAddresses(http.server.SimpleHTTPRequestHandler):
    """A host that redirects index.html to its folder, and lets browsers keep files for a day."""

    def do_GET(self):
        if not self.path.endswith("index.html"):
            return super().do_GET()
        self.send_response(308)
        self.send_header("Location", self.path.removesuffix("index.html"))
        self.end_headers()

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=86400")
        super().end_headers()

    def log_message(self, *_):
        pass


def test_chromium_finds_it_fit_to_install(playwright, browser, address, site, tmp_path):
    # A private window, which is what the other tests have, installs nothing.
    with playwright.chromium.launch_persistent_context(tmp_path, **chromium()) as context:
        page = context.new_page()
        page.goto(address)
        wait_until_on(page)
        page.evaluate(CONTROLLED)
        ask = context.new_cdp_session(page).send
        assert ask("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        answer = ask("Page.getAppManifest")
    assert answer["errors"] == []
    assert answer["manifest"]["scope"] == address
    for icon in answer["manifest"]["icons"]:
        image = Image.open(io.BytesIO((site / icon["url"].removeprefix(address)).read_bytes()))
        assert icon["sizes"] == f"{image.width}x{image.height}"


def test_it_opens_and_plays_by_touch_with_no_network(visit, site):
    spy = "navigator.storage.persist = async () => { window.asked = true; };"
    with serving(site.parent, TidyAddresses) as host:
        twins = visit(host + "handful/", script=spy, **PHONE)
        twins.page.evaluate(CONTROLLED)
    twins.page.context.set_offline(True)
    twins.page.context.new_cdp_session(twins.page).send("Network.clearBrowserCache")
    for start in ("handful/?from=a-link", "handful/index.html"):
        twins.page.goto(host + start)
        twins.switch_on()
    twins.deal()
    twins.use_fingers()
    twins.robot.step()
    twins.follow()
    assert twins.page.evaluate("window.asked")


@pytest.mark.slow
def test_a_new_release_arrives_whole_and_waits_for_the_game_to_end(
    visit, site, tmp_path, monkeypatch
):
    served, newer = shutil.copytree(site, tmp_path / "served"), tmp_path / "newer"
    files = payload.build() | {f"{payload.LICENCES}/news.txt": b"The next release"}
    monkeypatch.setattr(payload, "build", lambda warn: files)
    assert cli.main(["web", str(newer)]) == 0
    with serving(served, TidyAddresses) as address:
        twins = visit(address)
        page = twins.page
        page.evaluate(CONTROLLED)
        page.evaluate("caches.open('a neighbour')")
        twins.deal()
        shutil.copy(newer / "handful-worker.js", served)  # a host that is half way through
        assert page.evaluate(BACK_ONLINE) == "redundant"
        shutil.copy(newer / "index.html", served)
        assert page.evaluate(BACK_ONLINE) == "activated"
    twins.robot.step()
    twins.robot.play_until("hand")
    twins.follow()
    assert "The next release" not in page.text_content("#licences")
    twins.robot.leave()
    with page.expect_navigation():
        twins.catch_up()
    twins.switch_on()
    assert "The next release" in page.text_content("#licences")
    twins.robot.choose("Continue")
    twins.follow()
    kept = page.evaluate("caches.keys()")
    assert len(kept) == 2 and "a neighbour" in kept
