//! Who is connected to the other nodes, and how sure we are that those are alive.

use std::time::Duration;

use tokio::time::Instant;
use wild8_room::{Gallery, PlayerId, Time};
use wild8_store::Peer;

use crate::live::presence::Claim;

/// A node this long without a heartbeat may be dead, with its players on their way to another.
const SUSPECT_AFTER: Duration = Duration::from_millis(2_500);

pub struct Peers {
    /// Of the nodes with players, each with the time since that node's heartbeat.
    claims: Vec<(Claim, Duration)>,
    gallery: Gallery,
    asked: Instant,
}

impl Peers {
    pub fn new() -> Peers {
        Peers { claims: Vec::new(), gallery: Gallery::default(), asked: Instant::now() }
    }

    /// Says whether a node may have died; `None` if later claims are known already.
    pub fn replace(&mut self, peers: &[Peer], asked: Instant) -> Option<bool> {
        // After a long gap between two readings, a node may have died without ever looking ill.
        let unwatched = asked.checked_duration_since(self.asked)?;
        let read = |peer: &Peer| {
            let claim: Claim = serde_json::from_str(&peer.presence).ok()?;
            Some((claim, Duration::from_millis(peer.silent_ms)))
        };
        let mut claims: Vec<_> = peers.iter().filter_map(read).collect();
        let galleries = claims.iter().map(|(claim, _)| &claim.gallery);
        self.gallery = galleries.fold(Gallery::default(), Gallery::merged);
        claims.retain(|(claim, _)| !claim.players.is_empty());
        let lost_one = claims.len() < self.claims.len() && self.suspects_one(unwatched);
        (self.claims, self.asked) = (claims, asked);
        Some(lost_one || self.suspects_one(Duration::ZERO))
    }

    pub fn gallery(&self) -> &Gallery {
        &self.gallery
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.claims.iter().flat_map(|(claim, _)| &claim.players).copied()
    }

    /// The latest break that any of them knows of.
    pub fn attended_since(&self) -> Option<Time> {
        self.claims.iter().map(|(claim, _)| claim.since).max()
    }

    /// Whether `player` is on a node whose last heartbeat came before `moment`.
    pub fn is_unheard_since(&self, player: PlayerId, moment: Instant) -> bool {
        self.claims
            .iter()
            .any(|(claim, silent)| claim.players.contains(&player) && moment + *silent > self.asked)
    }

    fn suspects_one(&self, further_silence: Duration) -> bool {
        self.claims.iter().any(|&(_, silent)| silent + further_silence >= SUSPECT_AFTER)
    }
}
