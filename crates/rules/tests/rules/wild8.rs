use wild8_rules::{Refusal::*, *};

use crate::table::*;

const FILLER: &str = "green-1 green-2 green-3";

fn table(hands: &[&str], top: &str, deck: &str) -> Table {
    Table::new(RuleSetName::Wild8, position(hands, top, deck))
}

fn four_seats(first_hand: &str) -> Table {
    let hands = [first_hand, "red-reverse red-1 blue-9", "red-2 yellow-8 yellow-9", FILLER];
    table(&hands, "red-3", "")
}

#[test]
fn a_card_needs_the_colour_or_the_value_or_to_be_wild() {
    let table = table(&["red-9 blue-3 blue-4 wild wild-draw4 green-skip", FILLER], "red-3", "");
    assert!(table.view().playable.iter().eq(cards("red-9 blue-3 wild wild-draw4")));
}

#[test]
fn only_the_mover_moves_and_only_with_cards_held() {
    table(&["red-1 blue-4", "red-2 red-4"], "red-3", "")
        .refuses(B, "red-2", NotYourTurn)
        .refuses(C, "draw", NotYourTurn)
        .refuses(A, "red-2", CannotPlay)
        .refuses(A, "blue-4", CannotPlay)
        .refuses(A, "pass", CannotPass);
}

#[test]
fn a_colour_comes_with_a_wild_and_only_with_a_wild() {
    assert_eq!(Play::new(Card::WILD, None), Err(BadColor::Missing));
    assert_eq!(Play::new(cards("red-7")[0], Some(Color::Blue)), Err(BadColor::NotWild));
    assert_eq!(Play::new(cards("red-7")[0], Some(Color::Red)), Err(BadColor::NotWild));
}

#[test]
fn every_deal_opens_on_a_number_and_nobody_draws_for_what_was_turned_before() {
    let mut starters = [0; 4];
    for number in 0..1_000 {
        let deal = |rules, seats| {
            Round::deal(rules, seats, None, Seed::numbered(number), &mut Log::default())
        };
        let round = deal(RuleSetName::Wild8, 4).unwrap();
        let view = round.view(A);
        assert!(matches!(view.top.face(), Face::Number(_)));
        assert!(view.seats.iter().all(|hand| hand.cards == 7));
        assert_eq!((view.deck, view.covered.len(), view.stack), (79, 0, 0));
        round.check().unwrap();
        starters[view.turn.index()] += 1;
    }
    assert!(starters.iter().all(|count| (200..300).contains(count)), "{starters:?}");
}

#[test]
fn an_opening_plus_four_goes_back() {
    // With two seats both games turn the same card first.
    let deal = |rules, number| {
        Round::deal(rules, 2, None, Seed::numbered(number), &mut Log::default()).unwrap()
    };
    let number = (0..).find(|&n| deal(RuleSetName::NoMercy, n).view(A).top == Card::WILD_DRAW_FOUR);
    let round = deal(RuleSetName::Wild8, number.unwrap());
    let view = round.view(A);
    assert!(matches!(view.top.face(), Face::Number(_)));
    assert_eq!((view.seats[0].cards, view.seats[1].cards, view.deck), (7, 7, 93));
    round.check().unwrap();
}

#[test]
fn a_deal_needs_two_to_ten_seats() {
    for (seats, starter) in [(0, None), (1, None), (11, None), (2, Some(C))] {
        let dealt =
            Round::deal(RuleSetName::Wild8, seats, starter, Seed::numbered(1), &mut Log::default());
        assert_eq!(dealt.unwrap_err(), Impossible::Seats);
    }
}

#[test]
fn skip_misses_the_next_player() {
    assert_eq!(four_seats("red-skip blue-1").does(A, "red-skip").turn(), C);
}

#[test]
fn after_a_late_reverse_the_previous_player_is_next() {
    assert_eq!(four_seats("red-5 blue-1").does(A, "red-5").does(B, "red-reverse").turn(), A);
}

