use reqwest::Method;
use serde_json::{Value, json};
use wild8_harness::client::{Site, Socket};

use crate::support::*;

fn set_animal(animal: &str) -> Value {
    json!({ "type": "set_animal", "animal": animal })
}

fn animals(socket: &Socket) -> Value {
    socket.raw_view()["seats"]
        .as_array()
        .unwrap()
        .iter()
        .map(|seat| seat["animal"].clone())
        .collect()
}

#[tokio::test]
async fn everyone_sees_the_animal_that_a_person_picks() {
    let server = Server::start().await;
    let Table { sockets: [mut ann, mut bo], code, .. } = server.gather(wild8(&["human"; 2])).await;
    let (_, mut tv) = server.watcher(&code).await;
    assert_eq!(animals(&tv), json!(["penguin", "hedgehog", null]));

    accept(&mut bo, set_animal("yak")).await;
    refuse(&mut ann, set_animal("yak"), "bad_request").await;
    refuse(&mut ann, set_animal("dragon"), "bad_request").await;
    refuse(&mut tv, set_animal("fox"), "not_seated").await;
    assert_eq!([animals(&ann), animals(&tv)], [(); 2].map(|()| json!(["penguin", "yak", null])));
}

#[tokio::test]
async fn a_latecomer_waits_and_sits_down_as_their_animal() {
    let server = Server::start().await;
    let Table { sockets: [mut ann], code, .. } =
        server.playing_in(wild8(&["easy"]), quiet(2)).await;
    let (bo, mut waiting) = server.watcher(&code).await;
    accept(&mut waiting, with(ask_seat("Bo", None), json!({ "animal": "yak" }))).await;
    sync([&mut ann]).await;
    assert_eq!(ann.raw_view()["requests"][0]["animal"], "yak");
    accept(&mut ann, give_seat(&bo, 1).await).await;
    assert_eq!(animals(&ann), json!(["penguin", "yak"]));
}

#[tokio::test]
async fn a_person_who_picks_nothing_is_the_animal_of_their_made_up_name() {
    let server = Server::start().await;
    let player = server.player().await;
    let session = Site::answer(player.request(Method::POST, "/api/session")).await.unwrap();
    let code = player.create(json!({ "rules": "wild8", "opponents": ["human"] })).await.unwrap();
    let seat = player.connect(&code).await.unwrap().raw_view()["seats"][0].take();
    assert_eq!((&seat["name"], &seat["animal"]), (&session["name"], &session["animal"]));
    let made_up = format!("{} {}", session["mood"], session["animal"]).replace('"', "");
    assert!(seat["name"].as_str().unwrap().eq_ignore_ascii_case(&made_up), "{seat}");
}
