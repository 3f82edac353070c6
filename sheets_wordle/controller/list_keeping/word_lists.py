"""Reading a class's `Words` tab now, and adding to it.

Neither touches a tab that we draw, so neither has to wait for the process that runs the file.
"""

from sheets_wordle.controller.client import Client
from sheets_wordle.controller.list_keeping import list_notices, list_tabs, lists
from sheets_wordle.controller.services import Services
from sheets_wordle.grid.places import Rows
from sheets_wordle.store import listings
from sheets_wordle.store.classes import Class
from sheets_wordle.tables.lists import adding
from sheets_wordle.tables.lists.reading import read_words
from sheets_wordle.tabs import WORDS_TAB
from sheets_wordle.words.categories import Category, WordBank


def read(services: Services, class_: Class) -> WordBank:
    """What the tab says now, even if none of it can be played."""
    read_at = services.clock.now()
    rows = _rows(_client(services, class_), class_)
    words = _store(services, class_, rows, read_at)
    return read_words(rows) if words.status.trouble else words.index.vocabulary.bank


def add(services: Services, class_: Class, header: str, new: Category) -> int:
    """Add the words that the category lacks, and return how many. So it is safe to run twice."""
    client = _client(services, class_)
    rows = _rows(client, class_)
    blocks, added = adding.additions(rows, header, new)
    if blocks:
        growth = list_tabs.growth(client.survey(fresh=True), class_.words_tab, blocks)
        list_tabs.write(client, class_.words_tab, growth, blocks)
        _store(services, class_, adding.written(rows, blocks), services.clock.now())
    return added


def _client(services: Services, class_: Class) -> Client:
    if class_.teachers_file and listings.is_withdrawn(services.store, class_.teachers_file):
        raise list_notices.withdrawal()
    return Client(services, class_.lists_file)


def _rows(client: Client, class_: Class) -> Rows:
    rows = lists.fetch(client, [class_.words_tab])[class_.words_tab]
    if rows is None:
        raise list_notices.absence(WORDS_TAB, class_)
    return rows


def _store(services: Services, class_: Class, rows: Rows, read_at: float) -> lists.WordsTab:
    before = lists.load(services, class_)
    (after,) = lists.updated([before], {class_.words_tab: rows}, read_at, services.word_indexes)
    if after.is_unsaved:
        with services.store.transaction():
            after.save(services.store, services.clock.now())
    return after.words
