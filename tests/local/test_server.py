import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from sheets_wordle.local.server import ApiError, LocalServer
from tests.local.sheet import label, protect


def port_of(server):
    return int(server.address.rpartition(":")[2])


def test_a_taken_port_is_an_oserror_and_a_freed_one_can_be_used_at_once(http):
    with LocalServer() as first:
        assert http.get(f"http://{first.address}/").status_code == 200
        with pytest.raises(OSError), LocalServer(port_of(first)):
            pass
    with LocalServer(port_of(first)) as second:
        assert second.address == first.address


def test_it_says_nothing_and_leaves_no_thread(http, capfd, tmp_path):
    before = set(threading.enumerate())
    with LocalServer(path=tmp_path / "books") as server:
        http.get(server.url(server.create("Lesson")))
    assert set(threading.enumerate()) <= before
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:PORT", "Origin": "http://localhost:PORT"}, 200),
        ({"Host": "other.example:PORT"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_only_its_own_host_and_origin_are_answered(sheet, http, headers, status):
    server = sheet.server
    sent = {name: value.replace("PORT", str(port_of(server))) for name, value in headers.items()}
    for url in (server.url(sheet.id), f"http://{server.address}/v4/spreadsheets/{sheet.id}"):
        assert http.get(url, headers=sent).status_code == status


def test_the_front_page_goes_to_the_only_spreadsheet_or_lists_them(sheet, http):
    home = f"http://{sheet.server.address}/"
    assert http.get(home).url == sheet.server.url(sheet.id)
    sheet.server.create("<b>Bold</b>")
    reply = http.get(home)
    assert "&lt;b&gt;Bold" in reply.text
    assert "default-src 'none'" in reply.headers["Content-Security-Policy"]
    assert http.get(sheet.server.url("missing")).status_code == 404


def test_a_copy_has_the_same_insides_and_its_own_future(sheet):
    sheet.apply(protect(), label("k", "v", sheetId=0))
    copy = sheet.server.copy(sheet.id, "Next year")
    assert sheet.server.get(copy)["sheets"] == sheet.tabs()
    sheet.type("A1", "crane")
    assert sheet.server.values(copy, "Play") == []


def test_restoring_and_deleting(sheet):
    sheet.type("A1", "old")
    snapshot = sheet.server.snapshot(sheet.id)
    sheet.type("A1", "new")
    sheet.server.share(sheet.id, None)
    sheet.server.restore(sheet.id, snapshot)
    assert (sheet.values(), sheet.call("GET").status_code) == ([["old"]], 403)
    sheet.server.delete(sheet.id)
    assert (sheet.server.spreadsheet_ids(), sheet.call("GET").status_code) == ([], 404)


def test_a_chosen_id_is_never_overwritten(server):
    assert server.create("First", "demo") == "demo"
    with pytest.raises(ApiError):
        server.create("Second", "demo")


def test_many_people_type_at_once_and_none_is_lost(sheet):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda row: sheet.type(f"A{row}", f"word{row}"), range(1, 401)))
    assert sheet.values() == [[f"word{row}"] for row in range(1, 401)]
