use serde_json::json;
use wild8_room::{Action::*, *};
use wild8_rules::{Move, Seat};

use crate::table::*;

const THREE: [&str; 3] = ["red-1 blue-1 blue-2", "red-4 red-5 red-6", "red-7 red-8 red-9"];

fn waiting(opponents: &[Opponent]) -> Table {
    Table::created(&wild8(opponents), None, 1).unwrap()
}

fn won_by_a() -> Table {
    let mut table = Table::of_humans(&["red-1", "red-4 red-5", "red-7 red-8"]);
    table.plays(A, "red-1");
    table
}

#[test]
fn a_room_deals_at_once_only_if_no_seat_is_open() {
    assert_eq!(waiting(&[Opponent::Easy]).room.status(), Status::Playing);
    let mut table = waiting(&[Opponent::Easy, HUMAN]);
    assert_eq!(table.tries(A, Start), Err(Refusal::SeatsOpen));
    assert_eq!((table.join(B), table.room.status()), (Ok(Seat(2)), Status::Waiting));
    assert_eq!(table.tries(B, Start), Err(Refusal::NotHost));
    assert_eq!(table.tries(B, Rematch), Err(Refusal::NothingToRematch));
    assert_eq!(table.does(A, Start).tries(A, Start), Err(Refusal::RoundInProgress));
}

#[test]
fn a_table_has_two_to_ten_seats() {
    assert_eq!(
        [0, 1, 9, 10].map(|n| Table::created(&wild8(&vec![HUMAN; n]), None, 1).is_ok()),
        [false, true, true, false]
    );
    assert_eq!(
        waiting(&[HUMAN; 9]).tries(A, AddSeat(SeatChoice::Open)),
        Err(Refusal::SeatCount(2..=10))
    );
    assert_eq!(waiting(&[HUMAN]).tries(A, DropSeat(Seat(1))), Err(Refusal::SeatCount(2..=10)));
}

#[test]
fn joining_twice_is_one_seat_and_strangers_are_told_why_not() {
    let mut table = waiting(&[HUMAN]);
    assert_eq!(
        [table.join(B), table.join(B), table.join(C)],
        [Ok(Seat(1)), Ok(Seat(1)), Err(Refusal::RoomFull)]
    );
    assert_eq!(
        [table.does(A, Start).join(C), table.join(B)],
        [Err(Refusal::RoundInProgress), Ok(Seat(1))]
    );
    assert_eq!(table.tries(STRANGER, CallUno), Err(Refusal::NotSeated));
}

#[test]
fn the_same_draw_twice_is_one_card() {
    let mut table = Table::of_humans(&THREE);
    let draw = Turn(table.round().step, Move::Draw);
    assert_eq!(table.does(A, draw.clone()).tries(A, draw), Err(Refusal::StaleStep));
    assert_eq!(table.counts(), [4, 3, 3]);
}

#[test]
fn leaving_a_table_of_three_hands_the_cards_to_medium_and_the_host_on() {
    let mut table = Table::of_humans(&THREE);
    let step = table.wait_ms(10_000).round().step;
    table.connect(&[A, C]).does(A, Leave);
    assert_eq!(
        (table.seat(0).kind, table.seat(0).cards, table.view(1).host),
        (SeatKind::Medium, 3, Seat(2))
    );
    assert_eq!((table.round().step, table.round().ms_left), (step, Some(20_000)));
    assert_eq!(table.wait_ms(1_800).round().turn, Seat(1));
}

#[test]
fn leaving_a_table_of_two_forfeits_and_stops_every_timer() {
    let mut table = Table::of_humans(&["red-1 blue-1", "red-4"]);
    table.does(A, Leave);
    assert_eq!(
        (table.result(), table.seat(0).kind),
        (json!({"winner": 1, "reason": "forfeit"}), SeatKind::Open)
    );
    assert_eq!((table.room.next_due(table.context()), table.round().out_of_play), (None, 2));
}

#[test]
fn the_last_human_to_leave_abandons_the_round_and_the_next_guest_is_host() {
    let mut table = waiting(&[Opponent::Easy; 2]);
    assert_eq!(table.does(A, Leave).result(), json!({"winner": null, "reason": "abandoned"}));
    assert_eq!((table.join(B), table.view(0).host), (Ok(Seat(0)), Seat(0)));
    assert!(table.round().hand.is_empty());
}

#[test]
fn a_folded_player_leaves_an_open_seat() {
    let mut table = Table::of_humans(&THREE);
    table.wait_ms(30_000).plays(B, "red-4").plays(C, "red-7").wait_ms(30_000).does(A, Leave);
    assert_eq!((table.seat(0).kind, table.room.status()), (SeatKind::Open, Status::Playing));
}

