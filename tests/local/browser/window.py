"""Short ways to work a browser window that shows the page."""

from playwright.sync_api import expect


def cell(window, name):
    return window.locator(f'[data-cell="{name}"]')


def press(window, *keys):
    for key in keys:
        window.keyboard.press(key)


def eventually(window, read, wanted):
    """The page shows an edit before the server has it."""
    for _ in range(600):
        if read() == wanted:
            break
        window.wait_for_timeout(25)
    assert read() == wanted


def go_offline(window, sheet):
    """A view that is already waiting is not cut off, so a change to the file ends its wait."""
    window.context.set_offline(True)
    sheet.server.trash(sheet.id, False)
    expect(window.get_by_role("status")).to_contain_text("Offline")
