//! Each reason is checked against the whole truth of its round, by making the move.

use std::collections::BTreeMap;

use rand::RngExt;
use serde_json::json;
use wild8_bots::{Bot, Hint, HintReason, HintReason::*};
use wild8_rules::{
    Card, CardSet, Color, Decision, DrawReason, Face, Move, Position, RoundEvent, Seat,
};

use crate::table::{Table, dice, house, rules_numbered};

const KINDS_OF_REASON: usize = 27;

fn of_color(cards: &[Card], color: Color) -> usize {
    cards.iter().filter(|card| card.color() == Some(color)).count()
}

fn made(table: &Table, seat: Seat, action: Move) -> Table {
    let mut after = table.clone();
    after.events.clear();
    after.change(|round, log| round.apply(seat, action, log).unwrap());
    after
}

/// Whether hints lead `you` out with no chance for anybody else to move.
fn runs_out(mut table: Table, you: Seat) -> bool {
    while table.round.outcome().is_none() && table.round.turn() == you {
        let next = table.hint(you).unwrap().action;
        let others = table.round.active_seats().filter(|&seat| seat != you);
        if !matches!(next, Move::Play(_))
            || others.into_iter().any(|seat| table.jump(Bot::Easy, seat).is_some())
        {
            return false;
        }
        table.make(next);
    }
    table.round.outcome().is_some_and(|outcome| outcome.winner == Some(you))
}

/// The colours that `seat` faced when it drew on its turn, and those that it named.
fn drew_on_and_named(table: &Table, seat: Seat) -> (Option<Color>, Option<Color>) {
    let (mut faced, mut drew_on, mut named) = (None, None, None);
    for event in &table.events {
        match *event {
            RoundEvent::Drew { seat: by, reason: DrawReason::Turn, .. } if by == seat => {
                drew_on = faced
            }
            RoundEvent::Dealt { color, .. } | RoundEvent::ColorNamed { color, .. } => {
                faced = Some(color)
            }
            RoundEvent::Played { seat: by, card, color } => {
                faced = Some(color);
                named = if by == seat && card.names_color() { faced } else { named };
            }
            _ if event.hands_moved().iter().any(|moved| moved == seat) => {
                (drew_on, named) = (None, None)
            }
            _ => {}
        }
    }
    (drew_on, named)
}

fn is_true(table: &Table, you: Seat, Hint { action, reason, .. }: Hint) -> bool {
    let (view, after) = (table.round.view(you), made(table, you, action));
    let (now, hand_of) = (after.round.view(you), |seat| table.round.view(seat).hand);
    let played = if let Move::Play(play) = action { Some(play.card()) } else { None };
    let holds_back = matches!(action, Move::Draw | Move::Pass);
    let four = match view.decision {
        Some(Decision::AnswerOrTake { challenge, .. }) => challenge,
        _ => None,
    };
    let moves_hands =
        |card: Card| view.rules.house.seven_zero && matches!(card.face(), Face::Number(0 | 7));
    let gets_hand = |seat, cards| {
        let owes_swap = now.decision == Some(Decision::Swap);
        let after = if owes_swap { made(&after, you, Move::Swap(seat)) } else { after.clone() };
        after.round.view(you).hand == hand_of(seat) && hand_of(seat).len() == cards
    };
    let known =
        Vec::from_iter(view.rivals().flat_map(|seat| table.held[you.index()].known(seat)).copied());
    let unseen = Color::ALL.map(|color| {
        let kinds = Card::all_kinds().filter(|card| card.color() == Some(color));
        let all: usize = kinds.map(|card| usize::from(view.rules.deck.copies(card))).sum();
        all - of_color(&[view.hand, view.covered, &[view.top], &known].concat(), color)
    });
    let faces_color = |seat, color| now.color == color && seat != you;
    match reason {
        GoesOut => now.hand.is_empty() && now.outcome.unwrap().winner == Some(you),
        SureWin => runs_out(after.clone(), you),
        JumpsIn => view.turn != you && played == Some(view.top),
        OnlyCard => Vec::from_iter(view.playable.iter()) == Vec::from_iter(played),
        NothingFits => {
            action == Move::Draw
                && !view
                    .hand
                    .iter()
                    .any(|&card| CardSet::matching(view.top, view.color).contains(card))
        }
        WildCannotFinish => {
            let is_lone_wild = matches!(view.hand, [last] if last.is_wild());
            holds_back
                && view.rules.house.no_wild_finish
                && (is_lone_wild || view.drew_to_lone_wild)
        }
        NoAnswer { stack } => {
            action == Move::Draw && view.playable.is_empty() && view.stack == stack
        }
        PassesStack { seat, stack } => {
            now.turn == seat && usize::from(now.stack) == stack && view.stack > 0
        }
        KeepsAnswer { stack } => {
            action == Move::Draw && !view.playable.is_empty() && view.stack == stack
        }
        MayBeBluff { seat, cards, color } => {
            action == Move::Challenge
                && four.is_some_and(|four| (four.seat, four.color) == (seat, color))
                && hand_of(seat).len() == cards
        }
        ChallengeIsRisky => action == Move::Draw && four.is_some() && view.stack == 4,
        SmallerHand { seat, cards } => {
            gets_hand(seat, cards) && cards < view.hand.len() - played.iter().count()
        }
        TakesHand { seat, cards } => gets_hand(seat, cards),
        KeepsHand { cards } => {
            let is_smallest = view.rivals().all(|seat| hand_of(seat).len() > cards);
            is_smallest
                && view.hand.len() == cards
                && view.playable.iter().any(moves_hands)
                && !played.is_some_and(moves_hands)
        }
        Sheds { color, count } => {
            now.hand.len() + 1 + count == view.hand.len() && of_color(view.hand, color) == count + 1
        }
        Stops { seat, cards } => {
            let is_hit = now.turn == seat && now.decision != Some(Decision::PlayOrDraw);
            let is_skipped = after
                .events
                .iter()
                .any(|event| json!(event) == json!({ "type": "skipped", "seat": seat }));
            (is_hit || is_skipped) && hand_of(seat).len() == cards && cards <= 3
        }
        GoesAgain => {
            now.outcome.is_some() || now.turn == you && now.decision == Some(Decision::PlayOrDraw)
        }
        HeldNone { seat, color } => {
            faces_color(seat, color)
                && of_color(hand_of(seat), color) == 0
                && table.held[you.index()].known(seat).len() == hand_of(seat).len()
        }
        DrewOn { seat, color } => {
            faces_color(seat, color) && drew_on_and_named(table, seat).0 == Some(color)
        }
        LeavesNamed { seat, color } => {
            view.color == color
                && now.color != color
                && drew_on_and_named(table, seat).1 == Some(color)
        }
        LongestColor { color, count } => {
            now.color == color
                && of_color(now.hand, color) == count
                && Color::ALL.iter().all(|&other| of_color(now.hand, other) <= count)
        }
        ScarceColor { color } => {
            now.color == color && unseen.iter().min() == Some(&unseen[color.index()])
        }
        PlentifulColor { color } => {
            action == Move::NameColor(color) && unseen.iter().max() == Some(&unseen[color.index()])
        }
        AnyColor => matches!(action, Move::NameColor(_)),
        SavesWild => view.playable.iter().any(Card::is_wild) && !played.is_some_and(Card::is_wild),
        KeepsCard => holds_back && !view.playable.is_empty(),
        OneFewer { cards } => played.is_some() && now.hand.len() == cards,
        _ => false,
    }
}

