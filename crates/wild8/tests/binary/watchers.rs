//! A pause, the queue and a hand-over, across a crash and across two nodes.

use serde_json::{Value, json};
use wild8_harness::client::{Message, Player, Socket, play_out};

use crate::{database::Database, process::Process, table::Table};

async fn until(socket: &mut Socket, wanted: impl Fn(&Value) -> bool) -> Value {
    while !wanted(&socket.raw_view()) {
        socket.next().await.unwrap();
    }
    socket.raw_view()
}

async fn ask(player: &Player, code: &str, name: &str) -> Socket {
    let mut socket = player.watch(code).await.unwrap();
    socket.command(json!({ "type": "ask_seat", "name": name })).await.unwrap();
    socket
}

/// Once the host sees that somebody waits, gives the first of them `seat`.
async fn hand_over(host: &mut Socket, seat: usize) {
    let view = until(host, |view| view["requests"][0].is_object()).await;
    let author = &view["requests"][0]["author"];
    host.command(json!({ "type": "give_seat", "author": author, "seat": seat })).await.unwrap();
}

#[tokio::test]
async fn a_pause_and_a_hand_over_outlive_a_crash_and_the_queue_forms_again() {
    let database = Database::sqlite();
    let mut node = Process::start(&database.location);
    let mut table = Table::deal_with([&node; 2], json!(["human", "easy", "easy"]), None).await;
    table.sockets[0].command(json!({ "type": "pause" })).await.unwrap();
    let (sam, lee) = (node.site.new_player().await.unwrap(), node.site.new_player().await.unwrap());
    let _waiting = [ask(&sam, &table.code, "Sam").await, ask(&lee, &table.code, "Lee").await];
    hand_over(&mut table.sockets[0], 2).await;
    let hand = sam.connect(&table.code).await.unwrap().raw_view()["round"]["hand"].take();

    node.kill();
    let node = Process::start(&database.location);
    for seat in 0..2 {
        table.reconnect(seat, &node).await;
    }
    let mut sams = sam.at(&node.site).connect(&table.code).await.unwrap();
    let view = sams.raw_view();
    assert_eq!(
        json!([view["paused"], view["round"]["hand"], view["requests"]]),
        json!([true, hand, []])
    );

    let mut waiting = ask(&lee.at(&node.site), &table.code, "Lee").await;
    hand_over(&mut table.sockets[0], 3).await;
    assert_eq!(waiting.closed().await, Ok(Some(4003)));
    let mut lees = lee.at(&node.site).connect(&table.code).await.unwrap();
    let [host, guest] = &mut table.sockets;
    host.command(json!({ "type": "resume" })).await.unwrap();
    play_out([host, guest, &mut sams, &mut lees]).await.unwrap();
}

#[tokio::test]
async fn watchers_at_another_node_see_a_pause_queue_in_order_and_are_seated() {
    let database = Database::postgres();
    let [here, there] = [(); 2].map(|()| Process::start(&database.location));
    let opponents = json!(["human", "easy", "easy"]);
    let Table { code, sockets: [mut host, mut guest], .. } =
        Table::deal_with([&here; 2], opponents, None).await;
    let mut queue = Vec::new();
    for (name, node) in [("Sam", &there), ("Lee", &there), ("Kim", &here)] {
        let player = node.site.new_player().await.unwrap();
        let socket = ask(&player, &code, name).await;
        until(&mut host, |view| view["requests"][queue.len()]["name"] == name).await;
        queue.push((player, socket));
    }
    host.command(json!({ "type": "pause" })).await.unwrap();
    host.command(json!({ "type": "react", "emoji": "🎉" })).await.unwrap();
    until(&mut queue[1].1, |view| view["paused"] == true && view["watchers"] == 3).await;
    while !queue[1].1.messages.contains(&Message::Reaction { seat: 0, emoji: "🎉".into() }) {
        queue[1].1.next().await.unwrap();
    }

    hand_over(&mut host, 2).await;
    assert_eq!(queue[0].1.closed().await, Ok(Some(4003)));
    let mut sam = queue[0].0.connect(&code).await.unwrap();
    guest.command(json!({ "type": "leave" })).await.unwrap();
    host.command(json!({ "type": "resume" })).await.unwrap();
    play_out([&mut host, &mut sam]).await.unwrap();

    // Lee asked before Kim, though Kim is at the node that ended the round.
    assert_eq!(queue[1].1.closed().await, Ok(Some(4003)));
    let view = until(&mut host, |view| view["seats"][1]["name"] == "Lee").await;
    assert_eq!(view["requests"][0]["name"], "Kim");
}
