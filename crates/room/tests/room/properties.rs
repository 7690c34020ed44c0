//! Rooms under a seeded storm of everything that people can do.

use std::collections::HashMap;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use wild8_room::*;
use wild8_rules::{Round, Seat, Seed, Viewer, Watcher};

use crate::table::*;

const PEOPLE: [PlayerId; 5] = [A, B, C, D, STRANGER];

fn any_wish(rng: &mut ChaCha8Rng) -> Value {
    let mut house = json!({ "stacking": (["off", "same", "rising", "any"].choose(rng)) });
    house["hand_size"] = rng.random_range(3..=7).into();
    let switches =
        "challenge seven_zero jump_in draw_until_playable force_play no_wild_finish auto_uno";
    switches.split(' ').for_each(|name| house[name] = rng.random_bool(0.5).into());
    let (rules, goal) = (["wild8", "mayhem"].choose(rng), [None, Some(100), Some(500)].choose(rng));
    json!({ "rules": rules, "house_rules": house, "goal": goal })
}

fn stir(table: &mut Table, rng: &mut ChaCha8Rng) {
    let player = *PEOPLE.choose(rng).unwrap();
    let seat = Seat(rng.random_range(0..11));
    let kind = *[SeatChoice::Open, SeatChoice::Open, SeatChoice::Easy, SeatChoice::Hard]
        .choose(rng)
        .unwrap();
    let other = *PEOPLE.choose(rng).unwrap();
    match rng.random_range(0..115) {
        112..115 => {
            let animals =
                table.view(0).seats.iter().filter_map(|seat| seat.animal).collect::<Vec<_>>();
            let animal = *[&animals[..], &[Animal::Owl, Animal::Yak]].concat().choose(rng).unwrap();
            _ = table.tries(player, Action::SetAnimal(animal));
        }
        100 => _ = table.tries(player, Action::Pause),
        101..106 => _ = table.tries(player, Action::Resume),
        106 => _ = table.tries(player, Action::SetTimed(seat, rng.random())),
        107 => _ = table.asks(player, "Late", rng.random_bool(0.5).then_some(seat.0)),
        108 => _ = table.seats_the_queue(),
        109..112 => _ = table.tries(player, Action::GiveSeat(other.into(), seat)),
        0 => _ = table.tries(player, Action::Leave),
        1 => _ = table.tries(player, Action::SetSeat(seat, kind)),
        2 => _ = table.tries(player, Action::AddSeat(kind)),
        3 => _ = table.tries(player, Action::DropSeat(seat)),
        4 => _ = table.tries(player, Action::DropOpenSeatsAndStart),
        5 => _ = table.tries(player, set_table(any_wish(rng))),
        6..8 => _ = table.tries(player, Action::Start),
        8..12 => _ = table.tries(player, Action::Rematch),
        12..18 => _ = table.join(player),
        18..21 => {
            let seated = table.room.humans().map(|(_, player)| player);
            let present: Vec<_> = seated.filter(|_| rng.random_bool(0.8)).collect();
            table.connect(&present);
        }
        21..45 => _ = table.tick(Time(table.now.0 + rng.random_range(0..35_000))),
        _ => {
            let round = table.room.seat_of(player).and_then(|seat| table.view(seat.0).round);
            if let Some(legal) = round.and_then(|round| round.moves.choose(rng).copied()) {
                table.does(player, table.action_for(legal));
            }
        }
    }
}

fn after_every_change(rooms: u64, mut check: impl FnMut(&Table, &mut ChaCha8Rng)) {
    let usual =
        [wild8(&[HUMAN]), wild8(&[HUMAN, Opponent::Medium]), wild8(&[HUMAN; 3]), Setup::NoMercy];
    let crowd = [[HUMAN, Opponent::Easy, Opponent::Hard]; 3].concat();
    for seed in 0..rooms {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let setup = match usual.get(seed as usize % (3 * usual.len())) {
            Some(setup) => setup.clone(),
            None => custom(&crowd[..rng.random_range(1..=9)], any_wish(&mut rng)),
        };
        let mut table = Table::playing(&setup, None, seed);
        for _ in 0..600 {
            let before = table.room.clone();
            stir(&mut table, &mut rng);
            if table.room != before {
                assert!(!table.record.is_empty(), "a change went unrecorded");
                check(&table, &mut rng);
            }
        }
    }
}

#[test]
fn a_room_always_adds_up_has_a_human_host_and_reads_back_the_same() {
    after_every_change(200, |table, _| {
        let view = table.view(0);
        if let Some(round) = &view.round {
            let held: usize = table.counts().iter().sum();
            let deck = if round.hand_limit.is_some() { 168 } else { 108 };
            assert_eq!(held + round.deck + round.discard + round.out_of_play, deck);
        }
        let is_empty = table.room.humans().next().is_none();
        assert!(is_empty || view.seats[view.host.index()].kind == SeatKind::Human);
        let is_bare = |seat: &SeatView| (seat.cards, seat.points) == (0, 0);
        assert!(view.seats.iter().all(|seat| seat.kind != SeatKind::Open || is_bare(seat)));
        let has_won = |seat: &SeatView| seat.points >= view.goal.unwrap_or(1);
        assert!(view.champion.is_some() || !view.seats.iter().any(has_won));
        assert_eq!(table.record.refused_bot_move(), None);
        let animals = Vec::from_iter(view.seats.iter().filter_map(|seat| seat.animal));
        assert!((1..animals.len()).all(|at| !animals[..at].contains(&animals[at])), "{animals:?}");
        for player in PEOPLE {
            let seats = table.room.humans().filter(|&(_, human)| human == player).count();
            assert!(seats + table.room.seat_kept_for(player).iter().count() <= 1);
        }
        assert_eq!(
            Room::from_snapshot(FORMAT, &table.room.to_snapshot().unwrap()).as_ref(),
            Ok(&table.room)
        );
    });
}

