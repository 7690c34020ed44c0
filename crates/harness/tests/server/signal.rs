//! Links that stop carrying traffic without closing. The server's wait for an answer to a ping is
//! in real time, so these tests wait for its verdict.

use serde_json::json;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, copy},
    net::{TcpListener, TcpStream},
    sync::watch,
};
use wild8_harness::client::{Player, Site, Socket};

use crate::support::*;

/// While it is off, nothing that the client sends arrives. What the server sends still does, so
/// that a test can see what it has concluded.
struct Signal(watch::Sender<bool>);

impl Signal {
    async fn connect(server: &Server, player: &Player, code: &str) -> (Socket, Signal) {
        let relay = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let site = Site::at(&format!("http://{}", relay.local_addr().unwrap())).unwrap();
        let ((switch, mut signal), address) = (watch::channel(true), server.harness.address);
        tokio::spawn(async move {
            let (mut from_client, mut to_client) = relay.accept().await.unwrap().0.into_split();
            let (mut from_server, mut to_server) =
                TcpStream::connect(address).await.unwrap().into_split();
            tokio::spawn(async move { copy(&mut from_server, &mut to_client).await });
            let mut bytes = [0; 1_024];
            while let Ok(count @ 1..) = from_client.read(&mut bytes).await
                && signal.wait_for(|&on| on).await.is_ok()
            {
                to_server.write_all(&bytes[..count]).await.unwrap();
            }
        });
        (player.at(&site).connect(code).await.unwrap(), Signal(switch))
    }

    fn set(&self, on: bool) {
        self.0.send_replace(on);
    }
}

#[tokio::test]
async fn alone_against_a_bot_a_lost_signal_costs_nothing_however_often() {
    let server = Server::start().await;
    server.deal_next(quiet(2));
    let player = server.player().await;
    let code = player.create(wild8(&["medium"])).await.unwrap();
    let (mut ann, signal) = Signal::connect(&server, &player, &code).await;
    let version = ann.state.version;
    for _ in 0..2 {
        signal.set(false);
        server.advance(35_000);
        ann.until(|view| !view.seats[0].connected).await.unwrap();
        server.advance(60_000);
        signal.set(true);
        ann.until(|view| view.seats[0].connected).await.unwrap();
        assert_eq!((ann.state.version, round(&ann).ms_left), (version, Some(30_000)));
    }

    // With the signal back, answering the ping is enough to be timed out.
    server.advance(30_000);
    ann.until(|view| view.seats[0].timeouts == 1).await.unwrap();
}

#[tokio::test]
async fn a_silent_player_on_turn_is_shown_offline_and_loses_the_turn_while_another_attends() {
    let server = Server::start().await;
    let Table { code, players, sockets: [ann, mut bo] } = server.playing(quiet(2)).await;
    let (mut phone, signal) = Signal::connect(&server, &players[0], &code).await;
    ann.close().await.unwrap();
    signal.set(false);
    bo.until(|view| !view.seats[0].connected).await.unwrap();

    server.advance(30_000);
    bo.until(|view| view.seats[0].timeouts == 1).await.unwrap();
    signal.set(true);
    assert!(phone.sync().await.unwrap().seats[0].connected, "the same socket is still open");
}

#[tokio::test]
async fn when_everyone_loses_the_signal_the_player_on_turn_is_not_the_only_one_offline() {
    let server = Server::start().await;
    let (mut room, mut layout) = (wild8(&["human"]), quiet(2));
    (room["turn_seconds"], layout["turn"]) = (json!(null), json!(1));
    let Table { code, players, sockets } = server.playing_in::<2>(room, layout).await;
    let (mut ann, anns) = Signal::connect(&server, &players[0], &code).await;
    let (_bo, bos) = Signal::connect(&server, &players[1], &code).await;
    drop(sockets);
    anns.set(false);
    bos.set(false);
    ann.until(|view| view.seats.iter().all(|seat| !seat.connected)).await.unwrap();

    server.advance(40_000);
    anns.set(true);
    sync([&mut ann]).await;
    refuse(&mut ann, set_seat(1, "medium"), "round_in_progress").await;
}

#[tokio::test]
async fn time_in_which_only_a_latecomer_asked_is_not_time_offline() {
    let server = Server::start().await;
    let mut room = wild8(&["human"]);
    room["turn_seconds"] = json!(null);
    let Table { code, players, sockets: [ann, bo] } = server.playing_in(room, quiet(2)).await;
    bo.close().await.unwrap();
    ann.close().await.unwrap();
    let latecomer = server.player().await;
    for _ in 0..8 {
        latecomer.summary(&code).await.unwrap();
        server.advance(5_000);
    }

    let mut ann = players[0].connect(&code).await.unwrap();
    server.advance(29_999);
    refuse(&mut ann, set_seat(1, "medium"), "round_in_progress").await;
    server.advance(1);
    accept(&mut ann, set_seat(1, "medium")).await;
}
