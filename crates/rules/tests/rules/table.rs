//! A round laid out and played in players' words.

use serde_json::{Value, json};
use wild8_rules::*;

pub const A: Seat = Seat(0);
pub const B: Seat = Seat(1);
pub const C: Seat = Seat(2);
pub const D: Seat = Seat(3);

pub struct Table {
    pub round: Round,
    pub log: Log,
}

pub fn cards(names: &str) -> Vec<Card> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

pub fn position(hands: &[&str], top: &str, deck: &str) -> Position {
    Position { deck: cards(deck), ..Position::parse(hands, top).unwrap() }
}

/// Wild8 with these options.
pub fn house(options: Value) -> Rules {
    RuleSetName::Wild8.under(serde_json::from_value(options).unwrap())
}

/// The same position with every spare card in the hand of `hoarder`, so that none can be drawn.
pub fn exhausted(mut position: Position, hoarder: Seat) -> Position {
    let spare = position.unplaced().unwrap();
    position.hands[hoarder.index()].extend(spare);
    position
}

/// "draw", "pass", "uno", "challenge", "swap B", "name red", a card, or a wild and its colour as in "wild blue".
fn parse_move(words: &str) -> Move {
    match words.split_once(' ').unwrap_or((words, "")) {
        ("draw", _) => Move::Draw,
        ("pass", _) => Move::Pass,
        ("uno", _) => Move::CallUno,
        ("catch", seat) => Move::CatchUno(Seat(seat.as_bytes()[0] - b'A')),
        ("challenge", _) => Move::Challenge,
        ("swap", seat) => Move::Swap(Seat(seat.as_bytes()[0] - b'A')),
        ("name", color) => Move::NameColor(serde_json::from_value(color.into()).unwrap()),
        (card, color) => {
            let color = serde_json::from_value(color.into()).ok();
            Move::Play(Play::new(card.parse().unwrap(), color).unwrap())
        }
    }
}

impl Table {
    pub fn new(rules: impl Into<Rules>, position: Position) -> Table {
        let mut log = Log::default();
        let round = Round::from_position(rules, position, Seed::numbered(1), &mut log).unwrap();
        Table { round, log }
    }

    #[track_caller]
    pub fn does(&mut self, seat: Seat, words: &str) -> &mut Table {
        self.log.clear();
        self.round.apply(seat, parse_move(words), &mut self.log).unwrap();
        self.round.check().unwrap();
        self
    }

    #[track_caller]
    pub fn refuses(&mut self, seat: Seat, words: &str, refusal: Refusal) -> &mut Table {
        let before = self.round.clone();
        assert_eq!(self.round.apply(seat, parse_move(words), &mut self.log), Err(refusal));
        assert_eq!(self.round, before);
        self
    }

    pub fn times_out(&mut self) -> &mut Table {
        self.round.time_out(&mut self.log);
        self.round.check().unwrap();
        self
    }

    pub fn withdraws(&mut self, seat: Seat) -> &mut Table {
        self.round.withdraw(seat, &mut self.log);
        self.round.check().unwrap();
        self
    }

    pub fn hand(&self, seat: Seat) -> &[Card] {
        self.round.view(seat).hand
    }

    pub fn moves(&self, seat: Seat) -> Value {
        json!(self.round.view(seat).moves().collect::<Vec<_>>())
    }

    pub fn playable(&self, seat: Seat) -> Vec<Card> {
        self.round.view(seat).playable.iter().collect()
    }

    pub fn why_not(&self, seat: Seat, card: &str) -> Option<Restriction> {
        self.round.view(seat).why_not_play(card.parse().unwrap())
    }

    /// Who decides next, and what.
    pub fn awaits(&self) -> (Seat, Option<Decision>) {
        (self.turn(), self.view().decision)
    }

    pub fn view(&self) -> View<'_> {
        self.round.view(A)
    }

    pub fn counts(&self) -> Vec<usize> {
        self.view().seats.iter().map(|hand| hand.cards).collect()
    }

    pub fn uno(&self, seat: Seat) -> Uno {
        self.view().seats[seat.index()].uno
    }

    pub fn turn(&self) -> Seat {
        self.round.turn()
    }

    pub fn ending(&self) -> Option<(Option<Seat>, EndReason)> {
        self.round.outcome().map(|outcome| (outcome.winner, outcome.reason))
    }
}

pub const NORMAL_TURN: Option<Decision> = Some(Decision::PlayOrDraw);

/// A stack that cannot be challenged.
pub fn stack_of(stack: u8) -> Option<Decision> {
    Some(Decision::AnswerOrTake { stack, challenge: None })
}
