//! Seeded property tests: whatever is sent, the answer is one that the protocol names.

use std::{collections::BTreeSet, fmt::Debug};

use proptest::{
    collection::{btree_map, vec},
    prelude::*,
    sample::select,
    strategy::ValueTree,
    test_runner::TestRunner,
};
use reqwest::Method;
use serde_json::{Value, json};
use wild8_harness::client::{Failure, Message, Site};

use crate::support::*;

const COMMANDS: &str = "play draw pass call_uno catch_uno start rematch set_seat add_seat \
    drop_seat rename chat react ping challenge swap name_color set_table \
    set_timed give_seat turn_away deal_again ask_seat resume";
const FIELDS: &str = "step card color seat kind name text emoji rules opponents turn_seconds \
    house_rules goal chat drop_open";
const WORDS: &str = "red-7 wild wild-draw4 red blue open easy hard human wild8 no_mercy 🎉 \
    mayhem wild-roulette stacking hand_size";

/// The same cases on every run.
fn cases<T: Debug>(count: usize, strategy: impl Strategy<Value = T>) -> Vec<T> {
    let mut runner = TestRunner::deterministic();
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

fn one_of(words: &str) -> impl Strategy<Value = String> + use<> {
    select(words.split_whitespace().map(str::to_owned).collect::<Vec<_>>())
}

fn text() -> impl Strategy<Value = String> {
    prop_oneof![
        vec(any::<char>(), 0..30).prop_map(String::from_iter),
        "\\PC{0,30}",
        "[ a-zé\u{301}\u{200d}👩<>'\"\\\\%]{0,30}",
    ]
}

fn value() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        4 => one_of(WORDS).prop_map(Value::from),
        3 => (-1..6).prop_map(Value::from),
        2 => text().prop_map(Value::from),
        1 => any::<u64>().prop_map(Value::from),
        1 => any::<f64>().prop_map(Value::from),
        1 => any::<Option<bool>>().prop_map(Value::from),
    ];
    leaf.prop_recursive(2, 6, 3, |inner| {
        prop_oneof![
            vec(inner.clone(), 0..4).prop_map(Value::from),
            btree_map(one_of(WORDS), inner, 0..2).prop_map(Value::from_iter),
        ]
    })
}

/// One of `sound` with a few fields overwritten, which gets far deeper than noise does.
fn mutated(sound: impl Strategy<Value = Value>) -> impl Strategy<Value = Value> {
    (sound, btree_map(one_of(FIELDS), value(), 0..4)).prop_map(|(mut object, changes)| {
        changes.into_iter().for_each(|(field, value)| object[field] = value);
        object
    })
}

fn command() -> impl Strategy<Value = Value> {
    let fields = (one_of(COMMANDS), 0..5, one_of("open easy hard"), text());
    mutated(fields.prop_map(|(command, seat, kind, text)| {
        json!({
            "type": command, "seat": seat, "kind": kind, "name": text, "text": text,
            "card": "red-7", "emoji": "🎉",
        })
    }))
}

/// The text of `json` with a few bytes overwritten, and often cut short.
fn damaged(json: impl Strategy<Value = Value>) -> impl Strategy<Value = Vec<u8>> {
    (json, vec(any::<(usize, u8)>(), 0..3), 0..400_usize).prop_map(|(json, changes, kept)| {
        let mut bytes = json.to_string().into_bytes();
        let length = bytes.len();
        changes.into_iter().for_each(|(place, byte)| bytes[place % length] = byte);
        bytes.truncate(kept);
        bytes
    })
}

/// `ok` or the error code. Anything but an answer in the protocol's shape fails the test.
fn verdict<T>(outcome: Result<T, Failure>, input: impl Debug) -> String {
    match outcome {
        Ok(_) => "ok".into(),
        Err(Failure::Refused { status: None | Some(400..500), code, .. }) => code,
        Err(failure) => panic!("{input:?} gave {failure:?}"),
    }
}

/// Every verdict is an expected one, and the cases were varied enough to reach those `needed`.
#[track_caller]
fn assert_verdicts(seen: &BTreeSet<String>, needed: &str, possible: &str) {
    let set = |codes: &str| codes.split_whitespace().map(str::to_owned).collect::<BTreeSet<_>>();
    assert!(seen.is_superset(&set(needed)), "{seen:?}");
    assert!(seen.is_subset(&(&set(needed) | &set(possible))), "{seen:?}");
}

