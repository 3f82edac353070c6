"""The `page` fixture: Playwright on the browser that this computer already has.

A test module takes it with `from tests.support.browser import page  # noqa: F401`.
"""

import os
import shutil
from functools import cache
from pathlib import Path

import pytest

_COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "$ProgramFiles/Google/Chrome/Application/chrome.exe",
    "$LocalAppData/Google/Chrome/Application/chrome.exe",
    "${ProgramFiles(x86)}/Microsoft/Edge/Application/msedge.exe",
)
# pytest-socket cannot guard a browser, so it is given no way to find any other host.
FLAGS = (
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)


def find_browser():
    places = (os.path.expandvars(place) for place in _PLACES)
    found = (*map(shutil.which, _COMMANDS), *(place for place in places if Path(place).is_file()))
    return next(filter(None, found), None)


@cache
def _browser(config):
    """One browser serves the whole run, since starting it costs more than most tests do."""
    path = find_browser()
    if path is None:
        reason = "no Chromium or Chrome is installed, so the page cannot be tested"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=15_000)
    playwright = sync_playwright().start()
    config.add_cleanup(playwright.stop)
    browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
    config.add_cleanup(browser.close)
    return browser


@pytest.fixture
def page(request):
    """A 1300×700 window. `page.context.new_page()` opens another. A script error fails the test.

    Parametrize it indirectly to change the options of its context, such as `has_touch`.
    """
    options = {
        "viewport": {"width": 1300, "height": 700},
        "permissions": ["clipboard-read", "clipboard-write"],
    }
    context = _browser(request.config).new_context(**options | getattr(request, "param", {}))
    errors = []
    context.on("weberror", lambda failure: errors.append(failure.error))
    yield context.new_page()
    context.close()
    assert not errors
