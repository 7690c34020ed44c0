//! What a player remembers of the hands that they have held.

use rand::RngExt;
use wild8_bots::{Bot, HeldHands};
use wild8_rules::{Card, Position, Seat};

use crate::table::{Table, dice, parse, party, rules_numbered};

fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace().map(|card| card.parse().unwrap()).collect()
}

#[test]
fn only_its_last_holder_knows_a_hand_that_was_passed_on() {
    let hands = ["red-0 blue-1 blue-2", "green-1 green-2", "yellow-1 red-4"];
    let table = Table::at(party(), Position::parse(&hands, "red-3").unwrap()).after(&["red-0"]);
    let known = |by: usize| [0, 1, 2].map(|seat| table.held[by].known(Seat(seat)).to_vec());
    assert_eq!(known(0), ["yellow-1 red-4", "blue-1 blue-2", ""].map(cards));
    assert_eq!(known(1), ["", "blue-1 blue-2", "green-1 green-2"].map(cards));
    assert_eq!(known(2), ["yellow-1 red-4", "", "green-1 green-2"].map(cards));
}

#[test]
fn whatever_is_remembered_of_a_hand_is_really_in_it() {
    let (mut dice, mut remembered) = (dice(0), 0);
    for seed in 0..200 {
        let seats = dice.random_range(2..=6);
        Table::deal(rules_numbered(seed), seats, seed).play_out(|table| {
            for seat in Seat::all(seats) {
                for held in &table.held {
                    let mut hand = table.round.view(seat).hand.to_vec();
                    for card in held.known(seat) {
                        hand.swap_remove(hand.iter().position(|real| real == card).unwrap());
                    }
                }
                remembered += table.held[(seat.index() + 1) % seats].known(seat).len();
            }
            table.choice(Bot::Easy, dice.random())
        });
    }
    assert!(remembered > 10_000, "{remembered}");
}

#[test]
fn hard_steers_away_from_the_cards_that_it_handed_over() {
    let choice_after_giving = |color: &str, remembers: bool| {
        let given = format!("red-0 red-4 {color}-1");
        let hands = [&given, "blue-4 green-4 blue-6 green-6"];
        let position = Position::parse(&hands, "red-3").unwrap();
        let mut table = Table::at(party(), position).after(&["red-0", "red-4"]);
        if !remembers {
            table.held[0] = HeldHands::default();
        }
        table.choice(Bot::Hard, 0)
    };
    assert_eq!(choice_after_giving("blue", true), parse("green-4"));
    assert_eq!(choice_after_giving("green", true), parse("blue-4"));
    assert_eq!(choice_after_giving("blue", false), choice_after_giving("green", false));
}
