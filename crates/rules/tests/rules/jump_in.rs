use serde_json::{Value, json};
use wild8_rules::*;

use crate::table::*;

fn jumping(mut options: Value, hands: &[&str], deck: &str) -> Table {
    options["jump_in"] = json!(true);
    Table::new(house(options), position(hands, "red-3", deck))
}

/// A holds `card`, and C its twin.
fn twins(options: Value, card: &str) -> Table {
    let [a, c] = ["blue-8", "blue-9"].map(|other| format!("{card} {other} green-5"));
    jumping(options, &[&a, "blue-1 blue-2", &c, "green-1 green-2"], "red-9")
}

#[test]
fn only_the_twin_of_the_top_card_may_be_played_out_of_turn() {
    let mut table = jumping(json!({}), &["blue-1", "blue-2", "red-3 red-4 blue-3", "blue-4"], "");
    assert_eq!(table.moves(C), json!([{ "type": "play", "card": "red-3" }]));
    table.refuses(C, "red-4", Refusal::NotYourTurn).refuses(C, "blue-3", Refusal::NotYourTurn);
    table.refuses(B, "red-3", Refusal::NotYourTurn).does(C, "red-3");
    assert_eq!(table.log.events[0], RoundEvent::JumpedIn { seat: C });
    assert_eq!((table.awaits(), table.counts()), ((D, NORMAL_TURN), vec![1, 1, 2, 1]));
}

#[test]
fn without_the_option_nobody_jumps_in() {
    let mut table = Table::new(RuleSetName::Wild8, position(&["blue-1", "red-3"], "red-3", ""));
    table.refuses(B, "red-3", Refusal::NotYourTurn);
}

#[test]
fn a_player_may_jump_in_on_their_own_card_and_win() {
    let mut table = jumping(json!({}), &["red-5 red-5", "blue-1", "blue-2"], "");
    table.does(A, "red-5").does(A, "red-5");
    assert_eq!(table.ending(), Some((Some(A), EndReason::Out)));
}

#[test]
fn a_wild_has_no_twin() {
    twins(json!({}), "wild").does(A, "wild red").refuses(C, "wild red", Refusal::NotYourTurn);
}

#[test]
fn the_card_acts_and_what_the_earlier_one_did_stands() {
    let mut table = twins(json!({}), "red-reverse");
    table.does(A, "red-reverse").does(C, "red-reverse");
    assert_eq!((table.view().direction, table.turn()), (Direction::Rising, D));

    let hands = ["red-draw2 red-1", "blue-1", "blue-2", "red-draw2 red-2"];
    let mut table = jumping(json!({}), &hands, "");
    table.does(A, "red-draw2").does(D, "red-draw2");
    assert_eq!((table.counts(), table.turn()), (vec![3, 3, 1, 1], B));
}

#[test]
fn a_draw_card_adds_to_a_waiting_stack_and_starts_anew_once_it_is_taken() {
    let stacked = || twins(json!({ "stacking": "same" }), "red-draw2");
    assert_eq!(stacked().does(A, "red-draw2").does(C, "red-draw2").awaits(), (D, stack_of(4)));

    let mut table = stacked();
    table.does(A, "red-draw2").does(B, "draw").times_out().does(C, "red-draw2");
    assert_eq!(table.awaits(), (D, stack_of(2)));
}

#[test]
fn nobody_jumps_in_on_an_undecided_draw_or_an_owed_swap() {
    let mut table = twins(json!({}), "red-5");
    table.does(A, "red-5").does(B, "draw").refuses(C, "red-5", Refusal::NotYourTurn);
    assert_eq!(table.moves(C), json!([]));

    let mut table = twins(json!({ "seven_zero": true }), "red-7");
    table.does(A, "red-7").refuses(C, "red-7", Refusal::NotYourTurn);
    table.does(A, "swap D").does(C, "red-7");
    assert_eq!(table.awaits(), (C, Some(Decision::Swap)));
}

#[test]
fn the_early_call_of_the_player_who_lost_the_turn_lapses() {
    let mut table = twins(json!({}), "red-5");
    table.does(A, "red-5").does(B, "uno").does(C, "red-5");
    assert_eq!(table.uno(B), Uno::None);
}
