//! Every rate limit and cap, at its edge. Chat's is with the chat tests.

use reqwest::Method;
use serde_json::json;
use wild8_harness::client::{Failure, Site};

use crate::support::*;

const MINUTE: u64 = 60_000;

/// How many attempts get through before the first `rate_limited`.
async fn allowed<T>(mut attempt: impl AsyncFnMut(usize) -> Result<T, Failure>) -> usize {
    let mut held = Vec::new();
    for count in 0..400 {
        match attempt(count).await {
            Err(failure) if failure.code() == "rate_limited" => return count,
            Err(failure) => assert_eq!(failure.code(), "room_not_found", "{failure}"),
            Ok(value) => held.push(value),
        }
    }
    panic!("there is no limit");
}

async fn token_for(server: &Server, forwarded_for: &str) -> Result<serde_json::Value, Failure> {
    let request = server.site.request(Method::POST, "/api/players");
    Site::answer(request.header("x-forwarded-for", forwarded_for)).await
}

#[tokio::test]
async fn tokens_are_limited_by_address_whatever_the_client_claims() {
    let server = Server::limited().await;
    let known = server.player().await;
    assert_eq!(allowed(async |n| token_for(&server, &format!("192.0.2.{n}")).await).await, 199);
    server.advance(MINUTE - 1_500);
    let refused = server.site.request(Method::POST, "/api/session").send().await.unwrap();
    assert_eq!(refused.status(), 429);
    assert_eq!(refused.headers()["retry-after"], "2");
    Site::answer(known.request(Method::POST, "/api/session")).await.unwrap();
    server.advance(1_500);
    server.player().await;
}

#[tokio::test]
async fn behind_a_trusted_proxy_the_address_is_the_last_entry_and_its_64_bits() {
    let server = Server::with(|options| {
        (options.settings.rate_limits, options.settings.trust_proxy) = (true, true);
    })
    .await;
    let rotating = async |n| token_for(&server, &format!("192.0.2.{n}, 2001:db8::{n}")).await;
    assert_eq!(allowed(rotating).await, 200);
    token_for(&server, "2001:db8:0:1::1").await.unwrap();
}

#[tokio::test]
async fn rooms_are_limited_by_player_and_by_address() {
    let server = Server::limited().await;
    let (ann, room) = (server.player().await, wild8(&["human"]));
    assert_eq!(allowed(async |_| ann.create(room.clone()).await).await, 20);
    assert_eq!(allowed(async |_| server.player().await.create(room.clone()).await).await, 100);
    server.advance(MINUTE);
    ann.create(room).await.unwrap();
}

#[tokio::test]
async fn guessing_codes_is_stopped_but_costs_nobody_their_own_seat() {
    let server = Server::limited().await;
    let Table { code, players: [ann], .. } = server.gather(wild8(&["human"])).await;
    let guesser = server.player().await;
    assert_eq!(allowed(async |_| guesser.join("222222", "Bo").await).await, 20);
    assert_eq!(refusal(&guesser.join(&code, "Bo").await), (429, "rate_limited"));
    assert_eq!(refusal(&guesser.connect(&code).await), (429, "rate_limited"));

    assert_eq!(allowed(async |_| server.player().await.summary("222222").await).await, 140);
    assert_eq!(ann.join(&code, "Ann").await, Ok(0));
    ann.connect(&code).await.unwrap();
    server.advance(MINUTE);
    assert_eq!(guesser.join(&code, "Bo").await, Ok(1));
}

#[tokio::test]
async fn commands_and_reactions_are_limited_by_player() {
    let server = Server::limited().await;
    let Table { sockets: [mut ann, mut bo], .. } = server.waiting().await;
    let cheer = json!({ "type": "react", "emoji": "🎉" });
    server.advance(5_000);
    assert_eq!(allowed(async |_| ann.command(plain("ping")).await).await, 100);
    assert_eq!(ann.command(plain("start")).await.unwrap_err().code(), "rate_limited");
    assert_eq!(allowed(async |_| bo.command(cheer.clone()).await).await, 10);
    assert_eq!(bo.sync().await.unwrap().status, "waiting");
    server.advance(5_000);
    accept(&mut ann, plain("start")).await;
    accept(&mut bo, cheer).await;
}

