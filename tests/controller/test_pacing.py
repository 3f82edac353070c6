"""One quota, shared by processes and by spreadsheets."""

from collections import Counter
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import pairwise

import pytest

from sheets_wordle.controller.loop.scheduling import Bid, choose
from sheets_wordle.controller.loop.served import Served
from sheets_wordle.controller.loop.threads import at_once
from sheets_wordle.controller.loop.watch import Watch
from sheets_wordle.controller.pacing import GaveUp, Pacer
from sheets_wordle.controller.roles.open_file import OpenFile
from sheets_wordle.local.conditions import Fault
from sheets_wordle.store.database import Store
from tests.support.school import MORNING, FakeTime


def test_processes_together_never_exceed_the_quota(tmp_path):
    time, sent = FakeTime(), []
    with Store(tmp_path) as one, Store(tmp_path) as other:
        watch, command = Pacer(one, time.clock), Pacer(other, time.clock)
        for turn in range(300):
            for pacer in [watch] + [command] * (3 * (turn % 25 == 0)):
                pacer.take_turn("read")
                sent.append(time.now)
            time.sleep(watch.until_next_poll())
    assert min(later - earlier for earlier, later in zip(sent, sent[60:], strict=False)) > 60
    assert len(sent) / (sent[-1] - sent[0]) * 60 > 57


def test_extra_reads_are_paid_back_with_no_stall(tmp_path):
    time, polls = FakeTime(), []
    with Store(tmp_path) as store:
        pacer = Pacer(store, time.clock)
        for _ in range(5):
            pacer.take_turn("read")
        for _ in range(200):
            time.sleep(pacer.until_next_poll())
            pacer.take_turn("read")
            polls.append(time.now)
    assert max(later - earlier for earlier, later in pairwise(polls)) < 1.1


def test_backing_off_doubles_to_a_cap(tmp_path):
    time = FakeTime()
    with Store(tmp_path) as store:
        pacer = Pacer(store, time.clock)
        for failures, most in ((1, 1), (3, 4), (6, 32), (5000, 32)):
            assert 0.7 * most <= pacer.back_off(failures, None) <= most
        assert pacer.back_off(1, time.now + 45) == 45
        assert pacer.back_off(1, time.now + 9999) == 60


@pytest.mark.parametrize("put_back", [0, 3600])
def test_after_a_fault_requests_go_one_a_second_and_only_for_a_while(school, put_back):
    sheet, sent = school.ready(), []
    sheet.sync(check="off", tries=26)
    school.server.inject(Fault.UNAVAILABLE)
    school.computer.step()
    school.time.now -= put_back
    school.server.observers.append(lambda call: sent.append(school.time.now))
    sheet.board().guess(*(f"zzzz{letter}" for letter in "abcdefghijklmn"))
    gaps = [later - earlier for earlier, later in pairwise(sent)]
    assert min(gaps[:18]) == pytest.approx(1)
    assert gaps[-1] == 0


def test_a_wait_that_has_begun_is_given_up_when_the_program_is_stopping(tmp_path):
    time = FakeTime()

    def sleep(seconds):
        time.sleep(seconds)
        pacer.hurry()

    with Store(tmp_path) as store:
        pacer = Pacer(store, replace(time.clock, sleep=sleep), quota=1)
        pacer.take_turn("read")
        with pytest.raises(GaveUp):
            pacer.take_turn("read")
    assert time.now - MORNING < 1


@pytest.mark.parametrize("trouble", ["quota", "lock-out", "offline"])
def test_stopping_waits_out_no_quota_and_no_back_off(school, trouble):
    classes = [school.ready(title=f"Class {n}") for n in range(3)]
    computer = school.computer
    computer.step(6)
    if trouble == "quota":
        school.time.sleep(61)
        for _ in range(60):
            computer.services.pacer.take_turn("write")
    else:
        fault = Fault.TOO_MANY if trouble == "lock-out" else Fault.UNAVAILABLE
        school.server.inject(fault, times=1000)
        computer.wait(60 if trouble == "offline" else 0)
    asked = school.time.now
    computer.stop()
    assert school.time.now - asked <= 5
    assert sum("could not be marked as paused" in line for line in computer.log) == len(classes)


def test_a_lone_spreadsheet_is_read_at_full_pace_even_when_idle(school):
    school.ready().computer.wait(400)
    school.calls.clear()
    school.computer.wait(60)
    assert sum(call.kind == "read" and call.method == "POST" for call in school.calls) in (58, 59)


