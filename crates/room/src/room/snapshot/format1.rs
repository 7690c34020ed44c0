//! Format 1, as it was released. The shapes here never change. Parts that format 2 kept as they
//! were are read by the live types, which only ever grow.

use std::sync::Arc;

use serde::Deserialize;
use wild8_bots::{Bot, Memory};
use wild8_rules::{Card, Format1Rules, Impossible, Seat, StoredRound, Watcher};

use super::StoredRoom;
use crate::{
    Animal, Milestone, PlayerId, Scorecard, Step, Time, game, occupant, persona::Persona,
    settings::Settings,
};

#[derive(Deserialize)]
pub struct Room {
    rules: Format1Rules,
    turn_seconds: Option<u32>,
    seats: Vec<Option<Occupant>>,
    host: Seat,
    removed: Vec<PlayerId>,
    step: Step,
    rounds_dealt: u32,
    last_starter: Option<Seat>,
    game: Option<Game>,
    luck: u64,
    milestones: Vec<Milestone>,
}

#[derive(Deserialize)]
struct Occupant {
    name: Arc<str>,
    mind: Mind,
    wins: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Mind {
    Human { id: PlayerId, seated_at: Time, rematch: bool },
    Bot(Bot),
}

/// The round and the memory read their own earlier forms.
#[derive(Deserialize)]
struct Game {
    round: StoredRound,
    memory: Memory,
    notes: Vec<Notes>,
    turn_began: Time,
    step_began: Time,
    last_draw: u8,
}

#[derive(Deserialize)]
struct Notes {
    score: Score,
    last_played: Option<Card>,
    played_at: Time,
    #[serde(default)]
    vacated: bool,
}

#[derive(Deserialize)]
struct Score {
    name: Arc<str>,
    cards_left: usize,
    folded: bool,
    played: u32,
    drew: u32,
    wilds: u32,
    actions: u32,
    catches: u32,
    uno_calls: u32,
    most_cards: usize,
}

impl Room {
    pub fn migrate(self) -> Result<crate::Room, Impossible> {
        let solo = self.rules == Format1Rules::NoMercy;
        let mut room = crate::Room::try_from(StoredRoom {
            settings: Settings::new(self.rules.into(), solo, self.turn_seconds),
            seats: migrate_seats(self.seats),
            host: self.host,
            removed: self.removed,
            step: self.step,
            rounds_dealt: self.rounds_dealt,
            last_starter: self.last_starter,
            game: self.game.map(Game::migrate),
            luck: self.luck,
            milestones: self.milestones,
            match_is_won: false,
            untimed: Vec::new(),
        })?;
        complete_recap(&mut room);
        Ok(room)
    }
}

/// Fills in what the recap did not keep. Only the id of someone who has left cannot be known.
fn complete_recap(room: &mut crate::Room) {
    Seat::all(room.seats.len()).for_each(|seat| room.relabel_scorecard(seat));
    let Some(game) = &mut room.game else { return };
    for (notes, hand) in game.notes.iter_mut().zip(game.round.view(Watcher).seats) {
        notes.score.timeouts = hand.timeouts;
    }
    game.award_places();
}

/// Everyone gets an animal of their own: the one in their name, unless an earlier seat's has it too.
fn migrate_seats(seats: Vec<Option<Occupant>>) -> Vec<Option<occupant::Occupant>> {
    let promised: Vec<_> =
        seats.iter().flatten().filter_map(|who| Animal::in_name(&who.name)).collect();
    let mut given = Vec::new();
    let mut migrate = |who: Occupant| {
        let usual = match who.mind {
            Mind::Human { id, .. } => id.animal(),
            Mind::Bot(_) => Animal::Otter,
        };
        let named = Animal::in_name(&who.name).filter(|animal| !given.contains(animal));
        let is_taken = |animal| given.contains(&animal) || promised.contains(&animal);
        let animal = named.unwrap_or_else(|| usual.or_next(is_taken));
        given.push(animal);
        who.migrate(animal)
    };
    seats.into_iter().map(|seat| seat.map(&mut migrate)).collect()
}

impl Occupant {
    fn migrate(self, animal: Animal) -> occupant::Occupant {
        let mind = match self.mind {
            Mind::Human { id, seated_at, rematch } => {
                occupant::Mind::Human { id, seated_at, rematch }
            }
            Mind::Bot(bot) => occupant::Mind::Bot(bot),
        };
        let persona = Persona { name: self.name, animal };
        occupant::Occupant { wins: self.wins, ..occupant::Occupant::new(persona, mind) }
    }
}

impl Game {
    fn migrate(self) -> game::Game<StoredRound> {
        let Game { round, memory, notes, turn_began, step_began, last_draw } = self;
        let notes = notes.into_iter().map(Notes::migrate).collect();
        game::Game { step_began, last_draw, ..game::Game::of(round, memory, notes, turn_began) }
    }
}

impl Notes {
    fn migrate(self) -> game::SeatNotes {
        let Notes { score, last_played, played_at, vacated } = self;
        let score = Scorecard {
            name: score.name,
            cards_left: score.cards_left,
            folded: score.folded,
            played: score.played,
            drew: score.drew,
            wilds: score.wilds,
            actions: score.actions,
            catches: score.catches,
            uno_calls: score.uno_calls,
            most_cards: score.most_cards,
            left: vacated,
            ..Scorecard::default()
        };
        game::SeatNotes { score, last_played, played_at, held: Default::default() }
    }
}
