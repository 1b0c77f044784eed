from typing import get_args

import pytest

from remit.facts import records
from remit.facts.records import Ownable, decode, encode

# As the first release stored them.
ROWS = [
    (["made", "/p/a", "1700000000"], records.Made("/p/a", 1700000000)),
    (["changed", "/p/a", "1700000000"], records.Changed("/p/a", 1700000000)),
    (["shared", "/p/a", ""], records.Shared("/p/a")),
    (["moved-in", "/p/a", ""], records.MovedIn("/p/a")),
    (["secret", "/p/a", ""], records.SecretCopied("/p/a")),
    (["seen", "/p/a", ""], records.Seen("/p/a")),
    (["text", "/p/a.sh", "ls\n"], records.ScriptWritten("/p/a.sh", "ls\n")),
    (["own", "branch:refs/tags/v1", "17"], records.Owned(Ownable.BRANCH, "refs/tags/v1", 17)),
    (["own", "process:port:3000", "17"], records.Owned(Ownable.PROCESS, "port:3000", 17)),
    (["own", "stash:/p/.git", "17"], records.Owned(Ownable.STASH, "/p/.git", 17)),
    (["own", "stash:shared", "17"], records.SharedStash(17)),
    (["switched", "/my shop", "12.34 topic"], records.Switched("/my shop", "12.34", "topic")),
    (["switched", "/p", "none "], records.Switched("/p", "none", "")),
    (["remote", "/my shop fork", "changed"], records.RemoteChanged("/my shop", "fork", pushed=False)),
    (["remote", "/p fork", "pushed"], records.RemoteChanged("/p", "fork", pushed=True)),
    (["remotes", "/p/.git", "ab cd"], records.OpeningRemotes("/p/.git", ("ab", "cd"))),
    (["remotes", "/p/.git", ""], records.OpeningRemotes("/p/.git", ())),
    # Added since.
    (["seen", "/p/a", "17 ab"], records.Seen("/p/a", records.FileMark(17, "ab"))),
    (["left", "/p/a", "?"], records.Left("/p/a", records.NoMark.DUE)),
    (["seen", "/p/a", "!"], records.Seen("/p/a", records.NoMark.FOREIGN)),
    (["left", "/p/a", "17 ab"], records.Left("/p/a", records.FileMark(17, "ab"))),
    (["ran", "edits", "17 18"], records.Ran(17, 18, edits=True)),
    (["ran", "", "17 18"], records.Ran(17, 18, edits=False)),
]


@pytest.mark.parametrize(("row", "record"), ROWS)
def test_a_record_keeps_its_stored_form(row, record):
    assert decode(row) == record
    assert list(encode(record)) == row


def test_every_type_of_record_has_a_row_above():
    assert {type(record) for _, record in ROWS} == set(get_args(records.Record))


@pytest.mark.parametrize("row", [["painted", "/p/a", ""], ["own", "cluster:a", "17"]])
def test_a_row_from_a_later_version_is_passed_over(row):
    assert decode(row) is None
