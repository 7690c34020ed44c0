//! How a watcher comes by a seat, and how a player gets theirs back.

use serde_json::json;
use wild8_room::{Action::*, Opponent::*, *};
use wild8_rules::Seat;

use crate::table::*;

const LATE: PlayerId = PlayerId([8; 16]);
const HANDS: [&str; 4] = ["red-1", "blue-1 blue-2", "green-1 green-2", "yellow-1 yellow-2"];

fn give(player: PlayerId, seat: u8) -> Action {
    GiveSeat(player.into(), Seat(seat))
}

/// A, B and C, and a bot. B has won a round of a match, and the next has just been dealt.
fn second_round() -> Table {
    let setup = custom(&[HUMAN, HUMAN, Easy], json!({ "goal": 500, "turn_seconds": null }));
    let mut table = Table::playing(&setup, hands(&["red-1 red-2", "red-4", "wild", "blue-5"]), 1);
    table.does(B, Rename("Bo".into())).plays(A, "red-1").plays(B, "red-4");
    table.deal_next(hands(&HANDS)).does(A, Start);
    table
}

fn with_b_gone(ms: u64) -> Table {
    let mut table = second_round();
    table.connect(&[A, C]).wait_ms(ms);
    table
}

/// Who holds seat 1, with its name, wins, points and cards.
fn second_seat(table: &Table) -> (Option<PlayerId>, &str, u32, u32, usize) {
    let (seat, mut people) = (table.seat(1), table.room.humans());
    let holder = people.find(|&(seat, _)| seat == Seat(1)).map(|(_, player)| player);
    (holder, seat.name, seat.wins, seat.points, seat.cards)
}

fn waiting(table: &Table) -> Vec<String> {
    table.view(2).requests.iter().map(|request| request.name.to_string()).collect()
}

fn offered(table: &Table) -> Vec<u8> {
    table.view(0).controls.unwrap().give_seat[0].seats.iter().map(|seat| seat.0).collect()
}

#[test]
fn the_table_sees_who_waits_oldest_first_and_asking_again_keeps_the_place() {
    let mut table = second_round();
    table.asks(STRANGER, "Sam", None).asks(LATE, "Lee", None).asks(STRANGER, "Sammy", Some(1));
    let shown = json!([
        { "author": STRANGER.author(), "name": "Sammy", "animal": "walrus", "seat": 1 },
        { "author": LATE.author(), "name": "Lee", "animal": "robin", "seat": null },
    ]);
    assert_eq!(json!(table.view(2).requests), shown);
}

#[test]
fn between_rounds_the_queue_fills_open_seats_and_then_those_of_leavers_bots() {
    let mut table = second_round();
    table.does(B, Leave).asks(D, "Di", Some(1)).asks(STRANGER, "Sam", None).asks(LATE, "Lee", None);
    assert_eq!(waiting(&table), ["Di", "Sam", "Lee"]);
    table.plays(A, "red-1").does(C, Leave).seats_the_queue();
    assert_eq!([STRANGER, LATE].map(|p| table.room.seat_of(p)), [Some(Seat(2)), Some(Seat(1))]);
    assert_eq!(second_seat(&table), (Some(LATE), "Lee", 1, 57, 0));
    assert_eq!(table.view(1).round.unwrap().hand, [], "a newcomer sees no leftover cards");
    assert!(table.round().recap.unwrap()[1].left);

    table.asks(B, "Bo", None);
    assert_eq!(
        waiting(&table),
        ["Di", "Bo"],
        "the host's own bot, and a named seat, wait for the host"
    );
    assert_eq!(
        table.does(A, AddSeat(SeatChoice::Open)).seats_the_queue().room.seat_of(B),
        Some(Seat(4))
    );
}

