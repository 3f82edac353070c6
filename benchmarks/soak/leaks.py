"""Looking for answers where they must not be: in the class's file, but for those earned."""

import json
import re

from benchmarks.soak.ledger import Failure, Ledger
from benchmarks.soak.words import ANSWER
from sheets_wordle.local.model.schema import Json
from sheets_wordle.local.server import Call

_ONE_LETTER = re.compile(r'"stringValue": "(\w)"')
_TAB = re.compile(r'"sheetId": (\d+)')


def search_text(ledger: Ledger, text: str, tab: int | None, where: str) -> None:
    for answer in ANSWER.findall(text.lower()):
        if (tab, answer) not in ledger.told:
            ledger.fail(Failure.LEAKED, f"{answer} in {where}")


def search_call(ledger: Ledger, call: Call) -> None:
    """Failed calls too. An answer may be written whole, or spelled in tiles."""
    requests = call.body["requests"] if call.kind == "write" else [call.body]
    if call.kind == "write":
        requests = list(map(_as_written, requests))
    for text in map(json.dumps, [[call.path, call.query], *requests]):
        tab = int(named[1]) if call.kind == "write" and (named := _TAB.search(text)) else None
        search_text(ledger, f"{text} {''.join(_ONE_LETTER.findall(text))}", tab, "a request")


def _as_written(request: Json) -> Json:
    """What a search looks for is a child's own typing in that cell, and is written nowhere."""
    search = request.get("findReplace")
    return {**search, "find": ""} if search else request


def search_teachers_call(ledger: Ledger, call: Call, words_tab: int) -> None:
    """Her file may show any word, but her lists are hers and are never marked."""
    for text in map(json.dumps, call.body["requests"] if call.kind == "write" else ()):
        if str(words_tab) in _TAB.findall(text):
            ledger.fail(Failure.LEAKED, f"a write to Words: {text[:200]}")


def search_log(ledger: Ledger, log: str) -> None:
    """No line may hold an answer, even after its game."""
    search_text(ledger, log, None, "the log")
