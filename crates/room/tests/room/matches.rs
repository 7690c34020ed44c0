use serde_json::json;
use wild8_room::{Action::*, Opponent::*, *};
use wild8_rules::Seat;

use crate::table::*;

/// A wins at once, and scores 50 for B and 9 for C.
const QUICK: [&str; 3] = ["red-1", "wild", "blue-4 blue-5"];

fn match_to(goal: u32) -> Table {
    Table::playing(&custom(&[HUMAN; 2], json!({ "goal": goal })), hands(&QUICK), 1)
}

fn win_again(table: &mut Table) -> &mut Table {
    table.deal_next(hands(&QUICK)).does(A, Start).plays(A, "red-1")
}

fn won_match() -> Table {
    let mut table = match_to(118);
    win_again(table.plays(A, "red-1"));
    table
}

fn points(table: &Table) -> Vec<u32> {
    table.view(0).seats.iter().map(|seat| seat.points).collect()
}

#[test]
fn the_winner_scores_every_other_hand() {
    let mut table = match_to(500);
    table.plays(A, "red-1");
    assert_eq!(table.events()[2..], [json!({ "type": "scored", "seat": 0, "points": 59 })]);
    let recap = table.round().recap.unwrap().into_iter().map(|line| (line.worth, line.scored));
    assert_eq!(Vec::from_iter(recap), [(0, 59), (50, 0), (9, 0)]);
    assert_eq!((points(win_again(&mut table)), table.view(0).champion), (vec![118, 0, 0], None));
}

#[test]
fn with_no_goal_there_are_no_points() {
    let mut table = Table::of_humans(&QUICK);
    assert_eq!(points(table.plays(A, "red-1")), [0; 3]);
    assert!(table.round().recap.unwrap().iter().all(|line| line.worth + line.scored == 0));
}

#[test]
fn whoever_reaches_the_goal_is_champion_until_the_next_deal_starts_from_0() {
    let mut table = won_match();
    assert_eq!(table.events()[3], json!({ "type": "match_won", "seat": 0 }));
    assert_eq!((table.view(1).champion, points(&table)), (Some(Seat(0)), vec![118, 0, 0]));
    table.does(A, Start);
    assert_eq!((table.view(1).champion, points(&table), table.seat(0).wins), (None, vec![0; 3], 2));
}

#[test]
fn a_match_is_over_even_if_its_champion_leaves() {
    let mut table = match_to(118);
    table.plays(A, "red-1").deal_next(hands(&["red-2 blue-1", "red-1", "wild wild wild"]));
    table.does(A, Start).plays(A, "red-2").plays(B, "red-1").does(B, Leave);
    assert_eq!((table.view(0).champion, points(&table)), (Some(Seat(1)), vec![59, 0, 0]));
    table.does(A, DropSeat(Seat(1)));
    assert_eq!(table.view(0).champion, None, "the seat is somebody else's now");
    assert_eq!(points(table.does(A, Start)), [0, 0]);
}

#[test]
fn a_champion_stays_champion_at_a_table_of_another_size() {
    assert_eq!(won_match().does(A, AddSeat(SeatChoice::Easy)).view(0).champion, Some(Seat(0)));
}

#[test]
fn another_game_or_goal_starts_a_new_match_at_once_and_other_options_do_not() {
    for (wish, restarts) in [
        (json!({ "goal": 200 }), true),
        (json!({ "goal": null }), true),
        (json!({ "rules": "mayhem" }), true),
        (json!({ "rules": "wild8", "goal": 118, "house_rules": { "jump_in": true } }), false),
        (json!({ "turn_seconds": 60, "chat": "off" }), false),
    ] {
        let mut table = won_match();
        table.does(A, set_table(wish.clone()));
        assert_eq!(table.events(), [json!({ "type": "table_changed", "new_match": restarts })]);
        let kept = if restarts { (0, None) } else { (118, Some(Seat(0))) };
        assert_eq!((points(&table)[0], table.view(0).champion), kept, "{wish}");
        assert_eq!(table.seat(0).wins, 2);
    }
}

#[test]
fn points_stay_with_a_seat_for_a_bot_and_go_when_it_opens() {
    let mut table = match_to(500);
    table.plays(A, "red-1").does(A, Start).does(A, Leave);
    assert_eq!((table.seat(0).kind, points(&table)[0]), (SeatKind::Medium, 59));
    let kept = points(table.play_out())[0];
    assert_eq!(points(table.does(B, SetSeat(Seat(0), SeatChoice::Hard)))[0], kept);
    table.does(B, SetSeat(Seat(0), SeatChoice::Open)).join(D).unwrap();
    assert_eq!(points(&table)[0], 0);
}

#[test]
fn a_forfeit_scores_the_hand_that_was_left() {
    let setup = custom(&[HUMAN], json!({ "goal": 500 }));
    let mut table = Table::playing(&setup, hands(&["red-1 red-2", "wild blue-7"]), 1);
    assert_eq!(points(table.does(B, Leave)), [57, 0]);
}

fn until_folded(table: &mut Table) {
    while !table.seat(0).folded {
        assert!(table.tick(Time(u64::MAX)));
    }
}

#[test]
fn bots_finish_a_scored_round_that_the_people_have_folded_out_of() {
    let mut table = Table::playing(&custom(&[Medium; 2], json!({ "goal": 500 })), None, 1);
    until_folded(&mut table);
    assert_eq!(table.room.status(), Status::Playing);
    assert_eq!(table.play_out().result()["reason"], "out");
    let recap = table.round().recap.unwrap();
    assert!(recap[0].worth > 0);
    assert_eq!(
        points(&table).iter().sum::<u32>(),
        recap.iter().map(|line| line.worth).sum::<u32>()
    );
}

#[test]
fn a_scored_round_is_abandoned_once_nobody_is_left_to_see_it_and_scores_nothing() {
    let mut table = Table::playing(&custom(&[Medium; 2], json!({ "goal": 500 })), None, 1);
    until_folded(&mut table);
    table.does(A, Leave);
    assert_eq!((&table.result()["reason"], points(&table)), (&json!("abandoned"), vec![0; 3]));
}

#[test]
fn the_last_person_in_leaves_a_scored_round_to_the_bots_for_whoever_still_watches() {
    let setup = custom(&[HUMAN, Medium, Medium], json!({ "rules": "mayhem", "goal": 1_000 }));
    let mut table = Table::playing(&setup, hands(&[&many(24), "blue-1", "blue-2", "blue-4"]), 1);
    assert_eq!(table.draws(A).view(1).leaving, Some(Leaving::OpensSeat));
    assert_eq!(table.does(B, Leave).room.status(), Status::Playing);
    let recap = table.play_out().round().recap.unwrap();
    assert_eq!([recap[0].worth, recap[1].worth], [250, 1]);
}
