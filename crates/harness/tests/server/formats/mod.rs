//! Every released format opens, whole, and plays to the end. Each fixture is a database as that
//! release left it, beside a list of what its players saw.

use std::{fs, path::PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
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
            let view = raw_view(socket);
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
        assert_eq!(sockets[0].view().cards(), 108);
        if let Some(result) = &round(&sockets[0]).result {
            return assert_eq!(result["reason"], "out");
        }
        match sockets.iter_mut().find_map(|socket| Some((socket.view().listed_move()?, socket))) {
            Some((command, socket)) => accept(socket, command).await,
            None => server.advance(2_000),
        }
    }
    panic!("the round does not end");
}

#[tokio::test]
#[ignore = "writes the fixture of a new format"]
async fn record_the_current_format() {
    fs::create_dir(fixture(FORMAT, "")).expect("a fixture is never recorded twice");
    record(fixture(FORMAT, "rooms.sqlite").display().to_string(), "sqlite.json").await;

    let postgres = TestPostgres::start();
    let url = postgres.new_database();
    record(url.clone(), "postgres.json").await;
    let flags = ["--inserts", "--no-owner", "--no-privileges", "--schema=wild8", &url];
    let dump = std::process::Command::new("pg_dump").args(flags).output().unwrap();
    assert!(dump.status.success());
    let dump = String::from_utf8(dump.stdout).unwrap();
    let is_statement =
        |line: &&str| !["--", "\\", "SET "].iter().any(|start| line.starts_with(start));
    let statements: Vec<_> =
        dump.lines().filter(is_statement).filter(|line| !line.is_empty()).collect();
    fs::write(fixture(FORMAT, "rooms.sql"), statements.join("\n") + "\n").unwrap();
}

async fn record(database: String, list: &str) {
    let server = serve(database).await;
    let mut rooms = wild8_rooms(&server).await;
    rooms.extend(no_mercy_rooms(&server).await);
    server.harness.stop().await.unwrap();
    let lines: Vec<_> = rooms.iter().map(|room| json!(room).to_string()).collect();
    fs::write(fixture(FORMAT, list), format!("[\n{}\n]\n", lines.join(",\n"))).unwrap();
}

/// Notes what the players see, and disconnects them so that the room stands still.
async fn save<const N: usize>(phase: &str, mut table: Table<N>) -> SavedRoom {
    sync(&mut table.sockets).await;
    let mut seats = Vec::new();
    for (player, socket) in table.players.into_iter().zip(table.sockets) {
        let chat = socket.chat().map(|line| line.text.clone()).collect();
        seats.push(SavedSeat { token: player.token, view: raw_view(&socket), chat });
        socket.close().await.unwrap();
    }
    SavedRoom { phase: phase.to_owned(), code: table.code, seats }
}

async fn wild8_rooms(server: &Server) -> Vec<SavedRoom> {
    let draw = || plain("draw");
    let mut rooms = Vec::new();

    let mut table = server.gather::<2>(wild8(&["human", "human", "easy"])).await;
    accept(&mut table.sockets[1], say("Tengo 10 años 🎉")).await;
    rooms.push(save("waiting, with chat", table).await);

    let mut table = server.playing_in::<1>(wild8(&["hard", "medium", "easy"]), quiet(4)).await;
    answer(&mut table.sockets[0], draw()).await;
    rooms.push(save("a bot to move", table).await);

    let layout = json!({"hands": [7, 7], "top": "red-3", "deck": ["red-9"]});
    let mut table = server.playing::<2>(layout).await;
    answer(&mut table.sockets[0], draw()).await;
    rooms.push(save("a playable card drawn", table).await);

    let hands = json!([["red-reverse", "blue-1"], ["green-1"], ["red-4", "green-2"]]);
    let mut table = server.playing::<3>(json!({"hands": hands, "top": "red-3"})).await;
    accept(&mut table.sockets[0], plain("call_uno")).await;
    play(&mut table.sockets[0], "red-reverse").await;
    server.advance(5_000);
    play(&mut table.sockets[2], "red-4").await;
    rooms.push(save("reversed, with UNO called, catchable and due", table).await);

    let mut table = server.playing::<3>(quiet(3)).await;
    for _ in 0..4 {
        server.advance(30_000);
        sync(&mut table.sockets).await;
    }
    rooms.push(save("timeouts and a fold", table).await);

    let mut table = server.finished::<2>().await;
    accept(&mut table.sockets[1], plain("rematch")).await;
    rooms.push(save("finished, with a rematch asked", table).await);

    let Table { code, players: [_, b], sockets: [mut leaver, stayer] } =
        server.playing(quiet(2)).await;
    accept(&mut leaver, plain("leave")).await;
    rooms.push(save("forfeited", Table { code, players: [b], sockets: [stayer] }).await);

    let Table { code, players: [a, ..], sockets: [mut host, _connected, _] } =
        server.finished::<3>().await;
    accept(&mut host, json!({"type": "drop_seat", "seat": 1})).await;
    accept(&mut host, set_seat(1, "hard")).await;
    rooms.push(
        save("waiting again, with a guest removed", Table { code, players: [a], sockets: [host] })
            .await,
    );
    rooms
}

async fn no_mercy_rooms(server: &Server) -> Vec<SavedRoom> {
    let deal = |layout| server.playing_in::<1>(json!({"rules": "no_mercy"}), layout);
    let stack = deal(json!({"hands": [7, 7], "top": "red-draw2", "stack": 6})).await;
    let mut rooms = vec![save("No Mercy: facing a stack", stack).await];
    for (phase, card) in
        [("No Mercy: an automatic play due", "red-9"), ("No Mercy: a wild drawn", "wild")]
    {
        let layout =
            json!({"hands": [["blue-1", "blue-2"], 7], "top": "red-3", "deck": ["blue-4", card]});
        let mut table = deal(layout).await;
        answer(&mut table.sockets[0], plain("draw")).await;
        rooms.push(save(phase, table).await);
    }
    rooms
}
