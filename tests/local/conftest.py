"""The tests in this directory run a server, and those in `browser` drive Chromium too."""

import pytest
import requests

from sheets_wordle.local.server import LocalServer
from tests.local.sheet import BOT, Sheet


@pytest.fixture
def server():
    with LocalServer(api_user=BOT) as running:
        yield running


@pytest.fixture
def http():
    with requests.Session() as session:
        session.trust_env = False
        yield session


@pytest.fixture
def sheet(server, http):
    return Sheet(server, http)
