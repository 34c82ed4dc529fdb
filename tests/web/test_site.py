"""What `handful web` writes."""

import shutil

import pytest

from handful_tools import cli, device, payload
from support.folders import contents, fill
from support.web import transcript, wait_until_on

MARKUP = "--> </pre></script><!-- <b id='live'>&amp; $parts</b>"


@pytest.fixture
def game(tmp_path):
    return shutil.copytree(device.ROOT / "examples/eights", tmp_path / "eights")


def test_an_added_games_text_stays_text(new_context, game, tmp_path):
    about = game / "about.py"
    about.write_text(about.read_text() + "TITLE = '<b>A&amp;'\n")
    files = {
        "licences/<!--<script>.txt": MARKUP.encode() + b" \xa9",  # which is not UTF-8
        "desktop/spoken.toml": f'[picture]\ntiles = ["{MARKUP}"]'.encode("utf-8-sig"),
    }
    fill(game, files)
    assert cli.main(["web", str(tmp_path / "site"), "--add", str(game)]) == 0
    page = new_context().new_page()
    page.goto((tmp_path / "site/index.html").as_uri())
    wait_until_on(page)
    spoken = " ".join(transcript(page))
    assert MARKUP in page.text_content("#licences")
    assert MARKUP in spoken and "<b>A&amp;" in spoken
    assert page.locator("b").count() == 0


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("[cards\n", "line 1"),
        ("[cards]\ntiles = [1, 2]", "[cards] takes"),
        ("[cards]\ntiles = []\npalette = {}", "[cards] takes"),
        ("[cards]\ntiles = []\npalettes = {PINK = 'mine'}", "PINK is not a colour"),
    ],
)
def test_a_mistake_in_the_spoken_words_is_named(game, tmp_path, capsys, words, cause):
    fill(game, {"desktop/spoken.toml": words.encode()})
    assert cli.main(["web", str(tmp_path / "site"), "--add", str(game)]) == 2
    complaint = capsys.readouterr().err
    assert "spoken.toml" in complaint and cause in complaint
    assert not (tmp_path / "site").exists()


def test_a_badge_that_cannot_start_says_so(new_context, tmp_path, monkeypatch):
    files = payload.build()
    del files["lib/handful/shell/console.mpy"]
    monkeypatch.setattr(payload, "build", lambda warn: files)
    assert cli.main(["web", str(tmp_path)]) == 0
    page = new_context().new_page()
    page.goto((tmp_path / "index.html").as_uri())
    assert "has stopped" in page.wait_for_selector("#stopped").inner_text()


@pytest.mark.parametrize(("path", "cause"), [("out/index.html", "another page"), ("out", "cannot")])
def test_nothing_of_the_users_is_overwritten(tmp_path, capsys, path, cause):
    fill(tmp_path, {path: b"mine"})
    assert cli.main(["web", str(tmp_path / "out")]) == 2
    assert cause in capsys.readouterr().err
    assert contents(tmp_path) == {path: b"mine"}
