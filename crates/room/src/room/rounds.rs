//! Dealing, playing and ending rounds.

use wild8_rules::{Direction, Log, Move, Refusal as Illegal, Round, Seat};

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
        let mut game = Game::new(round, room.seats.iter().flatten(), now);
        game.take_notes(&log, now);
        room.game = Some(game);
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
        if !was_over {
            game.take_notes(&log, self.context.now);
            if game.round.turns() != turns {
                game.turn_began = self.context.now;
            }
            let winner = game.round.outcome().and_then(|outcome| outcome.winner);
            if let Some(winner) = winner.and_then(|seat| self.room.occupant_mut(seat)) {
                winner.wins += 1;
            }
        }
        self.record.absorb(log);
        Some(result)
    }

    /// Like [`Change::in_round`], for what answers the current decision and so uses up its step.
    pub(super) fn step(
        &mut self,
        work: impl FnOnce(&mut Round, &mut Log) -> Result<(), Illegal>,
    ) -> Result<(), Refusal> {
        self.in_round(work).unwrap_or(Err(Illegal::NotYourTurn))?;
        self.room.step.0 += 1;
        if let Some(game) = &mut self.room.game {
            game.step_began = self.context.now;
        }
        Ok(())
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

    /// Has the bot in `seat` call UNO if it is down to one card, unless this is a time it forgets.
    pub(super) fn remember_uno(&mut self, seat: Seat) -> Result<(), Refusal> {
        let room = &self.room;
        let (Some(game), Some(bot)) =
            (room.live_game(), room.occupant(seat).and_then(Occupant::bot))
        else {
            return Ok(());
        };
        let view = game.round.view(seat);
        let owes = view.hand.len() == 1 && view.can_call_uno;
        drop(view);
        if owes && !room.habits().forgets_uno(bot, room.step) {
            self.call_uno(seat)
        } else {
            Ok(())
        }
    }

    pub(super) fn start(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.room.check_start(seat)?;
        if self.room.rounds_dealt > 0 {
            self.room.reach(Milestone::RematchAsked);
        }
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
        let room = &self.room;
        let is_human = |seat| room.occupant(seat).and_then(Occupant::player).is_some();
        if room.live_game().is_some_and(|game| !game.round.active_seats().any(is_human)) {
            self.in_round(Round::abandon);
        }
        self.room.note_progress();
        self.keep_a_human_host();
        if self.room.everyone_wants_a_rematch() { self.deal() } else { Ok(()) }
    }
}

impl super::Room {
    pub(super) fn clear_rematch_votes(&mut self) {
        self.seats.iter_mut().flatten().for_each(|occupant| occupant.set_rematch(false));
    }

    fn everyone_wants_a_rematch(&self) -> bool {
        let wants = |(seat, _)| self.occupant(seat).is_some_and(Occupant::wants_rematch);
        self.open_seats() == 0 && self.humans().next().is_some() && self.humans().all(wants)
    }
}
