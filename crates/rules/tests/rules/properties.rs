//! Thousands of seeded rounds of erratic play, checked at every position.

use std::{collections::HashSet, mem::discriminant};

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use wild8_rules::*;

#[derive(Clone, Copy)]
enum Game {
    Preset(RuleSetName, usize),
    /// What a host can ask for: any options and any number of seats.
    Hosted(RuleSetName),
    /// Also rules and decks that no room offers.
    Mixed,
}

const GAMES: [Game; 6] = [
    Game::Preset(RuleSetName::Wild8, 2),
    Game::Preset(RuleSetName::Wild8, 4),
    Game::Preset(RuleSetName::NoMercy, 2),
    Game::Hosted(RuleSetName::Wild8),
    Game::Hosted(RuleSetName::Mayhem),
    Game::Mixed,
];

/// A turn is at most a draw, a play and a swap, with a few calls and catches between.
const MOST_MOVES: usize = 20_000;

fn any_options(rng: &mut ChaCha8Rng) -> HouseRules {
    let mut house = HouseRules::default();
    house.stacking =
        *[Stacking::Off, Stacking::Same, Stacking::Rising, Stacking::Any].choose(rng).unwrap();
    house.hand_size = rng.random_range(3..=7);
    [house.draw_until_playable, house.force_play, house.challenge, house.seven_zero] = rng.random();
    [house.jump_in, house.no_wild_finish, house.auto_uno] = rng.random();
    house
}

fn mixed_rules(rng: &mut ChaCha8Rng) -> Rules {
    let mut rules = RuleSetName::Wild8.under(any_options(rng));
    // Every number twice, so that ten hands leave one to turn up.
    let copies = Card::all_kinds().map(|card| match card.face() {
        Face::Number(_) => 2.to_string(),
        _ => rng.random_range(0..4).to_string(),
    });
    rules.deck = serde_json::from_value(copies.collect::<String>().into()).unwrap();
    rules.hand_limit = rng.random::<bool>().then(|| rng.random_range(8..=25));
    [rules.auto_play, rules.winning_card_draws, rules.early_call] = rng.random();
    rules.opening = *[Opening::FirstNumber, Opening::AnyCard].choose(rng).unwrap();
    rules.forgetting = *[Forgetting::MayBeCaught, Forgetting::LastCardFails].choose(rng).unwrap();
    rules
}

/// Plays `rounds` rounds at each kind of table and calls `check` before every move and at the end.
fn at_every_position(
    rounds: u64,
    mut check: impl FnMut(&Round, usize, &mut ChaCha8Rng),
) -> Vec<Round> {
    let tables = GAMES.into_iter().flat_map(|game| (0..rounds).map(move |number| (game, number)));
    let play_out = |(game, number)| {
        let (mut rng, mut log) = (ChaCha8Rng::seed_from_u64(number), Log::default());
        let (rules, seats) = match game {
            Game::Preset(name, seats) => (name.preset(), seats),
            Game::Hosted(name) => (name.under(any_options(&mut rng)), rng.random_range(2..=10)),
            Game::Mixed => (mixed_rules(&mut rng), rng.random_range(2..=10)),
        };
        let mut round = Round::deal(rules, seats, None, Seed::numbered(number), &mut log).unwrap();
        // Now and then a table of hoarders, who empty the deck.
        let hoarding = if number % 50 == 0 { 0.8 } else { 0.05 };
        for _ in 0..MOST_MOVES {
            check(&round, seats, &mut rng);
            if round.outcome().is_some() {
                return round;
            }
            stumble_on(&mut round, seats, hoarding, &mut rng);
        }
        panic!("round {number} of {rules:?} with {seats} seats does not end");
    };
    tables.map(play_out).collect()
}

fn stumble_on(round: &mut Round, seats: usize, hoarding: f64, rng: &mut ChaCha8Rng) {
    let log = &mut Log::default();
    let anyone = Seat(rng.random_range(0..seats as u8));
    let seat = if rng.random_bool(0.2) { anyone } else { round.turn() };
    let view = round.view(seat);
    let wants_to_draw = view.can_draw && rng.random_bool(hoarding);
    let mut moves: Vec<_> = view.moves().collect();
    drop(view);
    if moves.len() > 1 {
        moves.retain(|&legal| (legal == LegalMove::Draw) == wants_to_draw);
    }
    match rng.random_range(0..200) {
        0 => round.time_out(log),
        1 if rng.random_bool(0.3) => round.withdraw(seat, log),
        1..20 => round.end_safe_time(anyone, log),
        _ if round.automatic_play().is_some() => round.play_automatically(log).unwrap(),
        _ => match moves.choose(rng) {
            Some(legal) => {
                round.apply(seat, legal.naming(*Color::ALL.choose(rng).unwrap()), log).unwrap()
            }
            None => assert_ne!(seat, round.turn(), "the mover is stuck"),
        },
    }
}

