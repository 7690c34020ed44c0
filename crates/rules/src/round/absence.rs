use super::Round;
use crate::{DrawReason, EndReason, Log, RoundEvent, Seat};

const TIMEOUTS_TO_FOLD: u8 = 2;

impl Round {
    /// The mover's time ran out: the first time the default move is made, the second they fold.
    pub fn time_out(&mut self, log: &mut Log) {
        if self.outcome().is_some() {
            return;
        }
        let (seat, timeouts) = (self.turn, self.mover().timeouts.saturating_add(1));
        self.mover_mut().timeouts = timeouts;
        log.events.push(RoundEvent::TimedOut { seat, timeouts });
        if timeouts >= TIMEOUTS_TO_FOLD {
            log.events.push(RoundEvent::Folded { seat });
            self.withdraw(seat, log);
        } else {
            self.decide_by_default(DrawReason::Timeout, log);
        }
    }

    /// For a hand that has passed to somebody who did not earn them.
    pub fn forgive_timeouts(&mut self, seat: Seat) {
        if let Some(player) = self.players.get_mut(seat.index()) {
            player.timeouts = 0;
        }
    }

    /// Puts the cards of `seat` out of play, unseen. A lone survivor wins by forfeit.
    pub fn withdraw(&mut self, seat: Seat, log: &mut Log) {
        let Some(player) = self.players.get_mut(seat.index()) else { return };
        self.out_of_play.append(&mut player.drop_out());
        self.lapse_challenge_of(seat);
        if self.outcome().is_some() {
            return;
        }
        if self.active_seats().count() == 1 {
            let survivor = self.active_seats().next();
            self.finish(survivor, EndReason::Forfeit, log);
        } else if seat == self.turn {
            self.end_turn(log);
        }
    }

    /// Ends the round with no winner, because nobody is left to play it for.
    pub fn abandon(&mut self, log: &mut Log) {
        if self.outcome().is_none() {
            self.finish(None, EndReason::Abandoned, log);
        }
    }
}
