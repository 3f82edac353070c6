"""The live probes, against the local spreadsheet and against services that differ from it."""

import json
import re
from dataclasses import replace

import pytest

from sheets_wordle.controller.clock import Clock
from sheets_wordle.doctor import probes
from sheets_wordle.doctor.findings import Verdict
from sheets_wordle.doctor.scratch import METADATA_KEY, Scratch
from sheets_wordle.doctor.timings import Timing, batch_cost
from sheets_wordle.local.conditions import Conditions, Fault
from sheets_wordle.sheets import requests
from sheets_wordle.sheets.failures import Rejected
from tests.support.school import School

RED = "red@school.example"


@pytest.fixture(scope="module")
def shared_sheet(tmp_path_factory):
    with School(tmp_path_factory.mktemp("probes")) as school:
        sheet = school.ready("Red team")
        sheet.server.share(sheet.id, "editor", to=RED)
        yield sheet


@pytest.fixture
def sheet(shared_sheet):
    """One file serves every test, since the probes must leave it as it was."""
    before = whole(shared_sheet)
    yield shared_sheet
    shared_sheet.server.refused_addresses = set()
    shared_sheet.server.conditions = Conditions()
    assert whole(shared_sheet) == before


@pytest.fixture
def only(monkeypatch):
    """Run one probe, after the one that makes the tab."""

    def choose(name):
        chosen = {each: probes.PROBES[each] for each in ("making a tab", name)}
        monkeypatch.setattr(probes, "PROBES", chosen)

    return choose


class Differing:
    """A transport whose replies, as JSON text, have a pattern replaced."""

    def __init__(self, real, pattern, replacement):
        self._real, self._change = real, (pattern, replacement)

    def __getattr__(self, name):
        def call(*arguments):
            text = json.dumps(getattr(self._real, name)(*arguments))
            return json.loads(re.sub(*self._change, text))

        return call


def probe(sheet, report=None, players=(RED,), **changes):
    services, found = replace(sheet.computer.services, **changes), []
    probes.run_all(services, Scratch(services, sheet.id, 2, players), report or found.append)
    return found


def failed(found):
    return [f"{f.subject}: {f.detail}" for f in found if f.verdict is not Verdict.OK]


def detail(found, subject):
    (finding,) = (each for each in found if subject in each.subject)
    return finding.detail


def whole(sheet):
    return sheet.server.get(sheet.id, grid=True)


def test_every_claim_holds_here_and_nothing_is_left(sheet):
    found = probe(sheet)
    assert failed(found) == []
    assert len({each.subject for each in found}) == len(found) > 35


@pytest.mark.parametrize(
    ("name", "pattern", "replacement", "claim"),
    [
        ("reading", r'"=1\+1"', "2", "reads back unchanged as typed"),
        ("reading", r"\[true, false", '["WAHR", "FALSCH"', "Checkboxes and dropdowns read back"),
        ("reading", r'"dataFilters"', '"filters"', "finishes: a reply had an unexpected shape"),
        ("repainting", r"A1:G9", "A1:F8", "Empty rows and columns at the end"),
        ("repainting", r'"merges"', '"none"', "Unmerging"),
        ("formats", r'"TEXT"', '"NUMBER"', "TEXT format"),
        ("formats", r"#gid=", "#tab=", "#gid= link"),
        ("formats", r'"green": 0\.66\d*', '"green": 0.66', "Colours"),
        ("formats", r'"Week 5"', '"46147"', "dropdown's choices"),
        ("typing", "'tis", "tis", "apostrophe that we write"),
        ("emptying", r'"necessary"', '"ary"', "spares any other text"),
        ("protection", r'"unprotectedRanges"', '"none"', "openings read back"),
        ("protection", r'"users": \[', f'"users": ["{RED}", ', "nobody else but the owner"),
        ("protection", r'"requestingUserCanEdit"', '"none"', "include this account"),
        ("a class-sized write", r'"last"', '""', "class-sized write is applied"),
        ("metadata", r"second", "first", "replace it, by its key"),
    ],
)
def test_a_service_that_differs_fails_that_claim(sheet, only, name, pattern, replacement, claim):
    only(name)
    transport = Differing(sheet.computer.services.transport, pattern, replacement)
    assert any(claim in each for each in failed(probe(sheet, transport=transport)))


