use wild8_rules::{Refusal::*, *};

use crate::table::*;

const FILLER: &str = "green-1 green-2 green-4";

fn table(hands: &[&str], top: &str, deck: &str) -> Table {
    Table::new(RuleSetName::NoMercy, position(hands, top, deck))
}

fn deal(seats: usize, number: u64) -> Result<Round, Impossible> {
    Round::deal(RuleSetName::NoMercy, seats, Some(B), Seed::numbered(number), &mut Log::default())
}

#[test]
fn there_are_exactly_two_seats() {
    assert_eq!([1, 2, 3].map(|seats| deal(seats, 1).is_ok()), [false, true, false]);
}

#[test]
fn whatever_is_turned_first_takes_effect() {
    let (mut faces, mut wild_colors) = (Vec::new(), Vec::new());
    for number in 0..600 {
        let round = deal(2, number).unwrap();
        let view = round.view(A);
        let expected = match view.top.face() {
            Face::Skip | Face::Reverse => (B, 0),
            Face::DrawTwo => (A, 2),
            Face::WildDrawFour => (A, 4),
            _ => (A, 0),
        };
        assert_eq!((view.turn, view.stack), expected, "{}", view.top);
        assert_eq!((view.seats[0].cards, view.seats[1].cards, view.deck), (7, 7, 93));
        faces.push(view.top.face());
        match view.top.color() {
            Some(color) => assert_eq!(view.color, color),
            None => wild_colors.push(view.color),
        }
    }
    assert!(Card::kinds().all(|card| faces.contains(&card.face())));
    assert!(Color::ALL.iter().all(|color| wild_colors.contains(color)));
}

#[test]
fn a_playable_card_must_be_played() {
    table(&["red-1 blue-4", FILLER], "red-3", "")
        .refuses(A, "draw", CannotDraw)
        .refuses(A, "pass", CannotPass);
}

#[test]
fn drawing_goes_on_until_a_card_is_playable_which_is_then_played_for_you() {
    let mut table = table(&["blue-4 blue-5", FILLER], "red-3", "blue-6 green-7 red-9 red-8");
    table.does(A, "draw");
    assert_eq!(
        table.log.events,
        [RoundEvent::Drew { seat: A, count: 3, reason: DrawReason::Turn }]
    );
    assert_eq!(table.view().moves().count(), 0);
    table
        .refuses(A, "pass", CannotPass)
        .refuses(A, "draw", CannotDraw)
        .refuses(A, "red-9", CannotPlay);
    table.round.play_automatically(&mut table.log).unwrap();
    assert_eq!(
        (table.view().top, table.counts(), table.turn()),
        (cards("red-9")[0], vec![4, 3], B)
    );
}

#[test]
fn a_drawn_wild_waits_for_its_colour() {
    let mut table = table(&["blue-4 blue-5", FILLER], "red-3", "blue-6 wild");
    table.does(A, "draw").refuses(A, "pass", CannotPass);
    assert_eq!(table.round.play_automatically(&mut table.log), Err(CannotPlay));
    assert_eq!((table.does(A, "wild blue").view().color, table.turn()), (Color::Blue, B));
}

#[test]
fn drawing_stops_when_the_cards_run_out() {
    let position = exhausted(position(&["blue-4 blue-5", ""], "red-3", "blue-6"), B);
    let mut table = Table::new(RuleSetName::NoMercy, position);
    assert_eq!((table.does(A, "draw").counts(), table.turn()), (vec![3, 104], B));
}

#[test]
fn plus_two_is_answered_by_plus_two_or_four_and_plus_four_by_plus_four() {
    let hands =
        ["red-draw2 wild-draw4 green-draw2 red-1", "blue-draw2 wild-draw4 green-draw2 red-2 wild"];
    let mut table = table(&hands, "red-3", "");
    table.does(A, "red-draw2").refuses(B, "red-2", CannotPlay).refuses(B, "wild red", CannotPlay);
    assert_eq!((table.view().stack, table.counts()), (2, vec![3, 5]));
    table.does(B, "blue-draw2").does(A, "wild-draw4 green").refuses(B, "green-draw2", CannotPlay);
    assert_eq!((table.does(B, "wild-draw4 red").view().stack, table.turn()), (12, A));
}

#[test]
fn a_stack_may_be_taken_by_choice_and_costs_the_turn() {
    let position =
        Position { stack: 6, ..position(&["blue-draw2 red-1", "red-5 red-6"], "red-draw2", "") };
    let mut table = Table::new(RuleSetName::NoMercy, position);
    assert_eq!(
        (table.does(A, "draw").counts(), table.view().stack, table.turn()),
        (vec![8, 2], 0, B)
    );
    table.does(B, "red-5");
}

#[test]
fn skip_and_reverse_both_move_again() {
    let mut table = table(&["red-skip red-reverse red-1 red-2", FILLER], "red-3", "");
    assert_eq!(table.does(A, "red-skip").does(A, "red-reverse").turn(), A);
}

#[test]
fn uno_is_called_with_one_card_also_during_the_other_turn() {
    let mut table = table(&["red-1 green-5", FILLER], "red-3", "");
    table.refuses(A, "uno", CannotCall).does(A, "red-1").does(A, "uno").does(B, "green-1");
    assert_eq!(table.does(A, "green-5").ending(), Some((Some(A), EndReason::Out)));
}

#[test]
fn nobody_is_ever_catchable() {
    let mut table = table(&["red-1", FILLER], "red-3", "");
    table.round.end_safe_time(A, &mut table.log);
    assert_eq!(table.refuses(B, "catch A", CannotCatch).uno(A), Uno::Due);
}

#[test]
fn an_uncalled_last_card_takes_effect_but_costs_two_and_does_not_win() {
    let mut table = table(&["red-draw2", FILLER], "red-3", "");
    table.does(A, "red-draw2");
    assert!(table.log.events.contains(&RoundEvent::Drew {
        seat: A,
        count: 2,
        reason: DrawReason::ForgotUno
    }));
    assert_eq!(
        (table.ending(), table.counts(), table.view().stack, table.turn()),
        (None, vec![2, 3], 2, B)
    );
}

#[test]
fn a_call_must_be_made_again_after_drawing() {
    let mut table = table(&["blue-4", FILLER], "red-3", "red-9");
    table.does(A, "uno").does(A, "draw").round.play_automatically(&mut Log::default()).unwrap();
    assert_eq!(table.uno(A), Uno::Due);
}

#[test]
fn a_last_plus_two_wins_at_once() {
    let mut table = table(&["red-draw2", "blue-draw2 blue-1"], "red-3", "");
    table.does(A, "uno").does(A, "red-draw2");
    assert_eq!((table.ending(), table.counts()), (Some((Some(A), EndReason::Out)), vec![0, 2]));
}
