use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wild8_rules::Seat;

use crate::{Animal, Author, is_default, occupant::Occupant};

/// One line of the recap. It is about whoever held the hand, and stays when the seat changes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Scorecard {
    pub name: Arc<str>,
    pub cards_left: usize,
    pub folded: bool,
    pub played: u32,
    pub drew: u32,
    pub wilds: u32,
    /// Coloured cards other than numbers.
    pub actions: u32,
    pub catches: u32,
    pub uno_calls: u32,
    pub most_cards: usize,
    /// The person's public id; `null` for a bot.
    #[ts(type = "string | null")]
    pub author: Option<Author>,
    /// From 1. Equal hands share a place.
    pub place: usize,
    pub timeouts: u8,
    /// The seat has been given up since, so this line is not about whoever sits there now.
    pub left: bool,
    #[serde(skip_serializing_if = "is_default")]
    #[ts(optional, as = "Option<bool>")]
    pub knocked_out: bool,
    /// The points that this hand gave the winner of a scored round.
    #[serde(skip_serializing_if = "is_default")]
    #[ts(optional, as = "Option<u32>")]
    pub worth: u32,
    /// The points that the winner got for all the other hands.
    #[serde(skip_serializing_if = "is_default")]
    #[ts(optional, as = "Option<u32>")]
    pub scored: u32,
    /// Absent for someone who left before animals were stored.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub animal: Option<Animal>,
}

/// A scorecard in a snapshot. Every move writes one for each seat, so the usual zeros are left out.
#[derive(Serialize)]
#[serde(remote = "Scorecard")]
pub(crate) struct Stored {
    name: Arc<str>,
    cards_left: usize,
    #[serde(skip_serializing_if = "is_default")]
    folded: bool,
    played: u32,
    drew: u32,
    #[serde(skip_serializing_if = "is_default")]
    wilds: u32,
    #[serde(skip_serializing_if = "is_default")]
    actions: u32,
    #[serde(skip_serializing_if = "is_default")]
    catches: u32,
    #[serde(skip_serializing_if = "is_default")]
    uno_calls: u32,
    most_cards: usize,
    author: Option<Author>,
    #[serde(skip_serializing_if = "is_default")]
    place: usize,
    #[serde(skip_serializing_if = "is_default")]
    timeouts: u8,
    #[serde(skip_serializing_if = "is_default")]
    left: bool,
    #[serde(skip_serializing_if = "is_default")]
    knocked_out: bool,
    #[serde(skip_serializing_if = "is_default")]
    worth: u32,
    #[serde(skip_serializing_if = "is_default")]
    scored: u32,
    animal: Option<Animal>,
}

impl Scorecard {
    pub(crate) fn credit(&mut self, holder: &Occupant) {
        (self.name, self.author) = (holder.name.clone(), holder.author());
        self.animal = Some(holder.animal);
    }
}

/// The winner, then the fewest cards, then whoever folded. `scores` are in seat order.
pub(crate) fn award_places(scores: Vec<&mut Scorecard>, winner: Option<Seat>) {
    let seats = Seat::all(scores.len()).zip(&scores);
    let ranks: Vec<_> =
        seats.map(|(seat, score)| (Some(seat) != winner, score.folded, score.cards_left)).collect();
    for (score, rank) in scores.into_iter().zip(&ranks) {
        score.place = 1 + ranks.iter().filter(|&other| other < rank).count();
    }
}
