//! Cookies, origins, and what a proxy may vouch for.

use std::collections::BTreeMap;

use reqwest::{Method, Response};
use serde_json::Value;
use wild8_harness::client::Site;

use crate::support::*;

const PROXIED: [(&str, &str); 2] =
    [("x-forwarded-proto", "https"), ("x-forwarded-host", "cards.test")];

async fn post(server: &Server, path: &str, headers: &[(&str, &str)]) -> Response {
    let request = server.site.request(Method::POST, path);
    let request =
        headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
    request.send().await.unwrap()
}

fn cookie(response: &Response) -> Vec<String> {
    response.headers()["set-cookie"].to_str().unwrap().split("; ").map(str::to_owned).collect()
}

async fn is_secure(server: &Server, headers: &[(&str, &str)]) -> bool {
    cookie(&post(server, "/api/players", headers).await).contains(&"Secure".into())
}

async fn status_from(server: &Server, origin: &str, headers: &[(&str, &str)]) -> u16 {
    post(server, "/api/players", &[headers, &[("origin", origin)]].concat()).await.status().as_u16()
}

#[tokio::test]
async fn the_cookie_is_hidden_from_scripts_and_opens_a_socket() {
    let server = Server::start().await;
    let response = post(&server, "/api/players", &[]).await;
    let cookie = cookie(&response);
    let token = response.json::<Value>().await.unwrap()["token"].take();
    assert_eq!(cookie[0], format!("wild8_token={}", token.as_str().unwrap()));
    assert_eq!(cookie[1..], ["Path=/", "Max-Age=34560000", "HttpOnly", "SameSite=Lax"]);

    let jar = format!("theme=dark; wild8_token=stale; {}", cookie[0]);
    let mut lobby = server.site.socket("/api/lobby/socket", &[("cookie", &jar)]).await.unwrap();
    accept(&mut lobby, plain("ping")).await;
}

#[tokio::test]
async fn a_session_renews_a_good_cookie_and_replaces_a_bad_one() {
    let server = Server::start().await;
    let first = post(&server, "/api/session", &[("cookie", "wild8_token=stale")]).await;
    let given = cookie(&first);
    let second = post(&server, "/api/session", &[("cookie", &given[0])]).await;
    assert_ne!(given[0], "wild8_token=stale");
    assert_eq!(cookie(&second), given);
    let body = first.text().await.unwrap();
    assert!(!body.contains(given[0].trim_start_matches("wild8_token=")));
    assert_eq!(second.text().await.unwrap(), body);
}

#[tokio::test]
async fn another_origin_is_refused_even_with_a_good_token() {
    let server = Server::start().await;
    let Table { code, players: [ann], .. } = server.gather(wild8(&["human"])).await;
    let (own, jar) =
        (format!("http://{}", server.harness.address), format!("wild8_token={}", ann.token));
    let sockets = [format!("/api/rooms/{code}/socket"), "/api/lobby/socket".into()];
    for origin in
        ["https://other.test", "null", "", "http://127.0.0.1:1", &format!("{own}.other.test")]
    {
        let create = ann.request(Method::POST, "/api/rooms").json(&wild8(&["easy"]));
        let outcome = Site::answer(create.header("origin", origin)).await;
        assert_eq!(refusal(&outcome), (403, "blocked"), "{origin}");
        for path in &sockets {
            let outcome = server.site.socket(path, &[("cookie", &jar), ("origin", origin)]).await;
            assert_eq!(refusal(&outcome), (403, "blocked"), "{origin}");
        }
    }
    for path in &sockets {
        server.site.socket(path, &[("cookie", &jar), ("origin", &own)]).await.unwrap();
    }
}

#[tokio::test]
async fn a_public_https_address_is_ours_and_leaves_the_lan_address_working() {
    let public = "https://cards.test";
    let server = Server::with(|options| options.settings.public_url = public.parse().ok()).await;
    let lan = format!("http://{}", server.harness.address);
    assert!(is_secure(&server, &[("origin", public)]).await);
    assert!(is_secure(&server, &[]).await);
    assert!(!is_secure(&server, &[("origin", &lan)]).await);
    assert_eq!(status_from(&server, "http://cards.test", &[]).await, 403);
    let session: Value = post(&server, "/api/session", &[]).await.json().await.unwrap();
    assert_eq!(session["public_url"], public);
}

#[tokio::test]
async fn forwarded_headers_count_only_from_a_trusted_proxy() {
    let plain = Server::start().await;
    assert!(!is_secure(&plain, &PROXIED).await);
    assert_eq!(status_from(&plain, "https://cards.test", &PROXIED).await, 403);

    let proxied = Server::with(|options| options.settings.trust_proxy = true).await;
    assert!(is_secure(&proxied, &PROXIED).await);
    assert_eq!(status_from(&proxied, "https://cards.test", &PROXIED).await, 201);
    assert_eq!(status_from(&proxied, "http://cards.test", &PROXIED).await, 403);
}

/// A browser's cookies for one host name, whatever the port.
#[derive(Default)]
struct Jar(BTreeMap<String, String>);

impl Jar {
    /// Opens a page of `server` at `host`, and says who the server takes this browser for.
    async fn visit(&mut self, server: &Server, host: &str) -> Value {
        let sent: Vec<_> = self.0.iter().map(|(name, value)| format!("{name}={value}")).collect();
        let (sent, origin) = (sent.join("; "), format!("http://{host}"));
        let headers = [("cookie", sent.as_str()), ("host", host), ("origin", &origin)];
        let response = post(server, "/api/session", &headers).await;
        for cookie in response.headers().get_all("set-cookie") {
            let mut pieces = cookie.to_str().unwrap().split(['=', ';']).map(str::to_owned);
            self.0.insert(pieces.next().unwrap(), pieces.next().unwrap());
        }
        response.json::<Value>().await.unwrap()["author"].take()
    }
}

#[tokio::test]
async fn servers_on_one_host_name_keep_their_cookies_apart() {
    let (first, second) = (Server::start().await, Server::start().await);
    let token = first.site.new_player().await.unwrap().token;
    let from_before_ports = || Jar([("wild8_token".into(), token.clone())].into());
    let ann = from_before_ports().visit(&first, "nas.test:8080").await;

    // The other server comes first, while the old cookie is all that the browser has.
    let mut jar = from_before_ports();
    let elsewhere = jar.visit(&second, "nas.test").await;
    assert_ne!(elsewhere, ann);
    for _ in 0..2 {
        assert_eq!(jar.visit(&first, "nas.test:8080").await, ann);
        assert_eq!(jar.visit(&second, "nas.test").await, elsewhere);
        // As an older release on a third port would.
        jar.0.insert("wild8_token".into(), "0".repeat(token.len()));
    }
    assert_eq!(jar.visit(&first, "nas.test:9090").await, ann, "after a move to another port");
}
