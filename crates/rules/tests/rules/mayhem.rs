use serde_json::json;
use wild8_rules::*;

use crate::table::*;

const MAYHEM: Rules = RuleSetName::Mayhem.preset();

fn mayhem(hands: &[&str], deck: &str) -> Table {
    Table::new(MAYHEM, position(hands, "red-3", deck))
}

/// So many cards, none of which goes on a red card with another face.
pub fn many(count: usize) -> String {
    let numbers = [1, 2, 4, 5, 6, 8, 9].repeat(2);
    let of = |color| numbers.iter().map(move |number| format!("{color}-{number} "));
    of("yellow").chain(of("green")).take(count).collect()
}

#[test]
fn the_deck_has_168_cards() {
    let copies = |names| Vec::from_iter(cards(names).iter().map(|&card| MAYHEM.deck.copies(card)));
    assert_eq!(copies("red-0 blue-9 green-draw4 yellow-skip-all"), [2; 4]);
    assert_eq!(copies("red-skip blue-reverse green-draw2 yellow-discard-all"), [3; 4]);
    assert_eq!(copies("wild-reverse-draw4 wild-draw6 wild-draw10 wild-roulette"), [8, 4, 4, 8]);
    assert_eq!(copies("wild wild-draw4"), [0, 0]);
    assert_eq!(Card::all_kinds().map(|card| MAYHEM.deck.copies(card)).sum::<u8>(), 168);
}

#[test]
fn the_host_chooses_only_jumping_in_the_hand_size_and_automatic_uno() {
    let wishes = json!({ "stacking": "off", "challenge": true, "no_wild_finish": true,
        "jump_in": true, "hand_size": 4, "auto_uno": true });
    let in_force = json!({ "stacking": "rising", "seven_zero": true, "draw_until_playable": true,
        "force_play": true, "challenge": false, "no_wild_finish": false,
        "jump_in": true, "hand_size": 4, "auto_uno": true });
    assert_eq!(json!(RuleSetName::Mayhem.under(house(wishes).house).house), in_force);
}

#[test]
fn the_first_discard_is_a_number_that_does_nothing() {
    let mut tops = Vec::new();
    for seed in 0..200 {
        let mut log = Log::default();
        let round = Round::deal(MAYHEM, 4, None, Seed::numbered(seed), &mut log).unwrap();
        assert_eq!((log.events.len(), round.view(A).decision), (1, NORMAL_TURN));
        tops.push(round.view(A).top.face());
    }
    assert!(tops.iter().all(|face| matches!(face, Face::Number(_))));
    assert!(tops.contains(&Face::Number(7)) && tops.contains(&Face::Number(0)));
}

#[test]
fn cards_match_by_colour_or_face_and_the_two_fours_are_different_faces() {
    let hand = "blue-draw4 blue-skip-all blue-discard-all blue-skip wild-roulette";
    for (top, playable) in [
        ("red-draw4", "blue-draw4 wild-roulette"),
        ("red-skip-all", "blue-skip-all wild-roulette"),
        ("red-discard-all", "blue-discard-all wild-roulette"),
        ("wild-reverse-draw4", "wild-roulette"),
    ] {
        let position = Position { color: Some(Color::Red), ..position(&[hand, "red-1"], top, "") };
        assert_eq!(Table::new(MAYHEM, position).playable(A), cards(playable), "{top}");
    }
}

#[test]
fn a_stack_is_answered_by_any_draw_card_at_least_as_big() {
    let hand = "blue-draw2 blue-draw4 wild-reverse-draw4 wild-draw6 wild-draw10";
    for (play, answers) in
        [("red-draw2", 5), ("red-draw4", 4), ("wild-draw6 red", 2), ("wild-draw10 red", 1)]
    {
        let first = "red-draw2 red-draw4 wild-draw6 wild-draw10";
        let mut table = mayhem(&[first, &format!("{hand} wild-roulette")], "");
        assert_eq!(table.does(A, play).playable(B), cards(hand)[5 - answers..], "{play}");
    }
}

