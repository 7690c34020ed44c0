//! The bots under house rules and in Mayhem.

use std::collections::BTreeSet;

use rand::RngExt;
use serde_json::json;
use wild8_bots::Bot;
use wild8_rules::{Color, EndReason, Move, Position, Rules, Seat};

use crate::table::{MAYHEM, Table, dice, house, official, parse, party, rules_numbered};

fn at(rules: Rules, hands: &[&str]) -> Table {
    Table::at(rules, Position::parse(hands, "red-3").unwrap())
}

/// Everything that `bot` does here, given enough rolls of its dice.
#[track_caller]
fn assert_chooses(table: &Table, bot: Bot, expected: impl IntoIterator<Item = Move>) {
    let named = |action: Move| format!("{action:?}");
    let chosen: BTreeSet<_> = (0..200).map(|seed| named(table.choice(bot, seed))).collect();
    assert_eq!(chosen, expected.into_iter().map(named).collect(), "{bot:?}");
}

#[test]
fn easy_gives_any_answer_to_a_stack_and_medium_its_smallest() {
    let hands = ["red-draw2 red-1", "blue-draw2 green-draw4 green-1 green-2"];
    let table = at(MAYHEM, &hands).after(&["red-draw2"]);
    assert_chooses(&table, Bot::Easy, ["blue-draw2", "green-draw4"].map(parse));
    assert_chooses(&table, Bot::Medium, [parse("blue-draw2")]);
}

#[test]
fn easy_swaps_with_anyone_and_medium_with_the_smallest_hand() {
    let table = at(MAYHEM, &["red-7 red-1", "blue-1 blue-2", "green-1"]).after(&["red-7"]);
    assert_chooses(&table, Bot::Easy, [Seat(1), Seat(2)].map(Move::Swap));
    assert_chooses(&table, Bot::Medium, [Move::Swap(Seat(2))]);
}

#[test]
fn only_hard_challenges_and_only_a_likely_bluff() {
    let after_four = |rest: &str| {
        let hands = [&format!("wild-draw4 {rest}"), "blue-1 blue-2 green-4"];
        at(official(), &hands).after(&["wild-draw4 green"])
    };
    let table = after_four("red-1 red-2 red-4 red-5 red-6 red-7 red-8 red-9");
    assert_chooses(&table, Bot::Easy, [Move::Draw]);
    assert_chooses(&table, Bot::Medium, [Move::Draw]);
    assert_chooses(&table, Bot::Hard, [Move::Challenge]);

    let hands = ["green-1 green-2 yellow-4 yellow-5 blue-6", "red-4 red-5 blue-1 blue-2 green-8"];
    let mut position = Position::parse(&hands, "red-3").unwrap();
    position.deck = vec!["wild-draw4".parse().unwrap()];
    let drawn = Table::at(official(), position).after(&["draw", "wild-draw4 green"]);
    assert_chooses(&drawn, Bot::Hard, [Move::Draw]);
}

#[test]
fn easy_answers_roulette_with_any_colour_and_medium_with_its_longest() {
    let table =
        at(MAYHEM, &["wild-roulette red-1", "blue-1 blue-2 red-2"]).after(&["wild-roulette"]);
    assert_chooses(&table, Bot::Easy, Color::ALL.map(Move::NameColor));
    assert_chooses(&table, Bot::Medium, [Move::NameColor(Color::Blue)]);
}

#[test]
fn every_bot_keeps_the_card_that_it_drew_to_a_lone_wild() {
    let mut position = Position::parse(&["wild", "blue-1 blue-2"], "red-3").unwrap();
    position.deck = vec!["red-8".parse().unwrap()];
    let table = Table::at(house(json!({ "no_wild_finish": true })), position).after(&["draw"]);
    for bot in [Bot::Easy, Bot::Medium, Bot::Hard] {
        assert_chooses(&table, bot, [Move::Pass]);
    }
}

#[test]
fn hard_does_not_jump_in_to_give_a_small_hand_away() {
    let jump = |bot: Bot, hands: &[&str]| {
        let rules = house(json!({ "jump_in": true, "seven_zero": true }));
        Table::at(rules, Position::parse(hands, "red-7").unwrap()).jump(bot, Seat(1))
    };
    let (bad, good) = (["blue-1 blue-2 blue-3", "red-7 red-1"], ["blue-1", "red-7 red-1 red-2"]);
    assert_eq!([jump(Bot::Hard, &bad), jump(Bot::Hard, &good)], [None, Some(parse("red-7"))]);
    assert_eq!(jump(Bot::Medium, &bad), Some(parse("red-7")));
}

#[test]
fn every_bot_plays_every_table_legally_and_blind_to_the_hidden_cards() {
    let (mut dice, bots) = (dice(0), [Bot::Easy, Bot::Medium, Bot::Hard, Bot::FirstLegal]);
    for seed in 0..300 {
        Table::deal(rules_numbered(seed), dice.random_range(2..=10), seed).play_out(|table| {
            let (seat, roll) = (table.round.turn(), dice.random());
            let bot = bots[(seat.index() + seed as usize / 2) % bots.len()];
            let (choice, twin) = (table.choice(bot, roll), table.redealt_around(seat, roll));
            assert_eq!(twin.choice(bot, roll), choice);
            assert_eq!(twin.hint(seat), table.hint(seat));
            for jumper in table.round.active_seats().filter(|&s| table.jump(Bot::Easy, s).is_some())
            {
                let twin = table.redealt_around(jumper, roll);
                assert_eq!(twin.jump(Bot::Hard, jumper), table.jump(Bot::Hard, jumper));
                assert_eq!(twin.hint(jumper), table.hint(jumper));
            }
            choice
        });
    }
}

#[test]
fn hard_beats_medium_under_every_preset() {
    for rules in [party(), official(), MAYHEM] {
        let (mut dice, lineup) = (dice(0), [Bot::Hard, Bot::Medium]);
        let wins = (0..1_000).filter(|&seed| {
            let mut table = Table::deal(rules, 2, seed);
            table.play_out(|table| table.choice(lineup[table.round.turn().index()], dice.random()));
            table.round.outcome().unwrap().winner == Some(Seat(0))
        });
        let wins = wins.count();
        assert!(wins > 660, "{wins} under {:?}", rules.house);
    }
}

#[test]
fn a_table_of_hard_bots_finishes_its_rounds_under_any_rules() {
    let presets = [party(), official(), MAYHEM].into_iter().cycle().take(30);
    let mut turns = Vec::new();
    for (seed, rules) in (0..).zip(presets.chain((0..90).map(rules_numbered))) {
        let mut table = Table::deal(rules, [2, 3, 4, 7][seed as usize % 4], seed);
        table.play_out(|table| table.choice(Bot::Hard, 0));
        assert_ne!(table.round.outcome().unwrap().reason, EndReason::Stalemate, "{rules:?}");
        turns.push(table.round.turns());
    }
    let mean = turns.iter().sum::<u32>() / turns.len() as u32;
    assert!(mean < 130, "{mean} turns");
}
