//! Holds all that the players saw and were told against what the database ended up with.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use serde_json::{Value, json};
use wild8_room::{Attendance, Context, FairDealer, PlayerId, Record, Room, RoomCode, Time};
use wild8_rules::{Seat, Watcher};

use super::database::Database;

#[derive(Default)]
pub struct Journal {
    pub seen: Vec<Sighting>,
    /// The commands that were answered `ok`.
    pub accepted: Vec<(PlayerId, Value)>,
    /// The one player who earns their timeouts.
    pub asleep: Option<PlayerId>,
}

pub struct Sighting {
    pub at: Duration,
    pub player: PlayerId,
    /// The latest stored version at the time.
    pub stored: u64,
    pub message: Value,
}

impl Journal {
    pub fn accepted_move_of(&self, player: PlayerId) -> Option<Value> {
        let mut moves = self.accepted.iter().filter(|(_, command)| command["step"].is_u64());
        moves.rfind(|(by, _)| *by == player).map(|(_, command)| command.clone())
    }

    /// Everything that was seen and when, but for the room's code, which no seed decides.
    pub fn story(mut self) -> Vec<(Duration, PlayerId, Value)> {
        for view in self.seen.iter_mut().filter_map(|seen| seen.message.get_mut("view")) {
            view["code"].take();
        }
        self.seen.into_iter().map(|seen| (seen.at, seen.player, seen.message)).collect()
    }
}

/// One stored version.
struct Version {
    room: Room,
    record: Record,
    step: Value,
    paused: bool,
    events: Vec<Value>,
}

pub fn check(journal: &Journal, database: &Database, code: RoomCode) {
    let versions = database.log.iter().map(|write| {
        let room = Room::from_snapshot(write.format, &write.snapshot).unwrap();
        let record: Record = serde_json::from_str(&write.events).unwrap();
        let public = view(&room, code, None);
        let (step, paused) = (public["round"]["step"].clone(), public["paused"] == true);
        let events = record.seen_from(Watcher).map(|event| json!(event)).collect();
        Version { room, record, step, paused, events }
    });
    let versions: Vec<Version> = versions.collect();
    states_are_the_stored_ones(journal, &versions, code);
    only_the_drawer_saw_drawn_cards(journal, &versions);
    accepted_moves_applied_once(journal, &versions);
    only_the_sleeper_timed_out(journal, &versions, database);
    nothing_moved_in_a_pause(&versions);
    chat_was_stored_once(journal, database);
    let milestones = database.log.iter().flat_map(|write| &write.milestones);
    assert_eq!(milestones.count(), versions.last().unwrap().room.milestones().len());
}

/// The view holds the hand, so this also shows that nobody was sent another's.
fn states_are_the_stored_ones(journal: &Journal, versions: &[Version], code: RoomCode) {
    let mut latest = BTreeMap::new();
    for (seen, number) in states(journal) {
        assert!(number as u64 <= seen.stored, "version {number} was shown before it was stored");
        let before = latest.insert(seen.player, number);
        assert!(before <= Some(number), "version {number} was shown after {before:?}");
        // A leaver's last view is from the seat that they held in the version before.
        let mut recent = versions[..number].iter().rev().take(2);
        let seat = recent.find_map(|version| version.room.seat_of(seen.player));
        let seat = seat.filter(|_| !seen.message["view"]["you"].is_null());
        let stored = view(&versions[number - 1].room, code, seat);
        let shown = stored_part(seen.message["view"].clone());
        assert!(shown == stored, "version {number}, seen at {:?}, is not the stored one", seen.at);
    }
}

fn only_the_drawer_saw_drawn_cards(journal: &Journal, versions: &[Version]) {
    for (seen, number) in states(journal) {
        let events = seen.message["events"].as_array().unwrap();
        for draw in events.iter().filter(|event| event.get("cards").is_some()) {
            let is_theirs =
                versions[..number].iter().rev().any(|Version { room, record, .. }| {
                    let seat = room.seat_of(seen.player);
                    seat.is_some_and(|seat| {
                        record.seen_from(seat).any(|event| json!(event) == *draw)
                    })
                });
            assert!(is_theirs, "version {number} showed another's cards: {draw}");
        }
    }
}

