//! What each decision allows, and what is done when nobody makes it. The moves that a view lists
//! and the moves that a round accepts both come from here.

use super::{Phase, Round, challenge::Four};
use crate::{
    Card, CardSet, Challenge, Color, Decision, DrawReason, LegalMove, Log, Move, Refusal,
    RoundEvent, Seat,
};

/// The plays, the draw and the pass that are open to one seat.
#[derive(Clone, Copy, Default)]
pub(super) struct Choices {
    pub playable: CardSet,
    pub draw: bool,
    pub pass: bool,
}

impl Round {
    pub(super) fn decision(&self) -> Option<Decision> {
        Some(match self.phase {
            Phase::Fresh => Decision::PlayOrDraw,
            Phase::Drawn | Phase::DrawnToLoneWild => Decision::PlayOrKeep,
            Phase::FacingStack(stack) => Decision::AnswerOrTake { stack, challenge: None },
            Phase::FacingFour(four) => Decision::AnswerOrTake {
                stack: Four::STACK,
                challenge: Some(Challenge { seat: four.by, color: four.faced }),
            },
            Phase::OwingSwap => Decision::Swap,
            Phase::FacingRoulette => Decision::NameColor,
            Phase::Over(_) => return None,
        })
    }

    #[inline]
    pub(super) fn choices(&self, seat: Seat) -> Choices {
        let (none, by_choice) = (Choices::default(), !self.rules.house.force_play);
        if seat != self.turn {
            return Choices { playable: self.twin_held_by(seat).into_iter().collect(), ..none };
        }
        let hand = &self.mover().hand;
        let held = if self.is_stuck_with_wild() { CardSet::EMPTY } else { hand.kinds() };
        match self.phase {
            Phase::Fresh => {
                let playable = held & CardSet::matching(self.top, self.color);
                Choices { playable, draw: by_choice || playable.is_empty(), ..none }
            }
            Phase::Drawn if self.automatic_play().is_some() => none,
            Phase::Drawn | Phase::DrawnToLoneWild => Choices {
                playable: self.drawn().into_iter().collect(),
                pass: by_choice || self.phase == Phase::DrawnToLoneWild,
                ..none
            },
            Phase::FacingStack(_) | Phase::FacingFour(_) => {
                let stacking = self.rules.house.stacking;
                let answers = held.iter().filter(|&c| stacking.answers(c, self.top, self.color));
                Choices { playable: answers.collect(), draw: true, ..none }
            }
            Phase::OwingSwap | Phase::FacingRoulette | Phase::Over(_) => none,
        }
    }

    /// Whether the mover's only card is a wild that may not finish.
    pub(super) fn is_stuck_with_wild(&self) -> bool {
        self.rules.house.no_wild_finish && matches!(*self.mover().hand, [only] if only.is_wild())
    }

    /// The card with which `seat` may jump in.
    fn twin_held_by(&self, seat: Seat) -> Option<Card> {
        let is_open = self.rules.house.jump_in
            && !self.top.is_wild()
            && matches!(self.phase, Phase::Fresh | Phase::FacingStack(_));
        let player = self.players.get(seat.index()).filter(|_| is_open)?;
        player.hand.kinds().contains(self.top).then_some(self.top)
    }

    pub(super) fn check_move(&self, seat: Seat, action: Move) -> Result<(), Refusal> {
        let lists = |wanted| self.view(seat).moves().any(|legal| legal == wanted);
        let (is_listed, refusal) = match action {
            Move::CallUno => (self.can_call_uno(seat), Refusal::CannotCall),
            Move::CatchUno(seat) => (lists(LegalMove::CatchUno { seat }), Refusal::CannotCatch),
            Move::Play(play) if self.choices(seat).playable.contains(play.card()) => return Ok(()),
            _ if !self.is_turn_of(seat) => (false, Refusal::NotYourTurn),
            Move::Play(_) => (false, Refusal::CannotPlay),
            Move::Draw => (self.choices(seat).draw, Refusal::CannotDraw),
            Move::Pass => (self.choices(seat).pass, Refusal::CannotPass),
            Move::Challenge => (lists(LegalMove::Challenge), Refusal::CannotChallenge),
            Move::Swap(seat) => (lists(LegalMove::Swap { seat }), Refusal::CannotSwap),
            Move::NameColor(color) => {
                (lists(LegalMove::NameColor { color }), Refusal::CannotNameColor)
            }
        };
        if is_listed { Ok(()) } else { Err(refusal) }
    }

    /// Ends the turn of a mover who cannot decide, as a timeout does but with no strike.
    pub fn make_default_move(&mut self, log: &mut Log) {
        if self.drawn().is_some() {
            log.events.push(RoundEvent::Passed { seat: self.turn });
        }
        let reason = if self.stack() > 0 { DrawReason::Stack } else { DrawReason::Turn };
        self.decide_by_default(reason, log);
    }

    /// Always ends the turn, and never plays a card, whatever the rules would force.
    pub(super) fn decide_by_default(&mut self, reason: DrawReason, log: &mut Log) {
        match self.phase {
            Phase::Fresh => self.draw_and_end_turn(1, reason, log),
            Phase::Drawn | Phase::DrawnToLoneWild => self.end_turn(log),
            Phase::FacingStack(_) | Phase::FacingFour(_) => {
                self.draw_and_end_turn(self.stack(), reason, log);
            }
            Phase::OwingSwap => self.swap(self.next_active(self.turn), log),
            Phase::FacingRoulette => {
                let color = Color::ALL[self.shuffler.next_stream().below(Color::ALL.len())];
                self.answer_roulette(color, log);
            }
            Phase::Over(_) => {}
        }
    }
}