#[test]
fn a_new_occupant_inherits_no_cards_and_no_wins_and_the_recap_keeps_its_names() {
    let mut table = won_by_a();
    table.does(A, Leave).does(B, Leave);
    assert_eq!([table.join(STRANGER), table.join(D)], [Ok(Seat(0)), Ok(Seat(1))]);
    assert_eq!(
        (table.seat(0).wins, table.seat(1).folded, table.round().out_of_play),
        (0, false, 2)
    );
    assert!(table.view(1).round.unwrap().hand.is_empty());
    let recap = table.round().recap.unwrap();
    assert_eq!((&*recap[0].name, recap[0].played, recap[1].cards_left), ("Ann", 1, 2));
}

#[test]
fn the_recap_follows_a_players_new_name_but_not_a_newcomers() {
    let mut table = won_by_a();
    table.does(B, Rename("Bo".into())).does(B, Leave).join(D).unwrap();
    table.does(A, Rename("Annie".into())).does(D, Rename("Di".into()));
    let recap = table.round().recap.unwrap();
    assert_eq!([&*recap[0].name, &*recap[1].name], ["Annie", "Bo"]);
}

#[test]
fn a_rematch_waits_for_every_human_keeps_the_wins_and_moves_the_start_on() {
    let mut table = won_by_a();
    let step = table.round().step;
    assert_eq!(
        table.does(A, Rematch).does(B, Rematch).does(B, Rematch).room.status(),
        Status::Finished
    );
    table.does(C, Rematch);
    assert_eq!(
        (table.round().number, table.round().turn, table.counts()),
        (2, Seat(1), vec![7; 3])
    );
    assert_eq!(
        (table.seat(0).wins, table.seat(0).rematch, table.round().step > step),
        (1, false, true)
    );
}

#[test]
fn a_rematch_deals_as_soon_as_the_last_open_seat_is_filled() {
    let mut table = won_by_a();
    table.does(C, Leave).does(A, Rematch).does(B, Rematch);
    assert_eq!(table.room.status(), Status::Finished);
    assert_eq!(table.does(A, SetSeat(Seat(2), SeatChoice::Hard)).room.status(), Status::Playing);
}

#[test]
fn dropping_a_seat_moves_the_later_ones_up() {
    let mut table = won_by_a();
    table.does(A, Leave).does(B, DropSeat(Seat(0)));
    assert_eq!(
        (table.room.seat_of(C), table.view(0).host, table.room.status()),
        (Some(Seat(1)), Seat(0), Status::Waiting)
    );
    assert_eq!(table.does(B, Start).round().turn, Seat(0), "B was due to start");
}

#[test]
fn only_a_guest_removed_while_connected_cannot_return() {
    let mut table = won_by_a();
    table
        .connect(&[A, B])
        .does(A, SetSeat(Seat(1), SeatChoice::Open))
        .does(A, SetSeat(Seat(2), SeatChoice::Open));
    assert_eq!([table.join(B), table.join(C)], [Err(Refusal::Removed), Ok(Seat(1))]);
    assert_eq!(table.tries(A, SetSeat(Seat(0), SeatChoice::Open)), Err(Refusal::OwnSeat));
    assert_eq!(table.tries(A, SetSeat(Seat(3), SeatChoice::Open)), Err(Refusal::NoSuchSeat));
}

#[test]
fn during_a_round_a_bot_takes_over_only_after_thirty_seconds_offline() {
    let setup = Setup::Wild8 { opponents: vec![HUMAN; 2], turn_seconds: None };
    let mut table = Table::playing(&setup, hands(&THREE), 1);
    let replace = |kind| SetSeat(Seat(1), kind);
    table.wait_ms(60_000).connect(&[A, C]).wait_ms(29_999);
    assert_eq!(table.tries(A, replace(SeatChoice::Easy)), Err(Refusal::StillPlaying));
    assert_eq!(table.room.controls_change_at(table.context()), Some(Time(table.now.0 + 1)));
    assert_eq!(table.wait_ms(1).view(0).controls.unwrap().set_seat, [Seat(1)]);
    assert_eq!(table.tries(A, replace(SeatChoice::Open)), Err(Refusal::StillPlaying));
    assert_eq!(
        (table.does(A, replace(SeatChoice::Easy)).seat(1).kind, table.seat(1).cards),
        (SeatKind::Easy, 3)
    );
}

