//! What each decision allows, and what is done when nobody makes it. The moves that a view lists
//! and the moves that a round accepts both come from here.

use super::{Phase, Round};
use crate::{
    Card, CardSet, Decision, DrawReason, LegalMove, Log, Move, Refusal, RoundEvent, Seat, Stacking,
};

/// The moves that answer the current decision.
#[derive(Clone, Copy, Default)]
pub(super) struct Choices {
    pub playable: CardSet,
    pub draw: bool,
    pub pass: bool,
}

impl Round {
    pub(super) fn decision(&self) -> Option<Decision> {
        match self.phase {
            Phase::Fresh => Some(Decision::PlayOrDraw),
            Phase::Drawn => Some(Decision::PlayOrKeep),
            Phase::FacingStack(stack) => Some(Decision::AnswerOrTake { stack }),
            Phase::Over(_) => None,
        }
    }

    pub(super) fn choices(&self) -> Choices {
        let (none, by_choice) = (Choices::default(), !self.rules.house.force_play);
        match self.phase {
            Phase::Fresh => {
                let playable = self.mover().kinds_held() & CardSet::matching(self.top, self.color);
                Choices { playable, draw: by_choice || playable.is_empty(), ..none }
            }
            Phase::Drawn if self.automatic_play().is_some() => none,
            Phase::Drawn => {
                Choices { playable: self.drawn().into_iter().collect(), pass: by_choice, ..none }
            }
            Phase::FacingStack(_) => {
                let answers = self.mover().hand.iter().filter(|&&card| self.answers_stack(card));
                Choices { playable: answers.copied().collect(), draw: true, ..none }
            }
            Phase::Over(_) => none,
        }
    }

    fn answers_stack(&self, card: Card) -> bool {
        match self.rules.house.stacking {
            Stacking::Off => false,
            Stacking::Rising => card.penalty() >= self.top.penalty(),
        }
    }

    pub(super) fn check_move(&self, seat: Seat, action: Move) -> Result<(), Refusal> {
        let (is_listed, refusal) = match action {
            Move::CallUno => (self.can_call_uno(seat), Refusal::CannotCall),
            Move::CatchUno(target) => {
                let catch = LegalMove::CatchUno { seat: target };
                (self.view(seat).moves().any(|legal| legal == catch), Refusal::CannotCatch)
            }
            _ if !self.is_turn_of(seat) => (false, Refusal::NotYourTurn),
            Move::Play(play) => {
                (self.choices().playable.contains(play.card()), Refusal::CannotPlay)
            }
            Move::Draw => (self.choices().draw, Refusal::CannotDraw),
            Move::Pass => (self.choices().pass, Refusal::CannotPass),
        };
        if is_listed { Ok(()) } else { Err(refusal) }
    }

    /// Ends the turn of a mover who cannot decide, as a timeout does but with no strike.
    pub fn make_default_move(&mut self, log: &mut Log) {
        if self.phase == Phase::Drawn {
            log.events.push(RoundEvent::Passed { seat: self.turn });
        }
        let reason = if self.stack() > 0 { DrawReason::Stack } else { DrawReason::Turn };
        self.decide_by_default(reason, log);
    }

    /// Always ends the turn, and never plays a card, whatever the rules would force.
    pub(super) fn decide_by_default(&mut self, reason: DrawReason, log: &mut Log) {
        match self.phase {
            Phase::Fresh => self.draw_and_end_turn(1, reason, log),
            Phase::Drawn => self.end_turn(log),
            Phase::FacingStack(stack) => self.draw_and_end_turn(stack, reason, log),
            Phase::Over(_) => {}
        }
    }
}
