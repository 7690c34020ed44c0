//! Decide, commit, show; and decide again when another node got there first.

use std::time::Duration;

use tokio::time::Instant;
use wild8_room::{Context, PlayerId, Record, Room};
use wild8_rules::{Seat, Watcher};
use wild8_store::Survey;

use super::RoomTask;
use crate::{
    health::report_failure,
    live::{
        fair_clock::Trouble,
        replica::{Advance, CatchUpError},
        states::States,
    },
    protocol::{ApiError, Closing, Frame},
};

/// Each lost swap is another node's progress, so only a very busy room comes near this.
const MAX_DECISIONS: usize = 16;

impl RoomTask {
    /// Makes a change and shows it. Sockets of players whom it unseats stay open, for their reply,
    /// until [`RoomTask::close_unseated`] is called with the advance.
    pub(super) async fn change(
        &mut self,
        decide: impl Fn(&Room, Context) -> Result<(Room, Record), ApiError>,
    ) -> Result<Option<Advance>, ApiError> {
        for _ in 0..MAX_DECISIONS {
            match decide(&self.replica.room, self.context()) {
                Ok((room, record)) if !record.is_empty() => {
                    let began = Instant::now();
                    let committed = self.replica.commit(&self.node, room, record).await;
                    self.report(match committed {
                        Ok(_) => Trouble::Delay(began.elapsed()),
                        Err(_) => Trouble::Failure,
                    });
                    if let Some(advance) = committed? {
                        self.wrote_last = true;
                        self.renumber_requests(&advance);
                        self.show_advance(&advance);
                        return Ok(Some(advance));
                    }
                    self.catch_up().await?;
                }
                // Neither "no" nor "nothing to do" is final until we know that we are not behind.
                unchanged => {
                    if !self.catch_up().await? {
                        return unchanged.map(|_| None);
                    }
                }
            }
        }
        Err(ApiError::unavailable())
    }

    /// Shows whatever has been stored beyond our version, and says whether there was any.
    pub(super) async fn catch_up(&mut self) -> Result<bool, ApiError> {
        match self.replica.catch_up(&self.node).await {
            Ok(None) => Ok(false),
            Ok(Some(advance)) => {
                self.wrote_last = false;
                self.renumber_requests(&advance);
                self.close_unseated_players(&advance);
                if let Some(spent) = self.spent_of_new_turn(&advance.before) {
                    self.report(Trouble::LateTurn(spent));
                }
                self.show(advance.records_since_seats_changed());
                self.watchers.dismiss(&self.replica.room);
                Ok(true)
            }
            Err(error) => {
                match error {
                    CatchUpError::Gone => self.ending = Some(Closing::RoomGone),
                    // During an upgrade, another node may be able to read it.
                    CatchUpError::Unreadable(_) => self.ending = Some(Closing::TryAgain),
                    CatchUpError::Database(_) => self.report(Trouble::Failure),
                }
                Err(error.into())
            }
        }
    }

    /// How much of its clock is gone, if the clock has started since `before` and anyone here cares.
    fn spent_of_new_turn(&self, before: &Room) -> Option<Duration> {
        let turn = |room: &Room| {
            let view = room.view(self.replica.code, Watcher, self.context());
            let (round, clock) = (view.round?, Duration::from_secs(view.turn_seconds?.into()));
            let spent = clock.saturating_sub(Duration::from_millis(round.ms_left?));
            Some(((round.number, round.turns, view.paused), spent))
        };
        let (latest, spent) = turn(&self.replica.room).filter(|_| !self.listeners.is_empty())?;
        // A swap, a won challenge and a new length each restart the clock within a turn.
        let is_new = |(earlier, spent_before)| earlier != latest || spent < spent_before;
        turn(before).is_none_or(is_new).then_some(spent)
    }

    /// Asks the database what the other nodes have done, if there can be any.
    pub(super) async fn sync_with_peers(&mut self) -> Result<(), ApiError> {
        if self.node.store.is_shared() {
            let asked = Instant::now();
            match self.node.store.survey(&[self.replica.id]).await.map_err(report_failure)?.first()
            {
                Some(survey) => self.follow(survey, asked).await?,
                None => drop(self.catch_up().await?),
            }
        }
        Ok(())
    }

    pub(super) async fn follow(&mut self, survey: &Survey, asked: Instant) -> Result<(), ApiError> {
        let (now, up_since) = (self.node.now(), self.node.health.up_since());
        let presence_changed = self.clock.set_peers(now, &survey.peers, asked, up_since);
        let shown = survey.version > self.replica.version && self.catch_up().await?;
        if presence_changed && !shown {
            self.show(&[]);
        }
        if !self.listeners.is_empty() && self.chat.is_behind(survey.chat_seq) {
            self.chat.catch_up(&mut self.listeners).await.ok();
        }
        Ok(())
    }

    /// Closes the sockets that no longer have a seat, or a place to watch from.
    pub(super) fn close_unseated(&mut self, advance: &Advance) {
        self.close_unseated_players(advance);
        self.watchers.dismiss(&self.replica.room);
    }

    fn close_unseated_players(&mut self, advance: &Advance) {
        let room = &self.replica.room;
        self.listeners.close(|player| match room.seat_of(player) {
            Some(_) => None,
            // A link that only seemed dead takes the seat back by connecting again.
            None if room.seat_kept_for(player).is_some() => Some(Closing::TryAgain),
            None if advance.seat_left_by(player).is_some() => Some(Closing::Left),
            None => Some(Closing::Removed),
        });
    }

    pub(super) fn tell_everyone(&mut self, frame: &Frame) {
        self.listeners.tell_all(frame);
        self.watchers.listeners.tell_all(frame);
    }

    pub(super) fn show(&mut self, records: &[Record]) {
        self.show_from(records, |_| None);
    }

    /// A player who has just left sees that one last change, from the seat that they gave up.
    fn show_advance(&mut self, advance: &Advance) {
        self.show_from(&advance.records, |player| advance.seat_left_by(player));
    }

    fn show_from(&mut self, records: &[Record], former_seat: impl Fn(PlayerId) -> Option<Seat>) {
        let (replica, context) = (&self.replica, self.node.context(self.clock.attendance()));
        let states = States::new(replica, records, context, self.node.settings.chat);
        self.show_again_at = replica.room.controls_change_at(context);
        self.listeners.tell_each(|listener| {
            let seat =
                replica.room.seat_of(listener.player).or_else(|| former_seat(listener.player));
            seat.map(|_| states.frame(seat))
        });
        if !self.watchers.listeners.is_empty() {
            self.watchers.listeners.tell_all(&states.frame(None));
        }
    }
}
