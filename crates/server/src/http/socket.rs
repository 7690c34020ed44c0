//! One WebSocket: frames in, checked and passed to its room or the lobby; frames out.

use std::{pin::pin, sync::Arc, time::Duration};

use axum::{
    body::Bytes,
    extract::ws::{Message, WebSocket, WebSocketUpgrade},
    response::Response,
};
use futures_util::SinkExt;
use tokio::time::{Instant, sleep, timeout};
use wild8_chat::Audience;
use wild8_room::{PlayerId, Refusal, RoomCode};

use super::{
    caller::Caller,
    invites::{Invite, OwnHosts},
    moderation, room_codes,
};
use crate::{
    limits::{Address, MAX_MESSAGE_BYTES, Place},
    mail::{Link, Outgoing},
    node::Node,
    protocol::{ApiError, Closing, Command},
};

const PING_EVERY: Duration = Duration::from_secs(15);
const UNANSWERED_PINGS_ALLOWED: u8 = 2;
pub const WRITE_TIMEOUT: Duration = Duration::from_secs(10);
/// How long a client is given to read our close frame.
const LINGER: Duration = Duration::from_secs(1);
/// A socket is closed when its frames over the rate limit outnumber the others by this many.
const FLOOD_LIMIT: u32 = 300;
/// Commands are under 100 bytes. The default would cost 128 KiB a socket.
const READ_BUFFER_BYTES: usize = 512;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Playing,
    Watching,
    Lobby,
}

/// A socket's place under the caps, held for as long as it is open.
pub struct Admission {
    node: Arc<Node>,
    caller: Caller,
    purpose: Purpose,
    /// Only the lobby looks for invites.
    own_hosts: Option<OwnHosts>,
    _places: (Place<PlayerId>, Place<Address>),
}

impl Admission {
    pub fn new(node: &Arc<Node>, caller: Caller, purpose: Purpose) -> Result<Admission, ApiError> {
        let limits = &node.limits;
        let by_player = limits.sockets_by_player.take(caller.player)?;
        let by_address = limits.sockets_by_address.take(caller.address)?;
        Ok(Admission {
            node: node.clone(),
            caller,
            purpose,
            own_hosts: None,
            _places: (by_player, by_address),
        })
    }

    pub fn taking_invites(self, hosts: OwnHosts) -> Admission {
        Admission { own_hosts: Some(hosts), ..self }
    }

    pub fn open(self, upgrade: WebSocketUpgrade, link: Link) -> Response {
        let unfinished = self.node.tasks.token();
        upgrade
            .read_buffer_size(READ_BUFFER_BYTES)
            .max_frame_size(MAX_MESSAGE_BYTES)
            .max_message_size(MAX_MESSAGE_BYTES)
            .on_upgrade(async move |mut socket| {
                metrics::gauge!("wild8_sockets").increment(1);
                let connection = Connection { admission: self, link, excess: 0 };
                if let Some(closing) = connection.run(&mut socket).await {
                    timeout(LINGER, close(&mut socket, closing)).await.ok();
                }
                metrics::gauge!("wild8_sockets").decrement(1);
                drop(unfinished);
            })
    }
}

struct Connection {
    admission: Admission,
    link: Link,
    excess: u32,
}

impl Connection {
    /// Ends with the reason to give the client, or `None` if there is nobody to give it to.
    async fn run(mut self, socket: &mut WebSocket) -> Option<Closing> {
        let mut next_ping = pin!(sleep(PING_EVERY));
        let mut unanswered_pings = 0;
        loop {
            tokio::select! {
                biased;
                outgoing = self.link.outgoing.recv() => {
                    let Some(first) = outgoing else { return Some(Closing::TryAgain) };
                    let written = timeout(WRITE_TIMEOUT, self.write(socket, first)).await;
                    if let Some(closing) = written.ok()?.ok()? {
                        return Some(closing);
                    }
                }
                incoming = socket.recv() => {
                    match incoming? {
                        Ok(message) => self.read(message).await,
                        Err(error) => return why_unreadable(error),
                    }
                    if self.excess >= FLOOD_LIMIT {
                        return Some(Closing::Flooding);
                    }
                    unanswered_pings = 0;
                }
                () = &mut next_ping => {
                    if unanswered_pings == UNANSWERED_PINGS_ALLOWED {
                        return Some(Closing::Silent);
                    }
                    unanswered_pings += 1;
                    next_ping.as_mut().reset(Instant::now() + PING_EVERY);
                    let ping = socket.send(Message::Ping(Bytes::new()));
                    timeout(WRITE_TIMEOUT, ping).await.ok()?.ok()?;
                }
            }
        }
    }

