//! This server's own invite links in the lobby.

use reqwest::Method;
use serde_json::{Value, json};
use wild8_harness::client::{Player, Site, Socket};

use crate::support::*;

const PATH: &str = "/wild8/play/K7XQ2M";

async fn lobby_with(server: &Server, header: (&str, &str)) -> Socket {
    let token = format!("Bearer {}", server.player().await.token);
    server.site.socket("/api/lobby/socket", &[("authorization", &token), header]).await.unwrap()
}

async fn last_line(socket: &mut Socket) -> Value {
    socket.sync().await.unwrap();
    let mut frames = socket.frames.iter().map(|frame| frame.parse::<Value>().unwrap());
    frames.rfind(|frame| frame["type"] == "chat" && frame["bot"] == false).unwrap()
}

#[tokio::test]
async fn a_link_to_any_of_our_addresses_is_delivered_as_typed_with_its_code() {
    let server = Server::with(|options| {
        options.settings.public_url = "https://cards.example.com".parse().ok();
        options.settings.lan_url = Some("http://192.168.1.20:8080".into());
    })
    .await;
    let mut ann = server.player().await.lobby().await.unwrap();
    for text in [
        format!("http://{}{PATH}", server.harness.address),
        format!("Who wants a game? https://cards.example.com{PATH}."),
        format!("192.168.1.20:8080{PATH}/ two seats"),
        format!("CARDS.EXAMPLE.COM{PATH}").to_uppercase(),
    ] {
        accept(&mut ann, say(&text)).await;
        let line = last_line(&mut server.player().await.lobby().await.unwrap()).await;
        assert_eq!((&line["text"], &line["invite"]), (&json!(text), &json!("K7XQ2M")));
    }
    accept(&mut ann, with(say("good game"), json!({ "invite": "K7XQ2M" }))).await;
    assert_eq!(last_line(&mut ann).await.get("invite"), None);
}

#[tokio::test]
async fn an_invite_excuses_nothing_else_in_its_line() {
    let public_url = "https://cards.example.com".parse().ok();
    let server = Server::with(|options| options.settings.public_url = public_url).await;
    let mut ann = server.player().await.lobby().await.unwrap();
    let ours = format!("https://cards.example.com{PATH}");
    for text in [
        format!("https://evil.com{PATH}"),
        format!("https://cards.example.com@evil.com{PATH}"),
        format!("https://cards.example.com.evil.com{PATH}"),
        format!("https://evil.com/?to={ours}"),
        format!("{ours} or evil.com{PATH}"),
        format!("{ours}.evil.com"),
        format!("{ours} call 415 555 0134"),
        format!("415 555 {ours} 0134"),
        format!("{ours} fuck"),
    ] {
        refuse(&mut ann, say(&text), "blocked").await;
    }
    refuse(&mut ann, say(&format!("{}{ours}", "go ".repeat(160))), "too_long").await;
}

#[tokio::test]
async fn a_forwarded_host_is_ours_only_behind_a_trusted_proxy() {
    let (header, link) = (("x-forwarded-host", "cards.example.com"), "cards.example.com");
    let link = say(&format!("{link}{PATH}"));
    let direct = Server::start().await;
    refuse(&mut lobby_with(&direct, header).await, link.clone(), "blocked").await;
    let proxied = Server::with(|options| options.settings.trust_proxy = true).await;
    accept(&mut lobby_with(&proxied, header).await, link).await;
}

/// The mark is what makes a page hide the address.
#[tokio::test]
async fn a_link_to_a_made_up_host_is_marked_as_an_invite_and_helps_no_other_socket() {
    let server = Server::start().await;
    let link = say(&format!("evil.com{PATH}"));
    let mut program = lobby_with(&server, ("host", "evil.com")).await;
    accept(&mut program, link.clone()).await;
    assert_eq!(last_line(&mut program).await["invite"], "K7XQ2M");
    refuse(&mut server.player().await.lobby().await.unwrap(), link, "blocked").await;
}

#[tokio::test]
async fn a_dead_invite_is_a_wrong_guess_by_its_poster_and_not_by_its_readers() {
    let server = Server::limited().await;
    let Table { code, .. } = server.waiting::<2>().await;
    let (poster, reader) = (server.player().await, server.player().await);
    let mut lobby = poster.lobby().await.unwrap();
    let link = say(&format!("{}{PATH}", server.harness.address));
    for _ in 0..19 {
        assert_eq!(refusal(&poster.summary("AAAAAA").await), (404, "room_not_found"));
    }
    accept(&mut lobby, link.clone()).await;
    refuse(&mut lobby, link, "rate_limited").await;

    for _ in 0..25 {
        assert_eq!(refusal(&reader.summary("K7XQ2M").await), (404, "room_not_found"));
    }
    reader.summary(&code).await.unwrap();
}

#[tokio::test]
async fn a_summary_says_when_asked_whether_anyone_is_at_the_table() {
    async fn deserted(player: &Player, code: &str) -> Value {
        let request = player.request(Method::GET, &format!("/api/rooms/{code}?presence"));
        Site::answer(request).await.unwrap()["deserted"].take()
    }
    let server = Server::start().await;
    let host = server.player().await;
    let code = host.create(wild8(&["human", "easy"])).await.unwrap();
    let (reader, _watching) = server.watcher(&code).await;
    assert_eq!(deserted(&reader, &code).await, true);
    let _socket = host.connect(&code).await.unwrap();
    assert_eq!(deserted(&reader, &code).await, false);
    assert_eq!(reader.summary(&code).await.unwrap().get("deserted"), None);
}
