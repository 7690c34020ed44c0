use wild8_rules::*;

use crate::{mayhem::many, table::*};

#[test]
fn numbers_count_their_face_other_colours_20_and_wilds_50() {
    let hands = ["red-1", "blue-0 blue-9", "red-skip red-reverse red-draw2", "wild wild-draw4"];
    let mut table = Table::new(RuleSetName::Wild8, position(&hands, "red-3", ""));
    assert_eq!(table.round.hand_points(), None, "not while it would give a hand away");
    assert_eq!(table.does(A, "red-1").round.hand_points(), Some(vec![0, 9, 60, 100]));

    let hands = ["red-1", "red-draw4 red-skip-all red-discard-all", "wild-roulette wild-draw10"];
    let mut table = Table::new(RuleSetName::Mayhem, position(&hands, "red-3", ""));
    assert_eq!(table.does(A, "red-1").round.hand_points(), Some(vec![0, 60, 100]));
}

#[test]
fn cards_drawn_for_the_winning_card_count() {
    let position = position(&["red-draw2", "blue-1"], "red-3", "wild blue-5");
    let mut table = Table::new(RuleSetName::Wild8, position);
    assert_eq!(table.does(A, "red-draw2").round.hand_points(), Some(vec![0, 56]));
}

#[test]
fn a_hand_laid_down_counts_as_it_was_and_a_knock_out_250() {
    let hands = [&many(24), "red-1", "blue-skip blue-2", "blue-4"];
    let mut table = Table::new(RuleSetName::Mayhem, position(&hands, "red-3", ""));
    // Each also gives up the seat afterwards, which changes nothing.
    table.does(A, "draw").withdraws(A).withdraws(C).withdraws(C).does(B, "red-1");
    assert_eq!(table.round.hand_points(), Some(vec![250, 0, 22, 4]));
}

#[test]
fn a_round_with_no_winner_scores_nothing() {
    let mut table = Table::new(RuleSetName::Wild8, position(&["red-1", "wild"], "red-3", ""));
    table.round.abandon(&mut table.log);
    assert_eq!(table.round.hand_points(), None);
}
