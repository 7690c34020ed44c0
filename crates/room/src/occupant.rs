use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wild8_bots::Bot;

use crate::{Author, PlayerId, Time, is_default};

/// Whoever sits in a seat that is not open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Occupant {
    pub name: Arc<str>,
    pub mind: Mind,
    pub wins: u32,
    /// In this match.
    #[serde(default, skip_serializing_if = "is_default")]
    pub points: u32,
    /// For a bot that took over a person's hand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stands_in_for: Option<Absentee>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Absentee {
    /// Gave the seat up, so it goes to the queue.
    Leaver,
    /// Gets it back by returning.
    Offline { id: PlayerId, name: Arc<str> },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mind {
    Human { id: PlayerId, seated_at: Time, rematch: bool },
    Bot(Bot),
}

impl Occupant {
    pub fn new(name: Arc<str>, mind: Mind) -> Occupant {
        Occupant { name, mind, wins: 0, points: 0, stands_in_for: None }
    }

    /// The person for whom this bot keeps the seat, and their name.
    pub fn kept_for(&self) -> Option<(PlayerId, &Arc<str>)> {
        match &self.stands_in_for {
            Some(Absentee::Offline { id, name }) => Some((*id, name)),
            _ => None,
        }
    }

    /// The name of the person whose seat this is, present or not.
    pub fn owner_name(&self) -> Option<&Arc<str>> {
        self.player().map(|_| &self.name).or(self.kept_for().map(|(_, name)| name))
    }

    pub fn human(id: PlayerId, name: Option<&str>, now: Time) -> Occupant {
        let name = name.map_or_else(|| id.friendly_name().into(), Arc::from);
        Occupant::new(name, Mind::Human { id, seated_at: now, rematch: false })
    }

    pub fn player(&self) -> Option<PlayerId> {
        match self.mind {
            Mind::Human { id, .. } => Some(id),
            Mind::Bot(_) => None,
        }
    }

    pub fn author(&self) -> Option<Author> {
        self.player().map(Author::from)
    }

    pub fn bot(&self) -> Option<Bot> {
        match self.mind {
            Mind::Human { .. } => None,
            Mind::Bot(bot) => Some(bot),
        }
    }

    pub fn wants_rematch(&self) -> bool {
        matches!(self.mind, Mind::Human { rematch: true, .. })
    }

    pub fn set_rematch(&mut self, wanted: bool) {
        if let Mind::Human { rematch, .. } = &mut self.mind {
            *rematch = wanted;
        }
    }

    pub fn kind(&self) -> SeatKind {
        match self.bot() {
            None => SeatKind::Human,
            Some(Bot::Easy) => SeatKind::Easy,
            Some(Bot::Medium) => SeatKind::Medium,
            Some(Bot::Hard) => SeatKind::Hard,
            Some(Bot::FirstLegal) => SeatKind::FirstLegal,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum SeatKind {
    Open,
    Human,
    Easy,
    Medium,
    Hard,
    FirstLegal,
}

/// What the host may make of a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum SeatChoice {
    Open,
    Easy,
    Medium,
    Hard,
}

impl SeatChoice {
    pub(crate) fn bot(self) -> Option<Bot> {
        match self {
            SeatChoice::Open => None,
            SeatChoice::Easy => Some(Bot::Easy),
            SeatChoice::Medium => Some(Bot::Medium),
            SeatChoice::Hard => Some(Bot::Hard),
        }
    }
}

/// Who the creator of a room wants in another seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    Human,
    Easy,
    Medium,
    Hard,
}

impl From<Opponent> for SeatChoice {
    fn from(opponent: Opponent) -> SeatChoice {
        match opponent {
            Opponent::Human => SeatChoice::Open,
            Opponent::Easy => SeatChoice::Easy,
            Opponent::Medium => SeatChoice::Medium,
            Opponent::Hard => SeatChoice::Hard,
        }
    }
}
