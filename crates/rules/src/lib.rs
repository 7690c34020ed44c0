//! The cards and rules of Wild8, Mayhem and No Mercy, as a pure, seeded state machine.
//!
//! A [`Round`] knows everything; a [`View`] and the [`RoundEvent`]s are all that a viewer may know.
//! Nothing here reads a clock or does I/O, so the same seed and moves always give the same round.
//!
//! ```
//! use wild8_rules::{Log, Move, Round, RuleSetName, Seed};
//!
//! let mut log = Log::default();
//! let mut round = Round::deal(RuleSetName::Wild8, 3, None, Seed::new([7; 32]), &mut log)?;
//! let seat = round.turn();
//! round.apply(seat, Move::Draw, &mut log)?;
//! assert_eq!(round.view(seat).hand.len(), 8);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod card;
mod card_set;
mod decision;
mod deck;
mod event;
mod face;
mod format1;
mod hand;
mod house_rules;
mod kinds;
mod moves;
mod pile;
mod player;
mod round;
mod rule_set;
mod rules;
mod seat;
mod shuffle;
mod view;
mod viewer;

pub use card::{Card, Color, UnknownCard};
pub use card_set::CardSet;
pub use decision::{Challenge, Decision, Restriction};
pub use deck::Deck;
pub use event::{DrawReason, EndReason, Log, Outcome, RoundEvent};
pub use face::{Effect, Face, NextPlayer};
pub use format1::Format1Rules;
pub use house_rules::{HouseRules, Stacking};
pub use moves::{BadColor, LegalMove, Move, Play, Refusal};
pub use pile::Pile;
pub use player::Uno;
pub use round::{Impossible, Position, Round, StoredRound};
pub use rule_set::{DrawCards, Drawing, RuleSet};
pub use rules::{Forgetting, Opening, RuleSetName, Rules};
pub use seat::{Direction, Seat, Seats};
pub use shuffle::Seed;
pub use view::{PublicHand, View};
pub use viewer::{Viewer, Watcher};

/// For fields that a snapshot holds only when they are set.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
