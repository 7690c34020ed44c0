use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use tokio::{
    sync::{mpsc, oneshot},
    time::Instant,
};
use wild8_room::{Introduction, PlayerId, Record, RoomCode};
use wild8_rules::Seat;
use wild8_store::Survey;

use super::listeners::{Listener, ListenerId, Outgoing};
use crate::protocol::{ApiError, Command, RoomSummary};

const INBOX_SIZE: usize = 64;
/// A socket this far behind is closed. It must hold the replies to a full inbox.
const OUTBOX_SIZE: usize = 256;

pub type Reply<T> = oneshot::Sender<Result<T, ApiError>>;
pub type Inbox = mpsc::Receiver<Box<Request>>;

pub enum Request {
    Connect(Listener, Reply<()>),
    Watch(Listener, Reply<()>),
    Command(Envelope),
    /// A socket has sent a ping or a pong.
    SignOfLife(ListenerId),
    Join {
        player: PlayerId,
        name: Introduction,
        reply: Reply<Seat>,
    },
    Summarise(PlayerId, Reply<RoomSummary>),
    /// Whether none of the players is connected, to any node.
    IsDeserted(Reply<bool>),
    /// For the current round's latest changes, each with its version.
    History(PlayerId, Reply<Vec<(u64, Record)>>),
    /// Whether the lobby's history has an invite to this room.
    IsPosted(RoomCode, Reply<bool>),
    BotSays(wild8_chat::Reply),
    /// Another node may have changed something.
    Refresh,
    /// Where the room stood when the database was asked, at the instant given.
    Surveyed(Survey, Instant),
    /// A frame from another node, for everyone here.
    Relay(String),
    /// The room is no longer in the database.
    Deleted,
    /// This node has long been without the database, and another may do better.
    CutOff,
    /// Nothing but a reason to wake: a socket has closed, or the node's state has changed.
    Wake,
}

/// A command from a socket, past the limits and moderation. Those that were refused come too, so
/// that replies keep their order.
pub struct Envelope {
    pub from: ListenerId,
    pub player: PlayerId,
    pub id: Option<String>,
    pub command: Result<Command, ApiError>,
    /// When it arrived, if it is a move.
    pub move_arrived: Option<Instant>,
}

/// The way to a room's or the lobby's task. Requests are boxed because a channel allocates 32
/// slots at a time, in every room.
#[derive(Clone)]
pub struct Mailbox(mpsc::Sender<Box<Request>>);

impl Mailbox {
    pub fn new() -> (Mailbox, Inbox) {
        let (sender, inbox) = mpsc::channel(INBOX_SIZE);
        (Mailbox(sender), inbox)
    }

    /// Sends what may be lost if the task is busy or gone.
    pub fn hint(&self, request: Request) {
        self.0.try_send(Box::new(request)).ok();
    }

    /// `None` if the task ended without answering.
    pub async fn ask<T>(
        self,
        request: impl FnOnce(Reply<T>) -> Request,
    ) -> Option<Result<T, ApiError>> {
        let (reply, answer) = oneshot::channel();
        self.0.send(Box::new(request(reply))).await.ok()?;
        answer.await.ok()
    }

    pub async fn connect(self, player: PlayerId) -> Option<Result<Link, ApiError>> {
        self.link(player, Request::Connect).await
    }

    pub async fn watch(self, player: PlayerId) -> Option<Result<Link, ApiError>> {
        self.link(player, Request::Watch).await
    }

    async fn link(
        self,
        player: PlayerId,
        request: fn(Listener, Reply<()>) -> Request,
    ) -> Option<Result<Link, ApiError>> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = ListenerId(NEXT_ID.fetch_add(1, Relaxed));
        let (outbox, outgoing) = mpsc::channel(OUTBOX_SIZE);
        let link = Link { id, player, mailbox: self, outgoing };
        let listener = Listener { id, player, outbox };
        let answer = link.mailbox.clone().ask(|reply| request(listener, reply)).await?;
        Some(answer.map(|()| link))
    }
}

/// A socket's end of its connection to a task. Dropping it disconnects.
pub struct Link {
    id: ListenerId,
    pub player: PlayerId,
    mailbox: Mailbox,
    /// Ends when the task drops this socket.
    pub outgoing: mpsc::Receiver<Outgoing>,
}

impl Link {
    /// Waits while the task is busy, which slows this client alone.
    pub async fn send(
        &self,
        id: Option<String>,
        command: Result<Command, ApiError>,
        move_arrived: Option<Instant>,
    ) {
        let envelope = Envelope { from: self.id, player: self.player, id, command, move_arrived };
        self.deliver(Request::Command(envelope)).await;
    }

    pub async fn show_life(&self) {
        self.deliver(Request::SignOfLife(self.id)).await;
    }

    async fn deliver(&self, request: Request) {
        // If the task is gone, `outgoing` says so.
        self.mailbox.0.send(Box::new(request)).await.ok();
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        // A lost hint does no harm: a room looks after every request, the lobby at its next line.
        self.outgoing.close();
        self.mailbox.hint(Request::Wake);
    }
}
