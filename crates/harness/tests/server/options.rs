//! House rules, Mayhem, matches and ten seats, as the protocol spells them.

use serde_json::{Value, json};
use wild8_harness::client::{Failure, Socket};

use crate::support::*;

fn set_table(fields: Value) -> Value {
    with(plain("set_table"), fields)
}

fn under(house_rules: Value) -> Value {
    with(wild8(&["human"; 2]), json!({ "house_rules": house_rules }))
}

#[track_caller]
fn assert_named<T: std::fmt::Debug>(outcome: Result<T, Failure>, name: &str) {
    match outcome {
        Err(Failure::Refused { code, message, .. }) if code == "bad_request" => {
            assert!(message.contains(name), "{message} does not name {name}");
        }
        other => panic!("a wrong {name} gave {other:?}"),
    }
}

/// Sends the listed move of that `kind`, adding nothing but the step.
async fn make_listed(socket: &mut Socket, kind: &str) {
    sync([&mut *socket]).await;
    let listed = round(socket).moves.iter().rfind(|listed| listed["type"] == kind);
    let (command, step) = (listed.unwrap().clone(), round(socket).step);
    answer(socket, command.clone()).await;
    assert_eq!(round(socket).step, step + 1);
    refuse(socket, with(command, json!({ "step": step })), "stale_step").await;
}

#[tokio::test]
async fn a_view_has_every_option_as_it_is_in_force() {
    let server = Server::start().await;
    let usual = server.waiting::<2>().await.sockets[0].raw_view();
    let defaults = json!({
        "stacking": "off", "challenge": false, "seven_zero": false, "jump_in": false,
        "draw_until_playable": false, "force_play": false, "no_wild_finish": false,
        "hand_size": 7, "auto_uno": false,
    });
    let settings = |view: &Value| json!([view["house_rules"], view["goal"], view["chat"]]);
    assert_eq!(settings(&usual), json!([defaults, null, "open"]));

    let wishes = json!({ "house_rules": every_option(), "goal": 500.0, "chat": "off" });
    let table = server.gather::<1>(with(wild8(&["human"]), wishes.clone())).await;
    assert_eq!(settings(&table.sockets[0].raw_view()), json!([every_option(), 500, "off"]));

    let table = server.gather::<1>(with(mayhem(&["human"]), wishes)).await;
    let fixed = json!({ "stacking": "rising", "challenge": false, "no_wild_finish": false });
    assert_eq!(table.sockets[0].raw_view()["house_rules"], with(every_option(), fixed));
}

#[tokio::test]
async fn a_wrong_option_is_refused_by_name_and_changes_nothing() {
    let server = Server::start().await;
    let Table { players, sockets: [mut ann, _bo], .. } = server.finished().await;
    let before = ann.raw_view();
    let option = |name: &str, value| (name.to_owned(), json!({ "house_rules": { name: value } }));
    let field = |name: &str, value| (name.to_owned(), json!({ name: value }));
    for (name, wish) in [
        option("stackin", json!("same")),
        option("stacking", json!("sideways")),
        option("stacking", json!(true)),
        option("jump_in", json!("yes")),
        option("jump_in", json!(null)),
        option("hand_size", json!(8)),
        option("hand_size", json!(300)),
        option("hand_size", json!(4.5)),
        field("house_rules", json!(["jump_in"])),
        field("goal", json!(99)),
        field("goal", json!(-500)),
        field("goal", json!("500")),
        field("chat", json!("loud")),
    ] {
        for room in [wild8(&["human"]), mayhem(&["human"])] {
            assert_named(players[0].create(with(room, wish.clone())).await, &name);
        }
        let wish = with(json!({ "turn_seconds": 60 }), wish);
        assert_named(ann.command(set_table(wish)).await, &name);
    }
    assert_named(ann.command(set_table(json!({ "rules": "no_mercy" }))).await, "rules");
    sync([&mut ann]).await;
    assert_eq!(ann.raw_view(), before);
}

