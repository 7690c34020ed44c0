//! Stopping the clock: for the whole table, or for one seat.

use wild8_rules::{Seat, Uno, Watcher};

use super::{Change, Room, duties::SAFE_TIME};
use crate::{Refusal, TableEvent};

impl Room {
    pub(super) fn is_paused(&self) -> bool {
        self.live_game().is_some_and(|game| game.paused)
    }

    pub(super) fn is_timed(&self, seat: Seat) -> bool {
        !self.untimed.contains(&seat)
    }

    pub(super) fn put_on_clock(&mut self, seat: Seat) {
        self.untimed.retain(|&other| other != seat);
    }
}

impl Change<'_> {
    pub(super) fn pause(&mut self, by: Seat) -> Result<(), Refusal> {
        self.room.check_sociable_host(by)?;
        let game = self.room.live_game_mut().ok_or(Refusal::NoRound)?;
        if !std::mem::replace(&mut game.paused, true) {
            self.record.note(TableEvent::Paused);
        }
        Ok(())
    }

    /// Every wait starts afresh.
    pub(super) fn resume(&mut self, by: Seat) -> Result<(), Refusal> {
        self.room.check_sociable_host(by)?;
        let Some(game) = self.room.live_game_mut().filter(|game| game.paused) else {
            return Ok(());
        };
        let now = self.context.now;
        (game.paused, game.turn_began, game.step_began) = (false, now, now);
        for (notes, hand) in game.notes.iter_mut().zip(game.round.view(Watcher).seats) {
            notes.played_at = if hand.uno == Uno::Catchable { now - SAFE_TIME } else { now };
        }
        self.record.note(TableEvent::Resumed);
        Ok(())
    }

    pub(super) fn set_timed(&mut self, by: Seat, seat: Seat, timed: bool) -> Result<(), Refusal> {
        let room = &mut self.room;
        room.check_sociable_host(by)?;
        room.check_seat(seat)?;
        if room.is_timed(seat) != timed {
            room.put_on_clock(seat);
            room.untimed.extend((!timed).then_some(seat));
            if let Some(game) = room.live_game_mut() {
                game.restart_turn_of(seat, self.context.now);
            }
            self.record.note(TableEvent::TimedChanged { seat, timed });
        }
        Ok(())
    }
}
