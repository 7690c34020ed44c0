use serde::Serialize;
use ts_rs::TS;

use crate::{Card, Color, Seat};

/// What the seat on turn has to decide. The whole table knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Decision {
    PlayOrDraw,
    // The card just drawn is playable.
    PlayOrKeep,
    AnswerOrTake {
        stack: u8,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        challenge: Option<Challenge>,
    },
    // Whose hand to take after a 7.
    Swap,
    // Which colour to draw for after a Roulette.
    NameColor,
}

/// A +4 that may be challenged: did `seat` hold a card of `color`, which was active before it?
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Challenge {
    pub seat: Seat,
    pub color: Color,
}

/// Why a play or a draw is not among the moves of the seat on turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Restriction {
    CardNotHeld,
    MustMatch { color: Color, top: Card },
    MustAnswerStack { stack: u8, top: Card },
    OnlyDrawnCard { card: Card },
    // The drawn card is about to be played automatically.
    BeingPlayed,
    MustPlay,
    AlreadyDrew,
    // No card answers a stack at this table.
    MustTakeStack { stack: u8 },
    MustAnswerSame { stack: u8, top: Card },
    // With a +4, or a +2 of `color`.
    MustAnswerFour { stack: u8, color: Color },
    WildCannotFinish,
    MustSwap,
    MustNameColor,
}
