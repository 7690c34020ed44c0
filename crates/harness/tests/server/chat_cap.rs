//! `--chat`: the most that any room or the lobby allows.

use reqwest::Method;
use serde_json::{Value, json};
use wild8_harness::client::Site;
use wild8_server::ChatMode;

use crate::support::*;

fn set_chat(mode: &str) -> Value {
    json!({ "type": "set_table", "chat": mode })
}

#[tokio::test]
async fn the_mode_in_force_is_the_lower_of_the_rooms_and_the_cap() {
    let modes = ["open", "reactions", "off"];
    for (capped, cap) in modes.into_iter().enumerate() {
        let server = Server::with(|options| options.settings.chat = cap.parse().unwrap()).await;
        let room = with(wild8(&["human"]), json!({ "chat": "open" }));
        let Table { code, players, sockets: [mut ann, _bo] } = server.gather(room).await;
        assert_eq!(ann.raw_view()["chat"], cap);
        let session = Site::answer(players[0].request(Method::POST, "/api/session")).await.unwrap();
        assert_eq!((&session["chat"], &session["lobby_chat"]), (&json!(cap), &json!(capped == 0)));
        if capped > 0 {
            assert_eq!(refusal(&players[0].lobby().await), (403, "blocked"));
        }

        for (asked, mode) in modes.into_iter().enumerate().rev() {
            let in_force = modes[asked.max(capped)];
            accept(&mut ann, set_chat(mode)).await;
            assert_eq!(ann.raw_view()["chat"], in_force);
            assert_eq!(server.watcher(&code).await.1.raw_view()["chat"], in_force);
            let clap = json!({ "type": "react", "emoji": "👏" });
            for (command, allowed) in [(say("hi"), in_force == "open"), (clap, in_force != "off")] {
                let refused = ann.command(command).await.err();
                let code = refused.as_ref().map(|failure| failure.code());
                assert_eq!(code, (!allowed).then_some("blocked"), "{mode} under {cap}");
            }
        }
    }
}

#[tokio::test]
async fn a_cap_hides_stored_chat_and_lifting_it_restores_each_rooms_choice() {
    let folder = tempfile::tempdir().unwrap();
    let under = async |cap| {
        Server::with(|options| {
            options.database = Some(folder.path().join("wild8.db").display().to_string());
            options.settings.chat = cap;
        })
        .await
    };
    let server = under(ChatMode::Open).await;
    let Table { code, players: [ann, _], mut sockets } = server.waiting().await;
    accept(&mut sockets[0], say("hello")).await;
    drop(sockets);
    server.harness.stop().await.unwrap();

    let server = under(ChatMode::Off).await;
    let mut socket = ann.at(&server.site).connect(&code).await.unwrap();
    accept(&mut socket, json!({ "type": "set_table", "turn_seconds": 60 })).await;
    assert_eq!((socket.raw_view()["chat"].take(), socket.chat().count()), (json!("off"), 0));
    let quiet = with(wild8(&["human"]), json!({ "chat": "reactions" }));
    let quiet = ann.at(&server.site).create(quiet).await.unwrap();
    drop(socket);
    server.harness.stop().await.unwrap();

    let server = under(ChatMode::Open).await;
    let ann = ann.at(&server.site);
    let mut socket = ann.connect(&code).await.unwrap();
    socket.sync().await.unwrap();
    assert_eq!((socket.raw_view()["chat"].take(), socket.chat().count()), (json!("open"), 1));
    assert_eq!(ann.connect(&quiet).await.unwrap().raw_view()["chat"], "reactions");
}
