//! All that Wild8 Bot is told about where it is.

use wild8_rules::{RuleSetName, Rules};

const USUAL_TURN_SECONDS: u32 = 30;

/// A table's public settings. Nothing of a round is here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    pub rules: Rules,
    pub turn_seconds: Option<u32>,
    pub goal: Option<u32>,
    pub watchable: bool,
    /// Whether its server has a lobby chat.
    pub has_lobby: bool,
    /// Stands for tables in general, as in the lobby.
    pub(crate) is_typical: bool,
}

impl Table {
    /// A table with these rules, no clock and no goal, which anyone may watch.
    pub fn playing(rules: Rules) -> Table {
        Table {
            rules,
            turn_seconds: None,
            goal: None,
            watchable: true,
            has_lobby: true,
            is_typical: false,
        }
    }

    /// A game as it is played when the host changes nothing.
    pub fn typical(game: RuleSetName) -> Table {
        let in_a_room = game != RuleSetName::NoMercy;
        Table {
            turn_seconds: in_a_room.then_some(USUAL_TURN_SECONDS),
            watchable: in_a_room,
            is_typical: true,
            ..Table::playing(game.preset())
        }
    }
}
