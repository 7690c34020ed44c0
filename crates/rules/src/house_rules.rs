use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Card, Color, is_default};

/// The rules that differ from one family to the next. Those left out of the JSON are the defaults.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct HouseRules {
    pub stacking: Stacking,
    /// A draw goes on until a playable card comes.
    pub draw_until_playable: bool,
    /// No drawing while holding a playable card, and no keeping one just drawn.
    pub force_play: bool,
    pub hand_size: u8,
    /// The victim of a +4 may say that its player held the colour.
    pub challenge: bool,
    /// A 7 swaps two hands, and a 0 passes every hand on.
    pub seven_zero: bool,
    /// The twin of a coloured top card may be played out of turn.
    pub jump_in: bool,
    /// A wild cannot be played as the last card.
    pub no_wild_finish: bool,
    /// UNO is called for everybody.
    pub auto_uno: bool,
}

/// Which cards answer a draw card, passing it on with their own added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stacking {
    /// None: the next player draws and is skipped.
    Off,
    /// The same face, of any colour.
    Same,
    /// Any draw card whose number is at least the top card's.
    Rising,
    /// As `Rising`, and also a +2 of the active colour on a +4.
    Any,
}

impl HouseRules {
    pub(crate) const NONE: HouseRules = HouseRules {
        stacking: Stacking::Off,
        draw_until_playable: false,
        force_play: false,
        hand_size: 7,
        challenge: false,
        seven_zero: false,
        jump_in: false,
        no_wild_finish: false,
        auto_uno: false,
    };
}

impl Default for HouseRules {
    fn default() -> HouseRules {
        HouseRules::NONE
    }
}

impl Stacking {
    /// Whether `card` answers the draw card `top` while `color` is active.
    pub fn answers(self, card: Card, top: Card, color: Color) -> bool {
        let rises = card.penalty() >= top.penalty();
        match self {
            Stacking::Off => false,
            Stacking::Same => card.face() == top.face(),
            Stacking::Rising => rises,
            Stacking::Any => {
                rises || (card.penalty(), top.penalty()) == (2, 4) && card.color() == Some(color)
            }
        }
    }
}

/// A view lists every option. A snapshot, which is written on every move, leaves most out when off.
#[derive(Serialize)]
#[serde(remote = "HouseRules")]
pub(crate) struct Stored {
    stacking: Stacking,
    draw_until_playable: bool,
    force_play: bool,
    hand_size: u8,
    #[serde(skip_serializing_if = "is_default")]
    challenge: bool,
    #[serde(skip_serializing_if = "is_default")]
    seven_zero: bool,
    #[serde(skip_serializing_if = "is_default")]
    jump_in: bool,
    #[serde(skip_serializing_if = "is_default")]
    no_wild_finish: bool,
    #[serde(skip_serializing_if = "is_default")]
    auto_uno: bool,
}
