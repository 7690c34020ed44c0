use serde_json::json;
use wild8_rules::*;

use crate::table::*;

const HANDS: [&str; 4] =
    ["red-7 red-0 red-1", "blue-1 blue-2 blue-3", "green-1", "yellow-1 yellow-2"];

fn seven_zero(hands: &[&str]) -> Table {
    Table::new(house(json!({ "seven_zero": true })), position(hands, "red-3", ""))
}

#[test]
fn after_a_seven_its_player_must_swap_with_someone_still_in() {
    let mut table = seven_zero(&HANDS);
    table.refuses(A, "swap B", Refusal::CannotSwap).withdraws(D).does(A, "red-7");
    assert_eq!(table.awaits(), (A, Some(Decision::Swap)));
    let swap = |seat| json!({ "type": "swap", "seat": seat });
    assert_eq!(table.moves(A), json!([swap(1), swap(2), { "type": "call_uno" }]));
    assert_eq!(table.why_not(A, "red-1"), Some(Restriction::MustSwap));
    for wrong in ["swap A", "swap D", "swap Z"] {
        table.refuses(A, wrong, Refusal::CannotSwap);
    }
    table.refuses(A, "draw", Refusal::CannotDraw).refuses(B, "swap A", Refusal::NotYourTurn);

    table.does(A, "swap C");
    assert_eq!([table.hand(A), table.hand(C)], [cards("green-1"), cards("red-0 red-1")]);
    assert_eq!(table.awaits(), (B, NORMAL_TURN));
}

#[test]
fn with_one_player_to_choose_from_the_swap_is_made_at_once() {
    let mut table = seven_zero(&HANDS);
    table.withdraws(B).withdraws(C).does(A, "red-7");
    assert_eq!(table.log.events[1], RoundEvent::Swapped { seat: A, with: D });
    assert_eq!((table.hand(A), table.awaits()), (&cards(HANDS[3])[..], (D, NORMAL_TURN)));
}

#[test]
fn a_zero_moves_every_hand_on_in_the_direction_of_play() {
    for (direction, counts, next) in
        [(Direction::Rising, [2, 4, 3, 1], B), (Direction::Falling, [3, 1, 2, 4], D)]
    {
        let hands = ["red-0 red-1 red-2 red-4 red-5", HANDS[1], HANDS[2], HANDS[3]];
        let position = Position { direction, ..position(&hands, "red-3", "") };
        let mut table = Table::new(house(json!({ "seven_zero": true })), position);
        table.does(A, "red-0");
        assert_eq!((table.counts(), table.awaits()), (counts.into(), (next, NORMAL_TURN)));
    }
}

#[test]
fn hands_skip_a_seat_that_is_out() {
    let mut table = seven_zero(&HANDS);
    table.withdraws(B).does(A, "red-0");
    let passed = json!({ "type": "hands_passed", "seats": [0, 2, 3], "direction": 1 });
    assert_eq!(json!(table.log.events[1]), passed);
    let hands = [A, B, C, D].map(|seat| table.hand(seat));
    assert_eq!(hands, [HANDS[3], "", "red-7 red-1", HANDS[2]].map(cards));
}

#[test]
fn a_hand_that_moved_loses_its_call() {
    let mut table = seven_zero(&["red-7 red-1", "blue-1", "green-1"]);
    table.does(B, "uno").does(C, "uno").does(A, "uno").does(A, "red-7").does(A, "swap B");
    assert_eq!([A, B, C].map(|seat| table.uno(seat)), [Uno::Due, Uno::Due, Uno::Called]);

    let mut table = seven_zero(&["red-0 red-1 red-2", "blue-1", "green-1"]);
    table.round.end_safe_time(C, &mut table.log);
    table.does(B, "uno").does(A, "red-0");
    assert_eq!([A, B, C].map(|seat| table.uno(seat)), [Uno::Due, Uno::None, Uno::Due]);
}

#[test]
fn nobody_can_be_caught_while_owing_a_swap() {
    let mut table = seven_zero(&["red-7 red-1", "blue-1 blue-2", "green-1 green-2"]);
    table.does(A, "red-7");
    assert!(!table.round.is_safe_for_now(A), "no time runs that could end");
    table.round.end_safe_time(A, &mut table.log);
    table.refuses(B, "catch A", Refusal::CannotCatch);
}

#[test]
fn a_winning_seven_or_zero_moves_no_hands() {
    for card in ["red-7", "red-0"] {
        let mut table = seven_zero(&[card, HANDS[1], HANDS[2]]);
        table.does(A, card);
        assert_eq!(table.ending(), Some((Some(A), EndReason::Out)));
        assert_eq!(table.counts(), [0, 3, 1]);
    }
}

#[test]
fn a_timeout_swaps_with_the_next_seat_still_in() {
    let mut table = seven_zero(&HANDS);
    table.withdraws(B).does(A, "red-7").times_out();
    assert_eq!((table.hand(A), table.awaits()), (&cards(HANDS[2])[..], (C, NORMAL_TURN)));
    assert_eq!([0, 2].map(|seat| table.view().seats[seat].timeouts), [1, 0]);
}

#[test]
fn a_swap_lapses_with_the_player_who_owes_it() {
    let mut table = seven_zero(&HANDS);
    table.does(A, "red-7").withdraws(A);
    assert_eq!((table.counts(), table.awaits()), (vec![0, 3, 1, 2], (B, NORMAL_TURN)));
}
