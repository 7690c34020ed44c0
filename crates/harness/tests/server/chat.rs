//! Room chat, the lobby and reactions.

use reqwest::Method;
use serde_json::json;
use wild8_harness::client::{Message, Site, Socket};

use crate::support::*;

fn texts(socket: &Socket) -> Vec<&str> {
    socket.chat().filter(|line| !line.bot).map(|line| line.text.as_str()).collect()
}

#[tokio::test]
async fn a_line_reaches_its_own_room_exactly_as_typed() {
    let server = Server::start().await;
    let Table { players, sockets: [mut ann, mut bo], .. } = server.playing(quiet(2)).await;
    let Table { sockets: [mut elsewhere, _], .. } = server.waiting().await;
    let mut lobby = players[0].lobby().await.unwrap();
    let before = ann.state.clone();
    let lines = [
        "Tengo 10 años",
        "मेरी बारी है",
        "GOOD GAME EVERYONE",
        "I hate wild cards",
        "<h1>x</h1>",
        "  two\nlines ",
        "see example.com",
    ];
    for text in lines {
        accept(&mut ann, json!({ "type": "chat", "text": text, "name": "Not Ann" })).await;
    }
    sync([&mut bo, &mut elsewhere, &mut lobby]).await;
    assert_eq!(texts(&bo), lines);
    assert!(ann.chat().eq(bo.chat()));
    assert!(bo.chat().all(|line| line.from == "Ann"));
    assert_eq!((elsewhere.chat().count(), lobby.chat().count()), (0, 0));
    assert_eq!(ann.state, before);
}

#[tokio::test]
async fn the_author_tells_namesakes_apart_and_is_the_same_everywhere() {
    let server = Server::start().await;
    let Table { players, sockets: [mut ann, mut bo], .. } = server.waiting().await;
    accept(&mut bo, json!({ "type": "rename", "name": "Ann" })).await;
    accept(&mut ann, say("first")).await;
    server.advance(1_234);
    accept(&mut bo, say("second")).await;
    let lines: Vec<_> = bo.chat().collect();
    assert_ne!(lines[0].author, lines[1].author);
    assert_eq!((lines[1].from.as_str(), lines[1].at - lines[0].at), ("Ann", 1_234));

    let session = Site::answer(players[0].request(Method::POST, "/api/session")).await.unwrap();
    let mut lobby = players[0].lobby().await.unwrap();
    accept(&mut lobby, say("third")).await;
    let line = lobby.chat().next().unwrap();
    assert_eq!(line.author, lines[0].author);
    assert_eq!((&session["author"], &session["name"]), (&json!(line.author), &json!(line.from)));
}

#[tokio::test]
async fn the_last_fifty_lines_are_replayed_after_the_first_state() {
    let server = Server::start().await;
    let Table { code, players, sockets: [mut ann, _bo] } = server.waiting().await;
    let mut lobby = players[0].lobby().await.unwrap();
    for number in 1..=53 {
        accept(&mut ann, say(&format!("line {number}"))).await;
        accept(&mut lobby, say(&format!("line {number}"))).await;
    }
    let mut tab = players[1].connect(&code).await.unwrap();
    let mut visitor = players[1].lobby().await.unwrap();
    assert_eq!(tab.messages.len(), 1);
    sync([&mut tab, &mut visitor]).await;
    for (newcomer, sender) in [(&tab, &ann), (&visitor, &lobby)] {
        assert!(newcomer.chat().map(|line| line.seq).eq(4..=53));
        assert!(newcomer.chat().eq(sender.chat().skip(3)));
    }
}

#[tokio::test]
async fn length_is_counted_as_a_person_counts_it() {
    let server = Server::start().await;
    let Table { sockets: [mut ann, _bo], .. } = server.waiting().await;
    for character in ["a", "e\u{301}", "👨‍👩‍👧"] {
        accept(&mut ann, say(&character.repeat(500))).await;
        assert_eq!(texts(&ann).last().unwrap(), &character.repeat(500));
        refuse(&mut ann, say(&character.repeat(501)), "too_long").await;
    }
    for nothing in ["", " \n", "a\0b"] {
        refuse(&mut ann, say(nothing), "bad_request").await;
    }
    refuse(&mut ann, say("what the fuck"), "blocked").await;
}

