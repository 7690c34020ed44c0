//! What one viewer is sent. These types are filled field by field from [`wild8_rules::View`].

use std::sync::Arc;

use serde::Serialize;
use ts_rs::TS;
use wild8_rules::{
    Card, Color, Decision, Direction, HouseRules, LegalMove, Outcome, Restriction, RuleSetName,
    Seat, Uno,
};

use crate::{Animal, Author, ChatMode, RoomCode, Scorecard, SeatKind, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Waiting,
    Playing,
    Finished,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(concrete(You = Seat, Seats = Vec<SeatView<'static>>))]
pub struct RoomView<'a, You = Seat, Seats = Vec<SeatView<'a>>> {
    #[ts(type = "string")]
    pub code: RoomCode,
    pub rules: RuleSetName,
    pub status: Status,
    /// `null` for a viewer with no seat.
    #[ts(type = "Seat | null")]
    pub you: You,
    pub host: Seat,
    pub turn_seconds: Option<u32>,
    pub seats: Seats,
    pub round: Option<RoundView<'a>>,
    /// Sent to the host alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub controls: Option<HostControls>,
    /// What would follow if you left now. Absent without a seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub leaving: Option<Leaving>,
    /// Present for a player who may ask for hints.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub hints: bool,
    /// For the round being played, or else for the next.
    pub house_rules: HouseRules,
    pub goal: Option<u32>,
    pub chat: ChatMode,
    /// From the end of the round that wins a match until the next deal.
    pub champion: Option<Seat>,
    pub paused: bool,
    pub watchable: bool,
    pub watchers: usize,
    /// The queue for a seat, oldest first.
    pub requests: Vec<SeatRequest>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SeatRequest {
    #[ts(type = "string")]
    pub author: Author,
    pub name: Arc<str>,
    pub animal: Animal,
    /// `null` for any.
    pub seat: Option<Seat>,
}

/// What follows when a player gives up their seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Leaving {
    OpensSeat,
    BotTakesOver,
    Forfeits,
    EndsRound,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SeatView<'a> {
    /// Empty for an open seat.
    pub name: &'a str,
    /// The person's public id, as in chat; `null` for a bot or an open seat.
    #[ts(type = "string | null")]
    pub author: Option<Author>,
    pub kind: SeatKind,
    pub connected: bool,
    pub cards: usize,
    pub uno: Uno,
    pub timeouts: u8,
    pub folded: bool,
    pub wins: u32,
    pub rematch: bool,
    pub last_played: Option<Card>,
    /// In this match.
    pub points: u32,
    pub knocked_out: bool,
    pub timed: bool,
    /// The name of the offline player who gets this bot's seat back by returning.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub kept_for: Option<&'a str>,
    /// `null` for an open seat. No two seats have the same.
    pub animal: Option<Animal>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RoundView<'a> {
    pub number: u32,
    pub step: Step,
    pub turn: Seat,
    pub direction: Direction,
    pub top: Card,
    pub color: Color,
    pub stack: u8,
    pub deck: usize,
    pub discard: usize,
    pub out_of_play: usize,
    pub ms_left: Option<u64>,
    /// In the order received.
    pub hand: &'a [Card],
    pub moves: Vec<LegalMove>,
    pub result: Option<Outcome>,
    /// Turns completed; 0 straight after the deal.
    pub turns: u32,
    /// The playable card that you have just drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub drawn: Option<Card>,
    /// Your safe time left, while you owe an UNO call and could be caught.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub uno_ms_left: Option<u64>,
    /// By seat, once the round is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub recap: Option<Vec<&'a Scorecard>>,
    /// On your turn: why whatever is missing from `moves` would be refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub refusals: Option<Refusals>,
    /// What `turn` has to decide, until the round is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub decision: Option<Decision>,
    /// Whoever comes to hold this many cards is knocked out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub hand_limit: Option<u8>,
}

/// Each is absent when there is nothing of its kind to refuse.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Refusals {
    /// For the cards of your hand that cannot be played.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub play: Option<Restriction>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub draw: Option<Restriction>,
}

/// What the host may do now. During a round `set_seat` takes bots only.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct HostControls {
    pub start: bool,
    pub add_seat: bool,
    pub set_seat: Vec<Seat>,
    pub drop_seat: Vec<Seat>,
    /// `start` with `drop_open`.
    pub drop_open: bool,
    pub deal_again: bool,
    /// One for each of the view's `requests`.
    pub give_seat: Vec<Offer>,
}

/// The seats that the host may give to one who waits.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Offer {
    #[ts(type = "string")]
    pub author: Author,
    pub seats: Vec<Seat>,
}
