//! Pins the released rules: seeded rounds of erratic play must go on giving the same events and
//! offering the same moves. A digest that no longer matches is a change of rules.

#![allow(clippy::unwrap_used)]

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use serde_json::json;
use sha2::{Digest, Sha256};
use wild8_rules::{Color, LegalMove, Log, Round, RuleSetName, Seat, Seed};

const ROUNDS: u64 = 200;

/// The generator's raw output, because `rand` may change how it samples.
struct Dice(ChaCha8Rng);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }
}

fn stumble_on(round: &mut Round, seats: usize, hoards: bool, dice: &mut Dice, log: &mut Log) {
    let anyone = Seat(dice.below(seats) as u8);
    let seat = if dice.below(5) == 0 { anyone } else { round.turn() };
    let mut moves: Vec<_> = round.view(seat).moves().collect();
    let draws = moves.contains(&LegalMove::Draw) && dice.below(20) < if hoards { 16 } else { 1 };
    if moves.len() > 1 {
        moves.retain(|&legal| (legal == LegalMove::Draw) == draws);
    }
    match dice.below(1_000) {
        0 if !hoards => round.withdraw(anyone, log),
        1..10 if !hoards => round.time_out(log),
        10..100 => round.end_safe_time(anyone, log),
        _ if round.automatic_play().is_some() => round.play_automatically(log).unwrap(),
        _ if moves.is_empty() => {}
        _ => {
            let chosen = moves[dice.below(moves.len())].naming(Color::ALL[dice.below(4)]);
            round.apply(seat, chosen, log).unwrap();
        }
    }
}

fn digest(rules: RuleSetName, seats: usize) -> String {
    let (mut hash, mut events) = (Sha256::new(), 0);
    for number in 0..ROUNDS {
        let (mut dice, mut log) = (Dice(ChaCha8Rng::seed_from_u64(number)), Log::default());
        let mut round = Round::deal(rules, seats, None, Seed::numbered(number), &mut log).unwrap();
        loop {
            let moves = Seat::all(seats).map(|seat| round.view(seat).moves().collect::<Vec<_>>());
            let moves: Vec<_> = moves.collect();
            hash.update(json!([log.events, log.dealt, log.drawn, moves]).to_string());
            events += log.events.len();
            if round.outcome().is_some() {
                break;
            }
            log.clear();
            // Now and then a table of hoarders, who empty the deck.
            stumble_on(&mut round, seats, number % 40 == 0, &mut dice, &mut log);
        }
    }
    format!("{events} events, {}", const_hex::encode(&hash.finalize()[..12]))
}

#[test]
fn seeded_rounds_of_wild8_play_as_released() {
    assert_eq!(digest(RuleSetName::Wild8, 2), "18518 events, 358549ceaff3eb56a8fb5f54");
    assert_eq!(digest(RuleSetName::Wild8, 3), "21674 events, 7535ecb0c06aea04af77c31f");
    assert_eq!(digest(RuleSetName::Wild8, 4), "24029 events, 2fe5fd0573c1b93998f5e46b");
}

#[test]
fn seeded_rounds_of_no_mercy_play_as_released() {
    assert_eq!(digest(RuleSetName::NoMercy, 2), "27466 events, f662b7d7e8a9411cea14b6a3");
}
