"""The database's format. A released step never changes: a new format is one more step."""

# Step N takes a database from version N to N + 1. The version is SQLite's user_version.
MIGRATIONS: list[str] = [
    """
    CREATE TABLE conversations (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        harness TEXT NOT NULL,
        session TEXT NOT NULL,
        root TEXT NOT NULL,
        parent INTEGER REFERENCES conversations ON DELETE CASCADE,  -- set where an agent started it
        process TEXT NOT NULL,  -- the harness's process
        began REAL NOT NULL,
        active REAL NOT NULL,
        UNIQUE (harness, session)
    );
    CREATE INDEX conversations_by_process ON conversations (process);

    -- Words, deeds and marks, in order. The digest and the history are folded from these.
    CREATE TABLE records (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
        at REAL NOT NULL,
        type TEXT NOT NULL,
        data TEXT NOT NULL
    );
    CREATE INDEX records_by_conversation ON records (conversation, id);

    CREATE TABLE decisions (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
        at REAL NOT NULL,
        tool TEXT NOT NULL,
        summary TEXT NOT NULL,
        fingerprint TEXT NOT NULL,
        verdict TEXT NOT NULL,
        delivery TEXT NOT NULL,
        severity TEXT NOT NULL,
        rule TEXT NOT NULL,
        stage TEXT NOT NULL,
        reason TEXT NOT NULL,
        findings TEXT NOT NULL
    );
    CREATE INDEX decisions_by_conversation ON decisions (conversation, id);

    -- What to remember of a call once it has run. Worked out beforehand, while the disk still shows it.
    CREATE TABLE pending_calls (
        conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
        call TEXT NOT NULL,
        data TEXT NOT NULL,
        PRIMARY KEY (conversation, call)
    );

    CREATE TABLE allowances (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        scope TEXT NOT NULL,
        conversation INTEGER REFERENCES conversations ON DELETE CASCADE,
        root TEXT,
        expires REAL,
        fingerprint TEXT NOT NULL,
        summary TEXT NOT NULL,
        effects TEXT NOT NULL
    );

    -- Calls that start another agent. Its first prompt stands in one of these, and no person typed it.
    CREATE TABLE launches (at REAL NOT NULL, text TEXT NOT NULL);

    -- The Understanding gate. A task is one conversation, unless the user gave it a name.
    CREATE TABLE tasks (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        root TEXT NOT NULL,
        name TEXT NOT NULL,
        conversation INTEGER REFERENCES conversations ON DELETE CASCADE,  -- a named task outlives its conversations
        state TEXT NOT NULL DEFAULT 'drafted',
        mode TEXT NOT NULL DEFAULT 'fast_confirm',
        required INTEGER NOT NULL DEFAULT 0,  -- changes wait for approval, whatever the setting
        offer TEXT NOT NULL DEFAULT '',  -- whether a yes would now answer the report
        offered_in INTEGER,  -- and in which conversation
        reminded INTEGER NOT NULL DEFAULT 0,  -- the agent was sent back in this turn
        UNIQUE (root, name)
    );

    -- Saving, approving and revoking each add a snapshot.
    CREATE TABLE reports (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        task INTEGER NOT NULL REFERENCES tasks ON DELETE CASCADE,
        at REAL NOT NULL,
        path TEXT NOT NULL,
        text TEXT NOT NULL
    );
    CREATE INDEX reports_by_task ON reports (task, id);

    CREATE TABLE audit (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        task INTEGER NOT NULL REFERENCES tasks ON DELETE CASCADE,
        line TEXT NOT NULL,
        exported INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX audit_by_task ON audit (task, exported);
    """,
    "ALTER TABLE allowances ADD COLUMN taken_by TEXT;",  # the id of the call that is running under it
    """
    ALTER TABLE decisions ADD COLUMN call TEXT;  -- the harness's id for it
    ALTER TABLE decisions ADD COLUMN ended TEXT;  -- 'ran' or 'failed', once the harness has said so
    ALTER TABLE decisions ADD COLUMN approved INTEGER NOT NULL DEFAULT 0;  -- a person said yes to this very call

    -- What the user did to remit itself. It outlives the conversation that it names.
    CREATE TABLE events (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        at REAL NOT NULL,
        event TEXT NOT NULL,
        root TEXT,
        summary TEXT NOT NULL,
        decision INTEGER,
        harness TEXT,
        session TEXT
    );
    """,
    """
    -- How far each collector has got in the audit trail.
    CREATE TABLE export_marks (
        endpoint TEXT PRIMARY KEY,
        decision INTEGER NOT NULL,
        event INTEGER NOT NULL,
        problem TEXT NOT NULL
    );
    """,
]

# The database of undo's store, under the same rule.
UNDO_MIGRATIONS: list[str] = [
    """
    CREATE TABLE snapshots (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        root TEXT NOT NULL,
        at REAL NOT NULL,
        occasion TEXT NOT NULL,
        summary TEXT NOT NULL,
        decision INTEGER,
        call TEXT,  -- until the call is over
        settled INTEGER NOT NULL DEFAULT 0,
        undone INTEGER NOT NULL DEFAULT 0,
        process INTEGER NOT NULL,  -- that began it
        held TEXT  -- written last: without it, the snapshot is a draft that claims nothing
    );
    CREATE INDEX snapshots_by_root ON snapshots (root, id);
    CREATE INDEX snapshots_by_call ON snapshots (call) WHERE call IS NOT NULL;

    CREATE TABLE copies (
        id INTEGER PRIMARY KEY,
        digest TEXT NOT NULL UNIQUE,
        large INTEGER,  -- the size of its file, where it has one
        content BLOB
    );
    CREATE INDEX large_copies ON copies (digest, large) WHERE large IS NOT NULL;

    CREATE TABLE holds (
        snapshot INTEGER NOT NULL REFERENCES snapshots ON DELETE CASCADE,
        copy INTEGER NOT NULL,
        PRIMARY KEY (snapshot, copy)
    ) WITHOUT ROWID;
    CREATE INDEX holds_by_copy ON holds (copy);
    """,
]
