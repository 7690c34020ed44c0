//! The host stops the clock: for everybody, or for one seat.

use wild8_room::{Action::*, Opponent::*, *};
use wild8_rules::{Move, Seat, Uno};

use crate::table::*;

const HOUR: u64 = 3_600_000;
const HANDS: [&str; 3] = ["red-1 red-2", "red-4 red-5 red-6", "red-7 red-8 red-9"];

#[test]
fn a_pause_is_the_hosts_and_needs_a_round() {
    let mut table = Table::of_humans(&["red-1", "blue-1"]);
    assert_eq!(
        [Pause, Resume].map(|wish| table.tries(B, wish)),
        [const { Err(Refusal::NotHost) }; 2]
    );
    assert!(table.does(A, Resume).record.is_empty());
    assert!(table.does(A, Pause).does(A, Pause).record.is_empty(), "a double tap pauses once");
    assert_eq!(table.does(A, Resume).plays(A, "red-1").tries(A, Pause), Err(Refusal::NoRound));
    assert_eq!(Table::playing(&Setup::NoMercy, None, 1).tries(A, Pause), Err(Refusal::Solo));
}

#[test]
fn while_paused_nothing_is_listed_and_every_move_is_refused_as_paused_first() {
    let mut table = Table::of_humans(&HANDS);
    let step = table.does(A, Pause).round().step;
    assert!(table.view(1).paused && table.round().moves.is_empty());
    for action in [Turn(step, Move::Draw), Turn(Step(0), Move::Draw), CallUno, CatchUno(Seat(1))] {
        assert_eq!(table.tries(A, action), Err(Refusal::Paused));
    }
    table.does(A, Resume).does(A, Turn(step, Move::Draw));
}

#[test]
fn a_pause_stops_the_clock_and_a_resume_gives_all_of_it() {
    let mut table = Table::of_humans(&HANDS);
    table.wait_ms(29_000).does(A, Pause).wait_ms(HOUR);
    assert_eq!((table.round().ms_left, table.seat(0).timeouts), (Some(30_000), 0));
    assert_eq!(table.does(A, Resume).wait_ms(29_999).seat(0).timeouts, 0);
    assert_eq!(table.wait_ms(1).seat(0).timeouts, 1);
}

#[test]
fn a_pause_stops_bots_and_uno_windows() {
    let mut table = Table::playing(&wild8(&[Hard, HUMAN]), hands(&HANDS), 1);
    table.plays(A, "red-1").does(A, Pause).wait_ms(HOUR);
    assert_eq!((table.counts(), table.round().uno_ms_left), (vec![1, 3, 3], Some(5_000)));
    assert_eq!(table.does(A, Resume).wait_ms(799).counts(), [1, 3, 3]);
    assert_eq!((table.wait_ms(4_200).seat(0).uno, table.counts()[1]), (Uno::Due, 2));
    table.wait_ms(1).does(A, Pause).wait_ms(HOUR).does(A, Resume);
    assert_eq!((table.wait_ms(899).seat(0).uno, table.counts()[0]), (Uno::Catchable, 1));
    assert_eq!(table.wait_ms(201).counts()[0], 3);
}

#[test]
fn the_host_is_handed_over_in_a_pause_so_that_somebody_can_resume() {
    let mut table = Table::of_humans(&HANDS);
    table.does(A, Pause).connect(&[B, C]).wait_ms(30_000);
    assert!(!table.does(B, Resume).view(1).paused);
}

#[test]
fn a_pause_survives_a_restart_and_ends_with_its_round() {
    let mut table = Table::of_humans(&HANDS[..2]);
    let stored = table.does(A, Pause).room.to_snapshot().unwrap();
    let mut table = Table::reopened(Room::from_snapshot(FORMAT, &stored).unwrap(), table.now);
    assert!(table.connect_everyone().wait_ms(HOUR).view(0).paused);
    assert!(!table.does(B, Leave).view(0).paused);
    table.join(C).unwrap();
    assert!(!table.does(A, Start).view(0).paused);
}

#[test]
fn an_untimed_seat_has_no_clock_and_gets_a_whole_one_back() {
    let mut table = Table::of_humans(&HANDS);
    assert_eq!(table.tries(B, SetTimed(Seat(1), false)), Err(Refusal::NotHost));
    assert_eq!(table.tries(A, SetTimed(Seat(3), false)), Err(Refusal::NoSuchSeat));
    table.wait_ms(10_000).does(A, SetTimed(Seat(1), false));
    assert_eq!((table.round().ms_left, table.seat(1).timed), (Some(20_000), false));
    table.plays(A, "red-1").does(A, CallUno).wait_ms(HOUR);
    assert_eq!((table.round().ms_left, table.seat(1).timeouts), (None, 0));
    assert_eq!(table.does(A, SetTimed(Seat(1), true)).round().ms_left, Some(30_000));
}

#[test]
fn an_exemption_follows_its_player_to_a_new_number_and_ends_when_they_leave() {
    let mut table = Table::of_humans(&["red-1", "blue-1", "blue-2", "blue-4"]);
    table.plays(A, "red-1").does(A, SetTimed(Seat(2), false)).does(A, DropSeat(Seat(1)));
    assert_eq!([0, 1, 2].map(|seat| table.seat(seat).timed), [true, false, true]);
    assert!(table.does(C, Leave).seat(1).timed);
}

#[test]
fn the_only_person_at_a_table_can_deal_again_once_for_each_round() {
    let mut table = Table::playing(&wild8(&[Easy]), hands(&["red-1", "blue-1"]), 1);
    table.plays(A, "red-1").does(A, Rematch);
    assert!(table.view(0).controls.unwrap().deal_again);
    table.does(A, Pause).does(A, DealAgain(2));
    assert_eq!((table.round().number, table.seat(0).wins, table.view(0).paused), (3, 1, false));
    assert_eq!(table.tries(A, DealAgain(2)), Err(Refusal::StaleStep));

    let mut table = Table::of_humans(&HANDS[..2]);
    assert_eq!(table.tries(A, DealAgain(1)), Err(Refusal::NotAlone));
    table.connect(&[A]).wait_ms(30_000).does(A, SetSeat(Seat(1), SeatChoice::Easy));
    assert_eq!(table.tries(A, DealAgain(1)), Err(Refusal::NotAlone), "B may yet return");
}