#[tokio::test]
async fn the_lobby_has_one_rate_for_everyone_which_costs_the_refused_nothing() {
    let server = Server::with(|options| {
        (options.settings.rate_limits, options.settings.trust_proxy) = (true, true);
    })
    .await;
    let Table { players, sockets: [mut table, _bo], .. } = server.waiting().await;
    let newcomer_speaks = async |address| {
        let bearer = format!("Bearer {}", server.player().await.token);
        let headers = [("authorization", bearer.as_str()), ("x-forwarded-for", address)];
        server.site.socket("/api/lobby/socket", &headers).await?.command(say("gg")).await
    };
    assert_eq!(allowed(async |_| newcomer_speaks("192.0.2.1").await).await, 40);
    assert_eq!(allowed(async |_| newcomer_speaks("192.0.2.2").await).await, 20);

    server.advance(7_000);
    let mut lobby = players[0].lobby().await.unwrap();
    for line in [say("hi all"), json!({ "type": "ask_bot", "topic": "uno" })] {
        let refusal = lobby.command(line).await.unwrap_err().to_string();
        assert!(refusal.contains("The lobby is very busy. Try again in 3 seconds."), "{refusal}");
    }
    assert_eq!(allowed(async |_| table.command(say("hi all")).await).await, 5);
    server.advance(10_000);
    accept(&mut lobby, say("hi all")).await;
}

#[tokio::test]
async fn texts_to_moderate_are_limited_even_when_they_are_refused() {
    let server = Server::limited().await;
    let Table { sockets: [mut ann, _bo], .. } = server.waiting().await;
    for _ in 0..15 {
        refuse(&mut ann, say("fuck"), "blocked").await;
    }
    let rename = json!({ "type": "rename", "name": "Annie" });
    assert_eq!(allowed(async |_| ann.command(rename.clone()).await).await, 5);
    refuse(&mut ann, say("hello"), "rate_limited").await;
    accept(&mut ann, plain("start")).await;
    server.advance(10_000);
    accept(&mut ann, say("hello")).await;
}

#[tokio::test]
async fn sockets_are_capped_by_player_and_a_closed_one_frees_its_place() {
    let server = Server::limited().await;
    let Table { code, players: [ann], sockets: [first] } = server.gather(wild8(&["human"])).await;
    let mut tabs = Vec::new();
    assert_eq!(allowed(async |_| ann.connect(&code).await.map(|tab| tabs.push(tab))).await, 15);
    assert_eq!(refusal(&ann.lobby().await), (429, "rate_limited"));
    first.close().await.unwrap();
    ann.lobby().await.unwrap();
}

#[tokio::test]
async fn sockets_are_capped_by_address() {
    let server = Server::limited().await;
    let mut players = Vec::new();
    for _ in 0..20 {
        players.push(server.player().await);
    }
    assert_eq!(allowed(async |n| players[n % 20].lobby().await).await, 256);
}

#[tokio::test]
async fn a_classroom_of_forty_fits_behind_one_address() {
    let server = Server::limited().await;
    let mut open = Vec::new();
    for _ in 0..10 {
        let Table::<4> { code, players, mut sockets } = server.playing(quiet(4)).await;
        for (pupil, socket) in players.iter().zip(&mut sockets) {
            for _ in 0..3 {
                assert_eq!(refusal(&pupil.join("222222", "Bo").await), (404, "room_not_found"));
            }
            pupil.create(json!({ "rules": "no_mercy" })).await.unwrap();
            open.extend([pupil.lobby().await.unwrap(), pupil.connect(&code).await.unwrap()]);
            accept(socket, say("hello")).await;
            answer(socket, plain("draw")).await;
        }
        open.extend(sockets);
    }
    server.waiting::<2>().await;
}

#[tokio::test]
async fn a_full_server_takes_no_new_room_until_an_idle_one_leaves_memory() {
    let server = Server::with(|options| options.settings.max_live_rooms = 2).await;
    let Table { players: [ann, _], sockets: [mut busy, _bo], .. } = server.waiting().await;
    let idle = ann.create(wild8(&["human"])).await.unwrap();
    assert_eq!(refusal(&ann.create(wild8(&["human"])).await), (503, "unavailable"));
    accept(&mut busy, plain("start")).await;

    server.advance(10_000);
    sync([&mut busy]).await;
    ann.create(wild8(&["human"])).await.unwrap();
    assert_eq!(refusal(&ann.connect(&idle).await), (503, "unavailable"));
    server.advance(10_000);
    sync([&mut busy]).await;
    ann.connect(&idle).await.unwrap();
}

#[tokio::test]
async fn refused_names_use_up_a_limit_and_good_ones_do_not_stop_a_patient_guest() {
    let server = Server::limited().await;
    let Table { code, .. } = server.waiting::<2>().await;
    let (pest, name) = (server.player().await, format!("e{}", "\u{301}".repeat(100)));
    let room = json!({ "rules": "no_mercy", "name": name });
    for attempt in 1..=21 {
        let expected = if attempt <= 20 { (400, "bad_request") } else { (429, "rate_limited") };
        assert_eq!(refusal(&pest.create(room.clone()).await), expected);
        assert_eq!(refusal(&pest.join(&code, &name).await), expected);
    }
    let guest = server.player().await;
    for _ in 0..30 {
        assert_eq!(refusal(&guest.join(&code, "Cy").await), (409, "room_full"));
    }
}
