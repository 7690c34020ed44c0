use serde::Serialize;
use ts_rs::TS;

use crate::{Card, Color};

/// What the seat on turn has to decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Decision {
    PlayOrDraw,
    /// The card just drawn is playable.
    PlayOrKeep,
    AnswerOrTake {
        stack: u8,
    },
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
}
