//! The one owner of the promise that a player loses a turn only by their own delay.
//!
//! The room's task reports what it learns: sockets, signs of life, the other nodes, its own
//! troubles. This decides who attends, when every wait starts afresh, and when a timeout may fall.
//! It does no I/O.

mod peers;
mod sockets;
#[cfg(test)]
mod tests;

use std::time::Duration;

use tokio::time::Instant;
use wild8_room::{Attendance, Gallery, PlayerId, Time};
use wild8_store::Peer;

use self::{peers::Peers, sockets::Sockets};
use super::presence::Claim;
use crate::mail::ListenerId;

/// A longer delay of ours is not left to come out of a player's time.
const LATE: Duration = Duration::from_millis(1_500);
/// A timeout is left to the player's own node: it showed them the clock, and only it knows of a
/// move that is still being stored. The others step in later than any such move can take.
const STAND_IN_AFTER: Duration = Duration::from_secs(20);

/// Something on our side that may have cost a player time.
#[derive(Clone, Copy, Debug)]
pub enum Trouble {
    /// The database failed us.
    Failure,
    /// A move or a write took this long, in real time.
    Delay(Duration),
    /// We learned of a new turn with this much of its clock gone: its write landed late, news of it
    /// did, or its writer's clock is behind ours.
    LateTurn(Duration),
}

pub struct FairClock {
    attendance: Attendance,
    sockets: Sockets,
    peers: Peers,
    /// This node's watchers, who only pass through here on their way to the views and the peers.
    gallery: Gallery,
    /// Real time says nothing about a game whose clock is moved by hand.
    runs_in_real_time: bool,
    /// The node's count of recoveries when we last heard it.
    recoveries: u64,
    /// The latest deadline that has passed, and when this node first found that it had.
    overdue: Option<(Time, Instant)>,
}

/// Each of these says whether the views must be sent again.
impl FairClock {
    pub fn set_sockets(
        &mut self,
        now: Time,
        sockets: impl Iterator<Item = (ListenerId, PlayerId)>,
    ) -> bool {
        self.sockets.replace(now, sockets);
        self.recount(now)
    }

    pub fn set_gallery(&mut self, gallery: Gallery) -> bool {
        self.gallery = gallery;
        self.merge_galleries()
    }

    pub fn hear(&mut self, now: Time, socket: ListenerId) -> bool {
        self.sockets.hear(now, socket) && self.recount(now)
    }

    /// Stops counting the sockets that have left a ping unanswered.
    pub fn drop_the_silent(&mut self, now: Time) -> bool {
        let attended = self.awaited_attends();
        let changed = self.sockets.mark_silent() && self.recount(now);
        self.doubt_all_if_lost(attended);
        changed
    }

    /// Takes in the other nodes' claims as read at `asked`, unless later ones are known already.
    /// This node has been able to store moves since `up_since`.
    pub fn set_peers(&mut self, now: Time, peers: &[Peer], asked: Instant, up_since: Time) -> bool {
        let attended = self.awaited_attends();
        let Some(one_may_have_died) = self.peers.replace(peers, asked) else { return false };
        self.doubt_all_if_lost(attended);
        let since = self.attendance.since();
        let changed = self.recount(now) | self.merge_galleries();
        // The latest break that any node knows of counts. With no players of our own we know of none.
        let ours = since.filter(|_| self.sockets.players().next().is_some());
        if let Some(latest) = self.peers.attended_since().max(ours) {
            self.attendance.continue_from(latest.max(up_since));
        }
        if one_may_have_died {
            self.attendance.restart(now);
        }
        changed || self.attendance.since() != since
    }

    /// Starts every wait afresh if the trouble is enough to have cost someone their move.
    pub fn report(&mut self, now: Time, trouble: Trouble) -> bool {
        let is_unfair = match trouble {
            Trouble::Failure => true,
            Trouble::Delay(delay) => delay > LATE && self.runs_in_real_time,
            Trouble::LateTurn(spent) => spent > LATE,
        };
        if is_unfair {
            self.attendance.restart(now);
        }
        is_unfair
    }

