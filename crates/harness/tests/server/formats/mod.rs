//! Every released format opens, whole, and plays to the end. Each fixture is a database as that
//! release left it, beside a list of what its players saw.

mod recording;

use std::{fs, path::PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use wild8_harness::client::Socket;
use wild8_room::FORMAT;
use wild8_test_postgres::TestPostgres;

use crate::support::*;

/// More than any of these rounds takes.
const MOST_PASSES: usize = 2_000;

#[derive(Serialize, Deserialize)]
struct SavedRoom {
    phase: String,
    code: String,
    seats: Vec<SavedSeat>,
}

#[derive(Serialize, Deserialize)]
struct SavedSeat {
    token: String,
    view: Value,
    chat: Vec<String>,
}

fn fixture(format: u32, name: &str) -> PathBuf {
    format!("{}/tests/fixtures/format-{format}/{name}", env!("CARGO_MANIFEST_DIR")).into()
}

/// With bots at a human pace on the frozen clock, nothing moves until the test says so.
async fn serve(database: String) -> Server {
    Server::with(|options| {
        options.database = Some(database);
        options.settings.bot_delay = None;
    })
    .await
}

#[tokio::test]
async fn every_sqlite_format_opens_and_plays_to_the_end() {
    for format in 1..=FORMAT {
        let folder = tempfile::tempdir().unwrap();
        let copy = folder.path().join("wild8.db");
        fs::write(&copy, fs::read(fixture(format, "rooms.sqlite")).unwrap()).unwrap();
        resume(copy.display().to_string(), format, "sqlite.json").await;
    }
}

#[tokio::test]
async fn every_postgres_format_opens_and_plays_to_the_end() {
    let postgres = TestPostgres::start();
    for format in 1..=FORMAT {
        let url = postgres.new_database();
        postgres.execute(&url, &fs::read_to_string(fixture(format, "rooms.sql")).unwrap());
        resume(url, format, "postgres.json").await;
    }
}

async fn resume(database: String, format: u32, list: &str) {
    let list = fixture(format, list);
    let rooms: Vec<SavedRoom> = serde_json::from_slice(&fs::read(list).unwrap()).unwrap();
    assert!(rooms.len() >= 10);
    let (server, store) =
        (serve(database.clone()).await, wild8_store::open(&database).await.unwrap());
    let stored_format = async |code: &str| store.load_room(code).await.unwrap().unwrap().format;
    for SavedRoom { phase, code, seats } in rooms {
        let mut sockets = Vec::new();
        for seat in &seats {
            let mut player = server.player().await;
            player.token.clone_from(&seat.token);
            sockets.push(player.connect(&code).await.unwrap());
        }
        sync(&mut sockets).await;
        for (socket, seat) in sockets.iter().zip(&seats) {
            let mut view = socket.raw_view();
            // What the host may do is not stored, and a later release may allow more.
            view["controls"] = seat.view["controls"].clone();
            assert!(includes(&view, &seat.view), "{phase}: {view} is not {}", seat.view);
            assert!(socket.chat().map(|line| &line.text).eq(&seat.chat), "{phase}");
        }
        assert_eq!(stored_format(&code).await, format, "looking at a room does not rewrite it");
        play_to_the_end(&server, &mut sockets).await;
        assert_eq!(stored_format(&code).await, FORMAT);
    }
}

/// Later releases may add fields, and a restart refills the clocks.
fn includes(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => then.iter().all(|(field, then)| {
            field.ends_with("ms_left") || now.get(field).is_some_and(|now| includes(now, then))
        }),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| includes(now, then))
        }
        _ => now == then,
    }
}

async fn play_to_the_end(server: &Server, sockets: &mut [Socket]) {
    let host = sockets.iter_mut().find(|socket| socket.view().you == socket.view().host).unwrap();
    if host.raw_view()["paused"] == true {
        accept(host, plain("resume")).await;
    }
    if host.view().status != "playing" {
        while let Some(open) = kinds(host).iter().position(|&kind| kind == "open") {
            accept(host, set_seat(open, "medium")).await;
        }
        if host.view().status != "playing" {
            accept(host, plain("start")).await;
        }
    }
    for _ in 0..MOST_PASSES {
        sync(&mut *sockets).await;
        let deck = if sockets[0].view().rules == "mayhem" { 168 } else { 108 };
        assert_eq!(sockets[0].view().cards(), deck);
        if let Some(result) = &round(&sockets[0]).result {
            return assert!(result["reason"] == "out" || result["reason"] == "last_standing");
        }
        match sockets.iter_mut().find_map(|socket| Some((socket.view().listed_move()?, socket))) {
            Some((command, socket)) => accept(socket, command).await,
            None => server.advance(2_000),
        }
    }
    panic!("the round does not end");
}
