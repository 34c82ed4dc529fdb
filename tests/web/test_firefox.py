"""A smoke test in the computer's own Firefox, which Playwright cannot drive but Marionette can."""

import re
import shutil
import socket
from urllib.parse import urlsplit

import pytest
from marionette_driver import Wait
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from support.web import serving

PATIENCE = 120  # seconds, for a busy machine
A_HAND = "( of (clubs|diamonds|hearts|spades).*){6}"


@pytest.fixture
def quiet(tmp_path):
    """Preferences that send Firefox's own background requests to a dead end on this computer."""
    with serving(tmp_path / "nothing") as address:
        preferences = {"network.proxy.type": 1, "network.proxy.failover_direct": False}
        for scheme in ("http", "ssl"):
            preferences[f"network.proxy.{scheme}"] = "127.0.0.1"
            preferences[f"network.proxy.{scheme}_port"] = urlsplit(address).port
        yield preferences | {"network.proxy.allow_bypass": False, "network.trr.mode": 5}


@pytest.fixture
def firefox(tmp_path, quiet):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        pytest.skip("firefox is not on the PATH")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    firefox = Marionette(
        bin=program,
        port=port,
        headless=True,
        prefs=quiet,
        workspace=str(tmp_path),
        gecko_log=str(tmp_path),
        startup_timeout=PATIENCE,
    )
    try:
        firefox.start_session()
        yield firefox
    finally:
        firefox.cleanup()


@pytest.mark.slow
def test_firefox_deals_a_game_and_continues_it_with_no_server(firefox, site):
    def wait_for(words):
        read = "return document.querySelector('#transcript').textContent"
        waiting = Wait(firefox, PATIENCE)
        waiting.until(lambda _: re.search(words, firefox.execute_script(read)), message=words)

    def press(key, when_it_says, ms=0):
        wait_for(when_it_says)
        firefox.actions.sequence("key", "keys").key_down(key).pause(ms).key_up(key).perform()

    with serving(site) as address:
        firefox.navigate(address)
        press("x", "Selected: Cinch")
        press("x", "New game")
        press(Keys.RETURN, "Players")
        wait_for(A_HAND)
        firefox.execute_script("return navigator.serviceWorker.ready.then(() => true)")
    firefox.navigate(address)
    press("x", "Selected: Continue")
    press("x", "Hold A", 1500)
    wait_for(A_HAND)
