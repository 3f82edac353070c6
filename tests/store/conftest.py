import pytest

from sheets_wordle.store import classes
from sheets_wordle.store.classes import Class
from sheets_wordle.store.database import Store
from tests.store.dying import Fuse


@pytest.fixture
def store(tmp_path):
    """With one class, whose ID is "s"."""
    with Store(tmp_path, patience=0.01) as opened:
        classes.save(opened, Class("s", "file", "file"))
        yield opened


@pytest.fixture
def fuse(monkeypatch):
    wired = Fuse()
    wired.wire(monkeypatch)
    return wired
