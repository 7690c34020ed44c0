-- The caller's texts are bytea: text cannot hold U+0000, and depends on the database's encoding.

-- One row. It has a key because a published table without one cannot be updated.
CREATE TABLE wild8.meta (
    schema_version bigint PRIMARY KEY,
    token_key bytea NOT NULL,
    lobby_seq bigint NOT NULL DEFAULT 0
);

-- A move rewrites its row within its page (no index covers a column that it changes, and half of
-- each page is left free) and does not stop to compress it.
CREATE TABLE wild8.rooms (
    id bigint PRIMARY KEY,
    code text NOT NULL UNIQUE,
    version bigint NOT NULL,
    chat_seq bigint NOT NULL DEFAULT 0,
    touched_ms bigint NOT NULL,
    format bigint NOT NULL,
    snapshot bytea NOT NULL
) WITH (fillfactor = 50, toast_tuple_target = 4080);

CREATE TABLE wild8.log (
    room bigint NOT NULL,
    version bigint NOT NULL,
    write_id bigint NOT NULL,
    at_ms bigint NOT NULL,
    format bigint NOT NULL,
    events bytea NOT NULL,
    PRIMARY KEY (room, version)
);

-- The channel is a room's id, or 0 for the lobby.
CREATE TABLE wild8.chat (
    channel bigint NOT NULL,
    seq bigint NOT NULL,
    at_ms bigint NOT NULL,
    body bytea NOT NULL,
    PRIMARY KEY (channel, seq)
);

CREATE TABLE wild8.counts (
    name text PRIMARY KEY,
    total bigint NOT NULL
);

CREATE TABLE wild8.nodes (
    id bigint PRIMARY KEY,
    beat timestamptz NOT NULL
);

CREATE TABLE wild8.presence (
    room bigint NOT NULL REFERENCES wild8.rooms ON DELETE CASCADE,
    node bigint NOT NULL,
    body bytea NOT NULL,
    PRIMARY KEY (room, node)
);
