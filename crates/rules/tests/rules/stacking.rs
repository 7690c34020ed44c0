use serde_json::json;
use wild8_rules::*;

use crate::table::*;

const HANDS: [&str; 3] = [
    "red-draw2 wild-draw4 red-1",
    "red-draw2 blue-draw2 red-2 wild wild-draw4",
    "green-draw2 green-1",
];

fn stacking(mode: &str) -> Table {
    Table::new(house(json!({ "stacking": mode })), position(&HANDS, "red-3", ""))
}

#[test]
fn each_mode_has_its_own_answers() {
    for (mode, to_two, to_four) in [
        ("same", "red-draw2 blue-draw2", "wild-draw4"),
        ("rising", "red-draw2 blue-draw2 wild-draw4", "wild-draw4"),
        ("any", "red-draw2 blue-draw2 wild-draw4", "blue-draw2 wild-draw4"),
    ] {
        assert_eq!(stacking(mode).does(A, "red-draw2").playable(B), cards(to_two), "{mode}");
        assert_eq!(stacking(mode).does(A, "wild-draw4 blue").playable(B), cards(to_four), "{mode}");
    }
}

#[test]
fn a_refused_answer_is_explained_by_the_mode() {
    let why = |mode| stacking(mode).does(A, "wild-draw4 blue").why_not(B, "red-draw2").unwrap();
    let (stack, top) = (4, Card::WILD_DRAW_FOUR);
    assert_eq!(why("same"), Restriction::MustAnswerSame { stack, top });
    assert_eq!(why("rising"), Restriction::MustAnswerStack { stack, top });
    assert_eq!(why("any"), Restriction::MustAnswerFour { stack, color: Color::Blue });
}

#[test]
fn a_stack_grows_until_somebody_takes_it_whole_and_loses_the_turn() {
    let mut table = stacking("any");
    table.does(A, "wild-draw4 blue").does(B, "blue-draw2");
    assert_eq!(table.awaits(), (C, stack_of(6)));
    assert_eq!(table.playable(C), cards("green-draw2"));
    table.does(C, "draw");
    assert_eq!((table.awaits(), table.counts()), ((A, NORMAL_TURN), vec![2, 4, 8]));
}

#[test]
fn the_next_player_draws_a_winning_card_with_the_stack_under_it() {
    let hands = ["red-draw2 red-1", "blue-draw2", "green-draw2"];
    let mut table = Table::new(house(json!({ "stacking": "same" })), position(&hands, "red-3", ""));
    table.does(A, "red-draw2").does(B, "blue-draw2");
    assert_eq!((table.ending(), table.counts()), (Some((Some(B), EndReason::Out)), vec![1, 0, 5]));
    assert_eq!(table.view().stack, 0);
}

#[test]
fn a_first_timeout_takes_the_stack() {
    let mut table = stacking("rising");
    table.does(A, "red-draw2").times_out();
    assert_eq!((table.awaits(), table.counts()), ((C, NORMAL_TURN), vec![2, 7, 2]));
}

#[test]
fn a_stack_lapses_with_the_player_whom_it_waits_on() {
    let mut table = stacking("rising");
    table.does(A, "red-draw2").withdraws(B);
    assert_eq!((table.awaits(), table.counts()), ((C, NORMAL_TURN), vec![2, 0, 2]));
}