#[tokio::test]
async fn set_table_tells_a_null_from_a_field_left_out() {
    let server = Server::start().await;
    let Table { sockets: [mut ann, mut bo], .. } = server.finished().await;
    refuse(&mut bo, set_table(json!({ "goal": 500 })), "not_host").await;
    for (wish, then) in [
        (json!({ "goal": 500 }), json!([500, 30])),
        (json!({ "turn_seconds": null }), json!([500, null])),
        (json!({}), json!([500, null])),
        (json!({ "goal": null, "rules": "mayhem" }), json!([null, null])),
    ] {
        accept(&mut ann, set_table(wish)).await;
        sync([&mut bo]).await;
        assert_eq!(json!([bo.raw_view()["goal"], bo.raw_view()["turn_seconds"]]), then);
    }
    accept(&mut ann, plain("start")).await;
    assert_eq!((ann.view().cards(), ann.view().seats[0].wins), (168, 1));
    refuse(&mut ann, set_table(json!({ "goal": 500 })), "round_in_progress").await;
}

#[tokio::test]
async fn what_the_chat_mode_forbids_is_blocked() {
    let server = Server::start().await;
    let Table { sockets: [mut ann, mut bo], .. } = server.playing(quiet(2)).await;
    let react = || json!({ "type": "react", "emoji": "🎉" });
    accept(&mut ann, set_table(json!({ "chat": "reactions" }))).await;
    refuse(&mut bo, say("hello"), "blocked").await;
    accept(&mut bo, react()).await;
    accept(&mut ann, set_table(json!({ "chat": "off" }))).await;
    refuse(&mut bo, react(), "blocked").await;
    accept(&mut ann, set_table(json!({ "chat": "open" }))).await;
    accept(&mut bo, say("hello")).await;
}

#[tokio::test]
async fn each_new_move_is_listed_as_a_whole_command_and_acts_once() {
    let server = Server::start().await;
    let hands =
        json!([["red-7", "blue-1", "blue-2"], ["wild-draw4", "red-1"], ["red-7", "green-2"]]);
    let layout = json!({ "hands": hands, "top": "red-3" });
    let room = under(json!({ "seven_zero": true, "jump_in": true, "challenge": true }));
    let Table { sockets: [mut ann, mut bo, mut cy], .. } = server.playing_in(room, layout).await;
    play(&mut ann, "red-7").await;
    make_listed(&mut ann, "swap").await;
    assert_eq!(round(&ann).hand, ["red-7", "green-2"]);
    make_listed(&mut ann, "play").await;
    make_listed(&mut ann, "swap").await;
    answer(&mut bo, json!({ "type": "play", "card": "wild-draw4", "color": "green" })).await;
    make_listed(&mut cy, "challenge").await;
    assert_eq!(cy.view().seats[1].cards, 5);

    let hands = json!([["wild-roulette", "red-1"], ["wild-roulette", "red-2"]]);
    let layout = json!({ "rules": "mayhem", "hands": hands, "top": "red-3", "deck": ["blue-1"] });
    let Table { sockets: [mut ann, mut bo], .. } =
        server.playing_in(mayhem(&["human"]), layout).await;
    make_listed(&mut ann, "play").await;
    make_listed(&mut bo, "name_color").await;
    assert_eq!((&*round(&bo).color, round(&bo).turn), ("blue", 0));
}

