import pytest
from playwright.sync_api import sync_playwright

from handful_tools import cli
from support import web


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site. It is served two folders down, as a host may put it anywhere."""
    folder = tmp_path_factory.mktemp("host") / "our games/handful"
    assert cli.main(["web", str(folder)]) == 0
    return folder


@pytest.fixture(scope="session")
def address(site):
    with web.serving(site.parents[1]) as host:
        yield host + "our%20games/handful/"


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    if not web.chromium():
        pytest.skip("chromium is not on the PATH")
    return playwright.chromium.launch(**web.chromium())


@pytest.fixture
def new_context(browser):
    """Opens a browser profile in which every deal is the same."""

    def make(script="", **options):
        context = browser.new_context(**options)
        context.set_default_timeout(90_000)  # for a busy machine
        context.add_init_script(web.SEEDED + script)
        return context

    yield make
    for context in browser.contexts:
        context.close()


@pytest.fixture
def visit(new_context, address, tmp_path):
    """Opens the page with its clock stopped, beside a badge on the desktop."""

    def open_page(address=address, **options):
        context = new_context(**options)
        web.stop_the_clock(context)
        return web.Twins(context, address, tmp_path / "badge")

    return open_page
