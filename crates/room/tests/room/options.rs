//! The clock, the UNO window and the bots in the situations that house rules and Mayhem bring.

use serde_json::{Value, json};
use wild8_room::{Action::*, Opponent::*, *};
use wild8_rules::{Decision, LegalMove, Move, Play, Position, Seat, Uno};

use crate::table::*;

fn under(house_rules: Value, opponents: &[Opponent], cards: &[&str], seed: u64) -> Table {
    Table::playing(&custom(opponents, json!({ "house_rules": house_rules })), hands(cards), seed)
}

fn sevens(opponents: &[Opponent], cards: &[&str]) -> Table {
    under(json!({ "seven_zero": true }), opponents, cards, 1)
}

fn mayhem(opponents: &[Opponent], cards: &[&str]) -> Table {
    Table::playing(&custom(opponents, json!({ "rules": "mayhem" })), hands(cards), 1)
}

/// In milliseconds.
fn until_next_duty(table: &Table) -> u64 {
    table.room.next_due(table.context()).unwrap().at.0 - table.now.0
}

#[test]
fn a_swap_is_a_step_of_its_own_with_a_full_clock_before_and_after() {
    let mut table = sevens(&[HUMAN; 2], &["red-7 red-1 red-2", "blue-1 blue-2", "green-1 green-2"]);
    let step = table.round().step.0;
    let round = table.wait_ms(20_000).plays(A, "red-7").round();
    assert_eq!((round.turn, round.step.0, round.ms_left), (Seat(0), step + 1, Some(30_000)));
    let round = table.wait_ms(20_000).answers(A, Move::Swap(Seat(2))).round();
    assert_eq!((round.turn, round.step.0, round.ms_left), (Seat(1), step + 2, Some(30_000)));
}

#[test]
fn a_won_challenge_restarts_the_clock() {
    let cards = ["wild-draw4 red-1 red-2", "blue-1 blue-2"];
    let mut table = under(json!({ "challenge": true }), &[HUMAN], &cards, 1);
    let round = table.plays(A, "wild-draw4").wait_ms(20_000).answers(B, Move::Challenge).round();
    assert_eq!((round.turn, round.ms_left), (Seat(1), Some(30_000)));
}

#[test]
fn a_single_card_that_moved_has_five_fresh_seconds() {
    let mut table = sevens(&[HUMAN; 2], &["red-7 red-1", "blue-1 blue-2", "green-1 green-2"]);
    table.does(A, CallUno).plays(A, "red-7").wait_ms(20_000).answers(A, Move::Swap(Seat(1)));
    assert_eq!(table.view(1).round.unwrap().uno_ms_left, Some(5_000));
    assert_eq!(table.wait_ms(4_999).seat(1).uno, Uno::Due);
    assert_eq!(table.wait_ms(1).seat(1).uno, Uno::Catchable);
}

#[test]
fn a_player_who_takes_their_time_over_a_swap_cannot_be_caught() {
    let mut table = sevens(&[Hard; 2], &["red-7 red-1", "blue-1 blue-2", "green-1 green-2"]);
    table.plays(A, "red-7").wait_ms(29_000);
    assert_eq!(
        (table.counts()[0], table.seat(0).uno, table.round().uno_ms_left),
        (1, Uno::Due, None)
    );
}

#[test]
fn a_bot_that_is_handed_one_card_calls_uno() {
    let mut table = sevens(&[Medium; 2], &["red-0 red-1", "blue-1", "green-1 green-2"]);
    table.plays(A, "red-0");
    assert_eq!([1, 2].map(|seat| table.seat(seat).uno), [Uno::Called; 2]);
}

#[test]
fn a_stand_in_decides_what_a_leaver_owed() {
    let rest = ["blue-1 blue-2", "green-1 green-2"];
    let mut swap = sevens(&[HUMAN; 2], &["red-7 red-1 red-2", rest[0], rest[1]]);
    swap.plays(A, "red-7").does(A, Leave);
    let mut roulette = mayhem(&[HUMAN; 2], &["wild-roulette red-1 red-2", rest[0], rest[1]]);
    roulette.plays(A, "wild-roulette").does(B, Leave);
    let cards = ["wild-draw4 red-1 red-2", rest[0], rest[1]];
    let mut four = under(json!({ "challenge": true }), &[HUMAN; 2], &cards, 1);
    four.plays(A, "wild-draw4").does(B, Leave);
    for (mut table, event) in [(swap, "swapped"), (roulette, "color_named"), (four, "drew")] {
        assert_eq!(table.wait_ms(2_000).events()[0]["type"], event);
        assert_eq!(table.round().decision, Some(Decision::PlayOrDraw));
    }
}

#[test]
fn a_round_that_ends_on_a_stack_leaves_none_for_the_next() {
    let cards = ["red-draw2 red-1", "blue-draw2"];
    let mut table = under(json!({ "stacking": "same" }), &[HUMAN], &cards, 1);
    assert_eq!(table.plays(A, "red-draw2").plays(B, "blue-draw2").counts(), [5, 0]);
    let round = table.does(A, Start).round();
    assert_eq!((round.stack, round.decision), (0, Some(Decision::PlayOrDraw)));
}

