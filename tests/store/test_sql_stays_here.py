import re
from pathlib import Path

SOURCE = Path(__file__).parents[2] / "validator"


def test_only_the_store_queries_the_database():
    querying = {path for path in SOURCE.rglob("*.py") if re.search(r"database\.(query|insert)\(", path.read_text())}
    assert {path.parent.name for path in querying} == {"store"}