#[test]
fn with_two_active_players_reverse_moves_again() {
    let mut table = table(&["red-reverse blue-1", FILLER, "blue-5"], "red-3", "");
    table.round.withdraw(B, &mut table.log);
    table.does(A, "red-reverse");
    assert_eq!((table.turn(), table.view().direction), (A, Direction::Falling));
}

#[test]
fn a_penalty_is_drawn_at_once_and_does_not_carry_over() {
    let mut table = four_seats("wild-draw4 red-1 blue-1");
    table.does(A, "wild-draw4 red");
    assert_eq!((table.counts(), table.turn(), table.view().stack), (vec![2, 7, 3, 3], C, 0));
    assert_eq!(table.does(C, "red-2").counts(), [2, 7, 2, 3]);
}

#[test]
fn a_wild_goes_on_a_wild() {
    let mut table = table(&["wild-draw4 wild-draw4 blue-1", FILLER], "red-3", "");
    table.does(A, "wild-draw4 red").does(A, "wild-draw4 green");
    assert_eq!((table.counts(), table.view().color), (vec![1, 11], Color::Green));
}

#[test]
fn a_last_plus_two_wins_and_is_still_drawn() {
    let mut table = table(&["red-draw2", FILLER], "red-3", "");
    table.does(A, "red-draw2").refuses(B, "draw", NotYourTurn).refuses(A, "draw", NotYourTurn);
    assert_eq!((table.ending(), table.counts()), (Some((Some(A), EndReason::Out)), vec![0, 5]));
}

#[test]
fn after_a_playable_draw_it_is_that_card_or_a_pass() {
    let mut table = table(&["red-1 blue-4", FILLER], "red-3", "red-9");
    table.does(A, "draw").refuses(A, "draw", CannotDraw).refuses(A, "red-1", CannotPlay);
    assert_eq!((table.view().drawn, table.round.view(B).drawn), (Some(cards("red-9")[0]), None));
    let mut keeping = Table { round: table.round.clone(), log: Log::default() };
    assert_eq!((table.does(A, "red-9").turn(), table.counts()), (B, vec![2, 3]));
    assert_eq!((keeping.does(A, "pass").turn(), keeping.counts()), (B, vec![3, 3]));
}

#[test]
fn an_unplayable_draw_ends_the_turn() {
    let mut table = table(&["red-1 blue-4", FILLER], "red-3", "blue-9");
    assert_eq!((table.does(A, "draw").turn(), table.counts()), (B, vec![3, 3]));
}

#[test]
fn with_nothing_left_a_draw_gives_nothing_and_a_plus_four_what_there_is() {
    let position = exhausted(position(&["blue-1 blue-2", "wild-draw4 blue-7", ""], "red-3", ""), C);
    let mut table = Table::new(RuleSetName::Wild8, position);
    assert_eq!((table.does(A, "draw").turn(), table.counts()), (B, vec![2, 2, 103]));
    assert_eq!((table.does(B, "wild-draw4 blue").counts(), table.turn()), (vec![2, 1, 104], A));
}

#[test]
fn it_is_a_stalemate_once_everyone_has_drawn_nothing() {
    let position = exhausted(position(&["red-1 red-2", "red-4 red-5", ""], "red-3", ""), C);
    let mut table = Table::new(RuleSetName::Wild8, position);
    assert_eq!(table.does(A, "draw").does(B, "draw").ending(), None);
    assert_eq!(table.does(C, "draw").ending(), Some((None, EndReason::Stalemate)));
}

#[test]
fn it_is_a_stalemate_after_two_thousand_turns() {
    let mut table = table(&["red-1 red-2", FILLER], "red-3", "");
    let mut stored = serde_json::to_value(&table.round).unwrap();
    stored["turns"] = 1_998.into();
    table.round = serde_json::from_value(stored).unwrap();
    assert_eq!(table.does(A, "red-1").ending(), None);
    assert_eq!(table.does(B, "green-1").ending(), Some((None, EndReason::Stalemate)));
}

