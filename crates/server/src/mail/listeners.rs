use tokio::sync::mpsc;
use wild8_room::PlayerId;

use crate::protocol::{ApiError, Closing, Frame, ServerMessage};

pub enum Outgoing {
    Frame(Frame),
    /// Asks for a sign of life now, beside the socket's regular pings.
    Ping,
    Close(Closing),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ListenerId(pub u64);

/// A task's end of one socket.
pub struct Listener {
    pub id: ListenerId,
    pub player: PlayerId,
    pub outbox: mpsc::Sender<Outgoing>,
}

impl Listener {
    /// Never waits. `false` means that the socket is gone or too far behind, and must be dropped.
    #[must_use]
    pub fn send(&self, frame: Frame) -> bool {
        self.outbox.try_send(Outgoing::Frame(frame)).is_ok()
    }
}

/// The sockets of a room's players, or of its watchers.
#[derive(Default)]
pub struct Listeners {
    all: Vec<Listener>,
    count_reported: usize,
    has_grown: bool,
}

impl Listeners {
    /// Sends a newcomer its first frames and adds it. One that has gone already still counts as
    /// having come, so that [`Listeners::take_stock`] reports its going.
    pub fn welcome(&mut self, listener: Listener, frames: impl IntoIterator<Item = Frame>) {
        if frames.into_iter().all(|frame| listener.send(frame)) {
            self.all.push(listener);
        }
        self.has_grown = true;
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn sockets(&self) -> impl Iterator<Item = (ListenerId, PlayerId)> {
        self.all.iter().map(|listener| (listener.id, listener.player))
    }

    /// Forgets closed sockets, and says whether any came or went since the last call.
    pub fn take_stock(&mut self) -> bool {
        self.all.retain(|listener| !listener.outbox.is_closed());
        let before = std::mem::replace(&mut self.count_reported, self.all.len());
        std::mem::take(&mut self.has_grown) || before != self.all.len()
    }

    pub fn tell_all(&mut self, frame: &Frame) {
        self.tell_each(|_| Some(frame.clone()));
    }

    pub fn tell_each(&mut self, mut frame_for: impl FnMut(&Listener) -> Option<Frame>) {
        self.all.retain(|listener| frame_for(listener).is_none_or(|frame| listener.send(frame)));
    }

    pub fn ping(&mut self, sockets: &[ListenerId]) {
        self.all.retain(|listener| {
            !sockets.contains(&listener.id) || listener.outbox.try_send(Outgoing::Ping).is_ok()
        });
    }

    pub fn reply(&mut self, to: ListenerId, id: Option<String>, outcome: Result<(), ApiError>) {
        if let Some(reply) = ServerMessage::reply(id, outcome) {
            self.tell(to, reply);
        }
    }

    pub fn tell(&mut self, to: ListenerId, frame: Frame) {
        let mut frame = Some(frame);
        self.tell_each(|listener| frame.take_if(|_| listener.id == to));
    }

    /// Closes the sockets of the players for whom there is a reason to.
    pub fn close(&mut self, reason: impl Fn(PlayerId) -> Option<Closing>) {
        self.close_each(|listener| reason(listener.player));
    }

    pub fn close_each(&mut self, reason: impl Fn(&Listener) -> Option<Closing>) {
        self.all.retain(|listener| {
            let closing = reason(listener);
            closing.map(|why| listener.outbox.try_send(Outgoing::Close(why))).is_none()
        });
    }
}