#[test]
fn the_step_settles_a_race_to_jump_in() {
    let cards = ["red-1 red-2", "blue-1 blue-2", "red-3 green-2"];
    let mut table = under(json!({ "jump_in": true }), &[HUMAN; 2], &cards, 1);
    let (step, card) = (table.round().step, "red-3".parse().unwrap());
    assert_eq!(table.view(2).round.unwrap().moves, [LegalMove::Play { card }]);
    let jump = Turn(step, Move::Play(Play::new(card, None).unwrap()));
    table.wait_ms(20_000).does(C, jump.clone());
    assert_eq!(table.tries(A, Turn(step, Move::Draw)), Err(Refusal::StaleStep));
    assert_eq!(table.tries(C, jump), Err(Refusal::StaleStep));
    assert_eq!((table.round().turn, table.round().ms_left), (Seat(0), Some(30_000)));
}

#[test]
fn bots_jump_in_by_their_level() {
    for (level, share, soonest) in [(Easy, 0.3, 2_000), (Medium, 0.7, 1_500), (Hard, 1.0, 1_000)] {
        let cards = ["red-1 red-2", "red-3 green-2 green-4"];
        let tables = (0..500).map(|seed| under(json!({ "jump_in": true }), &[level], &cards, seed));
        let mut jumps = 0;
        for mut table in tables.filter(|table| until_next_duty(table) < 30_000) {
            assert!((soonest..=soonest + 1_000).contains(&until_next_duty(&table)));
            assert_eq!(table.wait_ms(3_000).events()[0], json!({ "type": "jumped_in", "seat": 1 }));
            jumps += 1;
        }
        assert!((f64::from(jumps) / 500.0 - share).abs() < 0.06, "{level:?}: {jumps}");
    }
}

#[test]
fn with_jumping_in_a_bot_on_turn_waits_a_second_longer_whoever_holds_what() {
    let wait = |jump_in, own| {
        let cards = [own, "green-1 green-2"];
        until_next_duty(
            under(json!({ "jump_in": jump_in }), &[Medium], &cards, 1).plays(A, "red-1"),
        )
    };
    let usual = wait(false, "red-1 red-1 red-2");
    assert_eq!(
        [wait(true, "red-1 red-1 red-2"), wait(true, "red-1 red-2 red-2")],
        [usual + 1_000; 2]
    );
}

#[test]
fn a_bot_lets_the_table_watch_a_long_roulette() {
    let wait = |deck: &str| {
        let deck = deck.split_whitespace().map(|card| card.parse().unwrap()).collect();
        let position = hands(&["wild-roulette red-1 red-2", "blue-1", "blue-2 blue-4"]).unwrap();
        let setup = custom(&[HUMAN, Medium], json!({ "rules": "mayhem" }));
        let mut table = Table::playing(&setup, Some(Position { deck, ..position }), 1);
        let answer = Move::NameColor(wild8_rules::Color::Red);
        until_next_duty(table.plays(A, "wild-roulette").answers(B, answer))
    };
    assert_eq!(wait(&(many(5) + "red-9")), wait("red-9") + 5 * 180);
}

#[test]
fn an_offline_player_whose_stack_takes_them_to_25_is_out_and_never_gets_a_turn() {
    let mut table =
        mayhem(&[HUMAN; 2], &["wild-draw10 red-1 red-2", &many(20), "red-4 red-5 red-6"]);
    table.connect(&[A, C]).plays(A, "wild-draw10").wait_ms(30_000);
    let (seat, round) = (table.seat(1), table.round());
    assert!(seat.knocked_out && seat.folded && seat.cards == 0);
    assert_eq!((round.turn, round.stack, round.out_of_play), (Seat(2), 0, 25));
    assert_eq!(table.plays(C, "red-4").plays(A, "red-1").round().turn, Seat(2));
}

#[test]
fn when_the_last_person_is_knocked_out_the_bots_finish_quickly() {
    let mut table = mayhem(&[Medium; 2], &[&many(24), "blue-1 blue-2", "blue-4 blue-5"]);
    table.draws(A);
    while table.room.status() == Status::Playing {
        assert!(until_next_duty(&table) <= 200 && table.tick(Time(u64::MAX)));
    }
    assert!(table.result()["winner"].is_u64());
    let own = table.round().recap.unwrap()[0];
    assert_eq!((own.knocked_out, own.most_cards), (true, 25));
}

#[test]
fn an_unscored_round_that_the_last_person_folds_out_of_is_still_abandoned() {
    let mut table = mayhem(&[HUMAN, Medium, Medium], &[&many(24), "blue-1", "blue-2", "blue-4"]);
    assert_eq!(table.draws(A).does(B, Leave).result()["reason"], "abandoned");
}