def turns(quiet, count=1200, light=()):
    """Which file gets each turn, when they have been quiet for so many seconds."""
    last, credit, given = dict.fromkeys(range(len(quiet)), 0), 0, []
    for turn in range(count):
        bids = [
            Bid(n, seconds, turn + 1 - last[n], True, not last[n], n in light)
            for n, seconds in enumerate(quiet)
        ]
        chosen, credit = choose(bids, credit)
        last[chosen] = turn + 1
        given.append(chosen)
    return given


def longest_wait(given, file):
    mine = [turn for turn, each in enumerate(given) if each == file]
    return max(later - earlier for earlier, later in pairwise(mine))


@pytest.mark.parametrize(
    ("playing", "resting", "most"), [(1, 4, 13), (1, 19, 56), (0, 20, 20), (2, 0, 2)]
)
def test_every_file_is_read_within_so_many_turns(playing, resting, most):
    given = turns([0] * playing + [999] * resting)
    assert max(longest_wait(given, file) for file in range(playing + resting)) == most
    assert all(longest_wait(given, file) <= 2 for file in range(playing))


def test_beyond_twenty_files_those_used_lately_come_first_and_none_is_forgotten():
    given = turns([1000 + n for n in range(200)], 3000)
    assert all(file in given[:20] for file in range(20))
    assert max(longest_wait(given, file) for file in range(20)) <= 30
    assert max(longest_wait(given, file) for file in range(200)) <= 850


def test_a_new_file_is_read_within_three_turns_of_a_class_at_play():
    bids = [Bid("playing", 0, 1, True), Bid("new", 999, 1, True, is_new=True)]
    bids += [Bid(str(n), 9999, 500, True) for n in range(200)]
    credit, given = 0, []
    for _ in range(3):
        chosen, credit = choose(bids, credit)
        given.append(chosen)
    assert given == ["playing", "playing", "new"]


def test_of_many_files_that_have_had_no_turn_the_one_just_shared_is_first():
    bids = [Bid(str(n), 20, 1, True, is_new=True) for n in range(40)]
    assert choose([*bids, Bid("shared", 0, 1, True, is_new=True)], 0)[0] == "shared"


def test_many_teachers_at_their_files_do_not_crowd_out_a_class():
    given = turns([0] * 12, light=range(1, 12))
    assert longest_wait(given, 0) == 3
    assert max(longest_wait(given, file) for file in range(12)) <= 17


def test_a_class_that_goes_quiet_gives_its_turns_back_and_its_boards_say_so(school):
    busy, *others = (school.ready(title=f"Class {n}") for n in range(4))
    school.computer.wait(100)
    assert "first word may take a moment" in busy.board().news

    def reads(passes):
        school.calls.clear()
        school.computer.step(passes)
        return Counter(call.spreadsheet_id for call in school.calls if call.kind == "read")

    busy.board().type("crane")
    school.computer.step(4)
    assert busy.board().news == "Guess 2 of 6."
    assert reads(25)[busy.id] == 19
    school.computer.wait(70)
    assert set(reads(20).values()) == {5}
    assert all("may take a moment" in each.board().news for each in (busy, *others))


@pytest.mark.parametrize("accounts", [5, 7])
def test_accounts_keep_to_their_own_quotas_and_to_their_projects(school, accounts):
    first, files, sent = school.computer.services, [], []
    for number in range(accounts):
        id_ = school.ready(title=f"Class {number}").id
        pacer = Pacer(first.store, first.clock, account=str(number), project="school")
        services = replace(first, pacer=pacer)
        files.append(Served(id_, "", services, partial(OpenFile, services, id_), True))
    school.server.observers = [lambda call: sent.append((school.time.now, call))]
    with closing(Watch(lambda: files, print, print, at_once)) as watch:
        until = school.time.now + 130
        while school.time.now < until:
            school.time.sleep(watch.step())
    reads = [(at, call.spreadsheet_id) for at, call in sent if call.kind == "read"]
    for limit, times in [(300, [at for at, _ in reads])] + [
        (60, [at for at, id_ in reads if id_ == file.id]) for file in files
    ]:
        assert all(b - a > 60 for a, b in zip(times, times[limit:], strict=False))
        assert len(times) > 2 * min(limit, 290 if limit == 300 else 290 / accounts)


def test_resting_files_are_read_as_often_when_a_class_overruns_its_turns():
    last, credit, reads = dict.fromkeys(range(5), 0), 0, []
    for turn in range(1, 400):
        bids = [Bid(n, 999 * bool(n), turn - last[n], True) for n in last]
        chosen, credit = choose(bids, credit, beats=1.3)
        last[chosen] = turn
        reads.append(chosen)
    assert 1.3 * max(longest_wait(reads, file) for file in range(1, 5)) <= 14
