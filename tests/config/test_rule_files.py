import re

import pytest

from remit.config.documents import check_document, parse_document, read_text
from remit.config.folders import RULES


@pytest.mark.parametrize("path", sorted(RULES.rglob("*.yaml")), ids=lambda path: str(path.relative_to(RULES)))
def test_every_built_in_file_passes_the_schema_that_it_names(path):
    named = re.match(r"# yaml-language-server: \$schema=(\S+)", path.read_text())
    assert named, "the first line must name the schema"
    schema = (path.parent / named[1]).resolve()
    assert schema.parent == (RULES / "schemas").resolve()
    document = parse_document(path, read_text(path))
    check_document(document, schema.name.removesuffix(".schema.json"))
    assert document.data
