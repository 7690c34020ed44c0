//! Pins the released protocol: a seeded game must go on sending every message that it sent when it
//! was recorded, in that order. Fields may be added, and nothing else may change.

use std::{fs, path::PathBuf};

use serde_json::{Value, json};
use wild8_harness::client::Socket;

use crate::support::*;

/// Values that no seed decides, and the sentence of an error, which is free to change.
const UNPINNED: [&str; 4] = ["/view/code", "/author", "/message", "/id"];

fn recording(name: &str) -> PathBuf {
    format!("{}/tests/golden/{name}.jsonl", env!("CARGO_MANIFEST_DIR")).into()
}

/// Reads until the room has done all that is due.
async fn settle(sockets: &mut [Socket]) {
    let mut seen = None;
    while seen.replace(sockets[0].state.version) != Some(sockets[0].state.version) {
        sync(&mut *sockets).await;
    }
}

async fn play_round(server: &Server, sockets: &mut [Socket]) {
    loop {
        settle(sockets).await;
        if sockets[0].view().status == "finished" {
            return;
        }
        match sockets.iter_mut().find_map(|socket| Some((socket.view().listed_move()?, socket))) {
            Some((command, socket)) => accept(socket, command).await,
            None => server.advance(2_000),
        }
    }
}

/// All but the `ok`s, which mostly answer this test's own pings.
fn messages(socket: &Socket) -> Vec<Value> {
    let frames = socket.frames.iter().map(|frame| frame.parse::<Value>().unwrap());
    let mut messages: Vec<_> = frames.filter(|message| message["type"] != "ok").collect();
    for message in &mut messages {
        for path in UNPINNED {
            if let Some(Value::String(text)) = message.pointer_mut(path) {
                text.clear();
            }
        }
    }
    messages
}

async fn human_paced(seed: u64) -> Server {
    Server::with(|options| (options.seed, options.settings.bot_delay) = (seed, None)).await
}

async fn wild8_game() -> Vec<Value> {
    let server = human_paced(3).await;
    let Table { mut sockets, .. } = server.gather::<2>(wild8(&["human", "human"])).await;
    let [ann, bo] = &mut sockets;
    accept(bo, say("hello")).await;
    refuse(ann, plain("start"), "seats_open").await;
    accept(bo, json!({ "type": "rename", "name": "Bob" })).await;
    accept(ann, set_seat(2, "medium")).await;
    accept(ann, plain("start")).await;
    accept(bo, json!({ "type": "react", "emoji": "🎉" })).await;
    refuse(ann, json!({ "type": "draw", "step": 0 }), "stale_step").await;
    refuse(ann, plain("call_uno"), "illegal_move").await;
    for _ in 0..2 {
        server.advance(30_000);
        settle(&mut sockets).await;
    }
    play_round(&server, &mut sockets).await;
    let [ann, bo] = &mut sockets;
    accept(bo, plain("rematch")).await;
    accept(ann, plain("rematch")).await;
    accept(bo, plain("leave")).await;
    accept(ann, plain("leave")).await;
    messages(ann)
}

async fn no_mercy_game() -> Vec<Value> {
    let server = human_paced(7).await;
    let room = json!({ "rules": "no_mercy", "name": "Ann" });
    let Table { mut sockets, .. } = server.gather::<1>(room).await;
    refuse(&mut sockets[0], say("hello"), "bad_request").await;
    play_round(&server, &mut sockets).await;
    messages(&sockets[0])
}

fn only_adds_to(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => then
            .iter()
            .all(|(field, then)| now.get(field).is_some_and(|now| only_adds_to(now, then))),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len()
                && now.iter().zip(then).all(|(now, then)| only_adds_to(now, then))
        }
        _ => now == then,
    }
}

fn assert_as_recorded(sent: &[Value], name: &str) {
    let recorded = fs::read_to_string(recording(name)).unwrap();
    for (line, (now, then)) in (1..).zip(sent.iter().zip(recorded.lines())) {
        assert!(only_adds_to(now, &then.parse().unwrap()), "line {line}: {now} is not {then}");
    }
    assert_eq!(sent.len(), recorded.lines().count());
}

#[tokio::test]
async fn a_game_of_wild8_sends_what_it_sent_when_released() {
    assert_as_recorded(&wild8_game().await, "wild8");
}

#[tokio::test]
async fn a_game_of_no_mercy_sends_what_it_sent_when_released() {
    assert_as_recorded(&no_mercy_game().await, "no-mercy");
}
