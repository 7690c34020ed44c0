use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wild8_rules::{Card, Log, Pile, Refusal, RoundEvent, Seat, Viewer};

/// Something that happened to the people at the table, rather than to the cards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TableEvent {
    Joined { seat: Seat },
    Left { seat: Seat, name: Arc<str> },
    // A bot now plays the hand that `name` held.
    BotTookOver { seat: Seat, name: Arc<str> },
    SeatsChanged,
    Renamed { seat: Seat },
    HostChanged { seat: Seat },
    RematchAsked { seat: Seat },
    // With `new_match`, everyone's points have gone back to 0.
    TableChanged { new_match: bool },
    Scored { seat: Seat, points: u32 },
    MatchWon { seat: Seat },
    Paused,
    Resumed,
    TimedChanged { seat: Seat, timed: bool },
    // A person has taken over from `name`. With `returned`, the seat was theirs before.
    TookSeat { seat: Seat, name: Arc<str>, returned: bool },
    TurnedAway,
    AnimalChanged { seat: Seat },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(untagged)]
enum Happening {
    Round(RoundEvent),
    Table(TableEvent),
}

/// The outcome of a change, hidden cards included: one entry of a room's log.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    events: Vec<Happening>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    dealt: Pile,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    drawn: Pile,
    #[serde(skip)]
    pub(crate) refused_bot_move: Option<Refusal>,
}

/// An event as one viewer is told it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct GameEvent<'a> {
    #[serde(flatten)]
    event: &'a Happening,
    /// The cards of a `drew`, for the drawer alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional, as = "Option<Vec<Card>>")]
    cards: Option<&'a [Card]>,
}

impl Record {
    /// Whether the room is as it was, so that there is nothing to store or show.
    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    /// Whether seats may have changed hands, so that a seat number names different people
    /// before and after.
    pub fn moves_people(&self) -> bool {
        use TableEvent::{BotTookOver, Joined, SeatsChanged, TookSeat};
        self.events.iter().any(|event| {
            matches!(
                event,
                Happening::Table(
                    Joined { .. } | BotTookOver { .. } | TookSeat { .. } | SeatsChanged
                )
            )
        })
    }

    /// Whether `seat` was given up by its own player.
    pub fn has_left(&self, seat: Seat) -> bool {
        self.events.iter().any(
            |event| matches!(event, Happening::Table(TableEvent::Left { seat: s, .. }) if *s == seat),
        )
    }

    /// Whether a round was dealt.
    pub fn deals(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Happening::Round(RoundEvent::Dealt { .. })))
    }

    /// Why the default move was made for a bot, if it was. That is a bug, for the caller to report.
    pub fn refused_bot_move(&self) -> Option<Refusal> {
        self.refused_bot_move
    }

    pub fn seen_from(&self, viewer: impl Viewer) -> impl Iterator<Item = GameEvent<'_>> {
        let viewer = viewer.seat();
        let mut unclaimed = self.drawn.as_slice();
        self.events.iter().map(move |event| {
            let mut cards = None;
            if let Happening::Round(RoundEvent::Drew { seat, count, .. }) = *event {
                let (drawn, rest) = unclaimed.split_at_checked(count.into()).unwrap_or_default();
                unclaimed = rest;
                cards = (Some(seat) == viewer).then_some(drawn);
            }
            GameEvent { event, cards }
        })
    }

    pub(crate) fn knocked_out(&self) -> impl Iterator<Item = Seat> {
        self.events.iter().filter_map(|event| match event {
            Happening::Round(RoundEvent::KnockedOut { seat }) => Some(*seat),
            _ => None,
        })
    }

    pub(crate) fn note(&mut self, event: TableEvent) {
        self.events.push(Happening::Table(event));
    }

    pub(crate) fn absorb(&mut self, mut log: Log) {
        self.events.extend(log.events.into_iter().map(Happening::Round));
        self.dealt.append(&mut log.dealt);
        self.drawn.append(&mut log.drawn);
    }
}