/// All that Cy is sent of a round in which the others' `hidden` cards are discarded, drawn for
/// Roulette, swapped and scored.
async fn sent_to_cy(seed: u64, hidden: [&str; 4]) -> String {
    let server = Server::with(|options| options.seed = seed).await;
    let own = ["red-discard-all", hidden[0], "wild-roulette", "blue-7", hidden[1]];
    let hands = json!([own, ["red-5", hidden[2]], ["red-6", "blue-6", "blue-9"]]);
    let deck = [hidden[3], "blue-1", "blue-2"];
    let layout = json!({ "rules": "mayhem", "hands": hands, "top": "red-3", "deck": deck });
    let room = with(mayhem(&["human"; 2]), json!({ "goal": 1_000 }));
    let Table { code, players, sockets: [mut ann, mut bo, mut cy] } =
        server.playing_in(room, layout).await;
    play(&mut ann, "red-discard-all").await;
    play(&mut bo, "red-5").await;
    play(&mut cy, "red-6").await;
    play(&mut ann, "wild-roulette").await;
    answer(&mut bo, json!({ "type": "name_color", "color": "blue" })).await;
    play(&mut cy, "blue-6").await;
    play(&mut ann, "blue-7").await;
    answer(&mut ann, json!({ "type": "swap", "seat": 1 })).await;
    answer(&mut bo, plain("draw")).await;
    server.advance(30_000);
    sync([&mut bo]).await;
    play(&mut cy, "blue-9").await;
    assert!(cy.raw_view()["seats"][2]["points"].as_u64() > Some(0));

    let mut sent = cy.frames.join("\n").replace(&code, "CODE");
    for (player, name) in players.iter().zip(NAMES) {
        sent = sent.replace(&author(player).await, name);
    }
    assert_eq!(hidden.iter().find(|&&card| sent.contains(card)), None);
    sent
}

#[tokio::test]
async fn a_hand_is_sent_only_to_whoever_holds_it() {
    let one = sent_to_cy(1, ["red-1", "green-2", "green-skip", "wild-draw6"]).await;
    let other = sent_to_cy(2, ["red-draw2", "yellow-2", "yellow-draw4", "wild-draw10"]).await;
    assert_eq!(one, other);
}

#[tokio::test]
async fn ten_people_sit_down_and_an_eleventh_is_refused_while_the_seated_reconnect() {
    let server = Server::start().await;
    let host = server.player().await;
    assert_eq!(refusal(&host.create(wild8(&["human"; 10])).await), (400, "bad_request"));
    let code = host.create(wild8(&["human"; 9])).await.unwrap();
    let mut guests = Vec::new();
    for seat in 1..10 {
        guests.push(server.player().await);
        assert_eq!(guests[seat - 1].join(&code, "Guest").await, Ok(seat));
    }
    assert_eq!(refusal(&server.player().await.join(&code, "Late").await), (409, "room_full"));
    let mut ann = host.connect(&code).await.unwrap();
    refuse(&mut ann, json!({ "type": "add_seat", "kind": "easy" }), "bad_request").await;
    accept(&mut ann, plain("start")).await;
    let last = guests[8].connect(&code).await.unwrap();
    assert_eq!((last.view().you, round(&last).hand.len(), last.view().cards()), (9, 7, 108));
}

#[tokio::test]
async fn start_drops_the_open_seats_only_when_told_to() {
    let server = Server::start().await;
    let Table { sockets: [mut ann, _bo], .. } = server.gather(wild8(&["human"; 6])).await;
    refuse(&mut ann, json!({ "type": "start", "drop_open": false }), "seats_open").await;
    accept(&mut ann, json!({ "type": "start", "drop_open": true })).await;
    assert_eq!((kinds(&ann), &*ann.view().status), (vec!["human"; 2], "playing"));
}

#[tokio::test]
async fn mayhems_cards_are_unknown_at_other_tables_and_roulette_ignores_any_colour() {
    let server = Server::start().await;
    let Table { sockets: [mut ann, _bo], .. } = server.playing(quiet(2)).await;
    refuse(&mut ann, json!({ "type": "play", "step": 0, "card": "red-draw4" }), "bad_request")
        .await;

    let layout =
        json!({ "rules": "mayhem", "hands": [["wild-roulette", "red-1"], 7], "top": "red-3" });
    let Table { sockets: [mut ann, _bo], .. } = server.playing_in(mayhem(&["human"]), layout).await;
    answer(&mut ann, json!({ "type": "play", "card": "wild-roulette", "color": "purple" })).await;
    assert_eq!(round(&ann).color, "red");
}
