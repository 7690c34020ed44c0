//! The SQL. Each function runs inside a worker's transaction.

use std::collections::BTreeMap;

use rusqlite::{Connection, OptionalExtension, Result, Row, params};
use serde_json::json;

use crate::limits::{CHAT_KEPT, EXPIRY_SCAN, LOG_KEPT, LOG_TRIM_EVERY, RECENT_EVENTS, signed};
use crate::{Channel, ChatLine, RoomId, RoomWrite, StoredRoom, Survey, Swap, Update};

/// What fits in one page of a room's snapshot and recent log, less the numbers beside them.
const ROW_BYTES: usize = 4_020;

pub fn create_room(db: &Connection, code: &str, write: &RoomWrite) -> Result<Swap> {
    let inserted = db
        .prepare_cached(
            "INSERT INTO rooms (id, code, version, touched_ms, format, snapshot)
             VALUES (?, ?, 1, ?, ?, ?) ON CONFLICT DO NOTHING",
        )?
        .execute(params![write.room.0, code, signed(write.at_ms), write.format, write.snapshot])?;
    if inserted == 1 { record(db, write) } else { recognise(db, write) }
}

pub fn commit(db: &Connection, write: &RoomWrite) -> Result<Swap> {
    let is_due_a_trim = signed(write.version) % LOG_TRIM_EVERY == 0;
    if !is_due_a_trim && swap_within_the_row(db, write)? {
        return count_milestones(db, write);
    }
    let RoomWrite { room, version, at_ms, format, snapshot, .. } = write;
    let is_next = "SELECT 1 FROM rooms WHERE id = ? AND version = ? - 1";
    if !db.prepare_cached(is_next)?.exists(params![room.0, version])? {
        return recognise(db, write);
    }
    db.prepare_cached("INSERT INTO older_log SELECT * FROM recent_log WHERE room = ?")?
        .execute([room.0])?;
    db.prepare_cached(
        "UPDATE rooms
         SET version = ?2, touched_ms = max(touched_ms, ?3), format = ?4, snapshot = ?5,
             recent_log = ''
         WHERE id = ?1",
    )?
    .execute(params![room.0, version, signed(*at_ms), format, snapshot])?;
    if is_due_a_trim {
        db.prepare_cached("DELETE FROM older_log WHERE room = ? AND version <= ?")?
            .execute([room.0, signed(*version) - LOG_KEPT])?;
    }
    record(db, write)
}

/// `false` if the swap is lost, or if the log entry would not fit in the room's page.
fn swap_within_the_row(db: &Connection, write: &RoomWrite) -> Result<bool> {
    let RoomWrite { room, version, write_id, at_ms, format, snapshot, events, .. } = write;
    if snapshot.len() >= ROW_BYTES {
        return Ok(false);
    }
    let at_ms = signed(*at_ms);
    let entry = json!([version, write_id, at_ms, format, events]).to_string();
    let space = ROW_BYTES.saturating_sub(snapshot.len() + entry.len());
    db.prepare_cached(
        "UPDATE rooms
         SET version = ?2, touched_ms = max(touched_ms, ?3), format = ?4, snapshot = ?5,
             recent_log = recent_log || ?6 || ','
         WHERE id = ?1 AND version = ?2 - 1 AND octet_length(recent_log) < ?7",
    )?
    .execute(params![room.0, version, at_ms, format, snapshot, entry, space])
    .map(|swapped| swapped == 1)
}

/// Logs and counts a write that won its swap.
fn record(db: &Connection, write: &RoomWrite) -> Result<Swap> {
    let RoomWrite { room, version, write_id, at_ms, format, events, .. } = write;
    db.prepare_cached(
        "INSERT INTO older_log (room, version, write_id, at_ms, format, events)
         VALUES (?, ?, ?, ?, ?, ?)",
    )?
    .execute(params![room.0, version, write_id, signed(*at_ms), format, events])?;
    count_milestones(db, write)
}

fn count_milestones(db: &Connection, write: &RoomWrite) -> Result<Swap> {
    write.milestones.iter().try_for_each(|name| add_count(db, name, 1))?;
    Ok(Swap::Committed)
}

/// A write that lost its swap may have lost to an earlier attempt of its own.
fn recognise(db: &Connection, write: &RoomWrite) -> Result<Swap> {
    let landed = db
        .prepare_cached("SELECT 1 FROM log WHERE room = ? AND version = ? AND write_id = ?")?
        .exists(params![write.room.0, write.version, write.write_id])?;
    Ok(if landed { Swap::Committed } else { Swap::Conflict })
}

fn stored_room(row: &Row) -> Result<StoredRoom> {
    let (id, version, format, snapshot) = row.try_into()?;
    Ok(StoredRoom { id: RoomId(id), version, format, snapshot })
}

