use reqwest::{Method, RequestBuilder, header::AUTHORIZATION};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{Failure, PATIENCE, Socket};

/// A server, by its address.
#[derive(Clone)]
pub struct Site {
    base: String,
    http: reqwest::Client,
}

/// A token, and the server at which it is used.
#[derive(Clone)]
pub struct Player {
    pub token: String,
    site: Site,
}

impl Site {
    /// `base` is like `http://127.0.0.1:8080`.
    pub fn at(base: &str) -> Result<Site, Failure> {
        // reqwest wants a provider even for plain HTTP. This fails only if there is one already.
        #[allow(deprecated, reason = "ring builds without CMake")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        // No kept connections, so that a restarted server is reached at the first try.
        let http = reqwest::Client::builder().pool_max_idle_per_host(0).no_proxy();
        let http = http.tls_certs_only([]).timeout(PATIENCE).build().map_err(Failure::broken)?;
        Ok(Site { base: base.trim_end_matches('/').to_owned(), http })
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.http.request(method, format!("{}{path}", self.base))
    }

    /// Sends a request and reads its JSON, or its refusal.
    pub async fn answer(request: RequestBuilder) -> Result<Value, Failure> {
        let response = request.send().await.map_err(Failure::broken)?;
        let status = response.status();
        let body = response.bytes().await.map_err(Failure::broken)?;
        if !status.is_success() {
            return Err(Failure::from_response(status.as_u16(), &body));
        }
        serde_json::from_slice(&body).map_err(Failure::broken)
    }

    pub async fn get(&self, path: &str) -> Result<Value, Failure> {
        Site::answer(self.request(Method::GET, path)).await
    }

    pub async fn new_player(&self) -> Result<Player, Failure> {
        let token = field(self.request(Method::POST, "/api/players"), "token").await?;
        Ok(Player { token, site: self.clone() })
    }

    /// Opens a WebSocket with exactly these extra headers.
    pub async fn socket(&self, path: &str, headers: &[(&str, &str)]) -> Result<Socket, Failure> {
        Socket::open(&format!("{}{path}", self.base.replacen("http", "ws", 1)), headers).await
    }
}

impl Player {
    /// The same player at another node, or at a restarted one.
    pub fn at(&self, site: &Site) -> Player {
        Player { token: self.token.clone(), site: site.clone() }
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.site.request(method, path).bearer_auth(&self.token)
    }

    /// Opens a room and returns its code.
    pub async fn create(&self, room: Value) -> Result<String, Failure> {
        field(self.request(Method::POST, "/api/rooms").json(&room), "code").await
    }

    /// Takes a seat and returns its number.
    pub async fn join(&self, code: &str, name: &str) -> Result<usize, Failure> {
        self.join_with(code, json!({ "name": name })).await
    }

    pub async fn join_with(&self, code: &str, body: Value) -> Result<usize, Failure> {
        let request = self.request(Method::POST, &format!("/api/rooms/{code}/join"));
        field(request.json(&body), "seat").await
    }

    pub async fn summary(&self, code: &str) -> Result<Value, Failure> {
        Site::answer(self.request(Method::GET, &format!("/api/rooms/{code}"))).await
    }

    /// Opens a room's socket and reads its first state.
    pub async fn connect(&self, code: &str) -> Result<Socket, Failure> {
        self.room_socket(code, "socket").await
    }

    /// Likewise, as a watcher.
    pub async fn watch(&self, code: &str) -> Result<Socket, Failure> {
        self.room_socket(code, "watch").await
    }

    async fn room_socket(&self, code: &str, route: &str) -> Result<Socket, Failure> {
        let mut socket = self.socket(&format!("/api/rooms/{code}/{route}")).await?;
        socket.until(|view| !view.code.is_empty()).await?;
        Ok(socket)
    }

    pub async fn lobby(&self) -> Result<Socket, Failure> {
        self.socket("/api/lobby/socket").await
    }

    async fn socket(&self, path: &str) -> Result<Socket, Failure> {
        self.site.socket(path, &[(AUTHORIZATION.as_str(), &format!("Bearer {}", self.token))]).await
    }
}

async fn field<T: DeserializeOwned>(request: RequestBuilder, name: &str) -> Result<T, Failure> {
    T::deserialize(&Site::answer(request).await?[name]).map_err(Failure::broken)
}
