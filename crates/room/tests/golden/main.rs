//! Pins the released bots and timers: seeded rooms must go on giving the same events at the same
//! moments. Hard has a digest of its own, which only new weights may change.

#![allow(clippy::unwrap_used)]

use serde_json::json;
use sha2::{Digest, Sha256};
use wild8_room::{
    Action, Attendance, Context, Dealer, Opponent, PlayerId, Room, Setup, Status, Time,
};
use wild8_rules::{Color, LegalMove, Log, Move, Round, RuleSetName, Seat, Seed};

const ROOMS: u64 = 100;
const ANN: PlayerId = PlayerId([1; 16]);

struct Seeded(u64);

impl Dealer for Seeded {
    fn deal(
        &self,
        rules: RuleSetName,
        seats: usize,
        starter: Option<Seat>,
        log: &mut Log,
    ) -> Option<Round> {
        Round::deal(rules, seats, starter, Seed::numbered(self.0), log).ok()
    }

    fn luck(&self) -> u64 {
        self.0
    }
}

/// Ann's first listed move. She forgets every other UNO, and sleeps through one step in 23.
fn next_action(room: &Room, context: Context) -> Option<Action> {
    let round = room.view("K7XQ2M".parse().unwrap(), Seat(0), context).round?;
    if round.ms_left.is_some() && round.step.0 % 23 == 0 {
        return None;
    }
    if round.step.0 % 2 == 0 && round.moves.contains(&LegalMove::CallUno) {
        return Some(Action::CallUno);
    }
    match round.moves.first()?.naming(Color::Green) {
        Move::CallUno => None,
        Move::CatchUno(seat) => Some(Action::CatchUno(seat)),
        turn => Some(Action::Turn(round.step, turn)),
    }
}

fn digest(setup: Setup) -> String {
    let (mut hash, mut changes) = (Sha256::new(), 0);
    let mut attendance = Attendance::new(Time(0));
    attendance.update(Time(0), vec![ANN]);
    for seed in 0..ROOMS {
        let dealer = &Seeded(seed);
        let mut context =
            Context { now: Time(0), attendance: &attendance, bot_delay: None, dealer };
        let (mut room, mut record) = Room::create(&setup, ANN, Some("Ann"), context).unwrap();
        loop {
            let events: Vec<_> = record.seen_from(Seat(0)).collect();
            hash.update(json!([context.now, events]).to_string());
            changes += 1;
            if room.status() == Status::Finished {
                break;
            }
            (room, record) = if let Some(action) = next_action(&room, context) {
                room.act(ANN, &action, context).unwrap()
            } else {
                let due = room.next_due(context).unwrap();
                context.now = context.now.max(due.at);
                room.perform(due, context).unwrap()
            };
        }
    }
    format!("{changes} changes, {}", const_hex::encode(&hash.finalize()[..12]))
}

fn wild8(opponents: &[Opponent]) -> Setup {
    Setup::Wild8 { opponents: opponents.to_vec(), turn_seconds: Some(30) }
}

#[test]
fn easy_and_medium_play_as_released() {
    use Opponent::{Easy, Medium};
    assert_eq!(digest(wild8(&[Easy])), "4955 changes, 963b413a410a67ec4c4bd326");
    assert_eq!(digest(wild8(&[Medium])), "4003 changes, f559dbc2d31507ca3ca2007e");
    assert_eq!(digest(wild8(&[Medium, Easy, Medium])), "4697 changes, e98607371791dbfe2ceafb5c");
}

#[test]
fn the_solo_opponent_plays_as_released() {
    assert_eq!(digest(Setup::NoMercy), "8595 changes, 567a495d5765481b24f288d7");
}

#[test]
fn hard_plays_as_its_weights_were_trained() {
    assert_eq!(digest(wild8(&[Opponent::Hard])), "4058 changes, 6972eb42a977381cbf54fe19");
    assert_eq!(digest(wild8(&[Opponent::Hard; 3])), "6052 changes, 4c8a86727e20801ef4b54c7a");
}
