"""Short ways to work a browser window that shows the page."""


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
