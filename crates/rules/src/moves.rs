use serde::Serialize;
use ts_rs::TS;

use crate::{Card, Color, Seat};

/// A card with the colour that it leaves active. A wild and its colour are one move, except that
/// Roulette's colour is named by its victim, and counts for nothing here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    card: Card,
    color: Color,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadColor {
    #[error("A wild needs a colour: red, yellow, green or blue.")]
    Missing,
    #[error("Only a wild can be given a colour.")]
    NotWild,
}

impl Play {
    /// Checks what a player asked for: a colour comes with a wild, and only with a wild.
    pub fn new(card: Card, color: Option<Color>) -> Result<Play, BadColor> {
        match (card.color(), color) {
            (Some(color), None) | (None, Some(color)) => Ok(Play { card, color }),
            (None, None) if !card.names_color() => Ok(Play { card, color: Color::Red }),
            (None, None) => Err(BadColor::Missing),
            (Some(_), Some(_)) => Err(BadColor::NotWild),
        }
    }

    /// Plays `card`, asking for a colour only if it is wild.
    pub fn naming(card: Card, color: impl FnOnce() -> Color) -> Play {
        Play { card, color: card.color().unwrap_or_else(color) }
    }

    pub const fn card(self) -> Card {
        self.card
    }

    pub const fn color(self) -> Color {
        self.color
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Play(Play),
    /// Also takes a stack.
    Draw,
    Pass,
    CallUno,
    CatchUno(Seat),
    Challenge,
    Swap(Seat),
    /// Answers Roulette.
    NameColor(Color),
}

/// A move as it is offered: a wild is listed once, not once a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum LegalMove {
    Play { card: Card },
    Draw,
    Pass,
    CallUno,
    CatchUno { seat: Seat },
    Challenge,
    Swap { seat: Seat },
    NameColor { color: Color },
}

impl LegalMove {
    /// The move itself, naming `color` if it plays a wild.
    pub fn naming(self, color: Color) -> Move {
        match self {
            LegalMove::Play { card } => Move::Play(Play::naming(card, || color)),
            LegalMove::Draw => Move::Draw,
            LegalMove::Pass => Move::Pass,
            LegalMove::CallUno => Move::CallUno,
            LegalMove::CatchUno { seat } => Move::CatchUno(seat),
            LegalMove::Challenge => Move::Challenge,
            LegalMove::Swap { seat } => Move::Swap(seat),
            LegalMove::NameColor { color } => Move::NameColor(color),
        }
    }
}

/// Why a move was not made. A refused move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("You cannot play that card now.")]
    CannotPlay,
    #[error("You cannot draw now.")]
    CannotDraw,
    #[error("You can only pass on a playable card that you have just drawn.")]
    CannotPass,
    #[error("You have no UNO to call.")]
    CannotCall,
    #[error("That player cannot be caught now.")]
    CannotCatch,
    #[error("There is no +4 that you can challenge.")]
    CannotChallenge,
    #[error("You can only swap after your own 7, with another player who is still in.")]
    CannotSwap,
    #[error("There is no Roulette for you to answer.")]
    CannotNameColor,
}
