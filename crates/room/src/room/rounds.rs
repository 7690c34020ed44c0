//! Dealing, playing and ending rounds.

use wild8_rules::{Direction, Log, Move, Refusal as Illegal, Round, RoundEvent, Seat, Seats};

use super::{Change, Milestone};
use crate::{Refusal, TableEvent, game::Game, occupant::Occupant};

impl Change<'_> {
    pub(super) fn deal(&mut self) -> Result<(), Refusal> {
        let (room, now) = (&mut self.room, self.context.now);
        let count = room.seats.len();
        let starter = room.last_starter.map(|last| last.next(Direction::Rising, count));
        let mut log = Log::default();
        let round = self.context.dealer.deal_under(room.settings.rules, count, starter, &mut log);
        let round = round.ok_or(Refusal::NoDeck)?;
        room.last_starter = Some(round.turn());
        room.rounds_dealt += 1;
        room.step.0 += 1;
        room.clear_rematch_votes();
        if room.match_is_won {
            room.start_match();
        }
        let mut game = Game::new(round, room.seats.iter().flatten(), now);
        game.take_notes(&log, now);
        room.game = Some(game);
        room.note_held_hands(&log.events);
        self.record.absorb(log);
        Ok(())
    }

    /// Lets `work` loose on the round, if there is one, and follows up what it did.
    pub(super) fn in_round<T>(
        &mut self,
        work: impl FnOnce(&mut Round, &mut Log) -> T,
    ) -> Option<T> {
        let game = self.room.game.as_mut()?;
        let (was_over, turns) = (game.is_over(), game.round.turns());
        let mut log = Log::default();
        let result = work(&mut game.round, &mut log);
        let mut winner = None;
        if !was_over {
            game.take_notes(&log, self.context.now);
            if game.round.turns() != turns || log.events.iter().any(opens_a_decision) {
                game.turn_began = self.context.now;
            }
            winner = game.round.outcome().and_then(|outcome| outcome.winner);
        }
        self.room.note_held_hands(&log.events);
        self.record.absorb(log);
        if let Some(winner) = winner {
            self.reward(winner);
        }
        Some(result)
    }

    /// Like [`Change::in_round`], for what answers the current decision and so uses up its step.
    pub(super) fn step(
        &mut self,
        work: impl FnOnce(&mut Round, &mut Log) -> Result<(), Illegal>,
    ) -> Result<(), Refusal> {
        let mut new_hands = Seats::default();
        let answered = self.in_round(|round, log| {
            work(round, log)?;
            new_hands = log.events.iter().flat_map(|event| event.hands_moved().iter()).collect();
            Ok(())
        });
        answered.unwrap_or(Err(Illegal::NotYourTurn))?;
        self.room.step.0 += 1;
        if let Some(game) = &mut self.room.game {
            game.step_began = self.context.now;
        }
        new_hands.iter().try_for_each(|seat| self.remember_uno(seat))
    }

    pub(super) fn take_turn(&mut self, seat: Seat, turn: Move) -> Result<(), Refusal> {
        self.step(|round, log| round.apply(seat, turn, log))
    }

    pub(super) fn call_uno(&mut self, seat: Seat) -> Result<(), Refusal> {
        let called = self.in_round(|round, log| round.apply(seat, Move::CallUno, log));
        Ok(called.unwrap_or(Err(Illegal::CannotCall))?)
    }

    pub(super) fn catch_uno(&mut self, seat: Seat, target: Seat) -> Result<(), Refusal> {
        let caught = self.in_round(|round, log| round.apply(seat, Move::CatchUno(target), log));
        Ok(caught.unwrap_or(Err(Illegal::CannotCatch))?)
    }

    pub(super) fn start(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.seat_the_queue()?;
        self.room.check_start(seat)?;
        if self.room.rounds_dealt > 0 {
            self.room.reach(Milestone::RematchAsked);
        }
        self.deal()
    }

    /// Naming the round makes a double tap harmless.
    pub(super) fn deal_again(&mut self, by: Seat, round: u32) -> Result<(), Refusal> {
        self.room.check_deal_again(by)?;
        if round != self.room.rounds_dealt {
            return Err(Refusal::StaleStep);
        }
        self.in_round(Round::abandon);
        self.seat_the_queue()?;
        self.drop_open_seats();
        self.deal()
    }

    pub(super) fn ask_rematch(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.room.check_between_rounds()?;
        if self.room.rounds_dealt == 0 {
            return Err(Refusal::NothingToRematch);
        }
        if let Some(asker) = self.room.occupant_mut(seat).filter(|asker| !asker.wants_rematch()) {
            asker.set_rematch(true);
            self.record.note(TableEvent::RematchAsked { seat });
            self.room.reach(Milestone::RematchAsked);
        }
        Ok(())
    }

    /// What follows from any change, whichever one it was.
    pub(super) fn settle(&mut self) -> Result<(), Refusal> {
        if self.room.live_game().is_some() && !self.room.has_active_human() {
            self.go_on_without_people();
        }
        self.room.note_progress();
        self.keep_a_human_host();
        if self.room.everyone_wants_a_rematch() {
            self.seat_the_queue()?;
            self.deal()?;
        }
        Ok(())
    }

    /// The bots finish a round whose end somebody seated has reason to see. Any other is abandoned.
    fn go_on_without_people(&mut self) {
        let room = &self.room;
        let Some(game) = room.live_game() else { return };
        let is_kept = |seat| room.occupant(seat).and_then(Occupant::kept_for).is_some();
        let has_reason = game.bots_finish
            || room.settings.goal.is_some()
            || self.record.knocked_out().any(|seat| room.is_human(seat))
            || game.round.active_seats().any(is_kept);
        let is_wanted = has_reason && room.humans().next().is_some();
        match self.room.live_game_mut() {
            Some(game) if is_wanted => game.bots_finish = true,
            _ => _ = self.in_round(Round::abandon),
        }
    }
}

/// A swap that is owed, and the turn after a won challenge, get a full clock within the same turn.
fn opens_a_decision(event: &RoundEvent) -> bool {
    matches!(event, RoundEvent::Played { .. } | RoundEvent::Challenged { .. })
}

impl super::Room {
    pub(super) fn check_deal_again(&self, by: Seat) -> Result<(), Refusal> {
        self.check_sociable_host(by)?;
        self.live_game().ok_or(Refusal::NoRound)?;
        let people = self.occupants().filter(|(_, occupant)| occupant.owner().is_some());
        if people.count() == 1 { Ok(()) } else { Err(Refusal::NotAlone) }
    }

    fn has_active_human(&self) -> bool {
        self.live_game().is_some_and(|game| game.round.active_seats().any(|s| self.is_human(s)))
    }

    pub(super) fn clear_rematch_votes(&mut self) {
        self.seats.iter_mut().flatten().for_each(|occupant| occupant.set_rematch(false));
    }

    fn everyone_wants_a_rematch(&self) -> bool {
        let wants = |(seat, _)| self.occupant(seat).is_some_and(Occupant::wants_rematch);
        self.open_seats() == 0 && self.humans().next().is_some() && self.humans().all(wants)
    }
}
