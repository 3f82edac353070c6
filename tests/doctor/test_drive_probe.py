"""What the live report says about Drive's listing of a file."""

from sheets_wordle.doctor import drive
from sheets_wordle.doctor.findings import Verdict
from sheets_wordle.sheets.drive import shared_file


def probe(**entry):
    return list(drive.probe(shared_file({"id": "a", **entry})))


def test_the_id_of_link_sharing_is_settled_only_by_a_file_that_has_it():
    def verdict(kind, id_):
        return probe(permissionIds=[id_], permissions=[{"id": id_, "type": kind}])[-1].verdict

    assert verdict("anyone", "anyoneWithLink") is Verdict.OK
    assert verdict("anyone", "another") is Verdict.FAILED
    assert verdict("user", "7") is Verdict.NOTE


def test_sharing_that_drive_withholds_is_reported_and_fails_nothing():
    found = probe(permissionIds=["1", "2"])
    assert "not in full, with 0 accounts, 0 groups and 0 domains for 2 permissions" in str(found)
    assert [each.verdict for each in drive.probe(None)] == [Verdict.NOTE]
    assert Verdict.FAILED not in {each.verdict for each in found}