#[test]
fn the_host_can_hand_over_any_bots_seat_in_mid_round_in_full_view() {
    let mut table = second_round();
    assert_eq!(table.tries(A, give(LATE, 3)), Err(Refusal::NoSuchWatcher));
    let bot = table.asks(LATE, "Lee", None).seat(3).name.to_owned();
    assert_eq!(offered(&table), [3]);
    assert_eq!(table.tries(B, give(LATE, 3)), Err(Refusal::NotHost));
    assert_eq!(table.tries(A, give(LATE, 0)), Err(Refusal::OwnSeat));
    assert_eq!(table.tries(A, give(LATE, 1)), Err(Refusal::StillPlaying));
    assert_eq!(table.tries(A, give(LATE, 4)), Err(Refusal::NoSuchSeat));

    table.does(A, give(LATE, 3));
    let took = json!({ "type": "took_seat", "seat": 3, "name": bot, "returned": false });
    assert_eq!((table.events(), waiting(&table)), (vec![took], vec![]));
    assert_eq!(json!(table.view(3).round.unwrap().hand), json!(["yellow-1", "yellow-2"]));
    assert!(table.does(A, give(LATE, 3)).record.is_empty(), "a double tap gives it once");
    assert_eq!(&*table.plays(A, "red-1").round().recap.unwrap()[3].name, "Lee");
}

#[test]
fn nobody_gets_a_second_hand_in_one_round() {
    let mut table = second_round();
    table.does(B, Leave).asks(B, "Bo", Some(3));
    assert_eq!((table.tries(A, give(B, 3)), offered(&table)), (Err(Refusal::SecondHand), vec![1]));
    table.plays(A, "red-1").does(A, give(B, 3));

    // Nor by losing a seat to another device, or by leaving one that was handed over.
    let mut table = with_b_gone(30_000);
    table.asks(LATE, "Lee", Some(1)).does(A, give(LATE, 1)).asks(B, "Bo", None);
    assert_eq!(table.tries(A, give(B, 3)), Err(Refusal::SecondHand));
    table.does(LATE, Leave).asks(LATE, "Lee", None);
    assert_eq!(table.tries(A, give(LATE, 3)), Err(Refusal::SecondHand));
}

#[test]
fn a_player_whose_hand_went_to_a_bot_gets_it_back_by_returning() {
    let mut table = with_b_gone(30_000);
    table.does(A, SetSeat(Seat(1), SeatChoice::Hard));
    assert_eq!((table.seat(1).kept_for, table.room.seat_kept_for(B)), (Some("Bo"), Some(Seat(1))));
    assert_eq!(table.join(STRANGER), Err(Refusal::RoundInProgress));
    assert_eq!(table.join(B), Ok(Seat(1)));
    assert_eq!((second_seat(&table), table.seat(1).kept_for), ((Some(B), "Bo", 1, 57, 2), None));
    assert_eq!(table.events()[0]["returned"], true);
}

#[test]
fn the_seat_is_kept_through_later_rounds_and_from_the_queue_until_the_host_opens_it() {
    let kept = || {
        let mut table = with_b_gone(30_000);
        table.does(A, SetSeat(Seat(1), SeatChoice::Hard)).plays(A, "red-1").asks(LATE, "Lee", None);
        table.does(A, SetSeat(Seat(1), SeatChoice::Easy));
        table
    };
    assert_eq!(
        second_seat(kept().does(A, Start).asks(B, "Other", None)),
        (Some(B), "Bo", 1, 57, 7)
    );
    let mut table = kept();
    table.does(A, SetSeat(Seat(1), SeatChoice::Open)).seats_the_queue();
    assert_eq!(table.join(B), Err(Refusal::RoomFull));
}

#[test]
fn a_leaver_does_not_get_it_back_by_returning() {
    let mut table = second_round();
    assert_eq!(table.does(B, Leave).join(B), Err(Refusal::RoundInProgress));
    assert_eq!(table.asks(B, "Bo", None).room.seat_of(B), None);
}

#[test]
fn another_device_gets_the_seat_whole_after_30_seconds_and_the_hosts_tap() {
    let mut table = with_b_gone(29_999);
    table.asks(LATE, "New phone", Some(1));
    assert_eq!(
        (table.tries(A, give(LATE, 1)), offered(&table)),
        (Err(Refusal::StillPlaying), vec![3])
    );
    assert_eq!(offered(table.wait_ms(1).seats_the_queue()), [1, 3]);
    assert_eq!(second_seat(table.does(A, give(LATE, 1))), (Some(LATE), "Bo", 1, 57, 2));
    assert_eq!(table.join(B), Err(Refusal::RoundInProgress));
}

