use std::collections::BTreeSet;

use serde_json::{Value, json};
use wild8_harness::client::{Message, Socket, View};

use crate::support::*;

/// The move and its reason, which must have come just ahead of the `ok`.
async fn hint(socket: &mut Socket) -> Option<(Value, Value)> {
    socket.command(plain("hint")).await.ok()?;
    let [.., Message::Hint { step, r#move, reason }, Message::Ok { .. }] = &socket.messages[..]
    else {
        panic!("{:?}", socket.frames.last_chunk::<2>());
    };
    assert_eq!(
        [*step, round(socket).step].map(Value::from),
        [(); 2].map(|()| r#move["step"].clone())
    );
    Some((r#move.clone(), reason.clone()))
}

#[tokio::test]
async fn a_hint_is_a_whole_command_for_the_asking_socket_and_changes_nothing() {
    let server = Server::start().await;
    let layout = json!({ "hands": [["wild-draw4", "blue-1"], 7], "top": "red-3" });
    let Table { sockets: [mut ann], players, code } =
        server.playing_in(wild8(&["easy"]), layout).await;
    let (mut other_tab, version) = (players[0].connect(&code).await.unwrap(), ann.state.version);
    assert_eq!(ann.raw_view()["hints"], true);

    let play = json!({ "type": "play", "step": 1, "card": "wild-draw4", "color": "blue" });
    assert_eq!(hint(&mut ann).await, Some((play, json!({ "key": "sure_win" }))));
    sync([&mut ann, &mut other_tab]).await;
    assert_eq!(ann.state.version, version);
    assert!(!other_tab.messages.iter().any(|message| matches!(message, Message::Hint { .. })));
}

#[tokio::test]
async fn every_kind_of_hinted_move_is_accepted_as_it_is() {
    let (server, mut kinds) = (Server::start().await, BTreeSet::new());
    let options = json!({ "challenge": true, "seven_zero": true });
    let rooms =
        [mayhem(&["hard"; 2]), with(wild8(&["hard"; 2]), json!({ "house_rules": options }))];
    for room in rooms.iter().cycle().take(24) {
        let Table { sockets: [mut ann], .. } = server.gather(room.clone()).await;
        loop {
            let may_move = |view: &View| view.listed_move().is_some();
            if ann.until(|view| view.status == "finished" || may_move(view)).await.unwrap().status
                == "finished"
            {
                break;
            }
            let (command, _) = hint(&mut ann).await.unwrap();
            kinds.insert(command["type"].as_str().unwrap().to_owned());
            accept(&mut ann, command).await;
        }
    }
    assert_eq!(Vec::from_iter(kinds), ["challenge", "draw", "name_color", "pass", "play", "swap"]);
}

#[tokio::test]
async fn a_hint_is_refused_by_its_cause() {
    let server = Server::start().await;
    let Table { sockets: [mut ann, mut bo], code, .. } = server.playing(quiet(2)).await;
    for socket in [&mut ann, &mut bo] {
        assert_eq!(socket.raw_view().get("hints"), None);
        refuse(socket, plain("hint"), "blocked").await;
    }
    refuse(&mut server.watcher(&code).await.1, plain("hint"), "not_seated").await;

    let Table { sockets: [mut waiting], .. } = server.gather(wild8(&["human"])).await;
    refuse(&mut waiting, plain("hint"), "not_your_turn").await;
    let Table { sockets: [mut paused], .. } = server.playing_in(wild8(&["easy"]), quiet(2)).await;
    accept(&mut paused, plain("pause")).await;
    refuse(&mut paused, plain("hint"), "paused").await;
    let Table { sockets: [mut solo], .. } = server.gather(json!({ "rules": "no_mercy" })).await;
    refuse(&mut solo, plain("hint"), "bad_request").await;
}
