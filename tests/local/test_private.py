"""A private spreadsheet opens for the teacher and the API, and for those it is shared with."""

import pytest

from sheets_wordle.local.server import ApiError, LocalServer
from tests.local.sheet import TEAM, Sheet, Window


@pytest.fixture
def private(server, http):
    made = Sheet(server, http, "Teacher's file", private=True)
    made.type("A1", "secret")
    return made


@pytest.mark.parametrize("user", ["", TEAM])
def test_a_student_can_neither_read_nor_change_it(private, user):
    student = Window(private, user)
    for reply in (student.view(), student.send("A1", lastMove="start", clear=True)):
        assert reply.status_code == 403
        assert "secret" not in reply.text
    with pytest.raises(ApiError, match="private"):
        private.type("A1", "changed", user)
    assert private.call("GET", "/values/A1").json()["values"] == [["secret"]]


def test_it_stays_private_through_a_restore_a_copy_and_a_restart(tmp_path):
    with LocalServer(path=tmp_path / "books") as server:
        public, name = server.create("Class"), server.create("Teacher", private=True)
        server.restore(name, server.snapshot(public))
        server.copy(name, "Copy")
    with LocalServer(path=tmp_path / "books") as server:
        books = map(server.snapshot, server.spreadsheet_ids())
        assert [book.private for book in books] == [False, True, True]


def test_a_person_has_the_strongest_role_of_her_address_her_domain_and_the_link(private):
    server = private.server
    server.share(private.id, "viewer", TEAM)
    assert Window(private, TEAM).view().json()["tab"]["open"] == []
    with pytest.raises(ApiError, match="only view"):
        private.type("A2", "viewer", TEAM)
    server.share(private.id, "editor", "example.com", kind="domain")
    private.type("A2", "domain", TEAM)
    assert Window(private, "").view().status_code == 403
    server.share_by_link(private.id, "editor")
    private.type("A3", "link", "")
    assert private.values() == [["secret"], ["domain"], ["link"]]