#[test]
fn it_does_so_from_the_bot_that_stood_in_too() {
    let mut table = with_b_gone(30_000);
    table.does(A, SetSeat(Seat(1), SeatChoice::Hard)).asks(LATE, "New phone", Some(1));
    assert_eq!(second_seat(table.does(A, give(LATE, 1))), (Some(LATE), "Bo", 1, 57, 2));
    assert_eq!(table.room.seat_kept_for(B), None);
}

#[test]
fn between_rounds_it_needs_only_that_the_seat_is_offline_and_shows_no_cards() {
    let mut table = second_round();
    table.plays(A, "red-1").asks(LATE, "New phone", Some(1));
    assert_eq!(table.tries(A, give(LATE, 1)), Err(Refusal::SeatInUse));
    table.connect(&[A, C]).does(A, give(LATE, 1));
    assert_eq!(second_seat(&table), (Some(LATE), "Bo", 1, 57, 0));
    let line = table.round().recap.unwrap()[1];
    assert_eq!((line.author, line.left, line.cards_left), (Some(LATE.into()), false, 2));
}

#[test]
fn somebody_else_in_an_offline_seat_has_their_own_name() {
    let mut table = with_b_gone(30_000);
    assert_eq!(table.asks(LATE, "Lee", None).does(A, give(LATE, 1)).seat(1).name, "Lee");
}

#[test]
fn a_person_who_takes_over_on_turn_gets_a_full_clock_and_the_bots_slow_down_again() {
    let setup = custom(&[Medium; 2], json!({ "rules": "mayhem" }));
    let mut table =
        Table::playing(&setup, hands(&[&many(24), "red-1 red-2 red-4", "red-5 red-6"]), 1);
    table.draws(A).wait_ms(199).asks(LATE, "Lee", None).does(A, give(LATE, 1));
    assert_eq!(table.round().ms_left, Some(30_000));
    assert_eq!(table.plays(LATE, "red-1").wait_ms(799).counts(), [0, 2, 2]);
}

#[test]
fn a_newcomer_in_a_seat_that_is_out_sits_the_round_out() {
    let setup = custom(&[Medium; 2], json!({ "rules": "mayhem" }));
    let mut table =
        Table::playing(&setup, hands(&["red-3 red-2 red-4", &many(24), "red-5 red-6"]), 1);
    assert!(table.plays(A, "red-3").tick(Time(u64::MAX)) && table.seat(1).knocked_out);
    let seat = table.asks(LATE, "Lee", None).does(A, give(LATE, 1)).seat(1);
    assert_eq!((seat.name, seat.folded, seat.knocked_out), ("Lee", true, false));
}

#[test]
fn someone_turned_away_can_neither_watch_nor_join() {
    let mut table = second_round();
    table.asks(LATE, "Lee", None);
    assert_eq!(table.tries(B, TurnAway(LATE.into())), Err(Refusal::NotHost));
    assert_eq!(table.tries(A, TurnAway(B.into())), Err(Refusal::NoSuchWatcher));
    table.does(A, TurnAway(LATE.into())).does(A, TurnAway(LATE.into()));
    assert_eq!((table.room.check_watcher(LATE), waiting(&table)), (Err(Refusal::Removed), vec![]));
    table.plays(A, "red-1").does(C, Leave).seats_the_queue();
    assert_eq!(table.join(LATE), Err(Refusal::Removed));
}

#[test]
fn a_closed_table_and_the_solo_game_have_no_watchers() {
    let mut table = second_round();
    assert_eq!(table.room.check_watcher(LATE), Ok(()));
    let solo = Table::playing(&Setup::NoMercy, None, 1);
    for table in [&solo, table.does(A, set_table(json!({ "watchable": false })))] {
        let verdict = table.room.check_watcher(LATE);
        assert_eq!((verdict, table.view(0).watchable), (Err(Refusal::NotWatchable), false));
    }
}

#[test]
fn a_seat_is_followed_through_a_renumbering() {
    let mut table = second_round();
    let before = table.plays(A, "red-1").room.clone();
    let now = &table.does(A, DropSeat(Seat(1))).room;
    let numbers = [1, 2, 3].map(|seat| now.seat_since(&before, Seat(seat)));
    assert_eq!(numbers, [None, Some(Seat(1)), Some(Seat(2))]);
}