/// Timeouts and leaves are rare in play, so here each is tried at every position.
#[test]
fn a_timeout_a_fold_or_a_leave_at_any_position_leaves_a_round_that_can_go_on() {
    let mut decisions = HashSet::new();
    at_every_position(60, |round, seats, rng| {
        let (log, turn) = (&mut Log::default(), round.turn());
        let [mut late, mut gone, mut other_gone] = [(); 3].map(|()| round.clone());
        late.time_out(log);
        gone.withdraw(turn, log);
        other_gone.withdraw(Seat(rng.random_range(0..seats as u8)), log);
        for after in [&late, &gone] {
            assert!(after.outcome().is_some() || after.turns() > round.turns());
        }
        assert!(gone.view(Watcher).decision.is_none_or(|next| next == Decision::PlayOrDraw));
        for after in [late, gone, other_gone] {
            after.check().unwrap();
            let can_move = after.view(after.turn()).moves().next().is_some();
            assert!(can_move || after.outcome().is_some() || after.automatic_play().is_some());
        }
        decisions.extend(round.view(Watcher).decision.as_ref().map(discriminant));
    });
    assert_eq!(decisions.len(), 5);
}

#[test]
fn every_round_ends_and_always_has_its_whole_deck() {
    let rounds = at_every_position(400, |round, _, _| {
        round.check().unwrap();
        let view = round.view(Seat(0));
        let held: usize = view.seats.iter().map(|hand| hand.cards).sum();
        let deck = Card::all_kinds().map(|card| usize::from(round.rules().deck.copies(card)));
        let discards = view.covered.len() + view.tucked + 1;
        assert_eq!(held + view.deck + discards + view.out_of_play, deck.sum::<usize>());
    });
    use EndReason::*;
    for reason in [Out, Forfeit, Stalemate, LastStanding] {
        assert!(rounds.iter().any(|round| round.outcome().unwrap().reason == reason), "{reason:?}");
    }
}

#[test]
fn listed_moves_are_exactly_the_accepted_ones_and_a_refusal_changes_nothing() {
    at_every_position(150, |round, seats, rng| {
        // One seat past the table's end, too.
        let seat =
            if rng.random() { round.turn() } else { Seat(rng.random_range(0..=seats as u8)) };
        let candidates = (Card::all_kinds().map(|card| LegalMove::Play { card }))
            .chain([LegalMove::Draw, LegalMove::Pass, LegalMove::Challenge])
            .chain(Seat::all(seats + 1).map(|seat| LegalMove::Swap { seat }))
            .chain(Color::ALL.map(|color| LegalMove::NameColor { color }))
            .chain([LegalMove::CallUno])
            .chain(Seat::all(seats + 1).map(|seat| LegalMove::CatchUno { seat }));
        let (mut scratch, mut log) = (round.clone(), Log::default());
        let color = *Color::ALL.choose(rng).unwrap();
        let mut accepted = Vec::new();
        for candidate in candidates {
            if scratch.apply(seat, candidate.naming(color), &mut log).is_ok() {
                accepted.push(candidate);
                (scratch, log) = (round.clone(), Log::default());
            } else {
                assert!(scratch == *round && log.events.is_empty(), "{candidate:?} left a trace");
            }
        }
        let view = round.view(seat);
        assert_eq!(accepted, view.moves().collect::<Vec<_>>());
        if seat == view.turn && view.outcome.is_none() {
            let is_explained =
                |card| view.why_not_play(card).is_some() != view.playable.contains(card);
            assert!(
                Card::all_kinds().all(is_explained)
                    && view.why_not_draw().is_some() != view.can_draw
            );
        }
    });
}

#[test]
fn redealing_what_a_seat_cannot_see_changes_nothing_that_it_is_shown() {
    let (mut positions, mut really_changed) = (0, 0);
    at_every_position(150, |round, seats, rng| {
        let seat = Seat(rng.random_range(0..seats as u8));
        let other = round.redealt_around(seat, Seed::new(rng.random()));
        assert_eq!(other.view(seat), round.view(seat));
        let neighbour = seat.next(Direction::Rising, seats);
        positions += 1;
        really_changed += usize::from(other.view(neighbour).hand != round.view(neighbour).hand);
    });
    assert!(really_changed > positions / 2);
}

#[test]
fn a_stored_round_reads_back_the_same() {
    at_every_position(15, |round, _, _| {
        let stored = serde_json::to_string(round).unwrap();
        assert_eq!(&serde_json::from_str::<Round>(&stored).unwrap(), round);
    });
}

#[test]
fn the_same_seeds_and_moves_give_the_same_rounds() {
    assert_eq!(at_every_position(50, |_, _, _| ()), at_every_position(50, |_, _, _| ()));
}
