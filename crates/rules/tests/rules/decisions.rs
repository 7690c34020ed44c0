//! Each rule on its own, the reasons for a refusal, and the default move.

use serde_json::json;
use wild8_rules::*;

use crate::table::*;

fn wild8_with(change: impl FnOnce(&mut Rules)) -> Rules {
    let mut rules = RuleSetName::Wild8.preset();
    change(&mut rules);
    rules
}

fn card(name: &str) -> Card {
    name.parse().unwrap()
}

#[test]
fn drawing_on_does_not_force_a_play() {
    let rules = wild8_with(|rules| rules.house.draw_until_playable = true);
    let mut table =
        Table::new(rules, position(&["red-1", "red-2"], "red-3", "blue-1 blue-2 red-9"));
    assert_eq!(table.does(A, "draw").counts(), [4, 1]);
    assert_eq!(table.view().decision, Some(Decision::PlayOrKeep));
    assert_eq!(table.does(A, "pass").turn(), B);
}

#[test]
fn a_forced_play_neither_draws_on_nor_plays_itself() {
    let rules = wild8_with(|rules| rules.house.force_play = true);
    let start = position(&["blue-1 blue-2", "red-2 green-5"], "red-3", "blue-4 red-9");
    let mut table = Table::new(rules, start);
    table.does(A, "draw").refuses(B, "draw", Refusal::CannotDraw).does(B, "red-2");
    table.does(A, "blue-2").does(B, "draw");
    assert_eq!((table.counts(), table.turn()), (vec![2, 2], A));

    let mut table = Table::new(rules, position(&["blue-1", "red-2"], "red-3", "red-9"));
    table.does(A, "draw").refuses(A, "pass", Refusal::CannotPass);
    assert_eq!(table.round.automatic_play(), None);
    table.does(A, "red-9");
}

#[test]
fn a_winning_card_brings_down_the_stack_under_it_only_if_the_rules_say_so() {
    for (draws, left) in [(true, 5), (false, 1)] {
        let rules = wild8_with(|rules| {
            (rules.house.stacking, rules.winning_card_draws) = (Stacking::Rising, draws)
        });
        let mut table =
            Table::new(rules, position(&["red-draw2 red-1", "blue-draw2"], "red-3", ""));
        assert_eq!(table.does(A, "red-draw2").does(B, "blue-draw2").counts(), [left, 0]);
    }
}

#[test]
fn a_reverse_that_wins_does_not_turn_the_play_round() {
    let mut table =
        Table::new(RuleSetName::Wild8, position(&["red-reverse", "red-1", "red-2"], "red-3", ""));
    assert_eq!(table.does(A, "red-reverse").view().direction, Direction::Rising);
}

#[test]
fn a_deal_that_the_deck_cannot_supply_is_refused() {
    for (size, dealt) in [(0, false), (3, true), (27, false), (255, false)] {
        let rules = wild8_with(|rules| rules.house.hand_size = size);
        let round = Round::deal(rules, 4, None, Seed::numbered(1), &mut Log::default());
        assert_eq!(round.map(|round| round.view(A).hand.len()).ok(), dealt.then_some(size.into()));
    }
}

#[test]
fn the_solo_game_says_why_it_refuses() {
    let start = position(&["red-1 blue-1", "red-2"], "red-3", "");
    let table = Table::new(RuleSetName::NoMercy, start);
    assert_eq!(table.view().why_not_draw(), Some(Restriction::MustPlay));

    let stacked = Position { stack: 4, ..position(&["red-1", "red-2"], "red-draw2", "") };
    let why = Table::new(RuleSetName::NoMercy, stacked).view().why_not_play(card("red-1"));
    assert_eq!(why, Some(Restriction::MustAnswerStack { stack: 4, top: card("red-draw2") }));

    let mut table =
        Table::new(RuleSetName::NoMercy, position(&["blue-1", "red-2"], "red-3", "red-9"));
    assert_eq!(
        table.does(A, "draw").view().why_not_play(card("red-9")),
        Some(Restriction::BeingPlayed)
    );
}

#[test]
fn the_default_move_is_a_timeouts_without_the_strike() {
    let fresh = position(&["red-1", "red-2"], "red-3", "red-9");
    let stacked = Position { stack: 6, ..position(&["blue-draw2", "red-2"], "red-draw2", "") };
    let mut drawn = Table::new(RuleSetName::Wild8, fresh.clone());
    drawn.does(A, "draw");
    for (mut table, held) in [
        (Table::new(RuleSetName::NoMercy, fresh), 2),
        (Table::new(RuleSetName::NoMercy, stacked), 7),
        (drawn, 2),
    ] {
        let (mut unstruck, mut log) = (table.round.clone(), Log::default());
        unstruck.make_default_move(&mut log);
        let view = unstruck.view(A);
        assert_eq!(
            (view.hand.len(), view.turn, view.seats[0].timeouts, log.events.len()),
            (held, B, 0, 1)
        );
        assert_eq!(table.times_out().view().hand, view.hand);
    }
}

#[test]
fn only_a_round_that_can_be_played_deserialises() {
    let round = Table::new(RuleSetName::Wild8, position(&["blue-1", "red-2"], "red-3", "")).round;
    for (path, value) in [
        ("/turn", json!(2)),
        ("/phase", json!("drawn")),
        ("/rules/deck", json!("9")),
        ("/players/1/hand", json!("")),
    ] {
        let mut damaged = json!(round);
        *damaged.pointer_mut(path).unwrap() = value;
        assert!(serde_json::from_value::<Round>(damaged).is_err(), "{path}");
    }
}
