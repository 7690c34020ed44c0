//! Nobody is sent what their seat may not know.

use serde_json::json;
use wild8_harness::client::Socket;

use crate::support::*;

#[tokio::test]
async fn a_strangers_token_is_refused_and_the_seat_is_kept() {
    let server = Server::start().await;
    let Table { code, players, sockets: [ann, mut bo] } = server.playing(quiet(2)).await;
    let before = ann.view().clone();
    ann.close().await.unwrap();
    bo.until(|view| !view.seats[0].connected).await.unwrap();

    let stranger = server.player().await;
    assert_eq!(refusal(&stranger.connect(&code).await), (403, "not_seated"));
    assert_eq!(refusal(&stranger.join(&code, "Ann").await), (409, "round_in_progress"));
    assert_eq!(players[0].connect(&code).await.unwrap().view(), &before);
}

/// All that Bo is sent, across a rejoin, the round's end and the next occupant of Ann's seat,
/// when Ann holds and draws the `hidden` cards.
async fn sent_to_bo(seed: u64, hidden: [&str; 5]) -> String {
    let server = Server::with(|options| options.seed = seed).await;
    let hands = json!([["red-7", hidden[0], hidden[1]], ["red-8", "red-draw2"]]);
    let layout = json!({ "hands": hands, "top": "red-3", "deck": hidden[2..] });
    let Table { code, players, sockets: [mut ann, mut bo] } = server.playing(layout).await;
    play(&mut ann, "red-7").await;
    play(&mut bo, "red-8").await;
    answer(&mut ann, plain("draw")).await;
    sync([&mut bo]).await;
    let mut frames = bo.frames.clone();
    bo.close().await.unwrap();

    let mut bo = players[1].connect(&code).await.unwrap();
    play(&mut bo, "red-draw2").await;
    assert_eq!(round(&bo).result, result(1, "out"));
    accept(&mut ann, plain("leave")).await;
    assert_eq!(round(&ann).out_of_play, 5);
    accept(&mut bo, plain("leave")).await;
    assert_eq!(players[1].join_with(&code, json!({ "name": "Bo", "animal": "owl" })).await, Ok(0));
    let in_anns_seat: Socket = players[1].connect(&code).await.unwrap();
    frames.extend(bo.frames.into_iter().chain(in_anns_seat.frames));

    for secret in hidden.into_iter().chain(players.iter().map(|player| player.token.as_str())) {
        assert_eq!(frames.iter().find(|frame| frame.contains(secret)), None, "{secret}");
    }
    // The code and the public ids come from no seed.
    let mut sent = frames.join("\n").replace(&code, "CODE");
    for (player, name) in players.iter().zip(NAMES) {
        sent = sent.replace(&author(player).await, name);
    }
    sent
}

#[tokio::test]
async fn other_hidden_cards_and_another_seed_change_nothing_that_a_seat_is_sent() {
    let one = sent_to_bo(1, ["green-skip", "green-2", "blue-1", "blue-2", "yellow-skip"]).await;
    let other = sent_to_bo(2, ["yellow-0", "blue-9", "green-5", "wild-draw4", "red-1"]).await;
    assert_eq!(one, other);
}
