//! The options about drawing, dealing and the last card.

use serde_json::{Value, json};
use wild8_rules::*;

use crate::table::*;

fn holding(options: Value, hand: &str, deck: &str) -> Table {
    Table::new(house(options), position(&[hand, "green-1 green-2 green-4"], "red-3", deck))
}

#[test]
fn a_draw_may_go_on_until_a_playable_card_comes_which_is_played_or_kept() {
    let mut table =
        holding(json!({ "draw_until_playable": true }), "red-1", "blue-1 blue-2 blue-3");
    table.does(A, "draw");
    assert_eq!(table.counts(), [4, 3]);
    assert_eq!(table.moves(A), json!([{ "type": "play", "card": "blue-3" }, { "type": "pass" }]));
}

#[test]
fn forced_play_forbids_drawing_with_a_playable_card_and_keeping_one() {
    let forced = json!({ "force_play": true });
    holding(forced.clone(), "red-1 blue-1", "").refuses(A, "draw", Refusal::CannotDraw);

    let mut table = holding(forced.clone(), "blue-1", "red-8");
    table.does(A, "draw").refuses(A, "pass", Refusal::CannotPass);
    assert_eq!(table.round.automatic_play(), None, "the player still makes the move");
    table.does(A, "red-8");

    let mut table = holding(forced, "blue-1", "blue-2 red-8");
    assert_eq!((table.does(A, "draw").turn(), table.counts()), (B, vec![2, 3]));
}

#[test]
fn answering_a_stack_is_never_forced() {
    let rules = house(json!({ "force_play": true, "stacking": "same" }));
    let hands = ["red-draw2 red-1", "blue-draw2"];
    Table::new(rules, position(&hands, "red-3", "")).does(A, "red-draw2").does(B, "draw");
}

#[test]
fn a_timeout_draws_one_card_whatever_the_options() {
    let options = json!({ "force_play": true, "draw_until_playable": true });
    let mut table = holding(options.clone(), "red-1", "blue-1 blue-2");
    assert_eq!((table.times_out().turn(), table.counts()), (B, vec![2, 3]));

    let mut table = holding(options, "blue-1", "red-8");
    assert_eq!((table.does(A, "draw").times_out().turn(), table.counts()), (B, vec![2, 3]));
}

#[test]
fn a_wild_that_may_not_finish_is_unplayable_only_as_the_last_card() {
    let options = json!({ "no_wild_finish": true, "stacking": "rising" });
    let mut table = holding(options.clone(), "wild", "");
    table.refuses(A, "wild red", Refusal::CannotPlay);
    assert_eq!(table.why_not(A, "wild"), Some(Restriction::WildCannotFinish));
    holding(options.clone(), "wild wild", "").does(A, "wild red");

    let hands = ["red-draw2 red-1", "wild-draw4"];
    let mut table = Table::new(house(options), position(&hands, "red-3", ""));
    table.does(A, "red-draw2").refuses(B, "wild-draw4 red", Refusal::CannotPlay);
}

#[test]
fn whoever_drew_to_a_lone_wild_may_always_keep_the_card() {
    let options =
        json!({ "no_wild_finish": true, "force_play": true, "draw_until_playable": true });
    for deck in ["red-8", "blue-1 red-8", "wild-draw4"] {
        let mut table = holding(options.clone(), "wild", deck);
        assert!(table.does(A, "draw").view().drew_to_lone_wild);
        assert!(!table.round.view(B).drew_to_lone_wild);
        table.does(A, "pass");
    }
    holding(options, "blue-1", "red-8").does(A, "draw").refuses(A, "pass", Refusal::CannotPass);
}

#[test]
fn every_hand_size_is_dealt_to_every_number_of_seats() {
    for name in [RuleSetName::Wild8, RuleSetName::Mayhem] {
        for (size, seats) in (3..=7).flat_map(|size| (2..=10).map(move |seats| (size, seats))) {
            let rules = name.under(house(json!({ "hand_size": size })).house);
            let round = Round::deal(rules, seats, None, Seed::numbered(1), &mut Log::default());
            let sizes = Vec::from_iter(round.unwrap().view(A).seats.iter().map(|hand| hand.cards));
            assert_eq!(sizes, vec![size; seats]);
        }
    }
}

#[test]
fn uno_is_called_for_whoever_comes_to_hold_one_card_and_never_offered() {
    let rules = house(json!({ "auto_uno": true, "seven_zero": true }));
    let hands = ["red-1 red-2", "red-0 blue-1", "green-1 green-2"];
    let mut table = Table::new(rules, position(&hands, "red-3", ""));
    table.refuses(A, "uno", Refusal::CannotCall).does(A, "red-1");
    assert_eq!(table.log.events[1..], [RoundEvent::UnoCalled { seat: A }]);
    table.round.end_safe_time(A, &mut table.log);
    table.refuses(B, "catch A", Refusal::CannotCatch).does(B, "red-0");
    assert_eq!(table.log.events[2..], [B, C].map(|seat| RoundEvent::UnoCalled { seat }));
    assert_eq!([A, B, C].map(|seat| table.uno(seat)), [Uno::None, Uno::Called, Uno::Called]);
}
