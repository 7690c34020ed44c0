//! Those who watch a room, and who of them wants a seat.

use serde::{Deserialize, Serialize};
use wild8_rules::Seat;

use crate::{Introduction, PlayerId, Time, persona::Persona};

/// Like the rest of the [`Attendance`](crate::Attendance) it is never stored: a request lasts as
/// long as its watcher stays.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gallery {
    /// One for each connection.
    watchers: Vec<PlayerId>,
    /// Oldest first, and one for each player.
    requests: Vec<Request>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Request {
    pub player: PlayerId,
    pub persona: Persona,
    /// `None` for any.
    pub seat: Option<Seat>,
    /// It named a seat, which may have been dropped since.
    pub waits_for_host: bool,
    asked_at: Time,
}

impl Gallery {
    pub fn watchers(&self) -> &[PlayerId] {
        &self.watchers
    }

    /// Replaces the watchers, and forgets the requests of all but the `askers`.
    pub fn set_watchers(&mut self, watchers: Vec<PlayerId>, askers: &[PlayerId]) {
        self.watchers = watchers;
        self.requests.retain(|request| askers.contains(&request.player));
    }

    /// Asking again changes the name, the animal and the seat, and keeps the place in the queue.
    pub fn ask(
        &mut self,
        player: PlayerId,
        name: impl Into<Introduction>,
        seat: Option<Seat>,
        at: Time,
    ) {
        let persona = Persona::of_person(player, name.into());
        let request =
            Request { player, persona, seat, waits_for_host: seat.is_some(), asked_at: at };
        match self.requests.iter_mut().find(|earlier| earlier.player == player) {
            Some(earlier) => *earlier = Request { asked_at: earlier.asked_at, ..request },
            None => self.requests.push(request),
        }
    }

    /// The earliest time, from `now`, that puts a new request behind all of these. Clocks differ
    /// between nodes, and two requests may come in one millisecond.
    pub fn end_of_queue(&self, now: Time) -> Time {
        let after_last = self.requests.last().map(|last| Time(last.asked_at.0.saturating_add(1)));
        now.max(after_last.unwrap_or(now))
    }

    /// Follows the seats asked for to their new numbers.
    pub fn renumber(&mut self, new_number: impl Fn(Seat) -> Option<Seat>) {
        self.requests
            .iter_mut()
            .for_each(|request| request.seat = request.seat.and_then(&new_number));
    }

    /// Adds those who watch through another node.
    pub fn merged(mut self, other: &Gallery) -> Gallery {
        self.watchers.extend(&other.watchers);
        self.requests.extend(other.requests.iter().cloned());
        self.requests.sort_by_key(|request| (request.asked_at, request.player));
        let mut seen = std::collections::HashSet::new();
        self.requests.retain(|request| seen.insert(request.player));
        self
    }

    /// How many ask for a seat in particular, and so say that its player has gone.
    pub fn claims(&self) -> usize {
        self.requests.iter().filter(|request| request.seat.is_some()).count()
    }

    pub(crate) fn requests(&self) -> &[Request] {
        &self.requests
    }
}