#[tokio::test]
async fn any_command_is_answered_and_a_refused_one_changes_nothing() {
    let server = Server::start().await;
    let mut seen = BTreeSet::new();
    for (number, commands) in cases(16, vec((0..2_usize, command()), 100)).into_iter().enumerate() {
        let Table { mut sockets, .. } = match number % 3 {
            0 => server.waiting::<2>().await,
            1 => server.playing(quiet(2)).await,
            _ => server.finished().await,
        };
        for (seat, mut command) in commands {
            // The host may have given the guest's seat away, and bots may be moving in it.
            let guest_stays = sockets[0].sync().await.unwrap().seats[1].kind == "human";
            let no_bots = kinds(&sockets[0]).iter().all(|kind| matches!(*kind, "human" | "open"));
            let socket = &mut sockets[if guest_stays { seat } else { 0 }];
            let step = socket.sync().await.unwrap().round.as_ref().map_or(0, |round| round.step);
            command.as_object_mut().unwrap().entry("step").or_insert(json!(step));

            let before = socket.state.clone();
            let verdict = verdict(socket.command(command.clone()).await, &command);
            let view = socket.sync().await.unwrap();
            assert!(view.round.is_none() || view.cards() == 108, "{command}");
            assert!(verdict == "ok" || !no_bots || socket.state == before, "{command}");
            seen.insert(verdict);
        }
    }
    let needed = "ok bad_request stale_step not_your_turn illegal_move not_host round_in_progress \
        too_long";
    assert_verdicts(&seen, needed, "blocked seats_open");
}

#[tokio::test]
async fn any_frame_leaves_the_socket_open_and_gets_one_answer_at_most() {
    let server = Server::start().await;
    let Table { players, sockets: [_ann, bo], .. } = server.playing(quiet(2)).await;
    for mut socket in [bo, players[1].lobby().await.unwrap()] {
        for bytes in cases(400, prop_oneof![damaged(command()), damaged(value())]) {
            let (before, is_json) =
                (socket.messages.len(), serde_json::from_slice::<Value>(&bytes).is_ok());
            match String::from_utf8(bytes.clone()) {
                Ok(text) => socket.send(text).await.unwrap(),
                Err(_) => socket.send(bytes.clone()).await.unwrap(),
            }
            socket.sync().await.unwrap();
            let answers = socket.messages[before..].iter();
            let errors = answers.filter(|message| matches!(message, Message::Error { .. })).count();
            assert!(errors == 1 || (errors == 0 && is_json), "{}", bytes.escape_ascii());
        }
    }
}

#[tokio::test]
async fn any_body_makes_a_room_or_gets_an_error() {
    let server = Server::start().await;
    let Table { code, players: [ann], .. } = server.gather(wild8(&["human"])).await;
    let room = || mutated(select(vec![wild8(&["human", "easy"]), json!({ "rules": "no_mercy" })]));
    let whole = room().prop_map(|json| json.to_string().into_bytes());
    let mut seen = BTreeSet::new();
    for body in cases(300, prop_oneof![whole, damaged(room()), vec(any::<u8>(), 0..40)]) {
        for path in ["/api/rooms", &format!("/api/rooms/{code}/join")] {
            let outcome = Site::answer(ann.request(Method::POST, path).body(body.clone())).await;
            seen.insert(verdict(outcome, body.escape_ascii().to_string()));
        }
    }
    assert_verdicts(&seen, "ok bad_request", "too_long blocked");
}

#[tokio::test]
async fn any_name_or_line_is_delivered_as_typed_or_refused() {
    let server = Server::start().await;
    let Table { sockets: [mut ann, _bo], .. } = server.waiting().await;
    let mut seen = BTreeSet::new();
    for text in cases(250, text()) {
        let renamed = ann.command(json!({ "type": "rename", "name": text })).await;
        assert!(renamed.is_err() || ann.view().seats[0].name == text.trim(), "{text:?}");
        let said = ann.command(say(&text)).await;
        assert!(said.is_err() || ann.chat().last().unwrap().text == text, "{text:?}");
        seen.extend([verdict(renamed, &text), verdict(said, &text)]);
    }
    assert_verdicts(&seen, "ok bad_request too_long", "blocked");
}

#[tokio::test]
async fn any_code_is_not_found_and_any_token_is_unauthorized() {
    let server = Server::start().await;
    let mut ann = server.player().await;
    let codes = prop_oneof![text(), "[2-9A-Za-z -]{5,8}"].prop_map(String::into_bytes);
    for code in cases(200, prop_oneof![codes, vec(any::<u8>(), 1..9)]) {
        // A URL drops a segment that is only dots; the dash is one that a code ignores.
        let typed: String = code.iter().chain(b"-").map(|byte| format!("%{byte:02X}")).collect();
        assert_eq!(refusal(&ann.join(&typed, "Ann").await), (404, "room_not_found"), "{typed}");
        assert_eq!(refusal(&ann.connect(&typed).await), (404, "room_not_found"), "{typed}");
    }
    for token in cases(100, prop_oneof!["[0-9a-f]{64}", "[ -~]{0,70}"]) {
        ann.token = token;
        assert_eq!(refusal(&ann.summary("222222").await), (401, "unauthorized"), "{}", ann.token);
    }
}
