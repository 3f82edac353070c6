"""Replays Google's real replies to gspread's test suite against the local spreadsheet."""

import json
import re
from pathlib import Path

import pytest
import requests

from sheets_wordle.local.model.sharing import OWNER
from sheets_wordle.local.server import LocalServer

# Each of these stops at a request that is not implemented.
GAPS = {
    "CellTest.test_define_named_range": "addNamedRange",
    "CellTest.test_delete_named_range": "addNamedRange",
    "CellTest.test_update_named_range": "addNamedRange",
    "WorksheetTest.test_get_values_merge_cells_with_named_range": "addNamedRange",
    "WorksheetTest.test_auto_resize_columns": "autoResizeDimensions",
    "WorksheetTest.test_basic_filters": "setBasicFilter",
    "WorksheetTest.test_copy_cut_range": "copyPaste",
    "WorksheetTest.test_group_columns": "addDimensionGroup",
    "WorksheetTest.test_group_rows": "addDimensionGroup",
}
# This one reads back what a call to Drive uploaded, and that call was not recorded.
NEEDS_DRIVE = "ClientTest.test_import_csv"


def spreadsheet_id(call):
    return re.match(r"/v4/spreadsheets/([\w-]+)", call["path"])[1]


def prepare(server, call):
    """Makes the spreadsheet as the recording first saw it: Drive's calls were not kept."""
    name, reply = spreadsheet_id(call), call["reply"]
    if call["status"] == 404:
        return
    server.create(reply.get("properties", {}).get("title", "Private"), name)
    if call["status"] == 403:
        server.share(name, None)


def with_googles_ids(call):
    """Has each new tab and protection ask for the ID that Google drew for it."""
    body = json.loads(json.dumps(call["body"]))
    replies = call["reply"].get("replies", ())
    for request, reply in zip(body["requests"] if replies else (), replies, strict=True):
        for kind, part, name in (
            ("addSheet", "properties", "sheetId"),
            ("addProtectedRange", "protectedRange", "protectedRangeId"),
        ):
            if kind in reply:
                request[kind][part][name] = reply[kind][part][name]
    return body


def comparable(reply):
    reply = json.loads(json.dumps(reply).replace("account@example.com", OWNER))
    reply.pop("spreadsheetUrl", None)
    return reply


def first_difference(server, http, recording):
    for name in server.spreadsheet_ids():
        server.delete(name)
    for call in recording["calls"]:
        if spreadsheet_id(call) not in server.spreadsheet_ids():
            prepare(server, call)
        url = f"http://{server.address}{call['path']}"
        got = http.request(call["method"], url, json=with_googles_ids(call))
        ours = got.status_code, comparable(got.json())
        googles = call["status"], comparable(call["reply"])
        if ours != googles:
            return f"{call['method']} {call['path']}\n  ours: {ours}\n  Google's: {googles}"
    return None


@pytest.fixture(scope="module")
def differences(outside_data):
    lines = (outside_data / "google_recordings.jsonl").read_text(encoding="utf-8").splitlines()
    with LocalServer() as server, requests.Session() as http:
        http.trust_env = False
        return {
            recording["test"]: first_difference(server, http, recording)
            for recording in map(json.loads, lines)
        }


def test_every_implemented_recording_is_answered_as_google_did(differences):
    expected = {*GAPS, NEEDS_DRIVE}
    assert {name: text for name, text in differences.items() if text and name not in expected} == {}


@pytest.mark.parametrize(("name", "request_kind"), GAPS.items())
def test_a_gap_is_an_error_and_never_a_silent_success(differences, name, request_kind):
    assert f"does not implement 'requests[0].{request_kind}'" in differences[name]


def test_the_documentation_gives_the_count_and_the_gaps(differences):
    page = (Path(__file__).parents[2] / "docs" / "local-spreadsheet.md").read_text(encoding="utf-8")
    same = sum(text is None for text in differences.values())
    assert f"{same} of the {len(differences)} recordings" in page
    assert all(kind in page for kind in GAPS.values())