#[test]
fn discard_all_takes_its_colour_with_it_unseen_and_with_no_effect() {
    let mut table = mayhem(&["red-discard-all red-draw2 red-7 blue-1", "green-1 green-2"], "");
    table.does(A, "red-discard-all");
    let discarded = RoundEvent::DiscardedAll { seat: A, color: Color::Red, count: 2 };
    assert_eq!(table.log.events[1..], [discarded]);
    assert_eq!((table.hand(A), table.uno(A)), (&cards("blue-1")[..], Uno::Due));
    assert_eq!(table.awaits(), (B, NORMAL_TURN));
    let view = table.round.view(B);
    assert_eq!((view.top, view.covered), (cards("red-discard-all")[0], &cards("red-3")[..]));
    assert_eq!(view.tucked, 2);
}

#[test]
fn discard_all_just_plays_alone_and_can_win_with_no_call() {
    let mut table = mayhem(&["red-discard-all blue-1 blue-2", "green-1"], "");
    assert_eq!((table.does(A, "red-discard-all").log.events.len(), table.counts()[0]), (1, 2));

    let mut table = mayhem(&["red-1 red-discard-all red-discard-all", "green-1"], "");
    assert_eq!(table.does(A, "red-discard-all").ending(), Some((Some(A), EndReason::Out)));
}

#[test]
fn after_skip_everyone_its_player_goes_again() {
    let mut table = mayhem(&["red-skip-all red-1", "green-1", "green-2", "green-4"], "");
    assert_eq!(table.does(A, "red-skip-all").awaits(), (A, NORMAL_TURN));
    assert_eq!(table.round.turns(), 1);
}

#[test]
fn a_reverse_four_turns_the_stack_round_and_in_a_duel_onto_its_own_player() {
    let hands = ["wild-reverse-draw4 wild-draw6 red-1", "green-1", "green-2"];
    let mut table = mayhem(&hands, "");
    table.does(A, "wild-reverse-draw4 red");
    assert_eq!((table.view().direction, table.awaits()), (Direction::Falling, (C, stack_of(4))));

    for (reply, next) in [("wild-draw6 red", stack_of(10)), ("draw", NORMAL_TURN)] {
        let mut table = mayhem(&hands, "");
        table.withdraws(C).does(A, "wild-reverse-draw4 red");
        assert_eq!(table.awaits(), (A, stack_of(4)));
        assert_eq!(table.does(A, reply).awaits(), (B, next));
    }
}

fn roulette(victim: &str, deck: &str) -> Table {
    let mut table = mayhem(&["wild-roulette red-1", victim, "blue-9"], deck);
    table.does(A, "wild-roulette");
    table
}

#[test]
fn the_victim_of_roulette_names_a_colour_and_keeps_all_up_to_its_first_card() {
    let mut table = roulette("wild-draw6", "red-8 wild-draw10 blue-1 blue-2");
    assert_eq!((table.awaits(), table.view().color), ((B, Some(Decision::NameColor)), Color::Red));
    table.refuses(B, "wild-draw6 red", Refusal::CannotPlay).refuses(B, "draw", Refusal::CannotDraw);
    table.refuses(A, "name red", Refusal::NotYourTurn).does(B, "name blue");
    assert_eq!(table.hand(B), cards("wild-draw6 red-8 wild-draw10 blue-1"));
    assert_eq!((table.awaits(), table.view().color), ((C, NORMAL_TURN), Color::Blue));
    table.refuses(C, "name red", Refusal::CannotNameColor);
}

#[test]
fn a_colour_sent_with_roulette_is_ignored() {
    let mut table = mayhem(&["wild-roulette red-1", "blue-1"], "");
    assert_eq!(table.does(A, "wild-roulette green").view().color, Color::Red);
}