fn kind(reason: HintReason) -> String {
    json!(reason)["key"].to_string()
}

#[test]
fn every_hint_is_hards_move_and_every_kind_of_reason_is_true() {
    let (mut dice, mut given) = (dice(0), BTreeMap::new());
    for seed in 0..900 {
        let seats = [2, 2, 3, 4, 7][seed as usize % 5];
        Table::deal(rules_numbered(seed), seats, seed).play_out(|table| {
            for seat in Seat::all(seats) {
                let (hint, is_on_turn) = (table.hint(seat), seat == table.round.turn());
                let hards = if is_on_turn {
                    Some(table.choice(Bot::Hard, 0))
                } else {
                    table.jump(Bot::Hard, seat)
                };
                assert_eq!(hint.map(|hint| hint.action), hards);
                if let Some(hint) = hint {
                    assert!(is_true(table, seat, hint), "{hint:?} at {:?}", table.round.view(seat));
                    *given.entry(kind(hint.reason)).or_insert(0) += 1;
                }
            }
            let mut moves = Vec::from_iter(table.round.view(table.round.turn()).moves());
            moves.retain(|legal| json!(legal)["type"] != "catch_uno");
            let any = moves[dice.random_range(0..moves.len())].naming(Color::Blue);
            if dice.random_bool(0.1) { any } else { table.choice(Bot::Hard, 0) }
        });
    }
    assert_eq!(given.len(), KINDS_OF_REASON, "{given:#?}");
}

#[test]
fn a_run_that_could_be_answered_or_cut_into_is_not_called_sure() {
    let is_sure = |options, hand| {
        let position = Position::parse(&[hand, "blue-1 blue-2"], "red-3").unwrap();
        Table::at(house(options), position).hint(Seat(0)).unwrap().reason == SureWin
    };
    assert!(is_sure(json!({}), "red-draw2 red-1"));
    assert!(!is_sure(json!({ "stacking": "same" }), "red-draw2 red-1"));
    assert!(is_sure(json!({}), "wild-draw4 blue-5"));
    assert!(!is_sure(json!({ "challenge": true }), "wild-draw4 red-5"));
    assert!(is_sure(json!({ "stacking": "same" }), "red-skip wild"));
    assert!(!is_sure(json!({ "no_wild_finish": true }), "red-skip wild"));
    assert!(!is_sure(json!({ "jump_in": true }), "red-skip red-1"));
}

#[test]
fn a_run_is_not_sure_if_its_draw_card_could_deal_out_a_discarded_twin() {
    let is_sure = |deck: &[&str]| {
        let mut position = Position::parse(&["red-draw2 red-1", "blue-1 blue-2"], "red-3").unwrap();
        position.deck = deck.iter().map(|card| card.parse().unwrap()).collect();
        position.rest_discarded = true;
        let table = Table::at(house(json!({ "jump_in": true })), position);
        table.hint(Seat(0)).unwrap().reason == SureWin
    };
    assert_eq!([is_sure(&["green-1", "green-2"]), is_sure(&["green-1"])], [true, false]);
}
