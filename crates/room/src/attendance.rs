use crate::{Gallery, PlayerId, Time};

/// Who is connected to a room, and since when anyone has been.
///
/// It is never stored. Every wait counts from [`Attendance::since`] at the earliest, which is why
/// a pause, a restart or an outage costs no player any time.
#[derive(Clone, Debug)]
pub struct Attendance {
    connected: Vec<PlayerId>,
    /// When the room was last entered empty, or when it was last left empty.
    since: Time,
    /// When we last knew nothing, so the earliest that anyone can be said to have gone offline.
    watched_from: Time,
    /// Each is moved on by the time for which the room has since stood empty.
    departures: Vec<(PlayerId, Time)>,
    /// Watchers are shown, but keep no clock running.
    gallery: Gallery,
}

/// More than any table seats; older departures are of people who have since left it.
const DEPARTURES_KEPT: usize = 32;

impl Attendance {
    pub fn new(now: Time) -> Attendance {
        Attendance {
            connected: Vec::new(),
            since: now,
            watched_from: now,
            departures: Vec::new(),
            gallery: Gallery::default(),
        }
    }

    pub fn gallery(&self) -> &Gallery {
        &self.gallery
    }

    /// Says whether it changed.
    pub fn set_gallery(&mut self, gallery: Gallery) -> bool {
        std::mem::replace(&mut self.gallery, gallery) != self.gallery
    }

    /// Replaces the list of connected players, and says whether it changed.
    pub fn update(&mut self, now: Time, mut connected: Vec<PlayerId>) -> bool {
        connected.sort_unstable();
        connected.dedup();
        if connected == self.connected {
            return false;
        }
        if self.connected.is_empty() {
            let empty_for = self.since.until(now);
            self.departures.iter_mut().for_each(|(_, at)| *at = *at + empty_for);
        }
        if self.connected.is_empty() || connected.is_empty() {
            self.since = now;
        }
        self.departures.retain(|(player, _)| !connected.contains(player));
        let gone = self.connected.iter().filter(|player| !connected.contains(player));
        self.departures.extend(gone.map(|&player| (player, now)));
        self.departures.drain(..self.departures.len().saturating_sub(DEPARTURES_KEPT));
        self.connected = connected;
        true
    }

    /// Since when the room has been played in without a break; `None` while it stands still.
    pub fn since(&self) -> Option<Time> {
        (!self.connected.is_empty()).then_some(self.since)
    }

    /// Takes over another node's knowledge of [`Attendance::since`].
    pub fn continue_from(&mut self, since: Time) {
        self.since = since;
    }

    /// Starts every timer afresh, after trouble that was ours.
    pub fn restart(&mut self, now: Time) {
        (self.since, self.watched_from) = (now, now);
        self.departures.clear();
    }

    pub(crate) fn is_connected(&self, player: PlayerId) -> bool {
        self.connected.contains(&player)
    }

    /// From when `player` counts as offline, so that only attended time has passed since. `None`
    /// while they are connected, and while nobody is.
    pub(crate) fn offline_since(&self, player: PlayerId) -> Option<Time> {
        let never_seen = self.since()?.max(self.watched_from);
        let departure = self.departures.iter().find(|(gone, _)| *gone == player);
        (!self.is_connected(player)).then(|| departure.map_or(never_seen, |&(_, at)| at))
    }
}
