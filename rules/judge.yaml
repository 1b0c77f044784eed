# yaml-language-server: $schema=schemas/judge.schema.json
# What the judge is told of a call, beside the effect's sentence. It was trained on these wordings.

# The act that a message is held against, to learn whether it restricts anything.
anything: do anything at all

# An edit's own text never reaches the judge, since the agent wrote it. These phrases do, where the edit has more
# (`adds`) or fewer (`removes`) matches of the pattern than the text that it replaces.
edits:
  - says: skips a test
    adds: '\b(?:mark\.(?:skip|xfail)|(?:it|test|describe|pytest|unittest|t)\.(?:[sS]kip|todo|only)|x(?:it|describe)\b)|@(?:Disabled|Ignore)|#\[ignore'
  - says: silences a check
    adds: '@ts-(?:ignore|nocheck|expect-error)|eslint-disable|biome-ignore|noqa|type: ignore|nolint|pylint: disable|rubocop:disable|#\[allow\(|@Suppress|\bas any\b'
  - says: removes a test
    removes: '\b(?:def test_|func Test|(?:it|test)\()|@Test|#\[test'
  - says: changes an assertion
    changes: '\b(?:assert\w*|expect)\b[^\n]*'

# For these kinds the quoted text is the act itself, such as a statement of SQL, so the judge reads it.
quoted: [db.write, db.wipe, db.migrate, remote.shell]