fn redealt(table: &Table, viewer: impl Viewer, rng: &mut ChaCha8Rng) -> Room {
    let mut stored = serde_json::to_value(&table.room).unwrap();
    if let Some(round) = stored.pointer_mut("/game/round") {
        let truth: Round = serde_json::from_value(round.take()).unwrap();
        *round =
            serde_json::to_value(truth.redealt_around(viewer, Seed::new(rng.random()))).unwrap();
    }
    serde_json::from_value(stored).unwrap()
}

#[test]
fn redealing_what_a_seat_cannot_see_changes_nothing_that_it_is_sent() {
    after_every_change(100, |table, rng| {
        let seat = Seat(rng.random_range(0..table.counts().len() as u8));
        let other = redealt(table, seat, rng);
        let sent = table.view(seat.0);
        assert_eq!(other.view(sent.code, seat, table.context()), sent);
        if let Some((_, player)) = table.room.humans().find(|&(at, _)| at == seat) {
            assert_eq!(other.hint(player), table.room.hint(player));
        }
    });
}

#[test]
fn a_bot_moves_the_same_whatever_the_others_hold_or_remember() {
    let mut with_memories = 0;
    after_every_change(100, |table, rng| {
        let context = Context { now: Time(u64::MAX / 2), ..table.context() };
        let first_event = |room: &Room| {
            let (_, record) = room.perform(room.next_due(context)?, context).ok()?;
            record.seen_from(Watcher).next().map(|event| json!(event))
        };
        let is_hard = |round: &RoundView| table.seat(round.turn.0).kind == SeatKind::Hard;
        let Some(seat) = table.view(0).round.filter(is_hard).map(|round| round.turn) else {
            return;
        };
        let mut stored = json!(redealt(table, seat, rng));
        for (_, notes) in Seat::all(10)
            .zip(stored["game"]["notes"].as_array_mut().unwrap())
            .filter(|(at, _)| *at != seat)
        {
            with_memories += usize::from(notes.as_object_mut().unwrap().remove("held").is_some());
        }
        let is_its_move = |event: &Value| {
            event["seat"] == seat.0
                && ["played", "swapped", "passed"].contains(&event["type"].as_str().unwrap())
        };
        let other = serde_json::from_value(stored).unwrap();
        if let Some((real, blind)) = first_event(&table.room)
            .filter(is_its_move)
            .zip(first_event(&other).filter(|event| event["type"] != "jumped_in"))
        {
            assert_eq!(real, blind);
        }
    });
    assert!(with_memories > 100, "{with_memories}");
}

#[test]
fn nobody_ever_sits_behind_two_hands_of_one_round() {
    let mut seen = HashMap::new();
    after_every_change(200, |table, _| {
        let Some(round) = table.view(0).round else { return };
        let room = table.context().dealer.luck();
        for (seat, player) in table.room.humans().filter(|(seat, _)| table.seat(seat.0).cards > 0) {
            assert_eq!(*seen.entry((room, round.number, player)).or_insert(seat), seat);
        }
    });
}

#[test]
fn drawn_cards_are_told_to_the_drawer_alone_and_are_the_cards_drawn() {
    let mut draws = 0;
    after_every_change(100, |table, _| {
        for seat in Seat::all(table.counts().len()) {
            for event in table.record.seen_from(seat) {
                let event = serde_json::to_value(event).unwrap();
                let own_draw = event["type"] == "drew" && event["seat"] == seat.0;
                assert_eq!(event.get("cards").is_some(), own_draw, "{event}");
                if let Some(Value::Array(cards)) = event.get("cards") {
                    let hand =
                        serde_json::to_value(table.view(seat.0).round.unwrap().hand).unwrap();
                    let holds_them = hand.as_array().unwrap().ends_with(cards);
                    assert!(holds_them || table.seat(seat.0).knocked_out);
                    assert_eq!(event["count"], cards.len());
                    draws += 1;
                }
            }
        }
    });
    assert!(draws > 1_000);
}

#[test]
fn a_watcher_is_sent_what_the_whole_table_sees_and_no_more() {
    after_every_change(50, |table, rng| {
        let code = table.view(0).code;
        let sent = table.room.view(code, Watcher, table.context());
        assert_eq!(
            (&sent.seats, &sent.controls, sent.leaving),
            (&table.view(0).seats, &None, None)
        );
        assert!(serde_json::to_value(&sent).unwrap()["you"].is_null());
        let events =
            serde_json::to_string(&Vec::from_iter(table.record.seen_from(Watcher))).unwrap();
        assert!(!events.contains("cards"), "{events}");
        assert_eq!(redealt(table, Watcher, rng).view(code, Watcher, table.context()), sent);
    });
}
