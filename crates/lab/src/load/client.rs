//! One client's requests and sockets.

use std::{
    net::{Ipv4Addr, SocketAddr},
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use anyhow::{Context, Result, ensure};
use http_body_util::BodyExt;
use hyper::{HeaderMap, Request, client::conn::http1};
use hyper_util::rt::TokioIo;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{client::IntoClientRequest, protocol::WebSocketConfig},
};

pub type Socket = WebSocketStream<TcpStream>;

/// Its HTTP connection closes on drop, so that it does not count towards a room's memory.
pub struct Client {
    server: SocketAddr,
    sender: http1::SendRequest<String>,
    headers: HeaderMap,
}

impl Client {
    pub async fn connect(server: SocketAddr) -> Result<Client> {
        static NEXT_ADDRESS: AtomicU32 = AtomicU32::new(Ipv4Addr::new(10, 0, 0, 1).to_bits());
        let (sender, connection) = http1::handshake(TokioIo::new(dial(server).await?)).await?;
        tokio::spawn(connection);
        let address = Ipv4Addr::from_bits(NEXT_ADDRESS.fetch_add(1, Relaxed));
        let mut headers = HeaderMap::new();
        headers.insert("x-forwarded-for", address.to_string().parse()?);
        Ok(Client { server, sender, headers })
    }

    /// A client of Wild8, with a token of its own.
    pub async fn guest(server: SocketAddr) -> Result<Client> {
        let mut client = Client::connect(server).await?;
        let token = text(&client.post("/api/players", json!({})).await?, "token")?;
        client.headers.insert("authorization", format!("Bearer {token}").parse()?);
        Ok(client)
    }

    pub async fn post(&mut self, path: &str, body: Value) -> Result<Value> {
        let mut request = Request::post(path)
            .header("host", self.server.to_string())
            .header("content-type", "application/json")
            .body(body.to_string())?;
        request.headers_mut().extend(self.headers.clone());
        self.sender.ready().await?;
        let response = self.sender.send_request(request).await?;
        let status = response.status();
        let body: Value = serde_json::from_slice(&response.collect().await?.to_bytes())?;
        ensure!(status.is_success(), "POST {path}: {status} {body}");
        Ok(body)
    }

    pub async fn open(self, path: &str) -> Result<Socket> {
        let mut request = format!("ws://{}{path}", self.server).into_client_request()?;
        request.headers_mut().extend(self.headers);
        let config = WebSocketConfig::default().read_buffer_size(4_096);
        Ok(client_async_with_config(request, dial(self.server).await?, Some(config)).await?.0)
    }
}

async fn dial(server: SocketAddr) -> Result<TcpStream> {
    let stream = TcpStream::connect(server).await?;
    stream.set_nodelay(true)?;
    Ok(stream)
}

pub fn text(body: &Value, field: &str) -> Result<String> {
    Ok(body[field].as_str().with_context(|| format!("no `{field}` in {body}"))?.to_owned())
}
