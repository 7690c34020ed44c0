//! Which of this node's sockets have anyone behind them. A link that drops all traffic stays open
//! for up to 45 s, far longer than a turn, so a socket is pinged when its answer matters.
//!
//! These waits are the network's, so they go by the runtime's time and not by the game's clock.

use std::time::Duration;

use tokio::time::Instant;
use wild8_room::{PlayerId, Time};

use crate::mail::ListenerId;

/// How long the person on turn may be quiet before they are pinged.
const QUIET_ON_TURN: Duration = Duration::from_secs(7);
const ANSWER_WITHIN: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Sockets {
    all: Vec<Socket>,
    /// The person whom the table is waiting for, and since when.
    awaited: Option<(PlayerId, Instant)>,
}

#[derive(Clone, Copy)]
struct Socket {
    id: ListenerId,
    player: PlayerId,
    /// By the game's clock, to hold against a deadline.
    last_heard: Time,
    life: Life,
}

#[derive(Clone, Copy, PartialEq)]
enum Life {
    Heard(Instant),
    Asked(Instant),
    /// It stays open, but does not count until it is heard again.
    Silent,
}

impl Sockets {
    /// A socket that is new has just shown life.
    pub fn replace(&mut self, now: Time, sockets: impl Iterator<Item = (ListenerId, PlayerId)>) {
        let socket = |(id, player)| {
            let known = self.all.iter().find(|socket| socket.id == id).copied();
            known.unwrap_or(Socket {
                id,
                player,
                last_heard: now,
                life: Life::Heard(Instant::now()),
            })
        };
        self.all = sockets.map(socket).collect();
    }

    /// Says whether the socket had been silent.
    pub fn hear(&mut self, now: Time, id: ListenerId) -> bool {
        let Some(socket) = self.all.iter_mut().find(|socket| socket.id == id) else { return false };
        socket.last_heard = now;
        std::mem::replace(&mut socket.life, Life::Heard(Instant::now())) == Life::Silent
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.all.iter().filter(|socket| socket.life != Life::Silent).map(|socket| socket.player)
    }

    /// A socket that has fallen silent since does not count.
    pub fn heard_since(&self, moment: Time) -> bool {
        self.all.iter().any(|socket| socket.life != Life::Silent && socket.last_heard >= moment)
    }

    pub fn has_unasked(&self) -> bool {
        self.all.iter().any(|socket| matches!(socket.life, Life::Heard(_)))
    }

    /// Returns the next moment at which a socket is due a ping, or to have answered one.
    pub fn watch(&mut self, awaited: Option<PlayerId>) -> Option<Instant> {
        if self.awaited.map(|(player, _)| player) != awaited {
            self.awaited = awaited.map(|player| (player, Instant::now()));
        }
        let next = |socket: &Socket| socket.answer_due().or(socket.ping_due(self.awaited));
        self.all.iter().filter_map(next).min()
    }

    /// Says whether any has just run out of time to answer.
    pub fn mark_silent(&mut self) -> bool {
        let now = Instant::now();
        let late =
            self.all.iter_mut().filter(|socket| socket.answer_due().is_some_and(|at| at <= now));
        late.map(|socket| socket.life = Life::Silent).count() > 0
    }

    pub fn ask_the_quiet(&mut self) -> Vec<ListenerId> {
        let (awaited, now) = (self.awaited, Instant::now());
        self.ask(|socket| socket.ping_due(awaited).is_some_and(|at| at <= now))
    }

    pub fn ask_all(&mut self) -> Vec<ListenerId> {
        self.ask(|socket| matches!(socket.life, Life::Heard(_)))
    }

    fn ask(&mut self, wanted: impl Fn(&Socket) -> bool) -> Vec<ListenerId> {
        let ask = |socket: &mut Socket| {
            socket.life = Life::Asked(Instant::now());
            socket.id
        };
        self.all.iter_mut().filter(|socket| wanted(socket)).map(ask).collect()
    }
}

impl Socket {
    fn ping_due(&self, awaited: Option<(PlayerId, Instant)>) -> Option<Instant> {
        let (_, since) = awaited.filter(|&(player, _)| player == self.player)?;
        let Life::Heard(heard) = self.life else { return None };
        Some(heard.max(since) + QUIET_ON_TURN)
    }

    fn answer_due(&self) -> Option<Instant> {
        let Life::Asked(asked) = self.life else { return None };
        Some(asked + ANSWER_WITHIN)
    }
}
