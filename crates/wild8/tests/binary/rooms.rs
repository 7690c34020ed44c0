//! `wild8 rooms`.

use std::{process::Command, sync::Arc};

use serde_json::{Value, json};
use wild8_store::{RoomId, RoomWrite};

use crate::{
    backup::files_of,
    database::Database,
    process::{Process, printed, wild8},
    table::Table,
};

const HOSTILE: &str = "\u{1b}[2J\u{9b}\n\u{202e}Eve";

fn rooms(database: &Database) -> Command {
    let mut command = wild8();
    command.args(["rooms", "--database", &database.location]);
    command
}

fn room(id: i64, format: u32, snapshot: &str) -> Arc<RoomWrite> {
    Arc::new(RoomWrite {
        room: RoomId(id),
        version: 1,
        write_id: 1,
        at_ms: id as u64,
        format,
        snapshot: snapshot.into(),
        events: String::new(),
        milestones: Vec::new(),
    })
}

async fn list_known_rooms(database: Database) {
    let node = Process::start(&database.location);
    let list = || printed(rooms(&database).arg("--json"));
    assert_eq!(serde_json::from_str::<Value>(&list()).unwrap(), json!([]));

    let mut table = Table::deal([&node; 2]).await;
    let waiting = json!({ "rules": "mayhem", "opponents": ["human"], "name": "Zoë" });
    let waiting = table.players[0].create(waiting).await.unwrap();
    // Long ago, and behind the server's back.
    let store = wild8_store::open(&database.location).await.unwrap();
    let stored = store.load_room(&table.code).await.unwrap().unwrap();
    let renamed = stored.snapshot.replace("\"Guest\"", &json!(HOSTILE).to_string());
    store.create_room("DAMAGE", room(3, stored.format, r#"{"red-7""#)).await.unwrap();
    store.create_room("NEWEST", room(2, 999, &stored.snapshot)).await.unwrap();
    store.create_room("ESCAPE", room(1, stored.format, &renamed)).await.unwrap();
    store.close().await;
    table.sockets[0].command(json!({ "type": "rename", "name": "Ann" })).await.unwrap();

    let listed: Vec<Value> = serde_json::from_str(&list()).unwrap();
    let fields = |room: &Value| json!([room["code"], room["rules"], room["status"], room["names"]]);
    let found: Vec<_> = listed.iter().map(fields).collect();
    let expected = [
        json!([table.code, "wild8", "playing", ["Ann", "Guest"]]),
        json!([waiting, "mayhem", "waiting", ["Zoë"]]),
        json!(["DAMAGE", null, "unreadable", []]),
        json!(["NEWEST", null, "unreadable", []]),
    ];
    assert_eq!(found[..4], expected);
    assert_eq!(listed[4]["names"][1], HOSTILE);

    let text = printed(&mut rooms(&database));
    assert_eq!(text.lines().count(), 1 + listed.len(), "{text}");
    assert!(text.contains(&format!("{}  wild8     playing        0 min  Ann, Guest", table.code)));
    for output in [text, list()] {
        for hidden in ["red-", "yellow-", "green-", "blue-", "\u{1b}", "\u{9b}", "\u{202e}"] {
            assert!(!output.contains(hidden), "{output:?}");
        }
    }
}

#[tokio::test]
async fn rooms_are_listed_from_sqlite() {
    list_known_rooms(Database::sqlite()).await;
}

#[tokio::test]
async fn rooms_are_listed_from_postgres() {
    list_known_rooms(Database::postgres()).await;
}

#[tokio::test]
async fn a_report_leaves_the_files_alone_and_bears_a_closed_pipe() {
    let database = Database::sqlite();
    let node = Process::start(&database.location);
    Table::deal([&node; 2]).await;
    drop(node);
    let before = files_of(&database);
    for command in ["rooms", "stats"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut report = wild8();
        let output =
            report.args([command, "--database", &database.location]).stdout(writer).output();
        let output = output.unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        assert!(files_of(&database) == before);
    }
}
