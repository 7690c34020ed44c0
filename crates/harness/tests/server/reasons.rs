//! What a page is told so that it can word things itself: keys, values and public ids.

use reqwest::Method;
use serde_json::{Value, json};
use wild8_harness::client::Socket;

use crate::support::*;

fn without_sentence(mut error: Value) -> Value {
    error.as_object_mut().unwrap().retain(|field, _| ["key", "values"].contains(&field.as_str()));
    error
}

async fn reason(socket: &mut Socket, mut command: Value) -> Value {
    command["step"] = json!(round(socket).step);
    socket.command(command).await.unwrap_err();
    without_sentence(socket.frames.last().unwrap().parse().unwrap())
}

fn card(name: &str) -> Value {
    json!({ "type": "play", "card": name })
}

#[tokio::test]
async fn a_refused_card_has_the_reason_that_the_view_gave_beforehand() {
    let server = Server::start().await;
    let layout = json!({ "hands": [["red-1", "blue-1"], 7], "top": "red-3", "deck": ["red-9"] });
    let Table { sockets: [mut ann, mut bo], .. } = server.playing(layout).await;
    let must_match = json!({ "key": "must_match", "values": { "color": "red", "top": "red-3" } });
    assert_eq!(ann.raw_view()["round"]["refusals"], json!({ "play": must_match }));
    assert_eq!(reason(&mut ann, card("blue-1")).await, must_match);
    assert_eq!(reason(&mut ann, card("red-2")).await, json!({ "key": "card_not_held" }));
    assert_eq!(bo.raw_view()["round"].get("refusals"), None);
    assert_eq!(reason(&mut bo, plain("draw")).await, json!({ "key": "not_your_turn" }));

    answer(&mut ann, plain("draw")).await;
    let refusals = json!({
        "play": { "key": "only_drawn_card", "values": { "card": "red-9" } },
        "draw": { "key": "already_drew" },
    });
    assert_eq!(ann.raw_view()["round"]["refusals"], refusals);
    assert_eq!(reason(&mut ann, card("red-1")).await, refusals["play"]);
    assert_eq!(reason(&mut ann, plain("draw")).await, refusals["draw"]);
}

#[tokio::test]
async fn causes_that_share_a_code_have_keys_of_their_own() {
    let server = Server::limited().await;
    let Table { sockets: [mut ann, _bo], .. } = server.playing(quiet(2)).await;
    let long = "a".repeat(501);
    for (command, key, values) in [
        (json!({ "type": "rename", "name": long }), "name_too_long", json!({ "max": 24 })),
        (say(&long), "message_too_long", json!({ "max": 500 })),
        (set_seat(1, "easy"), "still_playing", json!({ "seconds": 30 })),
        (plain("start"), "round_in_progress", Value::Null),
        (set_seat(0, "easy"), "own_seat", Value::Null),
        (card("wild"), "color_missing", Value::Null),
    ] {
        let reason = reason(&mut ann, command).await;
        assert_eq!((&reason["key"], &reason["values"]), (&json!(key), &values));
    }
    for _ in 0..5 {
        accept(&mut ann, say("hello")).await;
    }
    let too_fast = json!({ "key": "too_many_messages", "values": { "seconds": 10 } });
    assert_eq!(reason(&mut ann, say("hello")).await, too_fast);
}

#[tokio::test]
async fn a_refused_request_has_a_key_too() {
    let server = Server::start().await;
    let request = server.player().await.request(Method::POST, "/api/rooms").json(&wild8(&[]));
    let error = without_sentence(request.send().await.unwrap().json().await.unwrap());
    assert_eq!(error, json!({ "key": "seat_count", "values": { "min": 2, "max": 10 } }));
}

#[tokio::test]
async fn an_object_is_never_read_as_a_word() {
    let server = Server::start().await;
    let Table { players, sockets: [mut ann, _bo], .. } = server.waiting().await;
    for command in [
        json!({ "type": "play", "step": 0, "card": "wild", "color": { "red": null } }),
        json!({ "type": "set_seat", "seat": 1, "kind": { "easy": null } }),
        json!({ "type": "add_seat", "kind": { "easy": {} } }),
        json!({ "type": "react", "emoji": { "👏": null } }),
    ] {
        refuse(&mut ann, command, "bad_request").await;
    }
    let room = json!({ "rules": "wild8", "opponents": [{ "easy": null }] });
    assert_eq!(refusal(&players[0].create(room).await), (400, "bad_request"));
}

#[tokio::test]
async fn seats_and_the_recap_carry_the_ids_of_chat_and_a_removed_guest_is_told() {
    let server = Server::start().await;
    let Table { code, players, sockets: [mut ann, _bo] } = server.finished().await;
    accept(&mut ann, set_seat(1, "easy")).await;
    let (view, ids) = (ann.raw_view(), [author(&players[0]).await, author(&players[1]).await]);
    assert_eq!(
        json!([view["seats"][0]["author"], view["seats"][1]["author"]]),
        json!([ids[0], null])
    );
    let line = &view["round"]["recap"][1];
    assert_eq!(json!([line["author"], line["left"], line["place"]]), json!([ids[1], true, 2]));

    assert_eq!(players[1].summary(&code).await.unwrap()["removed"], true);
    assert_eq!(players[0].summary(&code).await.unwrap().get("removed"), None);
}
