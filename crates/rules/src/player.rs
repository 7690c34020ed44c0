use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Card, CardSet, Pile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Uno {
    None,
    /// One card, not called, and still safe.
    Due,
    Catchable,
    Called,
}

/// One seat's part in a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Player {
    /// In the order received, so a card just drawn is the last.
    pub hand: Pile,
    pub uno: Uno,
    pub timeouts: u8,
    pub folded: bool,
}

impl Player {
    pub fn holding(hand: Vec<Card>) -> Player {
        let mut player = Player { hand: Pile(hand), uno: Uno::None, timeouts: 0, folded: false };
        player.lapse_call();
        player
    }

    pub fn kinds_held(&self) -> CardSet {
        self.hand.iter().copied().collect()
    }

    pub fn lapse_call(&mut self) {
        self.uno = if self.hand.len() == 1 { Uno::Due } else { Uno::None };
    }
}