#[tokio::test]
async fn a_token_gets_five_lines_in_any_ten_seconds_wherever_it_speaks() {
    let server = Server::limited().await;
    let Table { players, sockets: [mut ann, mut bo], .. } = server.waiting().await;
    let mut lobby = players[0].lobby().await.unwrap();
    accept(&mut lobby, say("early")).await;
    server.advance(9_999);
    refuse(&mut ann, say("fuck"), "blocked").await;
    for _ in 0..4 {
        accept(&mut ann, say("late")).await;
    }
    refuse(&mut ann, say("sixth"), "rate_limited").await;
    refuse(&mut lobby, say("sixth"), "rate_limited").await;
    accept(&mut bo, say("still me")).await;
    server.advance(1);
    accept(&mut ann, say("in time")).await;
    refuse(&mut ann, say("too soon"), "rate_limited").await;
}

#[tokio::test]
async fn the_lobby_takes_only_chat_and_no_contact_details() {
    let server = Server::start().await;
    let mut lobby = server.player().await.lobby().await.unwrap();
    let named = |name| json!({ "type": "chat", "text": "Tengo 10 años", "name": name });
    for text in ["see https://example.com", "ann@example.com", "call 555 010 4477", "fuck"] {
        refuse(&mut lobby, say(text), "blocked").await;
    }
    for name in ["example.com", "Wild8 Bot"] {
        refuse(&mut lobby, named(name), "blocked").await;
    }
    for command in [plain("start"), json!({ "type": "react", "emoji": "🎉" })] {
        refuse(&mut lobby, command, "bad_request").await;
    }
    accept(&mut lobby, named(" José ")).await;
    assert_eq!(lobby.chat().next().unwrap().from, "José");
}

#[tokio::test]
async fn a_history_of_the_longest_lines_reaches_a_newcomer_whole_until_it_expires() {
    let server = Server::start().await;
    let mut talker = server.player().await.lobby().await.unwrap();
    let line = "👩🏽‍❤️‍💋‍👨🏿".repeat(500);
    for _ in 0..5 {
        accept(&mut talker, say(&line)).await;
    }
    let mut newcomer = server.player().await.lobby().await.unwrap();
    sync([&mut newcomer]).await;
    assert!(texts(&newcomer) == [line.as_str(); 5]);

    server.advance(8 * 24 * 60 * 60 * 1_000);
    let mut next_week = server.player().await.lobby().await.unwrap();
    sync([&mut next_week]).await;
    assert!(texts(&next_week).is_empty());
}

#[tokio::test]
async fn the_lobby_can_be_turned_off_without_room_chat() {
    let server = Server::with(|options| options.settings.lobby_chat = false).await;
    let Table { players, sockets: [mut ann, _bo], .. } = server.waiting().await;
    assert_eq!(refusal(&players[0].lobby().await), (403, "blocked"));
    let session = Site::answer(players[0].request(Method::POST, "/api/session")).await.unwrap();
    assert_eq!(session["lobby_chat"], false);
    accept(&mut ann, say("hello")).await;
}

#[tokio::test]
async fn a_reaction_is_shown_to_the_room_and_not_stored() {
    let server = Server::start().await;
    let Table { code, players, sockets: [mut ann, mut bo] } = server.waiting().await;
    let version = ann.state.version;
    for emoji in ["👍", "👏", "😂", "😮", "😭", "🎉"] {
        accept(&mut bo, json!({ "type": "react", "emoji": emoji })).await;
        let reaction = Message::Reaction { seat: 1, emoji: emoji.into() };
        assert!(bo.messages.contains(&reaction));
        assert_eq!(ann.next().await, Ok(reaction));
    }
    let mut tab = players[0].connect(&code).await.unwrap();
    tab.sync().await.unwrap();
    assert_eq!((tab.messages.len(), tab.state.version), (2, version));
}