pub fn load_room(db: &Connection, code: &str) -> Result<Option<StoredRoom>> {
    db.prepare_cached("SELECT id, version, format, snapshot FROM rooms WHERE code = ?")?
        .query_row([code], stored_room)
        .optional()
}

pub fn room_since(db: &Connection, id: RoomId, version: u64) -> Result<Option<Update>> {
    let room = db
        .prepare_cached("SELECT id, version, format, snapshot FROM rooms WHERE id = ?")?
        .query_row([id.0], stored_room)
        .optional()?;
    let Some(room) = room else { return Ok(None) };
    if room.version <= version {
        return Ok(Some(Update { room, events: Vec::new() }));
    }
    let after = signed(version).max(signed(room.version) - RECENT_EVENTS);
    let events = db
        .prepare_cached("SELECT events FROM log WHERE room = ? AND version > ? ORDER BY version")?
        .query_map([id.0, after], |row| row.get(0))?
        .collect::<Result<_>>()?;
    Ok(Some(Update { room, events }))
}

pub fn survey(db: &Connection, rooms: &[RoomId]) -> Result<Vec<Survey>> {
    // A damaged number in one room must not fail the survey of the others.
    let mut select =
        db.prepare_cached("SELECT max(version, 0), max(chat_seq, 0) FROM rooms WHERE id = ?")?;
    let mut surveys = Vec::with_capacity(rooms.len());
    for &room in rooms {
        let found = select.query_row([room.0], |row| row.try_into()).optional()?;
        if let Some((version, chat_seq)) = found {
            surveys.push(Survey { room, version, chat_seq, peers: Vec::new() });
        }
    }
    Ok(surveys)
}

/// `None` if the room is gone.
pub fn append_chat(db: &Connection, to: Channel, at_ms: i64, body: &str) -> Result<Option<u64>> {
    let seq = match to {
        Channel::Lobby => db
            .prepare_cached("UPDATE meta SET lobby_seq = lobby_seq + 1 RETURNING lobby_seq")?
            .query_row([], |row| row.get(0)),
        Channel::Room(room) => db
            .prepare_cached(
                "UPDATE rooms SET chat_seq = chat_seq + 1, touched_ms = max(touched_ms, ?)
                 WHERE id = ? RETURNING chat_seq",
            )?
            .query_row([at_ms, room.0], |row| row.get(0)),
    };
    let Some(seq) = seq.optional()? else { return Ok(None) };
    db.prepare_cached("INSERT INTO chat (channel, seq, at_ms, body) VALUES (?, ?, ?, ?)")?
        .execute(params![to.key(), seq, at_ms, body])?;
    db.prepare_cached("DELETE FROM chat WHERE channel = ? AND seq <= ?")?
        .execute([to.key(), signed(seq) - CHAT_KEPT])?;
    Ok(Some(seq))
}

pub fn chat_since(db: &Connection, channel: Channel, seq: u64) -> Result<Vec<ChatLine>> {
    db.prepare_cached("SELECT seq, body FROM chat WHERE channel = ? AND seq > ? ORDER BY seq")?
        .query_map([channel.key(), signed(seq)], |row| {
            Ok(ChatLine { seq: row.get(0)?, body: row.get(1)? })
        })?
        .collect()
}

pub fn add_count(db: &Connection, name: &str, amount: u64) -> Result<()> {
    db.prepare_cached(
        "INSERT INTO counts (name, total) VALUES (?, ?)
         ON CONFLICT DO UPDATE SET total = total + excluded.total",
    )?
    .execute(params![name, signed(amount)])
    .map(drop)
}

pub fn counts(db: &Connection) -> Result<BTreeMap<String, u64>> {
    db.prepare_cached("SELECT name, total FROM counts")?
        .query_map([], |row| row.try_into())?
        .collect()
}

pub fn last_touched(db: &Connection, after: i64) -> Result<Vec<(i64, i64)>> {
    db.prepare_cached("SELECT id, touched_ms FROM rooms WHERE id > ? ORDER BY id LIMIT ?")?
        .query_map([after, EXPIRY_SCAN], |row| row.try_into())?
        .collect()
}

pub fn delete_rooms(db: &Connection, rooms: &[i64], before_ms: i64) -> Result<u64> {
    let mut delete = db.prepare_cached("DELETE FROM rooms WHERE id = ? AND touched_ms < ?")?;
    let mut deleted = 0;
    for &room in rooms {
        if delete.execute([room, before_ms])? == 1 {
            db.prepare_cached("DELETE FROM older_log WHERE room = ?")?.execute([room])?;
            db.prepare_cached("DELETE FROM chat WHERE channel = ?")?.execute([room])?;
            deleted += 1;
        }
    }
    Ok(deleted)
}

pub fn delete_lobby_chat(db: &Connection, before_ms: i64) -> Result<usize> {
    db.execute("DELETE FROM chat WHERE channel = ? AND at_ms < ?", [Channel::LOBBY_KEY, before_ms])
}
