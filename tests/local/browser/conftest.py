import pytest
from playwright.sync_api import expect

from tests.local.browser.window import cell
from tests.support.browser import page  # noqa: F401


@pytest.fixture
def show(page, sheet):  # noqa: F811
    """Opens the spreadsheet, and gives the window."""

    def opened(suffix="", window=page, url=None):
        window.goto((url or sheet.server.url(sheet.id)) + suffix)
        expect(cell(window, "A1")).to_be_visible()
        return window

    return opened
