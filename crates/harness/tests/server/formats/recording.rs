//! Records the fixture of the current format, with a room in every phase.

use std::fs;

use serde_json::{Value, json};
use wild8_room::FORMAT;
use wild8_test_postgres::TestPostgres;

use super::{SavedRoom, SavedSeat, fixture, serve};
use crate::support::*;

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
    rooms.extend(house_rules_rooms(&server).await);
    rooms.extend(mayhem_rooms(&server).await);
    rooms.push(match_under_way(&server).await);
    rooms.push(paused_room(&server).await);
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
        seats.push(SavedSeat { token: player.token, view: socket.raw_view(), chat });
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

async fn house_rules_rooms(server: &Server) -> Vec<SavedRoom> {
    let deal = |own: Value| {
        let options = json!({ "goal": 100, "chat": "reactions", "house_rules": every_option() });
        let hands = json!([own, ["wild", "wild", "blue-1"], 4]);
        let layout = json!({ "hands": hands, "top": "red-3", "deck": ["red-9"] });
        server.playing_in::<3>(with(wild8(&["human"; 2]), options), layout)
    };
    let mut rooms = Vec::new();
    for (phase, own, command) in [
        ("a swap owed", json!(["red-7", "red-1"]), json!({ "type": "play", "card": "red-7" })),
        (
            "a bluff to challenge",
            json!(["wild-draw4", "red-1"]),
            json!({ "type": "play", "card": "wild-draw4", "color": "blue" }),
        ),
        (
            "a stack to answer",
            json!(["red-draw2", "red-1", "red-2"]),
            json!({ "type": "play", "card": "red-draw2" }),
        ),
        ("a card drawn to a lone wild", json!(["wild"]), plain("draw")),
        ("a match won", json!(["red-1"]), json!({ "type": "play", "card": "red-1" })),
    ] {
        let mut table = deal(own).await;
        answer(&mut table.sockets[0], command).await;
        rooms.push(save(phase, table).await);
    }
    rooms
}

async fn mayhem_rooms(server: &Server) -> Vec<SavedRoom> {
    let own = ["red-discard-all", "red-1", "blue-1", "blue-2"];
    let layout = json!({ "rules": "mayhem", "hands": [own, ["wild-roulette", "blue-4"], 7], "top": "red-3" });
    let mut table = server.playing_in::<3>(mayhem(&["human"; 2]), layout).await;
    play(&mut table.sockets[0], "red-discard-all").await;
    play(&mut table.sockets[1], "wild-roulette").await;
    let mut rooms = vec![save("Mayhem: Roulette, after a Discard All", table).await];

    let hands = [24, 7, 7, 7, 7, 7, 7, 7, 7, 7];
    let layout = json!({ "rules": "mayhem", "hands": hands, "top": "red-draw2", "stack": 2 });
    let mut table = server.playing_in::<1>(mayhem(&["medium"; 9]), layout).await;
    answer(&mut table.sockets[0], plain("draw")).await;
    rooms.push(save("Mayhem: knocked out of ten, with the bots to finish", table).await);
    rooms
}

async fn match_under_way(server: &Server) -> SavedRoom {
    let room = with(wild8(&["human", "hard"]), json!({ "goal": 500 }));
    let layout = json!({ "hands": [["red-1"], 5, 5], "top": "red-3" });
    let mut table = server.playing_in::<2>(room, layout).await;
    play(&mut table.sockets[0], "red-1").await;
    let (stranger, _watching) = server.watcher(&table.code).await;
    for command in [
        json!({ "type": "turn_away", "author": author(&stranger).await }),
        json!({ "type": "set_animal", "animal": "owl" }),
        plain("start"),
        json!({ "type": "ask_bot", "topic": "uno" }),
    ] {
        accept(&mut table.sockets[0], command).await;
    }
    while !table.sockets[0].chat().any(|line| line.bot) {
        table.sockets[0].next().await.unwrap();
    }
    save("a match's second round, with a watcher turned away and the bot's answer", table).await
}

async fn paused_room(server: &Server) -> SavedRoom {
    let untimed = json!({ "type": "set_timed", "seat": 0, "timed": false });
    let Table { code, players: [a, ..], sockets: [mut host, mut leaver, offline] } =
        server.playing::<3>(quiet(3)).await;
    accept(&mut host, untimed).await;
    accept(&mut leaver, plain("leave")).await;
    offline.close().await.unwrap();
    host.until(|view| !view.seats[2].connected).await.unwrap();
    server.advance(30_000);
    let closed = json!({ "type": "set_table", "watchable": false });
    for command in [plain("pause"), set_seat(2, "easy"), closed] {
        accept(&mut host, command).await;
    }
    let phase = "paused, untimed and closed, with bots for a leaver and for an offline player";
    save(phase, Table { code, players: [a], sockets: [host] }).await
}
