//! One WebSocket: frames in, checked and passed to its room or the lobby; frames out.

use std::{pin::pin, sync::Arc, time::Duration};

use axum::response::Response;
use tokio::time::{Instant, sleep, timeout};
use tokio_tungstenite::tungstenite::{Error, Message};
use wild8_chat::Audience;
use wild8_room::{PlayerId, Refusal, RoomCode};

use super::{
    caller::Caller,
    invites::{Invite, OwnHosts},
    moderation, room_codes,
    websocket::{Batch, Handshake, WebSocket},
};
use crate::{
    limits::{Address, Place},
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

    pub fn open(self, handshake: Handshake, link: Link) -> Response {
        let unfinished = self.node.tasks.token();
        let mut connection = Connection { admission: self, link, excess: 0 };
        handshake.accept(async move |mut socket| {
            metrics::gauge!("wild8_sockets").increment(1);
            let closing = connection.run(&mut socket).await;
            drop(connection);
            if let Some(closing) = closing {
                timeout(LINGER, socket.close(closing)).await.ok();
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
    async fn run(&mut self, socket: &mut WebSocket) -> Option<Closing> {
        let mut next_ping = pin!(sleep(PING_EVERY));
        let mut unanswered_pings = 0;
        loop {
            let outgoing = tokio::select! {
                biased;
                outgoing = self.link.outgoing.recv() => {
                    outgoing.unwrap_or(Outgoing::Close(Closing::TryAgain))
                }
                incoming = socket.receive() => {
                    match incoming {
                        Ok(message) => self.read(message).await,
                        Err(closing) => return closing,
                    }
                    if self.excess >= FLOOD_LIMIT {
                        return Some(Closing::Flooding);
                    }
                    unanswered_pings = 0;
                    continue;
                }
                () = &mut next_ping => {
                    if unanswered_pings == UNANSWERED_PINGS_ALLOWED {
                        return Some(Closing::Silent);
                    }
                    unanswered_pings += 1;
                    next_ping.as_mut().reset(Instant::now() + PING_EVERY);
                    Outgoing::Ping
                }
            };
            let written = timeout(WRITE_TIMEOUT, self.write(socket, outgoing)).await;
            if let Some(closing) = written.ok()?.ok()? {
                return Some(closing);
            }
        }
    }

    /// Sends what is waiting in one write, up to a request to close.
    async fn write(
        &mut self,
        socket: &mut WebSocket,
        first: Outgoing,
    ) -> Result<Option<Closing>, Error> {
        let (mut batch, mut next, mut closing) = (Batch::default(), Some(first), None);
        while let Some(outgoing) = next.take() {
            match outgoing {
                Outgoing::Frame(frame) => batch.add_text(frame)?,
                Outgoing::Ping => batch.add_ping()?,
                Outgoing::Close(why) => closing = Some(why),
            }
            if closing.is_none() && !batch.is_full() {
                next = self.link.outgoing.try_recv().ok();
            }
        }
        socket.send(batch).await.map(|()| closing)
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
            _ => return,
        };
        let move_arrived = command.as_ref().is_ok_and(Command::is_move).then_some(arrived);
        let command = match allowed.and(command) {
            // Boxed, or every idle socket would keep room for it.
            Ok(command) => Box::pin(self.screen(command)).await,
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
                self.check_lobby_rate()?;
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
        self.check_lobby_rate()?;
        node.limits.chat.spend(self.link.player, node.now())?;
        if audience == Audience::Lobby {
            node.limits.lobby_by_address.spend(self.admission.caller.address, node.now())?;
            node.limits.lobby.spend((), node.now())?;
        }
        Ok(name)
    }

    /// A line that the lobby is too busy for costs no moderation, and none of its author's lines.
    fn check_lobby_rate(&self) -> Result<(), ApiError> {
        let Admission { node, purpose, caller, .. } = &self.admission;
        if *purpose == Purpose::Lobby {
            node.limits.lobby_by_address.check(caller.address, node.now())?;
            node.limits.lobby.check((), node.now())?;
        }
        Ok(())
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
