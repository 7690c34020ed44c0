use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Card, Pile, hand::Hand, is_default};

const KNOCK_OUT_POINTS: u32 = 250;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Uno {
    #[default]
    None,
    /// One card, not called, and still safe.
    Due,
    Catchable,
    Called,
}

/// One seat's part in a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Player {
    pub hand: Hand,
    #[serde(default, skip_serializing_if = "is_default")]
    pub uno: Uno,
    #[serde(default, skip_serializing_if = "is_default")]
    pub timeouts: u8,
    /// Out of the round, for whatever reason.
    #[serde(default, skip_serializing_if = "is_default")]
    pub folded: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub knocked_out: bool,
    /// The points of the hand that they folded or left with.
    #[serde(default, skip_serializing_if = "is_default")]
    pub points_laid_down: u16,
}

impl Player {
    pub fn holding(hand: Vec<Card>) -> Player {
        let mut player = Player {
            hand: Pile(hand).into(),
            uno: Uno::None,
            timeouts: 0,
            folded: false,
            knocked_out: false,
            points_laid_down: 0,
        };
        player.lapse_call();
        player
    }

    /// Takes the player out of the round, and returns their cards.
    pub fn drop_out(&mut self) -> Pile {
        self.points_laid_down = self.points_laid_down.saturating_add(self.hand.points());
        (self.folded, self.uno) = (true, Uno::None);
        self.hand.take_all()
    }

    /// What the winner of a scored round gets for this player.
    pub fn worth(&self) -> u32 {
        match self.knocked_out {
            true => KNOCK_OUT_POINTS,
            false => u32::from(self.hand.points()) + u32::from(self.points_laid_down),
        }
    }

    pub fn lapse_call(&mut self) {
        self.uno = if self.hand.len() == 1 { Uno::Due } else { Uno::None };
    }
}
