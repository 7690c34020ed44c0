//! The 7 and the 0, which move whole hands.

use std::mem::take;

use super::{Phase, Round};
use crate::{Log, RoundEvent, Seat, Seats};

impl Round {
    pub(super) fn follow_seven(&mut self, log: &mut Log) {
        if self.is_duel() {
            self.swap(self.next_active(self.turn), log);
        } else {
            self.phase = Phase::OwingSwap;
            self.call_automatically(log);
        }
    }

    pub(super) fn swap(&mut self, with: Seat, log: &mut Log) {
        log.events.push(RoundEvent::Swapped { seat: self.turn, with });
        self.move_hands([self.turn, with].into_iter().collect(), log);
    }

    pub(super) fn follow_zero(&mut self, log: &mut Log) {
        let seats = self.active_seats().collect();
        log.events.push(RoundEvent::HandsPassed { seats, direction: self.direction });
        self.move_hands(seats, log);
    }

    fn move_hands(&mut self, seats: Seats, log: &mut Log) {
        let mut hands: Vec<_> = self.players.iter_mut().map(|p| take(&mut p.hand)).collect();
        seats.pass_round(self.direction, &mut hands);
        self.players.iter_mut().zip(hands).for_each(|(player, hand)| player.hand = hand);
        seats.iter().for_each(|seat| self.players[seat.index()].lapse_call());
        self.end_turn(log);
    }
}