#[test]
fn a_bot_that_takes_over_a_hand_keeps_the_seats_wins() {
    let mut table = won_by_a();
    table.does(A, Start).does(A, Leave);
    assert_eq!((table.seat(0).kind, table.seat(0).wins), (SeatKind::Medium, 1));
}

#[test]
fn a_host_offline_for_thirty_seconds_is_followed_by_the_next_connected_human() {
    let mut table = won_by_a();
    assert_eq!(table.connect(&[C]).wait_ms(29_999).view(0).host, Seat(0));
    assert_eq!(table.wait_ms(1).view(0).host, Seat(2));
}

#[test]
fn no_mercy_takes_no_guests_and_no_seat_changes() {
    let mut table = Table::playing(&Setup::NoMercy, None, 1);
    table.play_out();
    assert_eq!(table.join(B), Err(Refusal::RoomFull));
    for action in [SetSeat(Seat(1), SeatChoice::Easy), AddSeat(SeatChoice::Open), DropSeat(Seat(1))]
    {
        assert_eq!(table.tries(A, action), Err(Refusal::Solo));
    }
    assert_eq!(table.does(A, Rematch).round().number, 2);
}

#[test]
fn each_milestone_is_reached_once() {
    use Milestone::*;
    let mut table = Table::of_humans(&THREE);
    table.plays(A, "red-1").plays(B, "red-4").plays(C, "red-7");
    assert_eq!(table.room.milestones(), [Created]);
    assert_eq!(table.wait_ms(30_000).room.milestones(), [Created, ReachedTurnFive]);
    table.play_out().does(A, Rematch).does(A, Start).play_out();
    assert_eq!(table.room.milestones(), [Created, ReachedTurnFive, Finished, RematchAsked]);
}

#[test]
fn a_bot_keeps_its_name_its_wins_and_its_line_of_the_recap_at_another_level() {
    let mut table = Table::playing(&wild8(&[Opponent::Easy]), hands(&["red-1 red-2", "red-4"]), 1);
    let name = table.plays(A, "red-1").wait_ms(10_000).seat(1).name.to_owned();
    let bot = table.does(A, SetSeat(Seat(1), SeatChoice::Hard)).seat(1);
    assert_eq!((bot.kind, bot.name, bot.wins), (SeatKind::Hard, &*name, 1));
    assert!(!table.round().recap.unwrap()[1].left);
}

#[test]
fn adding_or_dropping_a_seat_clears_the_rematch_votes() {
    let mut table = Table::playing(&wild8(&[Opponent::Easy]), hands(&["red-1", "red-4"]), 1);
    table.plays(A, "red-1").does(A, AddSeat(SeatChoice::Open)).does(A, Rematch);
    table.does(A, AddSeat(SeatChoice::Open)).does(A, DropSeat(Seat(2)));
    assert_eq!(table.does(A, SetSeat(Seat(2), SeatChoice::Easy)).room.status(), Status::Waiting);

    let mut table = won_by_a();
    table.does(A, Rematch).does(B, Rematch).does(A, DropSeat(Seat(2)));
    assert_eq!((table.room.status(), table.seat(1).rematch), (Status::Waiting, false));
}

#[test]
fn time_offline_adds_up_only_while_someone_attends() {
    let setup = Setup::Wild8 { opponents: vec![HUMAN; 2], turn_seconds: None };
    let mut table = Table::playing(&setup, hands(&THREE), 1);
    table.connect(&[A]).wait_ms(20_000).connect(&[]).wait_ms(40_000).connect(&[A]);
    let take_over = SetSeat(Seat(1), SeatChoice::Easy);
    assert_eq!(table.wait_ms(9_999).tries(A, take_over.clone()), Err(Refusal::StillPlaying));
    assert_eq!(table.room.controls_change_at(table.context()), Some(Time(table.now.0 + 1)));
    table.wait_ms(1).does(A, take_over);
}

#[test]
fn leaving_does_what_the_view_said_it_would() {
    let with_bots = Table::playing(&wild8(&[Opponent::Easy; 2]), hands(&THREE), 1);
    for (mut table, leaving, kind, result) in [
        (Table::of_humans(&THREE), Leaving::BotTakesOver, SeatKind::Medium, json!(null)),
        (Table::of_humans(&THREE[..2]), Leaving::Forfeits, SeatKind::Open, json!("forfeit")),
        (with_bots, Leaving::EndsRound, SeatKind::Open, json!("abandoned")),
        (won_by_a(), Leaving::OpensSeat, SeatKind::Open, json!("out")),
    ] {
        assert_eq!(table.view(0).leaving, Some(leaving));
        assert_eq!((table.does(A, Leave).seat(0).kind, &table.result()["reason"]), (kind, &result));
    }
}
