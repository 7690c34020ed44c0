//! Challenging a +4. The server is the referee, so the table learns only the verdict.

use serde::{Deserialize, Serialize};

use super::{Phase, Round};
use crate::{Card, Color, DrawReason, Log, RoundEvent, Seat};

const FAILED_CHALLENGE_DRAWS: u8 = 6;

/// A +4 as it was played. The verdict is fixed then, because a catch may add to the hand later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Four {
    pub by: Seat,
    /// The colour that was active before it.
    pub faced: Color,
    pub bluff: bool,
}

impl Four {
    pub const STACK: u8 = 4;
}

impl Round {
    /// The `card` that the mover has just played on `faced`, if it may be challenged.
    pub(super) fn challengeable(&self, card: Card, faced: Color) -> Option<Four> {
        let stands_alone = card == Card::WILD_DRAW_FOUR && self.stack() == 0;
        (self.rules.house.challenge && stands_alone).then(|| Four {
            by: self.turn,
            faced,
            bluff: self.mover().hand.has_color(faced),
        })
    }

    pub(super) fn challenge(&mut self, log: &mut Log) {
        let Phase::FacingFour(Four { by, bluff, .. }) = self.phase else { return };
        log.events.push(RoundEvent::Challenged { seat: self.turn, against: by, bluff });
        if bluff {
            self.phase = Phase::Fresh;
            self.give(by, Four::STACK, DrawReason::Bluff, log);
            self.end_if_last_standing(log);
        } else {
            self.draw_and_end_turn(FAILED_CHALLENGE_DRAWS, DrawReason::FailedChallenge, log);
        }
    }

    /// The +4 of a player who is out still has to be taken or answered.
    pub(super) fn lapse_challenge_of(&mut self, seat: Seat) {
        if matches!(self.phase, Phase::FacingFour(four) if four.by == seat) {
            self.phase = Phase::FacingStack(Four::STACK);
        }
    }
}