#[test]
fn a_reshuffled_wild_has_no_colour_and_the_table_keeps_its_own() {
    let position = exhausted(position(&["wild-draw4 red-1 blue-1 blue-2", ""], "red-3", ""), B);
    let mut table = Table::new(RuleSetName::Wild8, position);
    table.does(A, "wild-draw4 red").does(A, "red-1").does(B, "draw");
    assert_eq!(table.log.events[0], RoundEvent::Reshuffled);
    assert_eq!(
        (table.round.view(B).drawn, table.view().color),
        (Some(Card::WILD_DRAW_FOUR), Color::Red)
    );
    assert_eq!(table.does(B, "wild-draw4 blue").view().color, Color::Blue);
}

#[test]
fn uno_may_be_called_with_two_cards_on_your_turn_or_with_one_at_any_time() {
    let start = || table(&["wild blue-1", "red-1 red-2", FILLER], "red-3", "");
    start().refuses(B, "uno", CannotCall).refuses(C, "uno", CannotCall);
    assert_eq!(
        start().does(A, "uno").refuses(A, "uno", CannotCall).does(A, "wild red").uno(A),
        Uno::Called
    );
    assert_eq!(start().does(A, "wild red").uno(A), Uno::Due);
    assert_eq!(start().does(A, "wild red").does(A, "uno").uno(A), Uno::Called);
}

#[test]
fn a_call_lapses_on_gaining_a_card_or_ending_a_turn_with_two() {
    let mut table = table(&["red-1 blue-1", FILLER], "red-3", "red-9");
    assert_eq!(table.does(A, "uno").does(A, "draw").uno(A), Uno::None);
    let position = exhausted(position(&["red-1 blue-1", ""], "red-3", ""), B);
    assert_eq!(
        Table::new(RuleSetName::Wild8, position).does(A, "uno").does(A, "draw").uno(A),
        Uno::None
    );
}

#[test]
fn a_catch_works_only_after_the_safe_time_and_only_once() {
    let mut table = four_seats("red-5 blue-1");
    table.does(A, "red-5").refuses(B, "catch A", CannotCatch);
    table.round.end_safe_time(A, &mut table.log);
    table.refuses(A, "catch A", CannotCatch).does(C, "catch A").refuses(B, "catch A", CannotCatch);
    assert_eq!((table.counts(), table.turn()), (vec![3, 3, 3, 3], B));
}

#[test]
fn a_catch_with_nothing_to_draw_is_still_the_only_one() {
    let mut table =
        Table::new(RuleSetName::Wild8, exhausted(position(&["blue-1", ""], "red-3", ""), B));
    table.round.end_safe_time(A, &mut table.log);
    table.does(B, "catch A").refuses(B, "catch A", CannotCatch);
}

#[test]
fn a_late_call_still_saves_and_a_folded_player_cannot_catch() {
    let mut table = four_seats("red-5 blue-1");
    table.does(A, "red-5").round.end_safe_time(A, &mut Log::default());
    table.round.withdraw(D, &mut table.log);
    table.refuses(D, "catch A", CannotCatch).does(A, "uno").refuses(B, "catch A", CannotCatch);
}

#[test]
fn a_first_timeout_draws_one_unless_one_was_drawn() {
    let start = || table(&["wild blue-4", FILLER], "red-3", "red-9");
    for table in [start().times_out(), start().does(A, "draw").times_out()] {
        assert_eq!((table.view().hand, table.turn()), (&cards("wild blue-4 red-9")[..], B));
    }
}

#[test]
fn folding_on_your_own_turn_follows_the_direction() {
    let hands = ["red-1 red-2", "red-4 red-5", FILLER, "red-6 red-7"];
    let reversed =
        Position { turn: Some(C), direction: Direction::Falling, ..position(&hands, "red-3", "") };
    let mut table = Table::new(RuleSetName::Wild8, reversed);
    table.times_out().does(B, "red-4").does(A, "red-1").does(D, "red-6").times_out();
    assert_eq!((table.turn(), table.counts(), table.view().out_of_play), (B, vec![1, 1, 0, 1], 4));
}

#[test]
fn the_last_player_standing_wins_by_forfeit() {
    let mut table = table(&["blue-4 blue-5", "red-1 red-2"], "red-3", "");
    table.times_out().does(B, "red-1").times_out();
    assert_eq!(table.ending(), Some((Some(B), EndReason::Forfeit)));
}
