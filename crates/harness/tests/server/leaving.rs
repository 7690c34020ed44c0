//! Leaving, dropping, and who takes over.

use serde_json::json;
use wild8_harness::client::play_out;

use crate::support::*;

#[tokio::test]
async fn leaving_two_players_is_a_forfeit_that_stops_every_timer() {
    let server = Server::start().await;
    let layout = json!({ "hands": [7, ["red-7", "blue-1"]], "top": "red-3", "turn": 1 });
    let Table { sockets: [mut ann, mut bo], .. } = server.playing(layout).await;
    play(&mut bo, "red-7").await;
    accept(&mut ann, plain("leave")).await;
    sync([&mut bo]).await;
    assert_eq!(round(&bo).result, result(1, "forfeit"));
    assert_eq!((kinds(&bo), bo.view().host), (vec!["open", "human"], 1));
    assert_eq!((round(&bo).out_of_play, bo.view().cards(), bo.view().seats[1].wins), (7, 108, 1));

    let ended = bo.state.clone();
    server.advance(3_600_000);
    sync([&mut bo]).await;
    assert_eq!(bo.state, ended);
}

#[tokio::test]
async fn after_the_ok_every_tab_of_the_leaver_is_closed() {
    let server = Server::start().await;
    let Table { code, players, sockets: [_ann, mut bo] } = server.waiting().await;
    let mut tab = players[1].connect(&code).await.unwrap();
    accept(&mut bo, plain("leave")).await;
    assert_eq!(kinds(&bo), ["human", "open"]);
    assert_eq!((bo.closed().await, tab.closed().await), (Ok(Some(4000)), Ok(Some(4000))));
    assert_eq!(refusal(&players[1].connect(&code).await), (403, "not_seated"));
    assert_eq!(players[1].join(&code, "Bo").await, Ok(1));
}

#[tokio::test]
async fn with_three_a_medium_bot_plays_on_and_the_clock_is_unchanged() {
    let server = Server::start().await;
    let Table { sockets: [mut ann, mut bo, mut cy], .. } = server.playing(quiet(3)).await;
    let step = round(&ann).step;
    server.advance(12_000);
    accept(&mut bo, plain("leave")).await;
    sync([&mut ann]).await;
    assert_eq!((kinds(&ann), ann.view().seats[1].cards), (vec!["human", "medium", "human"], 7));
    assert_eq!((round(&ann).turn, round(&ann).step, round(&ann).ms_left), (0, step, Some(18_000)));
    play_out([&mut ann, &mut cy]).await.unwrap();
    assert_eq!(round(&cy).result.as_ref().unwrap()["reason"], "out");
}

#[tokio::test]
async fn the_last_human_leaving_abandons_the_round_and_the_next_guest_is_host() {
    let server = Server::start().await;
    let room = wild8(&["easy", "hard"]);
    let Table { code, sockets: [mut ann], .. } = server.playing_in(room, quiet(3)).await;
    accept(&mut ann, plain("leave")).await;
    assert_eq!(round(&ann).result, result(json!(null), "abandoned"));

    let guest = server.player().await;
    assert_eq!(guest.join(&code, "Bo").await, Ok(0));
    accept(&mut guest.connect(&code).await.unwrap(), plain("start")).await;
}

#[tokio::test]
async fn a_seat_left_between_rounds_loses_its_wins_and_its_cards() {
    let server = Server::start().await;
    let Table { code, sockets: [mut ann, mut bo], .. } = server.finished().await;
    accept(&mut ann, plain("leave")).await;
    accept(&mut bo, plain("leave")).await;
    for seat in [0, 1] {
        let guest = server.player().await;
        assert_eq!(guest.join(&code, "Cy").await, Ok(seat));
        let cy = guest.connect(&code).await.unwrap();
        assert_eq!((cy.view().seats[seat].wins, round(&cy).hand.len()), (0, 0));
        assert_eq!((cy.view().cards(), cy.view().host), (108, 0));
    }
}

#[tokio::test]
async fn a_newcomer_does_not_inherit_the_marks_of_the_last_round() {
    let server = Server::start().await;
    let layout = json!({ "hands": [7, ["red-7", "blue-1", "blue-2"]], "top": "red-3", "turn": 1 });
    let Table { code, sockets: [mut ann, mut bo], .. } = server.playing(layout).await;
    play(&mut bo, "red-7").await;
    for _ in 0..2 {
        server.advance(30_000);
        sync([&mut bo]).await;
    }
    assert_eq!(bo.view().seats[1].timeouts, 1);
    accept(&mut bo, plain("leave")).await;

    server.player().await.join(&code, "Cy").await.unwrap();
    let seat = &ann.sync().await.unwrap().seats[1];
    assert_eq!((seat.name.as_str(), seat.folded, seat.timeouts), ("Cy", false, 0));
    let view = ann.raw_view();
    assert_eq!(view["seats"][1]["last_played"], json!(null));
    assert_eq!(view["round"]["recap"][1]["name"], "Bo");
}

#[tokio::test]
async fn a_host_who_leaves_is_followed_by_the_next_connected_human() {
    let server = Server::start().await;
    let Table { sockets: [mut ann, bo, mut cy], .. } = server.waiting().await;
    bo.close().await.unwrap();
    ann.until(|view| !view.seats[1].connected).await.unwrap();
    accept(&mut ann, plain("leave")).await;
    assert_eq!(cy.sync().await.unwrap().host, 2);
}

#[tokio::test]
async fn a_host_who_is_offline_for_thirty_seconds_hands_over_and_keeps_the_seat() {
    let server = Server::start().await;
    let Table { code, players, sockets: [ann, mut bo] } = server.waiting().await;
    ann.close().await.unwrap();
    bo.until(|view| !view.seats[0].connected).await.unwrap();
    server.advance(29_999);
    sync([&mut bo]).await;
    refuse(&mut bo, plain("start"), "not_host").await;
    server.advance(1);
    sync([&mut bo]).await;
    accept(&mut bo, plain("start")).await;
    let ann = players[0].connect(&code).await.unwrap();
    assert_eq!((ann.view().you, ann.view().host), (0, 1));
}

#[tokio::test]
async fn in_a_round_a_bot_may_take_over_only_after_thirty_seconds_offline() {
    let server = Server::start().await;
    let room = json!({ "rules": "wild8", "opponents": ["human"], "turn_seconds": null });
    let Table { code, players, sockets: [mut ann, bo] } = server.playing_in(room, quiet(2)).await;
    server.advance(60_000);
    bo.close().await.unwrap();
    ann.until(|view| !view.seats[1].connected).await.unwrap();
    server.advance(29_999);
    refuse(&mut ann, set_seat(1, "hard"), "round_in_progress").await;
    assert_eq!(ann.raw_view()["controls"]["set_seat"], json!([]));

    server.advance(1);
    sync([&mut ann]).await;
    assert_eq!(ann.raw_view()["controls"]["set_seat"], json!([1]));
    refuse(&mut ann, set_seat(1, "open"), "round_in_progress").await;
    accept(&mut ann, set_seat(1, "hard")).await;
    assert_eq!((kinds(&ann), ann.view().seats[1].cards), (vec!["human", "hard"], 7));
    assert_eq!(kinds(&players[1].connect(&code).await.unwrap()), ["human"; 2]);
}
