"""The demo in a real browser: what a newcomer waits for."""

import re
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median
from threading import Thread

from benchmarks.figures import Figure, Figures, seconds
from sheets_wordle.tabs import kinds
from tests.support.browser import FLAGS, find_browser
from tests.support.shell import Shell

_LETTERS = "abcdefghijklmnoprstuvwxyz"
_FILLED = "name => document.querySelector(`[data-cell=${name}]`)?.textContent"


def page(quick: bool) -> Figures:
    for robots, size in ((0, "1 board"), (99, "100 boards in play")):
        with tempfile.TemporaryDirectory() as folder, Shell(Path(folder)) as shell:
            began = time.perf_counter()
            demo = shell.start("demo", "--no-browser", "--port", "0", "--class", str(robots))
            url = next(filter(None, (re.search(r"http://[^#\s]+", line) for line in demo.stdout)))
            yield Figure(f"`demo` to its URL, first run, {size}", time.perf_counter() - began, "s")
            Thread(target=demo.communicate, daemon=True).start()
            shell.run("sync", "--check", "off", "--tries", "16")
            board = shell.json("status")["boards"][0]
            play_tab = f"{url[0]}#gid={kinds.PLAY.id}"
            opening, guesses = _play(play_tab, board, _LETTERS[: 5 if quick else 15])
            yield Figure(f"Opening the demo's page, {size}", opening, "s")
            yield Figure(f"Enter to tile in the demo's page, {size}: median", median(guesses), "s")


def _play(url: str, board: dict[str, str], letters: str) -> tuple[float, list[float]]:
    from playwright.sync_api import sync_playwright

    column, top = re.match(r"([A-Z]+)(\d+)", board["tiles"]).groups()
    first_of_lane = board["lane"].partition(":")[0]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=FLAGS)
        window = browser.new_page(viewport={"width": 1300, "height": 1100})
        opening = seconds(lambda: (window.goto(url), window.wait_for_function(_FILLED, arg="A1")))
        window.click(f"[data-cell={first_of_lane}]")
        rng, guesses = Random(0), []
        for row, letter in enumerate(letters, start=int(top)):
            window.keyboard.type(letter * 5)
            time.sleep(rng.uniform(0, 0.4))
            began = time.perf_counter()
            window.keyboard.press("Enter")
            window.wait_for_function(_FILLED, arg=f"{column}{row}")
            guesses.append(time.perf_counter() - began)
        browser.close()
    return opening, guesses
