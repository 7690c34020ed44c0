use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Deck, Seat};

/// A game that a room can be made for. Each is a preset of [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum RuleSetName {
    Wild8,
    NoMercy,
}

/// All that a round is played by. A round stores its own copy, so changing a preset changes no game
/// in progress, and the engine asks these fields, never the game's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Rules {
    /// The preset that these began as.
    pub name: RuleSetName,
    pub deck: Deck,
    pub house: HouseRules,
    pub opening: Opening,
    /// The seat that always starts; `None` lets the start go round the table.
    pub starter: Option<Seat>,
    /// Whether a playable card just drawn is played for its owner, unless it needs a colour.
    pub auto_play: bool,
    /// Whether the next player still draws for a winning +2 or +4, and any stack under it.
    pub winning_card_draws: bool,
    pub forgetting: Forgetting,
    /// Whether UNO may be called with two cards, on one's own turn.
    pub early_call: bool,
}

/// The rules that differ from one family to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct HouseRules {
    pub stacking: Stacking,
    /// A draw goes on until a playable card comes.
    pub draw_until_playable: bool,
    /// No drawing while holding a playable card, and no keeping one just drawn.
    pub force_play: bool,
    pub hand_size: u8,
}

/// Whether a +2 or +4 can be answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stacking {
    /// No: the next player draws and is skipped.
    Off,
    /// With any draw card whose number is at least the top card's.
    Rising,
}

/// What becomes the first discard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opening {
    /// Cards are turned until a number shows; the others are shuffled back.
    FirstNumber,
    /// Whatever is turned, and it takes effect against the starter.
    AnyCard,
}

/// The price of not calling UNO.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Forgetting {
    /// An opponent may catch the player once the safe time is over.
    MayBeCaught,
    /// The last card does not win, and the player draws.
    LastCardFails,
}

impl RuleSetName {
    pub const fn preset(self) -> Rules {
        match self {
            RuleSetName::Wild8 => Rules {
                name: self,
                deck: Deck::STANDARD,
                house: HouseRules {
                    stacking: Stacking::Off,
                    draw_until_playable: false,
                    force_play: false,
                    hand_size: 7,
                },
                opening: Opening::FirstNumber,
                starter: None,
                auto_play: false,
                winning_card_draws: true,
                forgetting: Forgetting::MayBeCaught,
                early_call: true,
            },
            RuleSetName::NoMercy => Rules {
                name: self,
                deck: Deck::STANDARD,
                house: HouseRules {
                    stacking: Stacking::Rising,
                    draw_until_playable: true,
                    force_play: true,
                    hand_size: 7,
                },
                opening: Opening::AnyCard,
                starter: Some(Seat(0)),
                auto_play: true,
                winning_card_draws: false,
                forgetting: Forgetting::LastCardFails,
                early_call: false,
            },
        }
    }

    /// How many may play. It is no rule of a round, so a stored room gains by a wider range.
    pub const fn seats(self) -> RangeInclusive<usize> {
        match self {
            RuleSetName::Wild8 => 2..=4,
            RuleSetName::NoMercy => 2..=2,
        }
    }
}

impl From<RuleSetName> for Rules {
    fn from(name: RuleSetName) -> Rules {
        name.preset()
    }
}
