import re
from pathlib import Path

SOURCE = Path(__file__).parents[2] / "validator"
SQL = re.compile(
    r"\"(?:SELECT .* FROM|INSERT |UPDATE \w+ SET|DELETE FROM|PRAGMA )|\.(?:query|for_each)\(|database\.insert\("
)


def test_only_the_store_queries_remits_databases():
    querying = {path.relative_to(SOURCE).as_posix() for path in SOURCE.rglob("*.py") if SQL.search(path.read_text())}
    assert "store/decisions.py" in querying
    # These two read databases that are not remit's.
    assert {name for name in querying if not name.startswith("store/")} <= {
        "harnesses/opencode/transcript.py",
        "undo/sqlite_files.py",
    }
