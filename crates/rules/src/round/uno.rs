use super::{Phase, Round};
use crate::{DrawReason, Forgetting, Log, RoundEvent, Seat, Uno};

pub(super) const UNO_PENALTY: u8 = 2;

impl Round {
    /// Whether `seat` is living on its safe time. The caller's clock decides when that ends.
    /// Whoever owes a swap is about to lose the card, so theirs does not run.
    pub fn is_safe_for_now(&self, seat: Seat) -> bool {
        self.rules.forgetting == Forgetting::MayBeCaught
            && !(self.phase == Phase::OwingSwap && seat == self.turn)
            && self.players.get(seat.index()).is_some_and(|player| player.uno == Uno::Due)
    }

    /// Ends the safe time of `seat`, if it is running.
    pub fn end_safe_time(&mut self, seat: Seat, log: &mut Log) {
        if self.is_safe_for_now(seat) {
            self.players[seat.index()].uno = Uno::Catchable;
            log.events.push(RoundEvent::UnoCatchable { seat });
        }
    }

    pub(super) fn can_call_uno(&self, seat: Seat) -> bool {
        let Some(player) = self.players.get(seat.index()) else { return false };
        let in_time = match player.hand.len() {
            1 => self.outcome().is_none(),
            2 => self.rules.early_call && self.is_turn_of(seat),
            _ => false,
        };
        in_time && player.uno != Uno::Called && !self.rules.house.auto_uno
    }

    pub(super) fn call_uno(&mut self, seat: Seat, log: &mut Log) {
        self.players[seat.index()].uno = Uno::Called;
        log.events.push(RoundEvent::UnoCalled { seat });
    }

    pub(super) fn call_automatically(&mut self, log: &mut Log) {
        if self.rules.house.auto_uno {
            for seat in Seat::all(self.players.len()) {
                if self.players[seat.index()].uno == Uno::Due {
                    self.call_uno(seat, log);
                }
            }
        }
    }

    /// A call made with two cards does not outlast the turn.
    pub(super) fn lapse_early_call(&mut self) {
        if self.mover().hand.len() > 1 {
            self.mover_mut().uno = Uno::None;
        }
    }

    pub(super) fn catch_uno(&mut self, by: Seat, seat: Seat, log: &mut Log) {
        log.events.push(RoundEvent::UnoCaught { seat, by });
        self.give(seat, UNO_PENALTY, DrawReason::Caught, log);
        // With nothing to draw the hand stays at one card, and must not be caught over and over.
        let player = &mut self.players[seat.index()];
        if player.uno == Uno::Catchable {
            player.uno = Uno::Called;
        }
    }
}
