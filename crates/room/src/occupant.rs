use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wild8_bots::Bot;

use crate::{Animal, Author, PlayerId, Time, is_default, persona::Persona};

/// Whoever sits in a seat that is not open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Occupant {
    pub name: Arc<str>,
    pub animal: Animal,
    pub mind: Mind,
    #[serde(default, skip_serializing_if = "is_default")]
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
    Offline { id: PlayerId, persona: Persona },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mind {
    Human {
        id: PlayerId,
        seated_at: Time,
        #[serde(default, skip_serializing_if = "is_default")]
        rematch: bool,
    },
    Bot(Bot),
}

impl Occupant {
    pub fn new(Persona { name, animal }: Persona, mind: Mind) -> Occupant {
        Occupant { name, animal, mind, wins: 0, points: 0, stands_in_for: None }
    }

    pub fn human(id: PlayerId, persona: Persona, now: Time) -> Occupant {
        Occupant::new(persona, Mind::Human { id, seated_at: now, rematch: false })
    }

    pub fn persona(&self) -> Persona {
        Persona { name: self.name.clone(), animal: self.animal }
    }

    /// The person for whom this bot keeps the seat.
    pub fn kept_for(&self) -> Option<(PlayerId, &Persona)> {
        match &self.stands_in_for {
            Some(Absentee::Offline { id, persona }) => Some((*id, persona)),
            _ => None,
        }
    }

    /// The person whose seat this is, present or not.
    pub fn owner(&self) -> Option<Persona> {
        let absent = || self.kept_for().map(|(_, persona)| persona.clone());
        self.player().map(|_| self.persona()).or_else(absent)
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
