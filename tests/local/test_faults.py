import asyncio
import threading

import pytest
import requests

from sheets_wordle.local.api import gateway
from sheets_wordle.local.api.faults import Faults
from sheets_wordle.local.conditions import Conditions, Fault
from sheets_wordle.local.server import LocalServer
from tests.local.sheet import Sheet, add_tab, write

GUESS = write("A1", ["crane"])


@pytest.mark.parametrize(
    ("fault", "status", "is_json", "applied"),
    [
        (Fault.TOO_MANY, 429, True, False),
        (Fault.SERVER_ERROR, 500, True, False),
        (Fault.UNAVAILABLE, 503, True, False),
        (Fault.UNAVAILABLE_AFTER, 503, True, True),
        (Fault.HTML, 502, False, False),
        (Fault.PORTAL, 200, False, False),
        (Fault.STALL, 200, True, True),
        (Fault.EXPIRED_TOKEN, 401, True, False),
    ],
)
def test_a_scripted_fault_meets_the_next_call_of_its_kind(sheet, fault, status, is_json, applied):
    calls = []
    sheet.server.conditions = Conditions(stall=0.01)
    sheet.server.observers.append(calls.append)
    sheet.server.inject(fault, on="write")
    assert sheet.call("GET").json()["spreadsheetId"] == sheet.id
    reply = sheet.batch(GUESS)
    assert (reply.status_code, reply.text.startswith("{")) == (status, is_json)
    assert bool(sheet.values()) == applied
    assert (calls[1].status, calls[1].applied, calls[1].fault) == (status, applied, fault)
    assert sheet.apply(GUESS) == [{}]


def test_a_dropped_write_is_sometimes_applied(sheet):
    sheet.server.inject(Fault.DROP, times=10)
    for row in range(1, 11):
        with pytest.raises(requests.ConnectionError):
            sheet.batch(write(f"A{row}", ["x"]))
    assert 0 < sum(map(len, sheet.values())) < 10


def test_late_writes_are_held_and_checked_when_they_land(sheet):
    sheet.server.conditions = Conditions(late=None)
    sheet.server.inject(Fault.LATE, times=2)
    assert sheet.batch(GUESS).status_code == 504
    assert sheet.batch(write("B1", ["slate"]), add_tab(1, "New")).status_code == 504
    sheet.apply(add_tab(1, "New"))
    assert sheet.values() == []
    sheet.server.land_late_writes()
    assert sheet.values() == [["crane"]]


def test_a_late_write_lands_by_itself(sheet):
    landed = threading.Event()
    sheet.server.conditions = Conditions(late=0.01)
    sheet.server.observers.append(lambda call: landed.set())
    sheet.server.inject(Fault.LATE)
    assert sheet.batch(GUESS).status_code == 504
    assert landed.wait(30)
    assert sheet.values() == [["crane"]]


def test_reads_and_writes_each_have_a_quota_that_people_do_not_share(sheet):
    sheet.server.conditions = Conditions(quota=2)
    body = {"dataFilters": [{"a1Range": "A1"}]}
    replies = [sheet.call("POST", "/values:batchGetByDataFilter", body) for _ in range(3)]
    assert [reply.status_code for reply in replies] == [200, 200, 429]
    assert "Retry-After" not in replies[2].headers
    assert replies[2].json()["error"]["details"][0]["metadata"]["window_start_time"].isdigit()
    for _ in range(3):
        sheet.type("B1", "slate")
    sheet.apply(GUESS)
    assert sheet.values() == [["crane", "slate"]]


def test_the_quota_is_a_sliding_minute():
    faults = Faults(Conditions(quota=2))
    admitted = [faults.choose("read", now)[0] is None for now in (0, 30, 59, 61, 62, 91)]
    assert admitted == [True, True, False, True, False, True]


def test_random_faults_follow_their_seed_and_rate():
    def run(seed):
        faults = Faults(Conditions(fault_rate=0.2, seed=seed))
        return [faults.choose("write", 0)[0] for _ in range(1000)]

    assert run(1) == run(1) != run(2)
    assert set(run(1)) == {None, *Fault}
    assert 750 < run(1).count(None) < 850


def test_a_call_takes_effect_halfway_between_two_fixed_moments(sheet, monkeypatch):
    events = []

    async def note(moment):
        events.append(moment)
        await asyncio.sleep(0)

    monkeypatch.setattr(gateway, "_sleep_until", note)
    sheet.server.conditions = Conditions(read_delay=2, write_delay=100)
    sheet.server.observers.append(lambda call: events.append(sheet.values()))
    sheet.apply(GUESS)
    halfway, seen, end = events
    assert (seen, end - halfway) == ([["crane"]], pytest.approx(50))


@pytest.mark.parametrize(("size", "status", "seconds"), [(3, 200, 130), (4, 503, 100)])
def test_a_batch_costs_by_its_requests_up_to_a_limit(sheet, monkeypatch, size, status, seconds):
    moments = []

    async def note(moment):
        moments.append(moment)

    monkeypatch.setattr(gateway, "_sleep_until", note)
    sheet.server.conditions = Conditions(write_delay=100, request_delay=10, most_requests=3)
    assert sheet.batch(*[GUESS] * size).status_code == status
    assert bool(sheet.values()) == (status == 200)
    assert moments[1] - moments[0] == pytest.approx(seconds / 2)


def test_one_spreadsheet_can_hang_while_another_answers(sheet, http):
    server, other = sheet.server, Sheet(sheet.server, http)
    server.conditions = Conditions(stall=600)
    server.inject(Fault.STALL, times=9, spreadsheet_id=sheet.id)
    with pytest.raises(requests.Timeout):
        http.get(f"http://{server.address}/v4/spreadsheets/{sheet.id}", timeout=0.05)
    assert other.apply(GUESS) == [{}]
    server.clear_faults()
    assert sheet.apply(GUESS) == [{}]


def test_rejecting_names_the_first_matching_request(sheet):
    sheet.server.reject = lambda request: "addSheet" in request
    assert sheet.refusal(GUESS, add_tab(1, "New")).startswith("Invalid requests[1].addSheet")
    assert sheet.values() == []


def test_observers_are_told_what_was_sent(sheet):
    calls = []
    sheet.server.observers.append(calls.append)
    reply = sheet.call("POST", ":batchUpdate", {"requests": [GUESS]}, fields="spreadsheetId")
    [call] = calls
    assert (call.kind, call.method, call.spreadsheet_id) == ("write", "POST", sheet.id)
    assert call.path == f"/v4/spreadsheets/{sheet.id}:batchUpdate"
    assert (call.query, call.body) == ({"fields": ["spreadsheetId"]}, {"requests": [GUESS]})
    assert call.size == len(reply.request.body)


def test_what_an_observer_raises_is_not_lost(http):
    with pytest.raises(ZeroDivisionError), LocalServer() as server:
        server.observers.append(lambda call: 1 / 0)
        assert Sheet(server, http).call("GET").status_code == 200
