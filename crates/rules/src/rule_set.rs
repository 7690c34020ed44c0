//! A summary of each preset, for programs that ask [`RuleSetName::rules`]. The engine does not.

use std::ops::RangeInclusive;

use crate::{Forgetting, Opening, RuleSetName, Seat, Stacking};

/// A preset in brief. [`RuleSetName::preset`] gives all of it.
#[derive(Debug)]
#[non_exhaustive]
pub struct RuleSet {
    pub seats: RangeInclusive<usize>,
    pub opening: Opening,
    /// The seat that always starts; `None` lets the start go round the table.
    pub starter: Option<Seat>,
    pub drawing: Drawing,
    pub draw_cards: DrawCards,
    pub forgetting: Forgetting,
    /// Whether UNO may be called with two cards, on one's own turn.
    pub early_call: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawing {
    /// One card, whatever the hand holds; then play that card or pass.
    OnceByChoice,
    /// Only when stuck, and until a playable card comes, which must be played.
    UntilPlayable,
}

/// What +2 and +4 do to the next player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawCards {
    DrawAndSkip,
    Stack,
}

impl RuleSetName {
    pub const fn rules(self) -> &'static RuleSet {
        match self {
            RuleSetName::Wild8 => &const { RuleSetName::Wild8.summary() },
            RuleSetName::NoMercy => &const { RuleSetName::NoMercy.summary() },
            RuleSetName::Mayhem => &const { RuleSetName::Mayhem.summary() },
        }
    }

    const fn summary(self) -> RuleSet {
        let rules = self.preset();
        RuleSet {
            seats: self.seats(),
            opening: rules.opening,
            starter: rules.starter,
            drawing: match rules.house.draw_until_playable {
                true => Drawing::UntilPlayable,
                false => Drawing::OnceByChoice,
            },
            draw_cards: match rules.house.stacking {
                Stacking::Off => DrawCards::DrawAndSkip,
                _ => DrawCards::Stack,
            },
            forgetting: rules.forgetting,
            early_call: rules.early_call,
        }
    }
}
