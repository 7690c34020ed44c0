//! How each server seats a player and frames a message. The messages themselves are the same.

use std::net::SocketAddr;

use anyhow::{Context, Result};
use futures_util::{SinkExt, StreamExt};
use serde::{Deserialize, Serialize};
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use super::{
    Workload,
    client::{Client, Socket, text},
};

const COLYSEUS_JOINED: u8 = 10;
/// Colyseus's code for room data, then the message's name as a MessagePack string.
const COLYSEUS_COMMAND: &[u8] = b"\x0d\xa7command";
const COLYSEUS_MESSAGE: &[u8] = b"\x0d\xa7message";

#[derive(Clone, Copy, Debug)]
pub enum Dialect {
    Wild8,
    Colyseus,
}

impl Dialect {
    /// Seats a new player in `room`, or in a new room if that is `None`.
    pub async fn seat(
        self,
        server: SocketAddr,
        room: &mut Option<String>,
        name: &str,
        workload: Workload,
    ) -> Result<Socket> {
        match self {
            Dialect::Wild8 => seat_at_wild8(server, room, name, workload).await,
            Dialect::Colyseus => seat_at_colyseus(server, room, name).await,
        }
    }

    pub fn encode(self, command: &impl Serialize) -> Result<Message> {
        Ok(match self {
            Dialect::Wild8 => Message::text(serde_json::to_string(command)?),
            Dialect::Colyseus => {
                Message::binary([COLYSEUS_COMMAND, &rmp_serde::to_vec_named(command)?].concat())
            }
        })
    }

    /// `None` for a frame that is the transport's own business.
    pub fn decode<T: for<'a> Deserialize<'a>>(self, frame: &Message) -> Result<Option<T>> {
        Ok(match (self, frame) {
            (Dialect::Wild8, Message::Text(text)) => Some(serde_json::from_str(text)?),
            (Dialect::Colyseus, Message::Binary(bytes)) => {
                bytes.strip_prefix(COLYSEUS_MESSAGE).map(rmp_serde::from_slice).transpose()?
            }
            _ => None,
        })
    }
}

async fn seat_at_wild8(
    server: SocketAddr,
    room: &mut Option<String>,
    name: &str,
    workload: Workload,
) -> Result<Socket> {
    let mut client = Client::guest(server).await?;
    let code = match room {
        Some(code) => {
            client.post(&format!("/api/rooms/{code}/join"), json!({"name": name})).await?;
            code
        }
        None => {
            let rules = if workload.mayhem { "mayhem" } else { "wild8" };
            let opponents = vec!["human"; usize::from(workload.seats) - 1];
            let setup = json!({"rules": rules, "opponents": opponents, "name": name});
            room.insert(text(&client.post("/api/rooms", setup).await?, "code")?)
        }
    };
    client.open(&format!("/api/rooms/{code}/socket")).await
}

async fn seat_at_colyseus(
    server: SocketAddr,
    room: &mut Option<String>,
    name: &str,
) -> Result<Socket> {
    let path = match room {
        Some(id) => format!("/matchmake/joinById/{id}"),
        None => "/matchmake/create/table".to_owned(),
    };
    let mut client = Client::connect(server).await?;
    let booking = client.post(&path, json!({"name": name})).await?;
    let id = room.insert(text(&booking, "roomId")?);
    let path = format!(
        "/{}/{id}?sessionId={}",
        text(&booking, "processId")?,
        text(&booking, "sessionId")?
    );
    let mut socket = client.open(&path).await?;
    socket.next().await.context("the peer hung up")??;
    socket.send(Message::binary(vec![COLYSEUS_JOINED])).await?;
    Ok(socket)
}
