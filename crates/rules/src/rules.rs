use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Deck, HouseRules, Seat, Stacking, house_rules};

/// A game that a room can be made for. Each is a preset of [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum RuleSetName {
    Wild8,
    NoMercy,
    Mayhem,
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
    #[serde(serialize_with = "house_rules::Stored::serialize")]
    pub house: HouseRules,
    pub opening: Opening,
    /// The seat that always starts; `None` lets the start go round the table.
    pub starter: Option<Seat>,
    /// Whether a playable card just drawn is played for its owner, unless it needs a colour.
    pub auto_play: bool,
    /// Whether the next player still draws for a winning draw card, and any stack under it.
    pub winning_card_draws: bool,
    pub forgetting: Forgetting,
    /// Whether UNO may be called with two cards, on one's own turn.
    pub early_call: bool,
    /// Whoever comes to hold this many cards is knocked out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hand_limit: Option<u8>,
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
        self.under(HouseRules::NONE)
    }

    /// The game with the options in `house`, apart from those that it fixes.
    pub const fn under(self, house: HouseRules) -> Rules {
        let wild8 = Rules {
            name: self,
            deck: Deck::STANDARD,
            house,
            opening: Opening::FirstNumber,
            starter: None,
            auto_play: false,
            winning_card_draws: true,
            forgetting: Forgetting::MayBeCaught,
            early_call: true,
            hand_limit: None,
        };
        let merciless = HouseRules {
            stacking: Stacking::Rising,
            draw_until_playable: true,
            force_play: true,
            ..HouseRules::NONE
        };
        match self {
            RuleSetName::Wild8 => wild8,
            RuleSetName::NoMercy => Rules {
                house: merciless,
                opening: Opening::AnyCard,
                starter: Some(Seat(0)),
                auto_play: true,
                winning_card_draws: false,
                forgetting: Forgetting::LastCardFails,
                early_call: false,
                ..wild8
            },
            RuleSetName::Mayhem => Rules {
                deck: Deck::MAYHEM,
                house: HouseRules {
                    seven_zero: true,
                    jump_in: house.jump_in,
                    hand_size: house.hand_size,
                    auto_uno: house.auto_uno,
                    ..merciless
                },
                winning_card_draws: false,
                hand_limit: Some(25),
                ..wild8
            },
        }
    }

    /// How many may play. It is no rule of a round, so a stored room gains by a wider range.
    pub const fn seats(self) -> RangeInclusive<usize> {
        match self {
            RuleSetName::Wild8 | RuleSetName::Mayhem => 2..=10,
            RuleSetName::NoMercy => 2..=2,
        }
    }
}

impl Rules {
    /// Whether a player can hold so many cards and still be in.
    pub(crate) fn lets_hold(&self, cards: usize) -> bool {
        self.hand_limit.is_none_or(|limit| cards < limit.into())
    }
}

impl From<RuleSetName> for Rules {
    fn from(name: RuleSetName) -> Rules {
        name.preset()
    }
}
