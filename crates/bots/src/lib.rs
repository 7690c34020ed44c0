//! Computer players. A bot is handed its seat's [`View`] and a [`Memory`] of public events,
//! and neither type can hold another seat's cards or the order of the deck.

// clippy.toml lists the types that hold hidden cards.
#![forbid(clippy::disallowed_types)]

mod clues;
mod easy;
mod first_legal;
mod hand;
pub mod hard;
mod medium;
mod memory;

use rand::Rng;
use serde::{Deserialize, Serialize};
use wild8_rules::{Move, Play, View};

pub use crate::memory::Memory;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bot {
    Easy,
    Medium,
    Hard,
    /// The No Mercy opponent.
    FirstLegal,
}

impl Bot {
    /// This bot's answer to the decision before it. It is legal whenever `view` offers one.
    pub fn choose(self, view: &View, memory: &Memory, rng: &mut impl Rng) -> Move {
        let choice = match self {
            _ if view.drew_to_lone_wild => Some(Move::Pass),
            Bot::Easy => easy::decide(view, rng),
            Bot::Medium => medium::decide(view, rng),
            Bot::Hard => hard::decide(view, memory, rng),
            Bot::FirstLegal => first_legal::decide(view),
        };
        choice.unwrap_or(Move::Draw)
    }

    /// The play that this bot would jump in with, out of turn, if it noticed the chance.
    pub fn jump_in(self, view: &View) -> Option<Move> {
        let twin = view.playable.iter().next().filter(|_| view.turn != view.you)?;
        let wants_to = self != Bot::Hard || hard::pays_to_play(view, twin);
        wants_to.then(|| Move::Play(Play::naming(twin, || view.color)))
    }
}
