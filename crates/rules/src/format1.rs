//! Format 1 stored rules by name. This is what the names meant, and it never follows the presets.

use serde::Deserialize;

use crate::{Deck, Forgetting, HouseRules, Opening, RuleSetName, Rules, Seat, Stacking};

const DECK: Deck =
    Deck::from_digits(b"122222222222212222222222221222222222222122222222222244").unwrap();

/// The rules of a game that was stored in format 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format1Rules {
    Wild8,
    NoMercy,
}

impl From<Format1Rules> for Rules {
    fn from(stored: Format1Rules) -> Rules {
        let solo = stored == Format1Rules::NoMercy;
        Rules {
            name: if solo { RuleSetName::NoMercy } else { RuleSetName::Wild8 },
            deck: DECK,
            house: HouseRules {
                stacking: if solo { Stacking::Rising } else { Stacking::Off },
                draw_until_playable: solo,
                force_play: solo,
                hand_size: 7,
                challenge: false,
                seven_zero: false,
                jump_in: false,
                no_wild_finish: false,
                auto_uno: false,
            },
            opening: if solo { Opening::AnyCard } else { Opening::FirstNumber },
            starter: solo.then_some(Seat(0)),
            auto_play: solo,
            winning_card_draws: !solo,
            forgetting: if solo { Forgetting::LastCardFails } else { Forgetting::MayBeCaught },
            early_call: !solo,
            hand_limit: None,
        }
    }
}
