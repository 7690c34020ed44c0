//! `wild8 rooms`: what is stored, as a watcher would see it.

use std::{
    io::{self, BufWriter, Write},
    time::SystemTime,
};

use anyhow::Result;
use futures_util::{StreamExt, stream};
use serde::Serialize;
use wild8_room::{Attendance, Context, FairDealer, Room, Time};
use wild8_rules::Watcher;
use wild8_store::{ListedRoom, Store, StoreError, StoredRoom};

use crate::platform::Database;

/// Rooms in memory at once. Loading a few together hides a distant database's delay.
const AT_ONCE: usize = 6;

#[derive(Default, Serialize)]
struct Line {
    code: String,
    rules: Option<String>,
    status: String,
    names: Vec<String>,
    touched_ms: i64,
    /// Why the room is unreadable. It never quotes the snapshot.
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<String>,
}

pub async fn run(database: &Database, json: bool) -> Result<()> {
    let store = database.open_existing().await?;
    let outcome = print(&*store, json).await;
    store.close().await;
    outcome
}

async fn print(store: &dyn Store, json: bool) -> Result<()> {
    let listed = store.list_rooms().await?;
    let mut lines = stream::iter(listed).map(|room| describe(store, room)).buffered(AT_ONCE);
    let now_ms = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as i64;
    let mut out = BufWriter::new(io::stdout());
    let heading = columns(["CODE", "RULES", "STATUS", "IDLE", "NAMES"]);
    write!(out, "{}", if json { "[" } else { &heading })?;
    let mut separator = "";
    while let Some(line) = lines.next().await {
        let Some(line) = line? else { continue };
        if json {
            write!(out, "{separator}\n{}", harmless(&serde_json::to_string(&line)?))?;
            separator = ",";
        } else {
            write!(out, "\n{}", harmless(&row(&line, now_ms)))?;
        }
    }
    writeln!(out, "{}", if json { "\n]" } else { "" })?;
    Ok(out.flush()?)
}

/// `None` for a room that has expired meanwhile.
async fn describe(store: &dyn Store, listed: ListedRoom) -> Result<Option<Line>, StoreError> {
    let read = match store.load_room(&listed.code).await {
        Ok(None) => return Ok(None),
        Ok(Some(stored)) => read(&listed.code, &stored),
        Err(error @ StoreError::Rejected(_)) => Err(error.into()),
        Err(error) => return Err(error),
    };
    let line = read.unwrap_or_else(|problem| Line {
        status: "unreadable".into(),
        problem: Some(problem.to_string()),
        ..Line::default()
    });
    Ok(Some(Line { code: listed.code, touched_ms: listed.touched_ms, ..line }))
}

fn read(code: &str, stored: &StoredRoom) -> Result<Line> {
    let room = Room::from_snapshot(stored.format, &stored.snapshot)?;
    let (now, attendance) = (Time(0), &Attendance::new(Time(0)));
    let context = Context { now, attendance, bot_delay: None, dealer: &FairDealer };
    let view = room.view(code.parse()?, Watcher, context);
    let names = view.seats.iter().map(|seat| seat.name.to_owned()).filter(|name| !name.is_empty());
    Ok(Line {
        rules: Some(protocol_name(view.rules)?),
        status: protocol_name(view.status)?,
        names: names.collect(),
        ..Line::default()
    })
}

fn protocol_name(value: impl Serialize) -> serde_json::Result<String> {
    serde_json::from_value(serde_json::to_value(value)?)
}

fn row(line: &Line, now_ms: i64) -> String {
    let idle = match now_ms.saturating_sub(line.touched_ms).max(0) / 60_000 {
        minutes @ ..60 => format!("{minutes} min"),
        minutes @ ..2_880 => format!("{} h", minutes / 60),
        minutes => format!("{} days", minutes / 1_440),
    };
    let last =
        line.problem.as_ref().map_or_else(|| line.names.join(", "), |why| format!("({why})"));
    columns([&line.code, line.rules.as_deref().unwrap_or("-"), &line.status, &idle, &last])
}

fn columns([code, rules, status, idle, names]: [&str; 5]) -> String {
    format!("{code:<6}  {rules:<8}  {status:<10}  {idle:>8}  {names}")
}

/// Escapes, as JSON does, what could steer a terminal or reorder a line. Moderation refuses such
/// names, but the database may come from anywhere.
fn harmless(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders = matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || reorders {
            safe += &format!("\\u{:04x}", u32::from(c));
        } else {
            safe.push(c);
        }
    }
    safe
}
