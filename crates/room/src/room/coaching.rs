//! Hints, and the memory of held hands that they share with the Hard bot.

use wild8_bots::{Bot, HeldHands, Hint};
use wild8_rules::{Refusal as Illegal, RoundEvent, Seat};

use super::{Room, Step};
use crate::{PlayerId, Refusal, occupant::Occupant};

impl Room {
    /// What Hard would do in the player's seat, and the step that it answers.
    pub fn hint(&self, player: PlayerId) -> Result<(Step, Hint), Refusal> {
        let seat = self.seat_of(player).ok_or(Refusal::NotSeated)?;
        self.check_hints()?;
        if self.is_paused() {
            return Err(Refusal::Paused);
        }
        let hint = self.live_game().and_then(|game| {
            Hint::new(&game.round.view(seat), &game.memory, &game.notes[seat.index()].held)
        });
        Ok((self.step, hint.ok_or(Illegal::NotYourTurn)?))
    }

    pub(super) fn check_hints(&self) -> Result<(), Refusal> {
        self.check_sociable()?;
        if self.humans().count() == 1 { Ok(()) } else { Err(Refusal::HintInCompany) }
    }

    /// It is stored with every move, so it is kept only for those who can use it.
    pub(super) fn note_held_hands(&mut self, events: &[RoundEvent]) {
        let gives_hints = self.check_hints().is_ok();
        let remembers =
            |occupant: &Occupant| occupant.bot().map_or(gives_hints, |bot| bot == Bot::Hard);
        let Some(game) = self.game.as_mut().filter(|game| game.round.rules().house.seven_zero)
        else {
            return;
        };
        for (seat, occupant) in Seat::all(game.notes.len()).zip(&self.seats) {
            if occupant.as_ref().is_some_and(remembers) && game.is_active(seat) {
                game.notes[seat.index()].held.observe(events, &game.round.view(seat));
            } else {
                game.notes[seat.index()].held = HeldHands::default();
            }
        }
    }

    /// Whoever takes a seat over has not seen what its last player held.
    pub(super) fn forget_held_hands(&mut self, seat: Seat) {
        if let Some(notes) = self.game.as_mut().and_then(|game| game.notes.get_mut(seat.index())) {
            notes.held = HeldHands::default();
            self.note_held_hands(&[]);
        }
    }
}
