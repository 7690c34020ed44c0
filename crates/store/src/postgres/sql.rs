//! Every statement but the batch of moves. Each is a transaction of its own.

/// Returns a row if the room was made.
pub const CREATE_ROOM: &str = "
    WITH made AS (
        INSERT INTO wild8.rooms (id, code, version, touched_ms, format, snapshot)
        VALUES ($1, $2, 1, $4, $5, $6) ON CONFLICT DO NOTHING RETURNING id
    ), counted AS (
        INSERT INTO wild8.counts (name, total)
        SELECT name, count(*) FROM made, unnest($8::text[]) AS name GROUP BY name ORDER BY name
        ON CONFLICT (name) DO UPDATE SET total = counts.total + excluded.total
    )
    INSERT INTO wild8.log (room, version, write_id, at_ms, format, events)
    SELECT id, 1, $3, $4, $5, $7 FROM made RETURNING room";

pub const CREATED_BY: &str =
    "SELECT FROM wild8.log WHERE room = $1 AND version = 1 AND write_id = $2";

pub const LOAD_ROOM: &str = "SELECT id, version, format, snapshot FROM wild8.rooms WHERE code = $1";

pub const LIST_ROOMS: &str =
    "SELECT id, code, touched_ms FROM wild8.rooms WHERE id > $1 ORDER BY id LIMIT $2";

pub const ROOM_SINCE: &str = "
    SELECT id, version, format, snapshot, ARRAY(
        SELECT events FROM wild8.log
        WHERE room = id AND log.version > greatest($2, rooms.version - $3) ORDER BY log.version
    )
    FROM wild8.rooms WHERE id = $1";

/// The counter's row stays locked until the commit, so lines become visible in their order.
pub const APPEND_CHAT: &str = "
    WITH in_room AS (
        UPDATE wild8.rooms SET chat_seq = chat_seq + 1, touched_ms = greatest(touched_ms, $2)
        WHERE id = $1 RETURNING chat_seq AS seq
    ), in_lobby AS (
        UPDATE wild8.meta SET lobby_seq = lobby_seq + 1 WHERE $1 = 0 RETURNING lobby_seq AS seq
    ), next AS (
        TABLE in_room UNION ALL TABLE in_lobby
    ), trimmed AS (
        DELETE FROM wild8.chat WHERE channel = $1 AND seq <= (SELECT seq FROM next) - $4
    )
    INSERT INTO wild8.chat (channel, seq, at_ms, body)
    SELECT $1, seq, $2, $3 FROM next RETURNING seq";

pub const CHAT_SINCE: &str = "
    SELECT * FROM (
        SELECT seq, body FROM wild8.chat WHERE channel = $1 AND seq > $2 ORDER BY seq DESC LIMIT $3
    ) AS latest ORDER BY seq";

/// The deletes match nothing, but need the same table locks and privileges as a move.
pub const HEARTBEAT: &str = "
    WITH rooms AS (DELETE FROM wild8.rooms WHERE false), log AS (DELETE FROM wild8.log WHERE false)
    INSERT INTO wild8.nodes (id, beat) VALUES ($1, clock_timestamp())
    ON CONFLICT (id) DO UPDATE SET beat = clock_timestamp()";

/// A null body clears the row. A fresh heartbeat is left as it is, or a burst of arrivals would
/// queue on the node's row, one disk sync each.
pub const SET_PRESENCE: &str = "
    WITH cleared AS (
        DELETE FROM wild8.presence WHERE room = $2 AND node = $1 AND $3::bytea IS NULL
    ), stored AS (
        INSERT INTO wild8.presence (room, node, body)
        SELECT id, $1, $3 FROM wild8.rooms WHERE id = $2 AND $3 IS NOT NULL FOR KEY SHARE
        ON CONFLICT (room, node) DO UPDATE SET body = excluded.body RETURNING room
    )
    INSERT INTO wild8.nodes (id, beat)
    SELECT $1, clock_timestamp() FROM (SELECT count(*) FROM stored) AS after_any_wait
    WHERE NOT EXISTS (SELECT FROM wild8.nodes WHERE id = $1 AND beat > now() - interval '250 ms')
    ON CONFLICT (id) DO UPDATE SET beat = clock_timestamp()";

/// One row for each peer of each room, or one with nulls for a room that has none.
/// A damaged number in one room must not fail the survey of the others.
pub const SURVEY: &str = "
    SELECT rooms.id, greatest(version, 0), greatest(chat_seq, 0), body,
        greatest(extract(epoch FROM now() - beat) * 1000, 0)::bigint
    FROM wild8.rooms LEFT JOIN LATERAL (
        SELECT body, beat FROM wild8.presence JOIN wild8.nodes ON nodes.id = node
        WHERE room = rooms.id AND node <> $2 AND beat > $3 AND beat > now() - interval '5 seconds'
        OFFSET 0
    ) AS peer ON true
    WHERE rooms.id = ANY ($1)";

pub const ADD_COUNTS: &str = "
    INSERT INTO wild8.counts (name, total)
    SELECT name, sum(amount) FROM unnest($1::text[], $2::bigint[]) AS added (name, amount)
    GROUP BY name ORDER BY name
    ON CONFLICT (name) DO UPDATE SET total = counts.total + excluded.total";

pub const COUNTS: &str = "SELECT name, total FROM wild8.counts";

pub const LAST_TOUCHED: &str =
    "SELECT id, touched_ms FROM wild8.rooms WHERE id > $1 ORDER BY id LIMIT $2";

/// Age is checked again under the lock, so a room that has just been played in is spared.
pub const DELETE_ROOMS: &str = "
    WITH gone AS (
        DELETE FROM wild8.rooms WHERE id = ANY (ARRAY(
            SELECT id FROM wild8.rooms WHERE id = ANY ($1) AND touched_ms < $2
            ORDER BY id FOR UPDATE SKIP LOCKED
        )) RETURNING id
    ), log AS (
        DELETE FROM wild8.log WHERE room = ANY (ARRAY(TABLE gone))
    ), chat AS (
        DELETE FROM wild8.chat WHERE channel = ANY (ARRAY(TABLE gone))
    )
    TABLE gone";

/// A node is kept for a day, so that one that was only cut off finds its presence still there.
pub const DELETE_LOBBY_CHAT_AND_DEAD_NODES: &str = "
    WITH dead AS (
        DELETE FROM wild8.nodes WHERE beat < now() - interval '1 day' RETURNING id
    ), presence AS (
        DELETE FROM wild8.presence WHERE EXISTS (TABLE dead) AND node = ANY (ARRAY(TABLE dead))
    )
    DELETE FROM wild8.chat WHERE channel = 0 AND at_ms < $1";