    /// Starts every wait afresh if the node has come back from an outage since the last call.
    pub fn set_recoveries(&mut self, now: Time, recoveries: u64) -> bool {
        std::mem::replace(&mut self.recoveries, recoveries) != recoveries
            && self.report(now, Trouble::Failure)
    }

    fn merge_galleries(&mut self) -> bool {
        let all = self.gallery.clone().merged(self.peers.gallery());
        // Somebody says that a seat is theirs. If its phone has died, find that out now.
        if all.claims() > self.attendance.gallery().claims() {
            self.sockets.doubt_all();
        }
        self.attendance.set_gallery(all)
    }

    fn recount(&mut self, now: Time) -> bool {
        self.attendance.update(now, self.players().collect())
    }
}

impl FairClock {
    pub fn new(now: Time, recoveries: u64, runs_in_real_time: bool) -> FairClock {
        FairClock {
            attendance: Attendance::new(now),
            sockets: Sockets::default(),
            peers: Peers::new(),
            gallery: Gallery::default(),
            runs_in_real_time,
            recoveries,
            overdue: None,
        }
    }

    pub fn attendance(&self) -> &Attendance {
        &self.attendance
    }

    pub fn has_peers(&self) -> bool {
        self.peers.players().next().is_some()
    }

    /// What the other nodes should know of this one; `None` if nobody plays or watches here.
    pub fn claim(&self) -> Option<Claim> {
        let players: Vec<_> = self.sockets.players().collect();
        let since = self.attendance.since().filter(|_| !players.is_empty());
        let since = since.or((!self.gallery.watchers().is_empty()).then_some(Time(0)))?;
        Some(Claim { players, since, gallery: self.gallery.clone() })
    }

    /// Names the person whom the table is waiting for, and says when to look at the sockets next.
    pub fn watch(&mut self, awaited: Option<PlayerId>) -> Option<Instant> {
        self.sockets.watch(awaited)
    }

    /// The sockets to ping because the awaited person has been quiet, or is lost.
    pub fn ask_the_quiet(&mut self) -> Vec<ListenerId> {
        self.sockets.ask_the_quiet()
    }

    /// When this node should see to the timeout of `player`.
    pub fn when_to_time_out(&self, player: PlayerId, deadline: Time) -> Time {
        let is_elsewhere = self.peers.players().any(|other| other == player)
            && self.sockets.players().all(|other| other != player);
        if is_elsewhere { deadline + STAND_IN_AFTER } else { deadline }
    }

    /// Whether [`FairClock::confirm_attendance`] can do nothing until a socket is heard.
    pub fn is_waiting_for_life(&self) -> bool {
        !self.sockets.has_unasked()
    }

    /// A dead connection is not attendance, so a penalty needs a sign of life from after its
    /// `deadline`. Without one, these are the sockets to ping.
    pub fn confirm_attendance(&mut self, deadline: Time) -> Result<(), Vec<ListenerId>> {
        // Not the deadline itself: another node's clock may have set that long in our past.
        if self.overdue.is_none_or(|(known, _)| known != deadline) {
            self.overdue = Some((deadline, Instant::now()));
        }
        if self.sockets.heard_since(deadline) { Ok(()) } else { Err(self.sockets.ask_all()) }
    }

    /// Whether `player` is on a node that has shown no sign of life since their turn ran out.
    pub fn may_be_cut_off(&self, player: PlayerId) -> bool {
        self.overdue.is_some_and(|(_, noticed)| self.peers.is_unheard_since(player, noticed))
    }

    fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.sockets.players().chain(self.peers.players())
    }

    fn awaited_attends(&self) -> bool {
        self.players().any(|player| Some(player) == self.sockets.awaited())
    }

    /// A family shares its Wi-Fi. If the others' links have died with the awaited person's, that
    /// one must not be the only one to count as offline.
    fn doubt_all_if_lost(&mut self, attended: bool) {
        if attended && !self.awaited_attends() {
            self.sockets.doubt_all();
        }
    }
}
