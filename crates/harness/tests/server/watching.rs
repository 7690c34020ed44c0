//! What a watcher is sent, and all that they can do.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use wild8_harness::client::{Message, View, play_out};
use wild8_rules::Card;

use crate::support::*;

/// The name of every card in `value`, at any depth.
fn cards_in(value: &Value) -> Vec<&str> {
    match value {
        Value::String(text) if text.parse::<Card>().is_ok() => vec![text],
        Value::Array(items) => items.iter().flat_map(cards_in).collect(),
        Value::Object(fields) => fields.values().flat_map(cards_in).collect(),
        _ => Vec::new(),
    }
}

/// Fails if a frame names a card that has not been on top of the pile, or has any place for one
/// other than those that the whole table sees.
fn assert_only_public_cards(frames: &[String]) {
    let mut face_up = BTreeSet::new();
    for mut frame in frames.iter().map(|frame| frame.parse::<Value>().unwrap()) {
        for event in frame["events"].as_array_mut().into_iter().flatten() {
            let field = if event["type"] == "played" { "card" } else { "top" };
            face_up.extend(event[field].take().as_str().map(str::to_owned));
        }
        let view = &mut frame["view"];
        let mut shown = vec![view["round"]["top"].take()];
        let seats = view["seats"].as_array_mut().into_iter().flatten();
        shown.extend(seats.map(|seat| seat["last_played"].take()));
        assert!(shown.iter().flat_map(cards_in).all(|card| face_up.contains(card)), "{shown:?}");
        assert_eq!(cards_in(&frame), [""; 0], "{frame}");
    }
    assert!(face_up.len() > 5);
}

#[tokio::test]
async fn whole_rounds_under_every_preset_show_a_watcher_no_hidden_card() {
    let party = json!({
        "stacking": "rising", "seven_zero": true, "jump_in": true, "draw_until_playable": true,
    });
    for preset in [
        json!({}),
        json!({ "house_rules": party }),
        json!({ "house_rules": { "challenge": true }, "goal": 500 }),
        json!({ "house_rules": { "hand_size": 5, "auto_uno": true }, "chat": "reactions" }),
        json!({ "rules": "mayhem" }),
    ] {
        let server = Server::start().await;
        let room = with(wild8(&["human", "hard", "human"]), preset);
        let Table { code, players, mut sockets } = server.gather::<3>(room).await;
        // One of them is a player who has left, and so has seen a hand.
        let mut watchers = [server.watcher(&code).await.1, players[2].watch(&code).await.unwrap()];
        accept(&mut sockets[0], plain("start")).await;
        accept(&mut sockets[2], plain("leave")).await;
        let [ann, bo, _] = &mut sockets;
        let watched = async {
            let [tv, leaver] = &mut watchers;
            let is_over = |view: &View| view.status == "finished";
            let (tv, leaver) = tokio::join!(tv.until(is_over), leaver.until(is_over));
            assert_eq!((tv.unwrap().you, leaver.unwrap().you), (View::NO_SEAT, View::NO_SEAT));
        };
        tokio::join!(play_out([ann, bo]), watched).0.unwrap();
        for watcher in &watchers {
            assert_only_public_cards(&watcher.frames);
            let rounds = watcher.states().filter_map(|state| state.view.round.as_ref());
            assert_eq!(rounds.map(|round| round.hand.len() + round.moves.len()).max(), Some(0));
        }
    }
}

#[tokio::test]
async fn a_watcher_gets_reactions_but_no_chat_and_can_only_ping_and_ask() {
    let server = Server::start().await;
    let Table { code, players, sockets: [mut ann, _bo] } = server.playing(quiet(2)).await;
    accept(&mut ann, say("before")).await;
    // Even the host's own token is only a watcher on this socket.
    let mut tv = players[0].watch(&code).await.unwrap();
    accept(&mut ann, say("after")).await;
    accept(&mut ann, json!({ "type": "react", "emoji": "🎉" })).await;
    let (own, step) = (author(&players[0]).await, round(&tv).step);
    let fields = json!({ "step": step, "seat": 1, "card": "red-1", "color": "red", "kind": "easy",
        "name": "Tv", "text": "hi", "emoji": "🎉", "timed": false, "author": own, "round": 1 });
    let commands = "play draw pass challenge swap name_color call_uno catch_uno start rematch leave \
        set_seat add_seat drop_seat rename chat react pause resume set_table set_timed give_seat \
        turn_away deal_again";
    for kind in commands.split_whitespace() {
        refuse(&mut tv, with(plain(kind), fields.clone()), "not_seated").await;
    }
    assert_eq!(tv.chat().count(), 0);
    assert!(tv.messages.contains(&Message::Reaction { seat: 0, emoji: "🎉".into() }));
    assert_eq!((&tv.raw_view()["watchers"], &tv.raw_view()["controls"]), (&json!(1), &Value::Null));
}

