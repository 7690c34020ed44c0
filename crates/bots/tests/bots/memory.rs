use rand::RngExt;
use serde_json::{Value, json};
use wild8_bots::{Bot, Memory};
use wild8_rules::{Card, Color, DrawReason, RoundEvent, RuleSetName, Seat};

use crate::table::{Table, dice};

const HANDS: [&str; 2] = [
    "red-1 red-2 blue-5 blue-3 green-4 green-6 wild",
    "red-7 red-8 blue-7 blue-8 yellow-7 yellow-8 yellow-9",
];

/// What is stored of seat 0: its cards, tenths of a card ruled out by suit, and its wanted colour.
fn clues_after(deck: &str, moves: &[&str]) -> Value {
    let table = Table::wild8(&HANDS, "red-5", deck).after(moves);
    json!(table.memory)["hands"][0].clone()
}

#[test]
fn the_stored_shape_is_fixed() {
    let table = Table::wild8(&HANDS, "red-5", "green-1").after(&["wild blue", "draw"]);
    let stored = concat!(
        r#"{"color":"blue","drawer":1,"#,
        r#""hands":[[6,[60,15,15,0,0],"blue"],[8,[0,0,0,80,80],null,"blue"]]}"#
    );
    assert_eq!(serde_json::to_string(&table.memory).unwrap(), stored);
    assert_eq!(serde_json::from_str::<Memory>(stored).unwrap(), table.memory);
}

#[test]
fn a_draw_rules_out_the_colour_and_the_wilds() {
    assert_eq!(clues_after("green-1", &["draw"]), json!([8, [80, 0, 0, 0, 80], null, "red"]));
}

#[test]
fn playing_the_drawn_card_leaves_the_rest_ruled_out() {
    assert_eq!(
        clues_after("red-9", &["draw", "red-9"]),
        json!([7, [70, 0, 0, 0, 70], null, "red"])
    );
}

#[test]
fn keeping_the_drawn_card_suggests_a_wild() {
    assert_eq!(clues_after("wild", &["draw", "pass"]), json!([8, [80, 0, 0, 0, 0], null, "red"]));
}

#[test]
fn playing_a_colour_that_was_ruled_out_clears_the_clue() {
    let clues = clues_after("green-1", &["draw", "red-7", "red-1"]);
    assert_eq!(clues, json!([7, [0, 0, 0, 0, 70], null]));
}

#[test]
fn leaving_a_colour_casts_doubt_on_it() {
    assert_eq!(clues_after("", &["blue-5"]), json!([6, [40, 0, 0, 0, 0], null]));
}

#[test]
fn a_named_colour_is_wanted_until_it_is_played() {
    assert_eq!(clues_after("", &["wild blue", "blue-7"])[2], "blue");
    assert_eq!(clues_after("", &["wild blue", "blue-7", "blue-3"])[2], Value::Null);
}

#[test]
fn a_timeout_gives_nothing_away() {
    let mut table = Table::wild8(&HANDS, "red-5", "");
    table.change(|round, log| round.time_out(log));
    assert_eq!(json!(table.memory)["hands"], json!([[8, [0, 0, 0, 0, 0], null]]));
}

#[test]
fn memory_is_small_and_survives_being_stored_at_any_move() {
    let mut sizes = Vec::new();
    for seed in 0..100 {
        Table::deal(RuleSetName::Wild8, 4, seed).play_out(|table| {
            let stored = serde_json::to_string(&table.memory).unwrap();
            assert_eq!(serde_json::from_str::<Memory>(&stored).unwrap(), table.memory);
            sizes.push(stored.len());
            table.choice(Bot::Hard, 0)
        });
    }
    let mean = sizes.iter().sum::<usize>() / sizes.len();
    assert!(mean < 170, "{mean} bytes");
}

#[test]
fn no_stored_value_or_event_keeps_hard_from_moving() {
    let (mut dice, cards) = (dice(0), Card::kinds().collect::<Vec<_>>());
    for seed in 0..300 {
        let mut extreme = |max: u16| [0, 1, max / 2, max][dice.random_range(0..4)];
        let mut clues = || json!([extreme(255), ([(); 5].map(|()| extreme(u16::MAX))), "red"]);
        let hands: Vec<Value> = (0..seed % 6).map(|_| clues()).collect();
        let mut table = Table::deal(RuleSetName::Wild8, 4, seed);
        table.memory = serde_json::from_value(json!({ "drawer": 200, "hands": hands })).unwrap();
        for _ in 0..50 {
            let seat = Seat([0, 1, 2, 3, u8::MAX][dice.random_range(0..5)]);
            let card = cards[dice.random_range(0..cards.len())];
            table.memory.observe(&match dice.random_range(0..10) {
                0 => RoundEvent::Drew { seat, count: dice.random(), reason: DrawReason::Turn },
                1 => RoundEvent::Passed { seat },
                _ => RoundEvent::Played { seat, card, color: card.color().unwrap_or(Color::Red) },
            });
        }
        table.make(table.choice(Bot::Hard, 0));
    }
}
