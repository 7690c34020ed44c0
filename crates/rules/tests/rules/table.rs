//! A round laid out and played in players' words.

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

/// The same position with every spare card in the hand of `hoarder`, so that none can be drawn.
pub fn exhausted(mut position: Position, hoarder: Seat) -> Position {
    let spare = position.unplaced().unwrap();
    position.hands[hoarder.index()].extend(spare);
    position
}

/// "draw", "pass", "uno", a card, or a wild and its colour as in "wild blue".
fn parse_move(words: &str) -> Move {
    match words.split_once(' ').unwrap_or((words, "")) {
        ("draw", _) => Move::Draw,
        ("pass", _) => Move::Pass,
        ("uno", _) => Move::CallUno,
        ("catch", seat) => Move::CatchUno(Seat(seat.as_bytes()[0] - b'A')),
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
