//! From watching to a seat, and back into one's own.

use serde_json::{Value, json};
use wild8_harness::client::{Player, Socket};

use crate::support::*;

async fn waiting_names(socket: &mut Socket) -> Vec<Value> {
    sync([&mut *socket]).await;
    let requests = socket.raw_view()["requests"].take();
    requests.as_array().unwrap().iter().map(|request| request["name"].clone()).collect()
}

/// Three people in a round with no clock, and Bo offline for 30 s.
async fn bo_offline(server: &Server) -> (String, [Player; 3], [Socket; 2]) {
    let room = with(wild8(&["human"; 2]), json!({ "turn_seconds": null }));
    let Table { code, players, sockets: [mut ann, bo, cy] } =
        server.playing_in(room, quiet(3)).await;
    bo.close().await.unwrap();
    ann.until(|view| !view.seats[1].connected).await.unwrap();
    server.advance(30_000);
    (code, players, [ann, cy])
}

#[tokio::test]
async fn a_watcher_who_asks_takes_an_open_seat_at_once_and_their_tv_stays_on() {
    let server = Server::start().await;
    let Table { code, sockets: [mut ann], .. } = server.gather(wild8(&["human"])).await;
    let (player, mut phone) = server.watcher(&code).await;
    let mut tv = player.watch(&code).await.unwrap();
    refuse(&mut phone, ask_seat("Sam", Some(2)), "bad_request").await;
    refuse(&mut phone, ask_seat(&"a".repeat(25), None), "too_long").await;
    refuse(&mut ann, ask_seat("Ann", None), "bad_request").await;
    accept(&mut phone, ask_seat("  Sam ", None)).await;
    assert_eq!(phone.closed().await, Ok(Some(4003)));
    assert_eq!(player.connect(&code).await.unwrap().view().seats[1].name, "Sam");
    sync([&mut tv]).await;
    assert_eq!((&tv.raw_view()["watchers"], &tv.raw_view()["requests"]), (&json!(1), &json!([])));

    accept(&mut tv, plain("ask_seat")).await;
    assert_eq!(tv.closed().await, Ok(Some(4003)), "one seat each");
}

#[tokio::test]
async fn a_request_lasts_while_its_socket_is_open_and_is_met_when_the_round_ends() {
    let server = Server::start().await;
    let layout = json!({ "hands": [["red-1"], 7, 7], "top": "red-3" });
    let Table { code, sockets: [mut ann, mut bo, _cy], .. } = server.playing(layout).await;
    let mut queue = Vec::new();
    for name in ["Gone", "Sam", "Lee"] {
        let (player, mut socket) = server.watcher(&code).await;
        accept(&mut socket, ask_seat(name, None)).await;
        queue.push((player, socket));
    }
    accept(&mut bo, plain("leave")).await;
    assert_eq!(waiting_names(&mut ann).await, ["Gone", "Sam", "Lee"]);
    queue.remove(0).1.close().await.unwrap();
    while waiting_names(&mut ann).await.len() > 2 {}

    play(&mut ann, "red-1").await;
    assert_eq!(queue[0].1.closed().await, Ok(Some(4003)));
    let sam = queue[0].0.connect(&code).await.unwrap();
    assert_eq!((sam.view().you, round(&sam).hand.len(), sam.view().cards()), (1, 0, 108));
    assert_eq!(waiting_names(&mut ann).await, ["Lee"]);
}

#[tokio::test]
async fn returning_by_the_socket_or_by_joining_takes_the_seat_back_from_the_bot() {
    for joins_first in [false, true] {
        let server = Server::start().await;
        let (code, [_, bo, _], [mut ann, _cy]) = bo_offline(&server).await;
        accept(&mut ann, set_seat(1, "hard")).await;
        assert_eq!(bo.summary(&code).await.unwrap()["seated"], true);
        let _tv = bo.watch(&code).await.unwrap();
        assert_eq!(ann.sync().await.unwrap().seats[1].kind, "hard", "watching is not returning");
        if joins_first {
            assert_eq!(bo.join(&code, "Another name").await, Ok(1));
        }
        let back = bo.connect(&code).await.unwrap();
        assert_eq!((&*back.view().seats[1].name, round(&back).hand.len()), ("Bo", 7));
        assert_eq!(kinds(&back), ["human"; 3]);
    }
}

#[tokio::test]
async fn another_device_gets_the_hand_only_from_the_host_and_the_old_token_loses_it() {
    let server = Server::start().await;
    let (code, [_, old, _], [mut ann, mut cy]) = bo_offline(&server).await;
    let (new, mut asking) = server.watcher(&code).await;
    refuse(&mut ann, give_seat(&new, 1).await, "bad_request").await;
    accept(&mut asking, ask_seat("Tablet", Some(1))).await;
    refuse(&mut asking, give_seat(&new, 1).await, "not_seated").await;
    refuse(&mut cy, give_seat(&new, 1).await, "not_host").await;
    refuse(&mut ann, give_seat(&new, 2).await, "round_in_progress").await;
    assert_eq!(refusal(&new.join(&code, "Bo").await), (409, "round_in_progress"));
    assert_eq!(refusal(&new.connect(&code).await), (403, "not_seated"));

    accept(&mut ann, give_seat(&new, 1).await).await;
    assert_eq!(asking.closed().await, Ok(Some(4003)));
    let back = new.connect(&code).await.unwrap();
    assert_eq!((&*back.view().seats[1].name, round(&back).hand.len()), ("Bo", 7));
    assert_eq!(refusal(&old.connect(&code).await), (403, "not_seated"));
    assert_eq!(old.summary(&code).await.unwrap()["seated"], false);
}

#[tokio::test]
async fn a_request_follows_its_seat_when_an_earlier_one_is_dropped() {
    let server = Server::start().await;
    let Table { code, sockets: [mut ann, _bo, _cy], .. } = server.finished().await;
    let (_, mut asking) = server.watcher(&code).await;
    accept(&mut asking, ask_seat("Cy again", Some(2))).await;
    accept(&mut ann, json!({ "type": "drop_seat", "seat": 1 })).await;
    assert_eq!(ann.raw_view()["requests"][0]["seat"], 1);
}
