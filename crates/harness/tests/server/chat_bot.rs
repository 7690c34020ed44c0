//! Wild8 Bot, in rooms and in the lobby.

use serde_json::{Value, json};
use wild8_harness::client::{ChatLine, Socket};

use crate::support::*;

/// Says `asides`, then `question`, and asserts that the bot answers the last alone.
async fn only_answer(socket: &mut Socket, asides: &[&str], question: &str) -> ChatLine {
    let before = socket.chat().count();
    for text in asides.iter().chain([&question]) {
        accept(socket, say(text)).await;
        sync([&mut *socket]).await;
    }
    while !socket.chat().skip(before).any(|line| line.bot) {
        socket.next().await.unwrap();
    }
    let lines: Vec<_> = socket.chat().skip(before).collect();
    assert_eq!(lines.iter().position(|line| line.bot), Some(asides.len() + 1), "{lines:?}");
    lines[asides.len() + 1].clone()
}

fn ask(topic: &str) -> Value {
    json!({ "type": "ask_bot", "topic": topic })
}

#[tokio::test]
async fn in_company_the_bot_speaks_when_addressed_or_asked_about_the_game() {
    let server = Server::start().await;
    let Table { players, sockets: [mut ann, _bo], .. } =
        server.gather(wild8(&["human", "easy"])).await;
    let mut lobby = players[0].lobby().await.unwrap();
    for socket in [&mut ann, &mut lobby] {
        only_answer(socket, &["nice one", "dinner is at six"], "hello Wild8 Bot").await;
        let line = only_answer(socket, &[], "what does reverse do?").await;
        assert_eq!(line.from, "Wild8 Bot");
        assert!(line.text.contains("direction"), "{}", line.text);
        let line = only_answer(socket, &[], "someone is being mean to me").await;
        assert!(line.text.contains("grown-up") && line.text.contains("mute"), "{}", line.text);
        only_answer(socket, &[], "help").await;
    }
}

#[tokio::test]
async fn with_no_bot_seat_it_answers_when_addressed() {
    let server = Server::start().await;
    let Table { sockets: [mut ann, _bo], .. } = server.waiting().await;
    let line = only_answer(&mut ann, &["what does skip do?"], "@Wild8 Bot how do I play?").await;
    assert_eq!(line.help["topic"], "rules");
}

#[tokio::test]
async fn it_keeps_a_lone_human_company_once_a_bot_is_seated() {
    let server = Server::start().await;
    let Table { sockets: [mut ann], .. } = server.gather(wild8(&["human"])).await;
    only_answer(&mut ann, &["nice one"], "what does reverse do?").await;
    accept(&mut ann, set_seat(1, "easy")).await;
    only_answer(&mut ann, &[], "nice one").await;
}

#[tokio::test]
async fn its_answers_follow_the_tables_settings() {
    let server = Server::start().await;
    let Table { sockets: [mut ann], .. } = server.gather(wild8(&["human"])).await;
    let line = only_answer(&mut ann, &[], "bot, can i stack?").await;
    assert_eq!(line.help, json!({ "topic": "stacking", "case": "off", "verdict": false }));
    assert!(line.text.starts_with("No. "), "{}", line.text);

    let table = json!({ "type": "set_table", "rules": "mayhem", "goal": 750, "turn_seconds": 45 });
    accept(&mut ann, table).await;
    for (question, start) in [
        ("bot, can i stack?", "Yes. Stack"),
        ("bot, how long is a turn", "You have 45 seconds"),
        ("bot, how many points do we need", "This is a match to 750 points"),
        ("bot, how many cards are in the deck", "Mayhem's deck has 168 cards"),
    ] {
        let line = only_answer(&mut ann, &[], question).await;
        assert!(line.text.starts_with(start), "{}", line.text);
    }
    accept(&mut ann, json!({ "type": "set_timed", "seat": 0, "timed": false })).await;
    let line = only_answer(&mut ann, &[], "bot, how long is a turn").await;
    assert_eq!(line.help["case"], "off");
}

#[tokio::test]
async fn a_button_posts_its_question_and_both_lines_are_replayed_whole() {
    let server = Server::start().await;
    let Table { code, players, sockets: [mut ann, _bo] } = server.waiting().await;
    accept(&mut ann, ask("hand_size")).await;
    while ann.chat().count() < 2 {
        ann.next().await.unwrap();
    }
    let [question, answer] = ann.chat().collect::<Vec<_>>()[..] else { panic!() };
    assert_eq!((question.from.as_str(), question.asks.as_deref()), ("Ann", Some("hand_size")));
    assert_eq!(question.text, "How many cards do we start with?");
    assert_eq!(answer.help["values"], json!({ "cards": 7 }));

    let mut tab = players[1].connect(&code).await.unwrap();
    sync([&mut tab]).await;
    assert!(tab.chat().eq(ann.chat()));
}

#[tokio::test]
async fn a_button_is_held_to_the_rules_of_chat() {
    let server = Server::limited().await;
    let Table { players, sockets: [mut ann, mut bo], .. } = server.waiting().await;
    for unknown in ["weather", "secret", ""] {
        refuse(&mut ann, ask(unknown), "bad_request").await;
    }
    let mut lobby = players[0].lobby().await.unwrap();
    refuse(&mut lobby, json!({ "type": "ask_bot", "topic": "uno", "name": "a.com" }), "blocked")
        .await;
    for _ in 0..5 {
        accept(&mut lobby, ask("uno")).await;
    }
    refuse(&mut ann, ask("uno"), "rate_limited").await;
    accept(&mut ann, json!({ "type": "set_table", "chat": "reactions" })).await;
    refuse(&mut bo, ask("uno"), "blocked").await;
}
