use serde_json::json;
use wild8_rules::*;

use crate::table::*;

/// A, who also holds `rest`, has played a +4 on a red 3 and named blue.
fn after_four(rest: &str, stacking: &str) -> Table {
    let hands = [&format!("wild-draw4 {rest}"), "wild-draw4 blue-2 blue-draw2", "green-1 green-2"];
    let rules = house(json!({ "challenge": true, "stacking": stacking }));
    let mut table = Table::new(rules, position(&hands, "red-3", "red-8 red-9"));
    table.does(A, "wild-draw4 blue");
    table
}

fn verdict(table: &Table) -> bool {
    match table.log.events[0] {
        RoundEvent::Challenged { seat: B, against: A, bluff } => bluff,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_victim_faces_a_stack_of_four_even_with_stacking_off() {
    let mut table = after_four("red-1", "off");
    let challenge = Some(Challenge { seat: A, color: Color::Red });
    assert_eq!(table.awaits(), (B, Some(Decision::AnswerOrTake { stack: 4, challenge })));
    assert_eq!(table.moves(B), json!([{ "type": "draw" }, { "type": "challenge" }]));
    assert_eq!(table.why_not(B, "wild-draw4"), Some(Restriction::MustTakeStack { stack: 4 }));
    table.refuses(C, "challenge", Refusal::NotYourTurn).does(B, "draw");
    assert_eq!((table.awaits(), table.counts()), ((C, NORMAL_TURN), vec![1, 7, 2]));
    table.refuses(C, "challenge", Refusal::CannotChallenge);
}

#[test]
fn a_plus_two_still_acts_at_once() {
    let hands = ["red-draw2 red-1", "blue-1", "blue-2"];
    let mut table = Table::new(house(json!({ "challenge": true })), position(&hands, "red-3", ""));
    table.does(A, "red-draw2");
    assert_eq!((table.awaits(), table.counts()), ((C, NORMAL_TURN), vec![1, 3, 1]));
}

#[test]
fn a_bluffer_draws_the_four_and_the_challenger_plays_on_the_named_colour() {
    let mut table = after_four("red-1", "off");
    table.does(A, "uno").does(B, "challenge");
    assert!(verdict(&table));
    assert_eq!((table.awaits(), table.counts()), ((B, NORMAL_TURN), vec![5, 3, 2]));
    assert_eq!(table.playable(B), cards("blue-2 blue-draw2 wild-draw4"));
    assert_eq!(table.uno(A), Uno::None);
}

#[test]
fn a_wrong_challenger_draws_six_and_loses_the_turn() {
    // A wild, a matching face and the colour named are none of them the colour that was active.
    let mut table = after_four("wild green-3 blue-5", "off");
    table.does(B, "challenge");
    assert!(!verdict(&table));
    assert_eq!((table.awaits(), table.counts()), ((C, NORMAL_TURN), vec![3, 9, 2]));
}

#[test]
fn cards_gained_since_the_four_do_not_make_it_a_bluff() {
    let mut table = after_four("green-5", "off");
    table.round.end_safe_time(A, &mut table.log);
    table.does(C, "catch A").does(B, "challenge");
    assert_eq!((table.hand(A), verdict(&table)), (&cards("green-5 red-8 red-9")[..], false));
}

#[test]
fn the_table_cannot_tell_a_bluff_before_the_verdict() {
    let (bluff, honest) = (after_four("red-1", "same"), after_four("yellow-1", "same"));
    assert_eq!((bluff.round.view(B), &bluff.log), (honest.round.view(B), &honest.log));
}

#[test]
fn a_four_that_answered_a_stack_cannot_be_challenged() {
    let mut table = after_four("red-1", "same");
    table.does(B, "wild-draw4 green");
    assert_eq!(table.awaits(), (C, stack_of(8)));
    table.refuses(C, "challenge", Refusal::CannotChallenge);
}

#[test]
fn the_four_of_a_player_who_is_out_can_only_be_taken() {
    let mut table = after_four("red-1", "off");
    table.withdraws(A).refuses(B, "challenge", Refusal::CannotChallenge);
    assert_eq!(table.awaits(), (B, stack_of(4)));
}

#[test]
fn a_winning_four_is_drawn_and_cannot_be_challenged() {
    let mut table = after_four("", "off");
    assert_eq!((table.ending(), table.counts()), (Some((Some(A), EndReason::Out)), vec![0, 7, 2]));
    table.refuses(B, "challenge", Refusal::NotYourTurn);
}

#[test]
fn a_timeout_takes_the_four() {
    let mut table = after_four("red-1", "off");
    assert_eq!(table.times_out().counts(), [1, 7, 2]);
}
