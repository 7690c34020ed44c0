CREATE TABLE meta (
    token_key BLOB NOT NULL,
    lobby_seq INTEGER NOT NULL DEFAULT 0,
    -- Filled and emptied again to prove that writes work after a failure.
    probe BLOB
) STRICT;

-- No index covers a column that a move changes: each would cost a page a move.
CREATE TABLE rooms (
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    version INTEGER NOT NULL,
    chat_seq INTEGER NOT NULL DEFAULT 0,
    touched_ms INTEGER NOT NULL,
    format INTEGER NOT NULL,
    snapshot TEXT NOT NULL
) STRICT;

CREATE TABLE log (
    room INTEGER NOT NULL,
    version INTEGER NOT NULL,
    write_id INTEGER NOT NULL,
    at_ms INTEGER NOT NULL,
    format INTEGER NOT NULL,
    events TEXT NOT NULL,
    PRIMARY KEY (room, version)
) STRICT, WITHOUT ROWID;

-- The channel is a room's id, or 0 for the lobby.
CREATE TABLE chat (
    channel INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    at_ms INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (channel, seq)
) STRICT, WITHOUT ROWID;

CREATE TABLE counts (
    name TEXT PRIMARY KEY,
    total INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