fn accepted_moves_applied_once(journal: &Journal, versions: &[Version]) {
    let steps = versions.iter().map(|version| version.step.as_u64().unwrap_or(0));
    assert!(steps.clone().zip(steps.skip(1)).all(|(step, next)| next == step || next == step + 1));
    let mut answered = BTreeSet::new();
    for (player, command) in &journal.accepted {
        let Some(step) = command["step"].as_u64() else { continue };
        assert!(answered.insert(step), "step {step} was accepted twice");
        let outcome = versions.iter().find(|version| version.step == step + 1).unwrap();
        let seat = outcome.room.seat_of(*player);
        let kind = match command["type"].as_str().unwrap() {
            "play" => "played",
            "pass" => "passed",
            "swap" => "swapped",
            "challenge" => "challenged",
            "name_color" => "color_named",
            _ => "drew",
        };
        let is_prelude =
            |event: &&Value| event["type"] == "reshuffled" || event["type"] == "jumped_in";
        let event = outcome.events.iter().find(|event| !is_prelude(event)).unwrap();
        let stored = json!([event["type"], event["seat"], event["card"]]);
        assert_eq!(stored, json!([kind, seat, command["card"]]), "step {step} was lost");
    }
}

fn only_the_sleeper_timed_out(journal: &Journal, versions: &[Version], database: &Database) {
    for (Version { room, events, .. }, write) in versions.iter().zip(&database.log) {
        let sleeper = json!(journal.asleep.and_then(|player| room.seat_of(player)));
        if let Some(strike) = events.iter().find(|event| event["type"] == "timed_out")
            && strike["seat"] != sleeper
        {
            let nearby = states(journal).filter(|(seen, number)| {
                seen.message["view"]["you"] == strike["seat"]
                    && (write.version - 2..=write.version).contains(&(*number as u64))
            });
            for (seen, number) in nearby {
                let ms_left = &seen.message["view"]["round"]["ms_left"];
                println!("{:?}: saw version {number} with {ms_left} ms left", seen.at);
            }
            panic!("our faults cost a player their turn in version {}: {strike}", write.version);
        }
    }
}

fn nothing_moved_in_a_pause(versions: &[Version]) {
    assert!(versions.windows(2).all(|pair| !pair[0].paused || pair[0].step == pair[1].step));
}

fn chat_was_stored_once(journal: &Journal, database: &Database) {
    let parse = |body: &String| serde_json::from_str::<Value>(body).unwrap();
    let lines: Vec<Value> = database.chat.iter().map(parse).collect();
    let said: Vec<_> = lines.iter().filter(|line| line["bot"] == false).collect();
    assert_eq!(
        said.iter().map(|line| line["text"].as_str()).collect::<BTreeSet<_>>().len(),
        said.len()
    );
    for Sighting { message, .. } in journal.seen.iter().filter(|s| s.message["type"] == "chat") {
        assert_eq!(message["text"], lines[message["seq"].as_u64().unwrap() as usize - 1]["text"]);
    }
}

fn states(journal: &Journal) -> impl Iterator<Item = (&Sighting, usize)> {
    journal.seen.iter().filter_map(|seen| Some((seen, seen.message["version"].as_u64()? as usize)))
}

fn view(room: &Room, code: RoomCode, seat: Option<Seat>) -> Value {
    let attendance = &Attendance::new(Time(0));
    let context = Context { now: Time(0), attendance, bot_delay: None, dealer: &FairDealer };
    stored_part(json!(room.view(code, seat, context)))
}

/// Without what depends on the time or on who is connected.
fn stored_part(mut view: Value) -> Value {
    for field in ["controls", "watchers", "requests"] {
        view[field] = Value::Null;
    }
    for seat in view["seats"].as_array_mut().unwrap() {
        seat["connected"] = Value::Null;
    }
    if let Some(round) = view["round"].as_object_mut() {
        round.retain(|field, _| !field.ends_with("ms_left"));
    }
    view
}
