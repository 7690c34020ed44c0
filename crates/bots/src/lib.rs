//! Computer players. A bot is handed its seat's [`View`], a [`Memory`] of public events and its own
//! [`HeldHands`]. None of them can hold a card that it has not seen, or the order of the deck.

// clippy.toml lists the types that hold hidden cards.
#![forbid(clippy::disallowed_types)]

mod clues;
mod easy;
mod first_legal;
mod hand;
pub mod hard;
mod held;
mod medium;
mod memory;

use rand::Rng;
use serde::{Deserialize, Serialize};
use wild8_rules::{Move, Play, View};

use crate::hard::{Situation, TRAINED};
pub use crate::{
    hard::hint::{Hint, HintReason},
    held::HeldHands,
    memory::Memory,
};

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
    /// As [`Bot::decide`], for a bot that remembers no hand.
    pub fn choose(self, view: &View, memory: &Memory, rng: &mut impl Rng) -> Move {
        self.decide(view, memory, HeldHands::NONE, rng)
    }

    /// This bot's answer to the decision before it. It is legal whenever `view` offers one.
    pub fn decide(
        self,
        view: &View,
        memory: &Memory,
        held: &HeldHands,
        rng: &mut impl Rng,
    ) -> Move {
        let choice = match self {
            _ if view.drew_to_lone_wild => Some(Move::Pass),
            Bot::Easy => easy::decide(view, rng),
            Bot::Medium => medium::decide(view, rng),
            Bot::Hard => Situation::recalling(view, memory, held).best_move(&TRAINED),
            Bot::FirstLegal => first_legal::decide(view),
        };
        choice.unwrap_or(Move::Draw)
    }

    /// How often this bot notices that it could jump in.
    pub fn alertness(self) -> f64 {
        match self {
            Bot::Easy => 0.3,
            Bot::Medium => 0.7,
            Bot::Hard => 1.0,
            Bot::FirstLegal => 0.0,
        }
    }

    /// The play that this bot would jump in with, out of turn, if it noticed the chance.
    pub fn jump_in(self, view: &View, memory: &Memory, held: &HeldHands) -> Option<Move> {
        let twin = view.playable.iter().next().filter(|_| view.turn != view.you)?;
        let declines = self == Bot::Hard
            && Situation::recalling(view, memory, held).best_move(&TRAINED) == Some(Move::Pass);
        (!declines).then(|| Move::Play(Play::naming(twin, || view.color)))
    }
}