    /// Sends all that is waiting in one write, up to a request to close.
    async fn write(
        &mut self,
        socket: &mut WebSocket,
        first: Outgoing,
    ) -> Result<Option<Closing>, axum::Error> {
        let mut next = Some(first);
        while let Some(outgoing) = next {
            match outgoing {
                Outgoing::Frame(frame) => socket.feed(Message::Text(frame)).await?,
                Outgoing::Ping => socket.feed(Message::Ping(Bytes::new())).await?,
                Outgoing::Close(closing) => return Ok(Some(closing)),
            }
            next = self.link.outgoing.try_recv().ok();
        }
        socket.flush().await.map(|()| None)
    }

    async fn read(&mut self, message: Message) {
        let (arrived, node) = (Instant::now(), &self.admission.node);
        // Every kind of frame counts, or pings could flood.
        let allowed = node.limits.commands.spend(self.link.player, node.now());
        self.excess = if allowed.is_ok() { self.excess.saturating_sub(1) } else { self.excess + 1 };
        let (id, command) = match message {
            Message::Text(text) => Command::parse(&text),
            Message::Binary(_) => {
                (None, Err(ApiError::not_understood("send JSON in a text frame")))
            }
            Message::Ping(_) | Message::Pong(_) if self.admission.purpose == Purpose::Playing => {
                return self.link.show_life().await;
            }
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => return,
        };
        let move_arrived = command.as_ref().is_ok_and(Command::is_move).then_some(arrived);
        let command = match allowed.and(command) {
            Ok(command) => self.screen(command).await,
            Err(error) => Err(error),
        };
        self.link.send(id, command, move_arrived).await;
    }

    /// Applies the limits of the command's own kind, and moderates any text in it.
    async fn screen(&self, command: Command) -> Result<Command, ApiError> {
        let (node, player) = (&self.admission.node, self.link.player);
        let purpose = self.admission.purpose;
        let audience = if purpose == Purpose::Lobby { Audience::Lobby } else { Audience::Room };
        Ok(match command {
            Command::Ping => command,
            Command::AskSeat { name, animal, seat } => {
                // Each request is shown to the whole table, with a name or without.
                node.limits.texts.spend(player, node.now())?;
                Command::AskSeat {
                    name: moderation::optional_name(name, audience).await?,
                    animal,
                    seat,
                }
            }
            // Here as well as in the room, which may have dropped the socket by the time it reads.
            _ if purpose == Purpose::Watching => return Err(Refusal::NotSeated.into()),
            Command::Rename { name } => {
                node.limits.texts.spend(player, node.now())?;
                Command::Rename { name: moderation::name(name, audience).await? }
            }
            Command::Chat { text, name, .. } => {
                node.limits.texts.spend(player, node.now())?;
                let (text, invite) = self.screen_line(text, audience).await?;
                Command::Chat { text, name: self.sign_line(name, audience).await?, invite }
            }
            Command::AskBot { topic, name } => {
                node.limits.texts.spend(player, node.now())?;
                Command::AskBot { topic, name: self.sign_line(name, audience).await? }
            }
            Command::React { .. } => {
                node.limits.reactions.spend(player, node.now())?;
                command
            }
            _ => command,
        })
    }

    /// Counts a line against the chat's rate once its `name`, which only the lobby uses, has passed.
    async fn sign_line(
        &self,
        name: Option<String>,
        audience: Audience,
    ) -> Result<Option<String>, ApiError> {
        let (node, name) = (&self.admission.node, name.filter(|_| audience == Audience::Lobby));
        let name = moderation::optional_name(name, audience).await?;
        node.limits.chat.spend(self.link.player, node.now())?;
        Ok(name)
    }

    /// The line as typed, and the table that it invites to.
    async fn screen_line(
        &self,
        text: String,
        audience: Audience,
    ) -> Result<(String, Option<RoomCode>), ApiError> {
        let Admission { node, caller, own_hosts, .. } = &self.admission;
        let Some(Invite { code, words }) =
            own_hosts.as_ref().and_then(|own| own.find_invite(&text))
        else {
            return Ok((moderation::message(text, audience).await?, None));
        };
        let text = moderation::invitation(text, words).await?;
        room_codes::vouch_for(node, *caller, code).await?;
        Ok((text, Some(code)))
    }
}

fn why_unreadable(error: axum::Error) -> Option<Closing> {
    use tungstenite::{Error, error::ProtocolError::ResetWithoutClosingHandshake};
    match *error.into_inner().downcast().ok()? {
        Error::Capacity(_) => Some(Closing::TooBig),
        Error::Protocol(ResetWithoutClosingHandshake) => None,
        Error::Protocol(_) => Some(Closing::Garbled),
        Error::Utf8(_) => Some(Closing::NotText),
        _ => None,
    }
}

/// Dropping a socket with unread input resets it, which can destroy our close frame on its way.
async fn close(socket: &mut WebSocket, closing: Closing) {
    if socket.send(Message::Close(Some(closing.into()))).await.is_err() {
        return;
    }
    if matches!(closing, Closing::TooBig | Closing::Garbled | Closing::NotText) {
        // The rest cannot be read, so all we can give the client is time.
        std::future::pending::<()>().await;
    }
    while let Some(Ok(_)) = socket.recv().await {}
}