#[tokio::test]
async fn a_tv_alone_keeps_no_clock_running_and_its_room_in_memory() {
    let server = Server::start().await;
    let Table { code, players, sockets } = server.playing::<2>(quiet(2)).await;
    let (_, mut tv) = server.watcher(&code).await;
    drop(sockets);
    tv.until(|view| view.seats.iter().all(|seat| !seat.connected)).await.unwrap();
    server.advance(600_000);
    sync([&mut tv]).await;
    let ann = players[0].connect(&code).await.unwrap();
    assert_eq!((ann.view().seats[0].timeouts, round(&ann).ms_left), (0, Some(30_000)));
    tv.until(|view| view.seats[0].connected).await.unwrap();
}

#[tokio::test]
async fn a_room_takes_128_watchers_and_none_that_stops_reading_holds_up_a_player() {
    let server = Server::start().await;
    let Table { code, sockets: [mut ann], .. } = server.gather(wild8(&["human"])).await;
    let (player, first) = server.watcher(&code).await;
    let mut asleep = vec![first];
    for _ in 1..128 {
        asleep.push(player.watch(&code).await.unwrap());
    }
    assert_eq!(refusal(&player.watch(&code).await), (409, "room_full"));
    assert_eq!(player.summary(&code).await.unwrap()["no_watching"], true);
    accept(&mut ann, set_seat(1, "medium")).await;
    accept(&mut ann, plain("start")).await;
    play_out([&mut ann]).await.unwrap();

    drop(asleep);
    while ann.raw_view()["watchers"] != 0 {
        ann.next().await.unwrap();
    }
    player.watch(&code).await.unwrap();
}

#[tokio::test]
async fn the_host_can_turn_one_watcher_away_or_close_the_table_to_all() {
    let server = Server::start().await;
    let Table { code, sockets: [mut ann], .. } = server.gather(wild8(&["human"])).await;
    let ((pest, mut pests), (friend, mut friends)) =
        (server.watcher(&code).await, server.watcher(&code).await);
    accept(&mut ann, json!({ "type": "turn_away", "author": author(&pest).await })).await;
    assert_eq!(pests.closed().await, Ok(Some(4001)));
    assert_eq!(refusal(&pest.watch(&code).await), (403, "blocked"));
    assert_eq!(refusal(&pest.join(&code, "Pest").await), (403, "blocked"));

    accept(&mut ann, json!({ "type": "set_table", "watchable": false })).await;
    assert_eq!(friends.closed().await, Ok(Some(4001)));
    assert_eq!(refusal(&friend.watch(&code).await), (403, "blocked"));
    accept(&mut ann, json!({ "type": "set_table", "watchable": true })).await;
    assert_eq!(friend.watch(&code).await.unwrap().raw_view()["watchers"], 1);
}

#[tokio::test]
async fn there_is_no_watching_the_solo_game_or_a_room_that_is_not_there() {
    let server = Server::start().await;
    let Table { code, players, .. } = server.gather::<1>(json!({ "rules": "no_mercy" })).await;
    assert_eq!(refusal(&players[0].watch(&code).await), (403, "blocked"));
    assert_eq!(refusal(&players[0].watch("K7XQ2M").await), (404, "room_not_found"));
}

#[tokio::test]
async fn a_pause_refuses_moves_ahead_of_their_step_and_leaves_chat_running() {
    let server = Server::start().await;
    let Table { sockets: [mut ann, mut bo], .. } = server.playing(quiet(2)).await;
    accept(&mut ann, plain("pause")).await;
    refuse(&mut ann, json!({ "type": "draw", "step": 0 }), "paused").await;
    accept(&mut bo, say("back in a minute")).await;
    server.advance(600_000);
    sync([&mut ann, &mut bo]).await;
    accept(&mut ann, plain("resume")).await;
    assert_eq!((ann.view().seats[0].timeouts, round(&ann).ms_left), (0, Some(30_000)));
}
