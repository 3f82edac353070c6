"""Pictures in a real browser, where every piece of text is measured against its cell."""

from dataclasses import replace
from itertools import cycle, islice, product

import pytest

from sheets_wordle.game.lesson.scores import Score, Scores
from sheets_wordle.game.messages import LANGUAGES, message
from sheets_wordle.game.modes import MODES
from sheets_wordle.game.pictures import Size, gallery
from sheets_wordle.grid.picture import PLAIN, Cell
from sheets_wordle.grid.places import a1
from sheets_wordle.local.server import LocalServer
from sheets_wordle.tabs import (
    board,
    board_base,
    classes,
    form,
    hidden,
    manage,
    overview,
    signpost,
    start,
    teacher,
    together,
)
from sheets_wordle.tabs import board_layout as at
from sheets_wordle.tabs.board import Waiting
from sheets_wordle.tabs.name_links import Link
from tests.game.table import GUESSING
from tests.support.browser import page  # noqa: F401
from tests.support.easel import Easel
from tests.tabs.views import CLUE, TEACHER, WRONG, board_view, class_view, run_views

CHROMEBOOK, TABLET, PHONE = (1366, 650), (768, 1024), (390, 700)
TALL_PHONE = (390, 1800)
LOOKS = ({}, {"marks": True}, {"sentence": True, "contrast": True}, {"lowercase": True})
LONG = ("characteristic", "accommodations", "wmwmwmwmwmwmwm")

# For each cell named: by how many pixels it passes its room, or the edge of the window.
MEASURE = """async ([tab, names]) => {
  location.hash = `gid=${tab}`;
  const grid = document.querySelector("#scroller");
  const content = (name) => grid.querySelector(`[data-cell="${name}"] .content`);
  // The page draws only the cells near the window, and fetches them a block at a time.
  const until = Date.now() + 15000;
  while (!grid.textContent.includes(`<${tab}>`) || !names.every(content)) {
    if (Date.now() > until) throw new Error(`Tab ${tab} lacks ${names.filter((n) => !content(n))}`);
    await new Promise((go) => setTimeout(go, 5));
  }
  const view = grid.getBoundingClientRect();
  const past = (box, room, left = 0, right = 0) => Math.max(
    room.left + left - box.left, box.right - room.right + right,
    room.top - box.top, box.bottom - room.bottom);
  return names.map(content).map((content) => {
    const box = content.firstChild.getBoundingClientRect();
    // A cell whose text may run on over its neighbours is clipped that much further out.
    const [, right = 0, , left = right] = content.style.clipPath.match(/-?[\\d.]+/g).map(Number);
    const room = content.getBoundingClientRect();
    return Math.max(past(box, room, left, right), past(box, view));
  });
}"""


@pytest.fixture
def faults(page):  # noqa: F811
    """Shows each picture at each size, and gives the cells that are clipped or out of sight."""

    def found(cases):
        # Each tab has its number in a free cell, to tell when the page has drawn it.
        tabs = [easel.add(picture) for picture, _, _ in cases]
        for tab, (picture, _, _) in zip(tabs, cases, strict=True):
            easel.type(tab, picture.lane.corner if picture.lane else (0, 0), f"<{tab}>")
        page.goto(easel.url(tabs[0]))
        page.wait_for_selector('[data-cell="A1"]')
        wrong = []
        for width, height in {size for _, sizes, _ in cases for size in sizes}:
            page.set_viewport_size({"width": width, "height": height})
            for tab, (picture, sizes, places) in zip(tabs, cases, strict=True):
                if (width, height) in sizes:
                    excesses = page.evaluate(MEASURE, [tab, list(map(a1, places))])
                    wrong += [
                        (tab, width, a1(place), picture.cells[place].text, excess)
                        for place, excess in zip(places, excesses, strict=True)
                        if excess > 0.5
                    ]
        return wrong

    with LocalServer() as server:
        easel = Easel(server)
        yield found


def whole(picture, *sizes):
    return picture, sizes, [place for place, cell in picture.cells.items() if cell.text]


def boards():
    """Each mode in each language, with the looks taken in turn so that each mode has them all."""
    looks = cycle(LOOKS)
    for number, (mode, language) in enumerate(product(GUESSING, LANGUAGES)):
        if number % len(LANGUAGES) == 0:
            next(looks)
        rules = {"mode": mode, "language": language, **next(looks)}
        # Wrong guesses would break the rules of hard and ultra.
        wrong = () if MODES[mode].restrictive else WRONG[: MODES[mode].tries - 1]
        if number // len(LANGUAGES) % 2 == number % 2:
            yield board_view(*wrong, words=["tiger"], hinted=10, clue=CLUE, **rules)
        else:
            yield board_view(*wrong, "tiger", words=["tiger"], clue=CLUE, **rules)


def hard_cases():
    for language, mode in zip(LANGUAGES, ("classic", "bulls", "pfeffel", "fibble"), strict=True):
        rules = {"words": LONG[:1], "clue": CLUE, "language": language, "mode": mode}
        yield board_view(*LONG[1:], hinted=10, **rules)
        yield board_view(*LONG[::-1], **rules)._replace(waiting=Waiting.STOPPED)
        yield board_view(
            *WRONG[:8], mode="fibble", sentence=True, hinted=10, clue=CLUE, language=language
        )
    yield board_view("wmwmwmwmwm", words=["chimpanzee"], mode="bulls", marks=True)
    yield board_view("ילדה", words=["שלום"], header="Words (he)", hinted=4, clue="מה אומרים?")
    yield board_view("crocodiles", "chimpanzee", words=["chimpanzee"], mode="spot-the-bug")


