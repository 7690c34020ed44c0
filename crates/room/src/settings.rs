//! What holds from one round to the next, and how a host asks for it.

use std::{ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wild8_rules::{HouseRules, RuleSetName, Rules};

use crate::{Refusal, is_default};

const TURN_SECONDS: RangeInclusive<u32> = 5..=300;
const HAND_SIZES: RangeInclusive<u8> = 3..=7;
const GOALS: RangeInclusive<u32> = 100..=10_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    /// For the next deal. A round keeps the rules that it was dealt under.
    pub rules: Rules,
    /// One person's game: no guests, chat, reactions or seat changes.
    pub solo: bool,
    pub turn_seconds: Option<u32>,
    /// The points that win a match.
    #[serde(default, skip_serializing_if = "is_default")]
    pub goal: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub chat: ChatMode,
    #[serde(default, skip_serializing_if = "is_default")]
    pub closed_to_watchers: bool,
}

/// A game that a table of people can play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TableRules {
    Wild8,
    Mayhem,
}

/// What the players may send each other.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, utoipa::ToSchema,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ChatMode {
    #[default]
    Open,
    Reactions,
    Off,
}

impl ChatMode {
    /// This mode, or `cap` if that allows less.
    pub fn at_most(self, cap: ChatMode) -> ChatMode {
        if self == ChatMode::Off || cap == ChatMode::Open { self } else { cap }
    }
}

impl FromStr for ChatMode {
    type Err = serde::de::value::Error;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        ChatMode::deserialize(serde::de::value::StrDeserializer::new(name))
    }
}

/// Settings that a host asks for. Each that is `None` stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableOptions {
    /// A change of game without `house_rules` resets those.
    pub rules: Option<TableRules>,
    pub house_rules: Option<HouseRules>,
    pub goal: Option<Option<u32>>,
    pub turn_seconds: Option<Option<u32>>,
    pub chat: Option<ChatMode>,
    pub watchable: Option<bool>,
}

impl From<TableRules> for RuleSetName {
    fn from(rules: TableRules) -> RuleSetName {
        match rules {
            TableRules::Wild8 => RuleSetName::Wild8,
            TableRules::Mayhem => RuleSetName::Mayhem,
        }
    }
}

impl TableOptions {
    /// Whether it names anything that a round in progress depends on.
    pub(crate) fn needs_a_break(&self) -> bool {
        self.rules.is_some() || self.house_rules.is_some() || self.goal.is_some()
    }

    pub(crate) fn check(&self) -> Result<(), Refusal> {
        if self.house_rules.is_some_and(|house| !HAND_SIZES.contains(&house.hand_size)) {
            Err(Refusal::HandSize(HAND_SIZES))
        } else if self.goal.flatten().is_some_and(|goal| !GOALS.contains(&goal)) {
            Err(Refusal::Goal(GOALS))
        } else if self.turn_seconds.flatten().is_some_and(|turn| !TURN_SECONDS.contains(&turn)) {
            Err(Refusal::TurnLength(TURN_SECONDS))
        } else {
            Ok(())
        }
    }
}

impl Settings {
    pub fn new(rules: Rules, solo: bool, turn_seconds: Option<u32>) -> Settings {
        Settings {
            rules,
            solo,
            turn_seconds,
            goal: None,
            chat: ChatMode::Open,
            closed_to_watchers: false,
        }
    }

    pub fn with(&self, options: &TableOptions) -> Settings {
        let name = options.rules.map_or(self.rules.name, RuleSetName::from);
        let rules = match options.house_rules {
            Some(house) => name.under(house),
            None if name == self.rules.name => self.rules,
            None => name.preset(),
        };
        Settings {
            rules,
            solo: self.solo,
            turn_seconds: options.turn_seconds.unwrap_or(self.turn_seconds),
            goal: options.goal.unwrap_or(self.goal),
            chat: options.chat.unwrap_or(self.chat),
            closed_to_watchers: options.watchable.map_or(self.closed_to_watchers, |open| !open),
        }
    }

    pub fn is_watchable(&self) -> bool {
        !self.solo && !self.closed_to_watchers
    }

    pub fn check_seat_count(&self, count: usize) -> Result<(), Refusal> {
        let allowed = self.rules.name.seats();
        if allowed.contains(&count) { Ok(()) } else { Err(Refusal::SeatCount(allowed)) }
    }
}
