use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Card, Color, Direction, Pile, Seat, Seats};

/// Something that the whole table saw. No event can hold a hidden card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RoundEvent {
    Dealt { top: Card, color: Color, starter: Seat },
    // `color` is the active colour after the play.
    Played { seat: Seat, card: Card, color: Color },
    // `count` is 0 when there was nothing left to draw.
    Drew { seat: Seat, count: u8, reason: DrawReason },
    Passed { seat: Seat },
    Skipped { seat: Seat },
    Reversed { direction: Direction },
    // `seat` now faces a stack of `stack` cards.
    Stacked { seat: Seat, stack: u8 },
    Reshuffled,
    UnoCalled { seat: Seat },
    UnoCatchable { seat: Seat },
    UnoCaught { seat: Seat, by: Seat },
    TimedOut { seat: Seat, timeouts: u8 },
    Folded { seat: Seat },
    Ended { winner: Option<Seat>, reason: EndReason },
    // The `played` that follows is out of turn.
    JumpedIn { seat: Seat },
    Swapped { seat: Seat, with: Seat },
    // Each of `seats` gave its hand to the next of them in `direction`.
    HandsPassed { seats: Seats, direction: Direction },
    Challenged { seat: Seat, against: Seat, bluff: bool },
    ColorNamed { seat: Seat, color: Color },
    // `count` more cards went, unseen, under a Discard All.
    DiscardedAll { seat: Seat, color: Color, count: u8 },
    // `seat` goes again.
    SkippedAll { seat: Seat },
    KnockedOut { seat: Seat },
}

impl RoundEvent {
    /// The seats that it gives another hand.
    pub fn hands_moved(&self) -> Seats {
        match *self {
            RoundEvent::Swapped { seat, with } => [seat, with].into_iter().collect(),
            RoundEvent::HandsPassed { seats, .. } => seats,
            _ => Seats::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum DrawReason {
    /// The player's own move.
    Turn,
    /// A draw card that cannot be answered.
    Penalty,
    Stack,
    Caught,
    ForgotUno,
    Timeout,
    /// The player's own +4, rightly challenged.
    Bluff,
    FailedChallenge,
    Roulette,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum EndReason {
    Out,
    Forfeit,
    Stalemate,
    Abandoned,
    /// The last of the others was knocked out.
    LastStanding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Outcome {
    pub winner: Option<Seat>,
    pub reason: EndReason,
}

/// What happened, with the hidden cards kept apart from the public events.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    pub events: Vec<RoundEvent>,
    /// The hands of a deal, one after another in seat order.
    pub dealt: Pile,
    /// The cards behind each [`RoundEvent::Drew`], one draw after another.
    pub drawn: Pile,
}

impl Log {
    /// Empties the log and keeps its memory, for loops that play many moves.
    pub fn clear(&mut self) {
        self.events.clear();
        self.dealt.clear();
        self.drawn.clear();
    }
}
