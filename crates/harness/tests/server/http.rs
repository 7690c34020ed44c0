//! Tokens, bodies, codes and routes.

use reqwest::Method;
use serde_json::{Value, json};
use wild8_harness::client::Site;

use crate::support::*;

#[tokio::test]
async fn each_route_answers_with_its_status_and_nothing_extra() {
    let server = Server::start().await;
    let (ann, bo) = (server.player().await, server.player().await);
    let read = async |request: reqwest::RequestBuilder| {
        let response = request.send().await.unwrap();
        assert_eq!(response.headers()["content-type"], "application/json");
        (response.status().as_u16(), response.json::<Value>().await.unwrap())
    };
    assert_eq!(read(server.site.request(Method::POST, "/api/players")).await.0, 201);
    assert_eq!(read(server.site.request(Method::GET, "/healthz")).await.0, 200);

    let (status, room) =
        read(ann.request(Method::POST, "/api/rooms").json(&wild8(&["human"]))).await;
    let code = room["code"].as_str().unwrap();
    assert_eq!((status, code.len(), &room), (201, 6, &json!({ "code": code })));
    for body in ["", "{}", "null", r#"{"name":null}"#, r#"{"name":"Bo"}"#] {
        let join = bo.request(Method::POST, &format!("/api/rooms/{code}/join")).body(body);
        assert_eq!(read(join).await, (200, json!({ "seat": 1 })), "{body}");
    }
    let name = ann.connect(code).await.unwrap().view().seats[1].name.clone();
    assert!(!name.is_empty() && name != "Bo", "the first join makes up a name, not {name:?}");
}

#[tokio::test]
async fn a_token_is_needed_and_is_never_read_from_a_url() {
    let server = Server::start().await;
    let Table { code, players: [ann], .. } = server.gather(wild8(&["human"])).await;
    let foreign = Server::start().await.player().await.token;
    let query = format!("?token={0}&wild8_token={0}", ann.token);
    let wrong =
        ["".into(), "Bearer".into(), format!("Bearer {foreign}"), format!("Basic {}", ann.token)];
    for authorization in &wrong {
        for path in ["/api/rooms".into(), format!("/api/rooms/{code}/join")] {
            let request = server.site.request(Method::POST, &format!("{path}{query}"));
            let outcome = Site::answer(request.header("authorization", authorization)).await;
            assert_eq!(refusal(&outcome), (401, "unauthorized"));
        }
        for path in
            [format!("/api/lobby/socket{query}"), format!("/api/rooms/{code}/socket{query}")]
        {
            let outcome = server.site.socket(&path, &[("authorization", authorization)]).await;
            assert_eq!(refusal(&outcome), (401, "unauthorized"));
        }
    }
}

#[tokio::test]
async fn a_room_that_cannot_be_is_a_bad_request() {
    let server = Server::start().await;
    let ann = server.player().await;
    let with = |field: &str, value: Value| {
        let mut room = wild8(&["human"]);
        room[field] = value;
        room
    };
    for room in [
        json!({}),
        json!(["wild8", ["human"]]),
        json!({ "rules": "wild8" }),
        with("rules", json!("chess")),
        with("rules", json!(0)),
        with("rules", json!({ "wild8": null })),
        with("opponents", json!([])),
        with("opponents", json!(vec!["easy"; 10])),
        with("opponents", json!(["first_legal"])),
        with("opponents", json!([{ "easy": null }])),
        with("opponents", json!("easy")),
        with("turn_seconds", json!(4)),
        with("turn_seconds", json!(301)),
        with("turn_seconds", json!("30")),
        with("name", json!(["Ann"])),
    ] {
        assert_eq!(refusal(&ann.create(room.clone()).await), (400, "bad_request"), "{room}");
    }
}

#[tokio::test]
async fn a_refused_name_makes_no_room_and_takes_no_seat() {
    let server = Server::start().await;
    let Table { code, sockets: [mut ann], .. } = server.gather(wild8(&["human"])).await;
    let guest = server.player().await;
    for (name, expected) in [
        ("a".repeat(25).as_str(), (400, "too_long")),
        ("a\nb", (400, "bad_request")),
        ("shithead", (403, "blocked")),
    ] {
        assert_eq!(refusal(&guest.join(&code, name).await), expected);
        let room = json!({ "rules": "no_mercy", "name": name });
        assert_eq!(refusal(&guest.create(room).await), expected);
    }
    assert_eq!(ann.sync().await.unwrap().seats[1].kind, "open");
}

#[tokio::test]
async fn a_code_is_read_as_people_type_it() {
    let server = Server::start().await;
    let Table { code, .. } = server.gather::<1>(wild8(&["human"])).await;
    let (bo, (head, tail)) = (server.player().await, code.split_at(3));
    let link = format!("http:%2F%2Fcards.test%2Fwild8%2Fplay%2F{code}");
    for typed in [
        format!("%20{head}%20{tail}%20").to_lowercase(),
        format!("{head}-{tail}"),
        format!("{link}%2F%3Ffrom=a%2Fb%23top"),
        format!("{link}."),
        format!("{link}%2F)!%20"),
        link,
    ] {
        assert_eq!(bo.join(&typed, "Bo").await, Ok(1), "{typed}");
        assert_eq!(bo.connect(&typed).await.unwrap().view().code, code);
    }
    for typed in ["222222", head, "OOOOOO", "%FF%FE", "%00"] {
        assert_eq!(refusal(&bo.join(typed, "Bo").await), (404, "room_not_found"), "{typed}");
        assert_eq!(refusal(&bo.connect(typed).await), (404, "room_not_found"), "{typed}");
    }
}

#[tokio::test]
async fn a_wrong_route_or_method_fails_in_the_same_shape() {
    let server = Server::start().await;
    let Table { code, players: [ann], .. } = server.gather(wild8(&["human"])).await;
    for (method, path, status) in [
        (Method::GET, "/api/nothing", 404),
        (Method::POST, "/api", 404),
        (Method::GET, "/api/players", 405),
        (Method::DELETE, "/api/rooms", 405),
        (Method::POST, "/wild8", 405),
        (Method::GET, "/api/lobby/socket", 400),
        (Method::GET, &format!("/api/rooms/{code}/socket"), 400),
    ] {
        let outcome = Site::answer(ann.request(method, path)).await;
        assert_eq!(refusal(&outcome), (status, "bad_request"), "{path}");
    }
    let response = ann.request(Method::GET, "/api/rooms").send().await.unwrap();
    assert_eq!(response.headers()["allow"], "POST");
}

#[tokio::test]
async fn the_openapi_document_names_real_routes_and_defines_what_it_refers_to() {
    let server = Server::start().await;
    let document = server.site.get("/api/openapi.json").await.unwrap();
    let paths = document["paths"].as_object().unwrap();
    assert_eq!(paths.len(), 10);
    for (path, route) in paths {
        let method = if route.get("post").is_some() { Method::POST } else { Method::GET };
        let request = server.site.request(method, &path.replace("{code}", "K7XQ2M"));
        assert!(
            matches!(request.send().await.unwrap().status().as_u16(), 200 | 201 | 401),
            "{path}"
        );
    }
    for reference in document.to_string().split(r##""$ref":"#"##).skip(1) {
        let pointer = reference.split('"').next().unwrap();
        assert!(document.pointer(pointer).is_some(), "{pointer}");
    }
}