#[test]
fn a_timeout_answers_roulette_with_a_random_colour() {
    let colors = (0..40).map(|seed| {
        let position = position(&["wild-roulette red-1", "blue-1"], "red-3", "");
        let mut log = Log::default();
        let round = Round::from_position(MAYHEM, position, Seed::numbered(seed), &mut log).unwrap();
        let mut table = Table { round, log };
        table.does(A, "wild-roulette").times_out();
        assert_eq!(table.hand(B).last().unwrap().color(), Some(table.view().color));
        table.view().color
    });
    assert_eq!(colors.collect::<std::collections::HashSet<_>>().len(), 4);
}

#[test]
fn roulette_lapses_with_its_victim() {
    let mut table = roulette("blue-1", "");
    assert_eq!((table.withdraws(B).awaits(), table.view().color), ((C, NORMAL_TURN), Color::Red));
}

#[test]
fn the_25th_card_knocks_out_and_the_rest_of_the_stack_is_void() {
    let mut table = mayhem(&["wild-draw10 red-1", &many(22), "blue-1"], "");
    table.does(A, "wild-draw10 red").times_out();
    let drew = RoundEvent::Drew { seat: B, count: 3, reason: DrawReason::Timeout };
    assert_eq!(table.log.events[3..], [drew, RoundEvent::KnockedOut { seat: B }]);
    let view = table.view();
    assert!(view.seats[1].knocked_out && view.seats[1].folded);
    assert_eq!((table.counts(), view.out_of_play), (vec![1, 0, 1], 25));
    assert_eq!(table.awaits(), (C, NORMAL_TURN));
}

#[test]
fn drawing_stops_at_the_25th_card_playable_or_not() {
    for deck in ["blue-1 red-8", "blue-1 blue-2 red-8"] {
        let mut table = mayhem(&[&many(23), "blue-8", "blue-9"], deck);
        table.does(A, "draw");
        assert_eq!((table.counts(), table.awaits()), (vec![0, 1, 1], (B, NORMAL_TURN)));
        assert_eq!(table.log.drawn.len(), 2);
    }
    let mut table = mayhem(&[&many(23), "blue-8"], "red-8");
    assert_eq!(table.does(A, "draw").awaits(), (A, Some(Decision::PlayOrKeep)));

    let mut table = roulette(&many(24), "blue-1");
    assert!(table.does(B, "name blue").view().seats[1].knocked_out);
}

#[test]
fn knocked_out_cards_come_back_only_when_a_card_is_wanted_from_an_empty_deck() {
    let hands = [&many(24), "blue-8", "blue-9", "blue-4 blue-5"];
    let position = Position { rest_discarded: true, ..position(&hands, "red-3", "blue-1") };
    let mut table = Table::new(MAYHEM, position);
    table.withdraws(D).does(A, "draw");
    assert_eq!((table.view().deck, table.view().out_of_play), (0, 27));
    table.times_out();
    assert_eq!((table.view().deck, table.view().out_of_play), (168 - 6, 2));
}

#[test]
fn the_last_card_has_no_effect_on_anyone_else() {
    for last in ["wild-draw10 red", "red-draw2", "wild-roulette", "red-7"] {
        let mut table = mayhem(&[last.split(' ').next().unwrap(), &many(24)], "");
        assert_eq!(table.does(A, last).ending(), Some((Some(A), EndReason::Out)));
        assert_eq!(table.counts(), [0, 24]);
    }
}

#[test]
fn the_last_player_standing_wins_by_how_the_last_other_went() {
    let table = || mayhem(&[&many(24), "blue-8", "blue-9"], "");
    let last_standing = Some((Some(B), EndReason::LastStanding));
    assert_eq!(table().withdraws(C).does(A, "draw").ending(), last_standing);
    assert_eq!(table().does(A, "draw").withdraws(C).ending(), Some((Some(B), EndReason::Forfeit)));
}

#[test]
fn uno_is_called_and_caught_as_in_wild8() {
    let mut table = mayhem(&["red-1 red-2", "red-4 red-5"], "");
    table.does(A, "red-1").does(B, "uno").does(B, "red-4");
    table.round.end_safe_time(A, &mut table.log);
    assert_eq!((table.does(B, "catch A").counts(), table.uno(B)), (vec![3, 1], Uno::Called));
}
