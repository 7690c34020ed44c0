use wild8_room::*;
use wild8_rules::Seat;

use crate::table::*;

#[test]
fn the_winner_comes_first_then_the_fewest_cards_and_equal_hands_share_a_place() {
    let mut table =
        Table::of_humans(&["red-1", "red-4 red-5 red-6", "red-7 red-8", "blue-1 blue-2"]);
    let recap = table.plays(A, "red-1").round().recap.unwrap();
    assert!(recap.iter().map(|line| line.place).eq([1, 4, 2, 2]));
}

#[test]
fn whoever_ran_out_of_time_twice_comes_last_and_the_recap_says_why() {
    let mut table = Table::of_humans(&["red-1", "red-4 red-5"]);
    let recap = table.wait_ms(90_000).round().recap.unwrap();
    let lines = recap.iter().map(|line| (line.place, line.timeouts, line.folded));
    assert!(lines.eq([(2, 2, true), (1, 1, false)]));
}

#[test]
fn a_line_stays_with_the_person_who_played_it() {
    let mut table = Table::of_humans(&["red-1", "red-4 red-5"]);
    table.plays(A, "red-1").does(A, Action::Leave);
    assert_eq!(table.join(C), Ok(Seat(0)));
    let line = table.does(C, Action::Rename("Ann".into())).round().recap.unwrap()[0];
    assert_eq!((line.author, line.left), (Some(A.into()), true));
    assert_eq!(table.seat(0).author, Some(C.into()));
}
