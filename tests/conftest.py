import gc
import os
import shutil
from compileall import compile_dir
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import settings

import sheets_wordle
from sheets_wordle.words import dictionary
from tests.support.school import School
from tests.support.shell import Shell

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

# A test is quick unless it is in one of these folders, or uses one of these fixtures.
_SLOW_FOLDERS = {"addon", "cli", "doctor", "local"}
_SLOW_FIXTURES = {"school", "shell", "server", "page", "api", "endpoint", "outside_data"}

_IN_MEMORY = Path("/dev/shm")


def pytest_configure(config):
    # The store waits for the disk at every commit, which would be a fifth of a lesson's time.
    if os.access(_IN_MEMORY, os.W_OK) and shutil.disk_usage(_IN_MEMORY).free > 2**30:
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", str(_IN_MEMORY))
    # Tests keep every request that was sent, and Python would search them for cycles without end.
    gc.set_threshold(100_000)


def pytest_sessionstart(session):
    # Where Python may not keep bytecode, each command that a test runs would compile itself first.
    if not hasattr(session.config, "workerinput"):
        compile_dir(sheets_wordle.__path__[0], quiet=1)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        is_in_slow_folder = _SLOW_FOLDERS.intersection(item.nodeid.split("/")[:-1])
        is_slow = item.get_closest_marker("slow") or _SLOW_FIXTURES.intersection(item.fixturenames)
        if not (is_in_slow_folder or is_slow):
            item.add_marker("quick")


@pytest.fixture(scope="session", autouse=True)
def _shared_dictionaries(pytestconfig, tmp_path_factory):
    """Indexing a language takes seconds, so all workers and runs keep their indexes in one folder.

    An index is named after all that it depends on. test_dictionary.py imports the real `load`.
    """
    cache, load = getattr(pytestconfig, "cache", None), dictionary.load
    shared = cache.mkdir("dictionaries") if cache else tmp_path_factory.mktemp("dictionaries")
    with patch.object(dictionary, "load", lambda language, folder=None: load(language, shared)):
        yield


@pytest.fixture(scope="session")
def outside_data():
    """Other people's test data, which is kept beside the checkout and never in it."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip(f"no outside test data in {folder}")
    return folder


@pytest.fixture
def school(tmp_path):
    with School(tmp_path) as running:
        yield running


@pytest.fixture
def shell(tmp_path):
    with Shell(tmp_path) as running:
        yield running
