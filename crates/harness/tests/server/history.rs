//! What a player who was away can be told.

use reqwest::Method;
use serde_json::{Value, json};
use wild8_harness::client::{Failure, Player, Site};

use crate::support::*;

async fn history(player: &Player, code: &str) -> Result<Value, Failure> {
    let request = player.request(Method::GET, &format!("/api/rooms/{code}/history"));
    Ok(Site::answer(request).await?["changes"].take())
}

#[tokio::test]
async fn it_has_each_change_since_the_deal_with_no_drawn_card() {
    let server = Server::start().await;
    let layout = json!({ "hands": [["red-draw2", "red-1", "red-2"], 7], "top": "red-3" });
    let Table { code, players, sockets: [mut ann, bo] } = server.playing(layout).await;
    let dealt = bo.state.version;
    bo.close().await.unwrap();
    play(&mut ann, "red-draw2").await;

    let expected = json!([
        { "version": dealt, "events": [{ "type": "dealt", "top": "red-3", "color": "red", "starter": 0 }] },
        { "version": dealt + 1, "events": [
            { "type": "played", "seat": 0, "card": "red-draw2", "color": "red" },
            { "type": "drew", "seat": 1, "count": 2, "reason": "penalty" },
            { "type": "skipped", "seat": 1 },
        ] },
    ]);
    assert_eq!(history(&players[1], &code).await, Ok(expected));
    assert_eq!(refusal(&history(&server.player().await, &code).await), (403, "not_seated"));
}

#[tokio::test]
async fn it_holds_the_latest_32_changes_and_none_once_the_table_is_resized() {
    let server = Server::start().await;
    let Table { code, players, sockets: [mut ann, _bo] } = server.finished().await;
    for _ in 0..40 {
        accept(&mut ann, json!({ "type": "rename", "name": "Anna" })).await;
    }
    let changes = history(&players[0], &code).await.unwrap();
    let versions =
        changes.as_array().unwrap().iter().map(|change| change["version"].as_u64().unwrap());
    assert!(versions.eq(ann.state.version - 31..=ann.state.version));

    accept(&mut ann, json!({ "type": "add_seat", "kind": "easy" })).await;
    assert_eq!(history(&players[0], &code).await, Ok(json!([])));
}
