use serde_json::{Value, json};
use wild8_room::*;
use wild8_rules::{Move, Refusal as Illegal, Seat};

use crate::table::*;

const NOTHING_TO_DECIDE: Result<(Step, Hint), Refusal> = Err(Refusal::Rules(Illegal::NotYourTurn));

fn alone(cards: &[&str]) -> Table {
    Table::playing(&wild8(&[Opponent::Easy]), hands(cards), 1)
}

fn with_swaps(opponents: &[Opponent], cards: &[&str]) -> Table {
    Table::playing(
        &custom(opponents, json!({ "house_rules": { "seven_zero": true } })),
        hands(cards),
        1,
    )
}

/// What is stored for each seat of the hands that it has held.
fn held(table: &Table) -> Vec<Value> {
    let stored = json!(table.room);
    stored["game"]["notes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|notes| notes["held"]["known"].clone())
        .collect()
}

#[test]
fn following_hints_plays_a_whole_round() {
    let mut table =
        Table::playing(&custom(&[Opponent::Hard; 2], json!({ "rules": "mayhem" })), None, 3);
    let mut followed = 0;
    while table.room.status() == Status::Playing {
        match table.room.hint(A) {
            Ok((step, hint)) => {
                followed += table.tries(A, Action::Turn(step, hint.action)).map(|()| 1).unwrap()
            }
            Err(_) => assert!(table.tick(Time(u64::MAX))),
        }
    }
    assert!(followed > 3 && table.seat(0).timeouts == 0, "{followed}");
    assert_eq!(table.room.hint(A), NOTHING_TO_DECIDE);
}

#[test]
fn a_hint_needs_a_decision_that_can_be_made() {
    let mut table = alone(&["red-1 blue-2", "green-1 green-2"]);
    assert!(table.view(0).hints);
    assert_eq!(table.room.hint(A).unwrap().1.reason, HintReason::OnlyCard);
    assert_eq!(table.room.hint(STRANGER), Err(Refusal::NotSeated));
    assert_eq!(table.does(A, Action::Pause).room.hint(A), Err(Refusal::Paused));
    table.does(A, Action::Resume).plays(A, "red-1");
    assert_eq!(table.room.hint(A), NOTHING_TO_DECIDE);
}

#[test]
fn there_is_no_hint_in_company_or_in_the_solo_game() {
    let mut table = Table::of_humans(&["red-1 blue-2", "green-1", "green-2"]);
    table.does(B, Action::Leave);
    assert_eq!((table.room.hint(A), table.view(0).hints), (Err(Refusal::HintInCompany), false));
    table.does(C, Action::Leave);
    assert!(table.room.hint(A).is_ok() && table.view(0).hints);

    let solo = Table::playing(&Setup::NoMercy, None, 1);
    assert_eq!((solo.room.hint(A), solo.view(0).hints), (Err(Refusal::Solo), false));
}

#[test]
fn hands_are_remembered_for_hard_and_a_lone_person_and_by_each_apart() {
    let cards =
        ["red-7 blue-1 blue-2", "green-1 green-2", "yellow-1 yellow-2", "yellow-4 yellow-5"];
    let mut table = with_swaps(&[Opponent::Hard, Opponent::Hard, Opponent::Medium], &cards);
    table.plays(A, "red-7").answers(A, Move::Swap(Seat(1)));
    let traded = json!(["g1g2", "b1b2", "", ""]);
    assert_eq!(held(&table), [traded.clone(), traded, json!(["", "", "y1y2", ""]), Value::Null]);
}

#[test]
fn whoever_takes_a_seat_over_knows_only_the_hand_that_they_find() {
    let cards = ["red-0 blue-1 blue-2", "green-1 green-2", "yellow-1 yellow-2"];
    let mut table = with_swaps(&[Opponent::Hard, Opponent::Hard], &cards);
    table.plays(A, "red-0");
    assert_ne!(held(&table)[1][2], "");

    table
        .asks(B, "Bo", Some(1))
        .does(A, Action::GiveSeat(B.into(), Seat(1)))
        .does(A, Action::Leave);
    let hint_knows = &held(&table)[1];
    assert!(hint_knows[1] != "" && hint_knows[2] == "", "{hint_knows}");
}

#[test]
fn someone_who_is_left_alone_remembers_the_very_next_hand_that_they_pass_on() {
    let cards = ["red-0 blue-1 blue-2", "green-1 green-2", "yellow-1 yellow-2"];
    let mut table = with_swaps(&[Opponent::Human, Opponent::Easy], &cards);
    table.does(B, Action::Leave).plays(A, "red-0");
    assert_eq!(held(&table)[0][1], "b1b2");
}
