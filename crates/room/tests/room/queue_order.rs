//! Nothing overtakes the queue, and a newcomer inherits nothing that was personal.

use serde_json::json;
use wild8_room::{Action::*, Opponent::*, *};
use wild8_rules::Seat;

use crate::table::*;

const HANDS: [&str; 3] = ["red-1 red-2", "blue-1 blue-2", "green-1 green-2"];

#[test]
fn neither_a_join_nor_a_start_overtakes_someone_who_waits_at_another_node() {
    let mut table = Table::created(&wild8(&[HUMAN, Easy]), None, 1).unwrap();
    table.asks_elsewhere(B, "Bo", None);
    assert_eq!(table.join(STRANGER), Err(Refusal::RoomFull));
    assert_eq!(table.does(A, DropOpenSeatsAndStart).room.seat_of(B), Some(Seat(1)));
}

#[test]
fn neither_does_dealing_again() {
    let mut table = Table::playing(&wild8(&[HUMAN, Easy]), hands(&HANDS), 1);
    table.does(B, Leave).asks(C, "Cy", None).does(A, DealAgain(1));
    assert_eq!((table.room.seat_of(C), table.counts()), (Some(Seat(1)), vec![7; 3]));
}

#[test]
fn a_request_that_named_a_seat_waits_for_the_host_even_once_that_seat_is_dropped() {
    let table = Table::created(&wild8(&[HUMAN; 3]), None, 1).unwrap();
    let (mut gallery, mut attendance) = (Gallery::default(), Attendance::new(table.now));
    gallery.ask(B, None, Some(Seat(2)), table.now);
    gallery.renumber(|_| None);
    attendance.set_gallery(gallery);
    let context = Context { attendance: &attendance, ..table.context() };
    assert_eq!(table.room.next_from_queue(context), None);
}

#[test]
fn an_open_seat_is_followed_through_a_renumbering_too() {
    let mut table = Table::created(&wild8(&[Easy, HUMAN, Easy]), None, 1).unwrap();
    let before = table.room.clone();
    assert_eq!(table.does(A, DropSeat(Seat(1))).room.seat_since(&before, Seat(2)), Some(Seat(1)));
}

#[test]
fn a_newcomer_gets_neither_the_last_players_strike_nor_their_exemption() {
    let mut table = Table::of_humans(&HANDS);
    table.wait_ms(30_000).does(A, SetTimed(Seat(0), false)).does(A, Leave);
    assert_eq!((table.seat(0).timeouts, table.seat(0).timed), (1, true));
    table
        .does(B, SetTimed(Seat(0), false))
        .asks(D, "Di", None)
        .does(B, GiveSeat(D.into(), Seat(0)));
    assert_eq!((table.seat(0).timeouts, table.seat(0).timed), (0, true));
}

#[test]
fn whoever_returns_at_a_recap_sees_leftovers_only_of_a_hand_that_they_held() {
    for (later_rounds, cards) in [(0, 2), (1, 0)] {
        let dealt = || hands(&["red-1", HANDS[1], HANDS[2]]);
        let setup = custom(&[HUMAN; 2], json!({ "turn_seconds": null }));
        let mut table = Table::playing(&setup, dealt(), 1);
        table.connect(&[A, C]).wait_ms(30_000).does(A, SetSeat(Seat(1), SeatChoice::Easy));
        table.plays(A, "red-1");
        for _ in 0..later_rounds {
            table.deal_next(dealt()).does(A, Start).plays(A, "red-1");
        }
        table.join(B).unwrap();
        assert_eq!(table.view(1).round.unwrap().hand.len(), cards);
    }
}

#[test]
fn a_bot_that_keeps_the_last_persons_seat_does_not_end_the_round() {
    let setup = custom(&[HUMAN, Easy], json!({ "rules": "mayhem", "turn_seconds": null }));
    let mut table = Table::playing(&setup, hands(&[&many(24), "blue-1 blue-2", "blue-4"]), 1);
    table.draws(A).connect(&[A]).wait_ms(30_000).does(A, SetSeat(Seat(1), SeatChoice::Easy));
    assert_eq!((table.join(B), table.room.status()), (Ok(Seat(1)), Status::Playing));
}
