//! Stand-ins for a tunnel and two platforms: the headers that their documents say they send.

use reqwest::{Method, Response};
use serde_json::{Value, json};

use super::{as_documented, documented};
use crate::{database::Database, process::Process};

const EDGE_IP: &str = "198.51.100.1";

struct Edge {
    node: Process,
    host: String,
    ip_header: &'static str,
    _database: Database,
}

impl Edge {
    fn start(block: &str, domain: &str, ip_header: &'static str) -> Edge {
        let database = Database::sqlite();
        let node = Process::run(&mut as_documented(block, &database));
        let port = node.address.rsplit(':').next().unwrap();
        let host = format!("some-words-{port}.{domain}");
        Edge { node, host, ip_header, _database: database }
    }

    /// A request from the edge's own page, in a browser at `ip`.
    async fn send(&self, method: Method, path: &str, ip: &str, more: &[(&str, &str)]) -> Response {
        let mut request = self.node.site.request(method, path);
        for (name, value) in self.headers(ip) {
            if !more.iter().any(|(other, _)| *other == name) {
                request = request.header(name, value);
            }
        }
        let request =
            more.iter().fold(request, |request, &(name, value)| request.header(name, value));
        request.json(&json!({ "rules": "wild8", "opponents": ["human"] })).send().await.unwrap()
    }

    fn headers(&self, ip: &str) -> [(&'static str, String); 5] {
        [
            ("host", self.host.clone()),
            ("origin", format!("https://{}", self.host)),
            ("x-forwarded-proto", "https".into()),
            ("x-forwarded-for", format!("{ip}, {EDGE_IP}")),
            (self.ip_header, ip.into()),
        ]
    }

    async fn serves_friends(&self) {
        let (ip, origin) = ("203.0.113.7", format!("https://{}", self.host));
        let page = self.send(Method::GET, "/wild8", ip, &[]).await.text().await.unwrap();
        assert!(page.contains(&format!("{origin}/")), "link previews name the edge");

        let session = self.send(Method::POST, "/api/session", ip, &[]).await;
        let cookies = session.headers().get_all("set-cookie").iter();
        let cookies: Vec<_> = cookies.map(|cookie| cookie.to_str().unwrap().to_owned()).collect();
        assert!(cookies.iter().all(|cookie| cookie.ends_with("; Secure")), "{cookies:?}");
        let cookie = cookies.last().unwrap().split(';').next().unwrap();
        assert!(cookie.starts_with("wild8_token_443="));
        // So the page builds invite links on its own origin.
        assert_eq!(session.json::<Value>().await.unwrap()["public_url"], Value::Null);

        for other in [origin.replace("some", "other"), origin.replace("https", "http")] {
            let from_afar = [("cookie", cookie), ("origin", &other)];
            assert_eq!(self.send(Method::POST, "/api/rooms", ip, &from_afar).await.status(), 403);
        }
        let room = self.send(Method::POST, "/api/rooms", ip, &[("cookie", cookie)]).await;
        let code = room.json::<Value>().await.unwrap()["code"].take();
        let headers = self.headers(ip);
        let headers = headers.iter().map(|(name, value)| (*name, value.as_str()));
        let headers: Vec<_> = headers.chain([("cookie", cookie)]).collect();
        let mut lobby = self.node.site.socket("/api/lobby/socket", &headers).await.unwrap();
        let link = format!("{origin}/wild8/play/{}", code.as_str().unwrap());
        lobby.command(json!({ "type": "chat", "text": link })).await.unwrap();
        assert!(lobby.frames.iter().any(|frame| frame.contains(&format!("\"invite\":{code}"))));
    }

    async fn limits_each_caller_apart(&self) {
        let status = async |ip| self.send(Method::POST, "/api/players", ip, &[]).await.status();
        for _ in 0..200 {
            assert_eq!(status("203.0.113.8").await, 201);
        }
        for same in ["203.0.113.8", "203.0.113.8:4711", "192.0.2.1, 203.0.113.8"] {
            assert_eq!(status(same).await, 429, "{same}");
        }
        assert_eq!(status("203.0.113.9").await, 201);
        assert!(!self.node.log().contains("--client-ip-header"));
        assert_eq!(status("unknown").await, 201);
        assert!(self.node.log().contains("--client-ip-header"));
    }
}

#[tokio::test]
async fn a_tunnel_with_a_random_name_needs_no_public_url() {
    let edge = Edge::start(&documented("cloudflared"), "trycloudflare.com", "cf-connecting-ip");
    edge.serves_friends().await;
    edge.limits_each_caller_apart().await;
}

#[tokio::test]
async fn a_platform_names_the_caller_in_its_own_header() {
    let railway = documented("X-Real-IP");
    Edge::start(&railway, "up.railway.app", "x-real-ip").serves_friends().await;
    let fly =
        Edge::start(&railway.replace("X-Real-IP", "Fly-Client-IP"), "fly.dev", "fly-client-ip");
    fly.serves_friends().await;
    fly.limits_each_caller_apart().await;
}
