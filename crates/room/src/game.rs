use serde::{Deserialize, Serialize};
use wild8_bots::{HeldHands, Memory};
use wild8_rules::{Card, Effect, Impossible, Log, Round, RoundEvent, Seat, StoredRound, Watcher};

use crate::{PlayerId, Scorecard, Time, is_default, occupant::Occupant, scorecard};

/// A round, with what the room notes about it as it is played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Game<R = Round> {
    pub round: R,
    pub memory: Memory,
    pub notes: Vec<SeatNotes>,
    pub turn_began: Time,
    pub step_began: Time,
    /// How many cards the latest draw took, which the table needs time to watch.
    pub last_draw: u8,
    /// No person is still in, and the bots are playing the round out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bots_finish: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub paused: bool,
    /// Those who have seen a hand of this round and no longer sit behind it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub former_players: Vec<(PlayerId, Seat)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SeatNotes {
    #[serde(serialize_with = "scorecard::Stored::serialize")]
    pub score: Scorecard,
    pub last_played: Option<Card>,
    /// The start of the safe time, if that play, or a hand that moved since, left one card.
    pub played_at: Time,
    /// Hidden cards, for this seat's bot or hint alone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub held: HeldHands,
}

impl Game<StoredRound> {
    pub fn checked(self) -> Result<Game, Impossible> {
        let round = Round::try_from(self.round)?;
        if round.view(Watcher).seats.len() != self.notes.len() {
            return Err(Impossible::Seats);
        }
        Ok(Game {
            round,
            memory: self.memory,
            notes: self.notes,
            turn_began: self.turn_began,
            step_began: self.step_began,
            last_draw: self.last_draw,
            bots_finish: self.bots_finish,
            paused: self.paused,
            former_players: self.former_players,
        })
    }
}

impl<R> Game<R> {
    pub fn of(round: R, memory: Memory, notes: Vec<SeatNotes>, began: Time) -> Game<R> {
        Game {
            round,
            memory,
            notes,
            turn_began: began,
            step_began: began,
            last_draw: 0,
            bots_finish: false,
            paused: false,
            former_players: Vec::new(),
        }
    }
}

impl Game {
    pub fn new<'a>(round: Round, players: impl Iterator<Item = &'a Occupant>, now: Time) -> Game {
        let notes = players.map(|player| {
            let mut score = Scorecard::default();
            score.credit(player);
            SeatNotes { score, last_played: None, played_at: now, held: HeldHands::default() }
        });
        let memory = Memory::new(round.rules());
        Game::of(round, memory, notes.collect(), now)
    }

    pub fn is_active(&self, seat: Seat) -> bool {
        !self.is_over() && self.round.active_seats().any(|active| active == seat)
    }

    /// Gives `seat` all of the clock again, if it is on turn.
    pub fn restart_turn_of(&mut self, seat: Seat, now: Time) {
        if self.round.turn() == seat {
            self.turn_began = now;
        }
    }

    pub fn is_over(&self) -> bool {
        self.round.outcome().is_some()
    }

    /// Brings the notes up to date with what the round has just done.
    pub fn take_notes(&mut self, log: &Log, now: Time) {
        for event in &log.events {
            self.memory.observe(event);
            self.note(event, now);
        }
        let table = self.round.view(Watcher);
        for (notes, hand) in self.notes.iter_mut().zip(&table.seats) {
            let score = &mut notes.score;
            (score.cards_left, score.folded, score.timeouts) =
                (hand.cards, hand.folded, hand.timeouts);
            score.knocked_out = hand.knocked_out;
            let at_knock_out = table.rules.hand_limit.filter(|_| hand.knocked_out);
            score.most_cards = score.most_cards.max(at_knock_out.map_or(hand.cards, usize::from));
        }
        drop(table);
        self.award_places();
    }

    /// Does nothing until the round is over.
    pub fn award_places(&mut self) {
        if let Some(outcome) = self.round.outcome() {
            let scores = self.notes.iter_mut().map(|notes| &mut notes.score);
            scorecard::award_places(scores.collect(), outcome.winner);
        }
    }

    /// Notes what each hand is worth to `winner`, and returns the sum.
    pub fn score(&mut self, winner: Seat) -> u32 {
        let worths = self.notes.iter_mut().zip(self.round.hand_points().unwrap_or_default());
        let mut total = 0;
        for (_, (notes, worth)) in worths.enumerate().filter(|&(seat, _)| seat != winner.index()) {
            notes.score.worth = worth;
            total += worth;
        }
        self.notes[winner.index()].score.scored = total;
        total
    }

    /// How many cards have been played, which tells one top card from the next.
    pub fn plays(&self) -> u32 {
        self.notes.iter().map(|notes| notes.score.played).sum()
    }

    fn note(&mut self, event: &RoundEvent, now: Time) {
        for seat in event.hands_moved().iter() {
            self.notes[seat.index()].played_at = now;
        }
        match *event {
            RoundEvent::Played { seat, card, .. } => {
                let notes = &mut self.notes[seat.index()];
                (notes.last_played, notes.played_at) = (Some(card), now);
                notes.score.played += 1;
                if card.is_wild() {
                    notes.score.wilds += 1;
                } else if card.effect() != Effect::NONE {
                    notes.score.actions += 1;
                }
            }
            RoundEvent::Drew { seat, count, .. } => {
                self.notes[seat.index()].score.drew += u32::from(count);
                self.last_draw = count;
            }
            RoundEvent::UnoCalled { seat } => self.notes[seat.index()].score.uno_calls += 1,
            RoundEvent::UnoCaught { by, .. } => self.notes[by.index()].score.catches += 1,
            _ => {}
        }
    }
}