def long_news():
    for language in LANGUAGES:
        shown = board_view("crane", language=language)._replace(name="Maximiliana Montgomery (2)")
        remark = message("too_long", word="antidisestablishmen…", count=5)
        yield shown._replace(remark=remark, waiting=Waiting.STOPPED)


def projected():
    """The teacher's own board is too large for a phone."""
    for shown in *long_news(), *islice(hard_cases(), 3), board_view("wmwmw", marks=True):
        yield whole(board.draw(shown._replace(is_teachers=True)), (TABLET[0], 1800))


def spelling():
    lists = ("cat", "dog"), ("wmwmwmwmw", "beautiful"), ("characteristically", "wm wm " * 9 + "w")
    for language, looks, words in zip(LANGUAGES, LOOKS, (*lists, lists[1]), strict=True):
        for shown in run_views(words, language=language, **looks):
            yield shown._replace(pictures=tuple(gallery(Size.SMALL)))


def on_a_phone(picture, *others):
    """A phone scrolls down, but never sideways."""
    assert smallest_type(picture) * 4 / 3 >= 11
    return whole(picture, TALL_PHONE, *others)


def smallest_type(picture):
    sizes = []
    for place, cell in picture.cells.items():
        if cell.text and cell != board_base.ANCHOR:
            style = cell.style or picture.frame.style_at.get(place, PLAIN)
            sizes += [style.size, *(span.size for span in cell.spans)]
    return min(sizes)


def others():
    names = ["Maximiliana Montgomery", "Maximiliana Montgomery (2)", "WWWWWWWWWWWWWWWWWW", "王小明"]
    shown = class_view([board_view("crane", "tiger").game] * 30, names, marks=True, language="de")
    picture = overview.draw(shown)
    yield whole(picture, (1366, 768))
    buttons = [place for place, cell in picture.cells.items() if cell.text and place[1] <= 21]
    yield picture, [PHONE], buttons
    players = tuple(Score(name, 120, 1200, 12000, 365, 1000) for name in names)
    teams = tuple(Score(name, 100.5, 1000.5, 10000) for name in names)
    links = tuple(Link(board.name, 1) for board in shown.boards)
    for language in LANGUAGES:
        shown = class_view([board_view().game] * 4, names, language=language)
        scores = Scores(teams, players, tuple(names), 1200)
        yield on_a_phone(overview.draw(shown._replace(scores=scores)))
        everyone = together.TogetherView(shown.settings, 1980, 1980, links)
        yield on_a_phone(together.draw(everyone), CHROMEBOOK)
    for mode in ("spell", "bulls"):
        settings = replace(TEACHER.settings, mode=mode)
        complaint = teacher.setting_changes({"mode": "x" * 99, "tries": "0"})[1]
        shown = TEACHER._replace(settings=settings, complaint=complaint, notices=(complaint,) * 3)
        picture = teacher.draw(shown)
        # It is meant to be scrolled, but not for what she sets each week.
        yield whole(picture, (TABLET[0], 2000))
        last = picture.controls[teacher.REVEAL].place[0]
        weekly = [place for place, cell in picture.cells.items() if cell.text and place[0] <= last]
        yield picture, [CHROMEBOOK], weekly


def forms():
    account = "sheets-wordle@st-bartholomews-primary-482913.iam.gserviceaccount.com"
    title = "Year 4 Mrs Montgomery-Williams, spring term 2027"
    longest = form.trouble(
        f"That file is not shared with {account} yet, or "
        "m.montgomery-williams@st-bartholomews.example does not own it. Press Share in it, and add "
        "that address as an Editor. The link can stay here."
    )
    for news in None, longest:
        yield whole(start.draw(news), CHROMEBOOK, TABLET, PHONE)
    fields = dict.fromkeys(manage.NAMES, manage.Field(longest))
    names = "Al", "Maximiliana-Theodora Featherstonehaugh", "WMWMWMWMWMWMWMWMWM"
    children = tuple(manage.ChildRow(name, longest, ()) for name in names)
    # It is meant to be scrolled, so only its width is a phone's.
    yield whole(
        manage.draw(manage.ManageView(title, longest, fields, longest, children)), (PHONE[0], 2400)
    )
    links = dict.fromkeys(classes.LINKS, ("", longest))
    listed = classes.Listed("4B", title, "", longest, f"Players · {title}"[:44], None, longest)
    shown = classes.ClassesView(
        title[:40], account, longest.text, (), longest, ("", None), links, (), (), True
    )
    usual = shown._replace(classes=(listed,), staff=None, may_start_again=False)
    for each in shown._replace(staff=None), usual, shown._replace(alarm=(longest.text,)):
        yield whole(classes.draw(each), CHROMEBOOK, TABLET)
    for picture in start.draw_wrong_box(), hidden.draw(), signpost.draw(title, "w" * 90):
        yield whole(picture, CHROMEBOOK, TABLET)


def test_nothing_is_clipped_or_out_of_sight(faults):
    views = *boards(), *hard_cases(), *long_news(), *spelling()
    cases = [on_a_phone(board.draw(shown)) for shown in views]
    # One cell is overfilled on purpose, to show that the measuring finds it.
    picture = board.draw(board_view())
    overfilled = replace(picture, cells={**picture.cells, at.NEWS: Cell("too much " * 30)})
    found = faults([whole(overfilled, TABLET), *cases, *projected(), *others(), *forms()])
    assert [fault for fault in found if fault[0] != 1] == []
    assert len(found) == 1
