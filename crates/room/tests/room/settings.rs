//! What the host asks for, at the start and later.

use serde_json::json;
use wild8_room::{Action::*, Opponent::*, *};
use wild8_rules::{HouseRules, RuleSetName, Seat};

use crate::table::*;

fn finished(setup: &Setup) -> Table {
    let mut table = Table::playing(setup, hands(&["red-1", "blue-1 blue-2"]), 1);
    table.plays(A, "red-1");
    table
}

#[test]
fn asking_for_nothing_gives_the_usual_room() {
    let room = |setup| Table::playing(&setup, None, 1).room;
    assert_eq!(room(custom(&[Easy], json!({ "house_rules": {} }))), room(wild8(&[Easy])));
}

#[test]
fn values_out_of_range_are_refused_by_name_and_change_nothing() {
    let mut table = finished(&wild8(&[HUMAN]));
    let before = table.room.clone();
    for (wish, refusal) in [
        (json!({ "house_rules": { "hand_size": 2 } }), Refusal::HandSize(3..=7)),
        (json!({ "house_rules": { "hand_size": 8 }, "rules": "mayhem" }), Refusal::HandSize(3..=7)),
        (json!({ "goal": 99, "chat": "off" }), Refusal::Goal(100..=10_000)),
        (json!({ "goal": 10_001 }), Refusal::Goal(100..=10_000)),
        (json!({ "turn_seconds": 4 }), Refusal::TurnLength(5..=300)),
    ] {
        assert_eq!(
            Table::created(&custom(&[Easy], wish.clone()), None, 1).err(),
            Some(refusal.clone())
        );
        assert_eq!((table.tries(A, set_table(wish)), &table.room), (Err(refusal), &before));
    }
}

#[test]
fn only_the_host_changes_the_table_and_never_a_solo_one() {
    let quiet = || set_table(json!({ "chat": "off" }));
    assert_eq!(finished(&wild8(&[HUMAN])).tries(B, quiet()), Err(Refusal::NotHost));
    assert_eq!(Table::playing(&Setup::NoMercy, None, 1).tries(A, quiet()), Err(Refusal::Solo));
}

#[test]
fn rules_and_goal_change_between_rounds_and_cost_nobody_their_wins() {
    let mut table = Table::of_humans(&["red-1", "blue-1 blue-2"]);
    for wish in
        [json!({ "rules": "mayhem" }), json!({ "house_rules": {} }), json!({ "goal": null })]
    {
        assert_eq!(table.tries(A, set_table(wish)), Err(Refusal::RoundInProgress));
    }
    let wish = json!({ "rules": "mayhem", "house_rules": { "hand_size": 4 }, "goal": 1_000 });
    table.plays(A, "red-1").does(A, set_table(wish.clone()));
    assert_eq!(table.events(), [json!({ "type": "table_changed", "new_match": false })]);
    assert!(table.does(A, set_table(wish)).record.is_empty(), "a resend changes nothing");
    table.does(A, Start);
    assert_eq!((table.room.rules(), table.view(0).goal), (RuleSetName::Mayhem, Some(1_000)));
    assert_eq!((table.counts(), table.round().deck, table.seat(0).wins), (vec![4, 4], 159, 1));
}

#[test]
fn options_are_replaced_whole_and_reset_by_another_game() {
    let mut table = finished(&custom(&[HUMAN], json!({ "house_rules": { "jump_in": true } })));
    let mut house_after = |wish| table.does(A, set_table(wish)).view(0).house_rules;
    assert!(house_after(json!({ "rules": "wild8", "goal": 200 })).jump_in);
    let replaced = house_after(json!({ "house_rules": { "auto_uno": true } }));
    assert!(replaced.auto_uno && !replaced.jump_in);
    assert_eq!(house_after(json!({ "rules": "mayhem" })), RuleSetName::Mayhem.preset().house);
    assert_eq!(house_after(json!({ "rules": "wild8" })), HouseRules::default());
}

#[test]
fn a_new_clock_gives_the_turn_all_of_it_and_nothing_else_does() {
    let mut table = Table::of_humans(&["red-1 red-2", "blue-1 blue-2"]);
    table.wait_ms(20_000).does(A, set_table(json!({ "chat": "off", "turn_seconds": 30 })));
    assert_eq!(table.round().ms_left, Some(10_000));
    assert_eq!(
        table.does(A, set_table(json!({ "turn_seconds": 15 }))).round().ms_left,
        Some(15_000)
    );
    table.does(A, set_table(json!({ "turn_seconds": null }))).wait_ms(600_000);
    assert_eq!((table.round().ms_left, table.seat(0).timeouts), (None, 0));
}

#[test]
fn the_chat_mode_says_what_may_be_sent() {
    for (chat, line, reaction) in [
        ("open", Ok(()), Ok(())),
        ("reactions", Err(Refusal::ChatOff), Ok(())),
        ("off", Err(Refusal::ChatOff), Err(Refusal::ReactionsOff)),
    ] {
        let room = Table::playing(&custom(&[Easy], json!({ "chat": chat })), None, 1).room;
        assert_eq!((room.check_chat(), room.check_reactions()), (line, reaction));
    }
}

#[test]
fn the_host_can_start_with_whoever_is_there() {
    let mut table = Table::created(&wild8(&[HUMAN; 5]), None, 1).unwrap();
    assert_eq!(table.tries(A, DropOpenSeatsAndStart), Err(Refusal::SeatsOpen));
    assert!(!table.view(0).controls.unwrap().drop_open && table.counts().len() == 6);

    for guest in [B, C] {
        table.join(guest).unwrap();
    }
    table.connect_everyone().does(A, SetSeat(Seat(4), SeatChoice::Easy)).does(A, Leave);
    assert_eq!(table.tries(C, DropOpenSeatsAndStart), Err(Refusal::NotHost));
    assert!(table.view(1).controls.unwrap().drop_open);
    table.does(B, DropOpenSeatsAndStart);
    assert_eq!((table.counts(), table.view(0).host), (vec![7; 3], Seat(0)));
    assert_eq!([B, C].map(|player| table.room.seat_of(player)), [Some(Seat(0)), Some(Seat(1))]);
    assert_eq!(table.tries(B, DropOpenSeatsAndStart), Err(Refusal::RoundInProgress));
}

#[test]
fn nine_bots_have_nine_names() {
    let table = Table::playing(&wild8(&[Easy; 9]), None, 1);
    let names: std::collections::HashSet<_> = (0..10).map(|seat| table.seat(seat).name).collect();
    assert_eq!(names.len(), 10);
}