@pytest.mark.parametrize(
    ("name", "pattern", "replacement", "subject", "usually", "otherwise"),
    [
        ("typing", '"tis"', '"\'tis"', "apostrophe typed", "is dropped", "is kept"),
        ("typing", '"false"', "false", "false typed into a lane", "stays as typed", "a boolean"),
        ("typing", '"007"', "7", "007 typed", "stays as typed", "is changed"),
        (
            "editors",
            f', "{RED}"',
            "",
            "roster's addresses",
            "1 kept, 0 dropped",
            "0 kept, 1 dropped",
        ),
    ],
)
def test_what_is_unknown_is_reported_either_way_and_fails_nothing(
    sheet, only, name, pattern, replacement, subject, usually, otherwise
):
    only(name)
    real = sheet.computer.services.transport
    for transport, words in ((real, usually), (Differing(real, pattern, replacement), otherwise)):
        found = probe(sheet, transport=transport)
        assert words in detail(found, subject)
        assert failed(found) == []


def test_refused_editors_are_reported_and_an_empty_roster_settles_nothing(sheet, only):
    only("editors")
    assert detail(probe(sheet), "does not know") == "is accepted"
    sheet.server.refused_addresses = {"nobody@example.com", RED}
    found = probe(sheet)
    for subject in ("leaves this account out", "does not know", "roster's addresses"):
        assert "refused with a 400" in detail(found, subject)
    assert "not settled" in detail(probe(sheet, players=()), "roster's addresses")


def test_a_400_that_names_no_request(sheet, only, monkeypatch):
    only("a bad batch")
    transport = sheet.computer.services.transport
    update = transport.update

    def vague(*arguments):
        try:
            return update(*arguments)
        except Rejected:
            raise Rejected("Bad request") from None

    monkeypatch.setattr(transport, "update", vague)
    assert failed(probe(sheet)) == ["A 400 names the bad request: "]


def test_a_rejection_ends_one_probe_and_is_not_quoted(sheet, only):
    only("protection")
    sheet.server.refused_addresses = {sheet.computer.services.address}
    expected = "The probe of protection finishes: addProtectedRange was rejected"
    assert failed(probe(sheet)) == [expected]


@pytest.mark.parametrize("fault", [Fault.UNAVAILABLE, Fault.UNAVAILABLE_AFTER])
def test_a_passing_fault_in_each_probe_changes_no_verdict(school, fault):
    sheet = school.ready("Red team")
    before, found = whole(sheet), []

    def report(finding):
        found.append(finding)
        if len(found) % 4 == 1:
            sheet.server.inject(fault, on="write")

    sheet.server.inject(fault, on="write")
    probe(sheet, report)
    assert failed(found) == []
    assert whole(sheet) == before


def test_a_class_sized_write_that_never_gets_through_fails_after_all_the_rest(sheet):
    sheet.server.conditions = Conditions(most_requests=300)
    found = probe(sheet)
    assert failed(found) == ["The probes run to the end: PassingFault, HTTP 503"]
    assert len(found) > 35


def test_the_cost_of_a_request_is_what_it_adds_to_a_small_write():
    small = [Timing("write", count, 400 + 10 * count, True) for count in (1, 5, 30)]
    others = [Timing("read", 0, 9000, True), Timing("write", 405, 20_000, False)]
    large = Timing("write", 405, 4450, True)
    assert batch_cost([*small, large, *others]) == (large, 10)
    assert batch_cost([*small, *others]) is None


def test_ctrl_c_removes_the_tab(sheet):
    before = whole(sheet)

    def interrupt(finding):
        if "hidden" in finding.subject:
            assert whole(sheet) != before
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        probe(sheet, interrupt)
    assert whole(sheet) == before


def test_what_cannot_be_removed_is_reported_and_goes_next_time(sheet):
    before, found = whole(sheet), []

    def lose_access(finding):
        found.append(finding)
        sheet.server.share(sheet.id, "viewer")

    probe(sheet, lose_access)
    assert failed(found) == [
        "The probes run to the end: NoAccess",
        "The scratch tab is removed: NoAccess",
    ]
    sheet.server.share(sheet.id, "editor")
    sheet.edit(requests.add_metadata(METADATA_KEY, "left over"))
    assert failed(probe(sheet)) == []
    assert whole(sheet) == before


def test_a_running_game_goes_on_within_the_quota(school):
    sheet = school.ready("Red team")
    computer, board, times = sheet.computer, sheet.board("Red team"), []
    computer.step()
    sheet.server.observers.append(lambda call: times.append((call.kind, school.time.now)))
    guesses = [word for word in ("tiger", "zebra", "otter", "koala") if word != board.answer][:3]
    waiting = list(guesses)

    def play_meanwhile(seconds):
        if waiting and len(times) % 7 == 0:
            board.type(waiting.pop(0))
        computer.wait(seconds)

    assert failed(probe(sheet, clock=Clock(school.time.clock.now, play_meanwhile))) == []
    assert [word.lower() for word in board.words] == guesses
    reads = [at for kind, at in times if kind == "read"]
    assert all(later - at >= 60 for at, later in zip(reads, reads[60:], strict=False))
    assert len(reads) > 60
