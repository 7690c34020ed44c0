//! What a room does unasked, and when.

use std::time::Duration;

use wild8_room::{Due, PlayerId, Record, Time};

use super::{IDLE_LIMIT, RoomTask};
use crate::{mail::Inbox, protocol::Closing};

/// Nodes other than the last writer hang back, so that a duty is usually tried only once.
const COURTESY: Duration = Duration::from_millis(200);
const RETRY_AFTER: Duration = Duration::from_millis(500);
/// A room with nothing to wait for still looks up now and then.
const LONGEST_SLEEP: Duration = Duration::from_secs(60 * 60);

impl RoomTask {
    pub(super) fn next_wake(&self) -> Time {
        if self.has_no_sockets() {
            return self.last_wanted + IDLE_LIMIT;
        }
        let duty = self.next_duty().map(|(_, at)| at);
        let soonest = duty.into_iter().chain(self.show_again_at).min();
        soonest.unwrap_or_else(|| self.node.now() + LONGEST_SLEEP)
    }

    /// The next duty, and when this node will try it. There is none while moves cannot be stored,
    /// and a node with only watchers leaves them to the others.
    fn next_duty(&self) -> Option<(Due, Time)> {
        let is_able = self.node.health.is_up() && !self.listeners.is_empty();
        let due = self.replica.room.next_due(self.context()).filter(|_| is_able)?;
        if due.needs_attendance() && self.clock.is_waiting_for_life() {
            return None;
        }
        let at =
            due.times_out().map_or(due.at, |player| self.clock.when_to_time_out(player, due.at));
        let hangs_back = self.clock.has_peers() && !self.wrote_last;
        let at = if hangs_back { at.max(due.at + COURTESY) } else { at };
        Some((due, at.max(self.duties_held_until)))
    }

    pub(super) fn check_sockets(&mut self) {
        if self.clock.drop_the_silent(self.node.now()) {
            self.show(&[]);
        }
        self.listeners.ping(&self.clock.ask_the_quiet());
    }

    pub(super) async fn on_alarm(&mut self, inbox: &mut Inbox) {
        self.notice_recovery().await;
        let now = self.node.now();
        if self.has_no_sockets() {
            if self.next_wake() <= now {
                self.retire();
            }
            return;
        }
        if self.show_again_at.is_some_and(|at| at <= now) {
            self.show(&[]);
        }
        if let Some((due, _)) = self.next_duty().filter(|&(_, at)| at <= now)
            && !self.perform(due, inbox).await
        {
            self.duties_held_until = self.node.now() + RETRY_AFTER;
        }
    }

    /// Leaves memory, unless a claim of ours would stay behind and keep its players "connected".
    fn retire(&mut self) {
        if self.node.store.is_shared() && !self.presence.is_withdrawn() {
            self.last_wanted = self.node.now();
        } else {
            self.ending = Some(Closing::TryAgain);
        }
    }

    /// `false` if the duty failed, and must not be tried again at once.
    async fn perform(&mut self, due: Due, inbox: &mut Inbox) -> bool {
        if due.needs_attendance()
            && let Err(unheard) = self.clock.confirm_attendance(due.at)
        {
            self.listeners.ping(&unheard);
            return true;
        }
        if let Some(player) = due.times_out() {
            if !self.could_have_moved(player).await {
                return false;
            }
            // If we were held up, the move may have been waiting in its socket all along.
            for _ in 0..inbox.len() {
                if let Ok(request) = inbox.try_recv() {
                    Box::pin(self.handle(*request)).await;
                }
            }
            if self.next_duty().is_none_or(|(_, at)| at > self.node.now()) {
                return true;
            }
        }
        let Ok(advance) = self.change(|room, context| Ok(room.perform(due, context)?)).await else {
            return false;
        };
        let records = advance.iter().flat_map(|advance| &advance.records);
        for refusal in records.filter_map(Record::refused_bot_move) {
            tracing::error!(room = %self.replica.code, %refusal, "a bot offered an illegal move; the default one was made");
        }
        true
    }

    /// Our trouble is never a player's timeout: make sure that, at the deadline, the database was
    /// taking moves and the player's node was alive.
    async fn could_have_moved(&mut self, player: PlayerId) -> bool {
        self.node.check_health().await;
        self.notice_recovery().await;
        self.node.health.is_up()
            && self.sync_with_peers().await.is_ok()
            && !self.clock.may_be_cut_off(player)
    }
}
