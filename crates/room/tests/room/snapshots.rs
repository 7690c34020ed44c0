use serde_json::{Value, json};
use wild8_room::*;

use crate::table::*;

fn stored() -> Value {
    serde_json::to_value(Table::playing(&wild8(&[HUMAN; 2]), None, 1).room).unwrap()
}

#[test]
fn a_newer_format_is_told_apart_from_damage() {
    let snapshot = stored().to_string();
    assert_eq!(Room::from_snapshot(FORMAT + 1, &snapshot), Err(SnapshotError::Newer(FORMAT + 1)));
    assert!(matches!(
        Room::from_snapshot(FORMAT, &snapshot[..99]),
        Err(SnapshotError::Malformed(_))
    ));
}

#[test]
fn a_snapshot_that_could_not_be_played_is_refused() {
    for (path, value) in [
        ("/host", json!(3)),
        ("/seats", json!([null, null])),
        ("/game/notes", json!([])),
        ("/game/round/turn", json!(3)),
        ("/game/round/deck", json!("r1")),
        ("/game/round/players/1/folded", json!(true)),
    ] {
        let mut damaged = stored();
        let (parent, field) = path.rsplit_once('/').unwrap();
        damaged.pointer_mut(parent).unwrap()[field] = value;
        let opened = Room::from_snapshot(FORMAT, &damaged.to_string());
        assert!(matches!(opened, Err(SnapshotError::Inconsistent(_))), "{path}");
    }
}

/// The path of every object in `value`.
fn objects(value: &Value, path: String) -> Vec<String> {
    let within = |(name, inner): (String, &Value)| objects(inner, format!("{path}/{name}"));
    match value {
        Value::Object(fields) => {
            let fields = fields.iter().map(|(name, inner)| (name.clone(), inner));
            fields.flat_map(within).chain([path.clone()]).collect()
        }
        Value::Array(items) => {
            (0..).map(|index| format!("{index}")).zip(items).flat_map(within).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn a_field_from_a_later_release_is_refused_wherever_it_is_rather_than_lost() {
    let mut table = Table::playing(&wild8(&[HUMAN, Opponent::Hard]), None, 1);
    let whole = serde_json::to_value(&table.play_out().room).unwrap();
    let paths = objects(&whole, String::new());
    assert!(paths.contains(&"/game/round/phase/over".to_owned()));
    for path in paths {
        let mut later = whole.clone();
        let object = later.pointer_mut(&path).unwrap().as_object_mut().unwrap();
        // An object of one field is a variant, which a later release would replace.
        if object.len() == 1 {
            object.clear();
        }
        object.insert("from_a_later_release".into(), json!(true));
        let opened = Room::from_snapshot(FORMAT, &later.to_string());
        assert_eq!(opened, Err(SnapshotError::Unfamiliar), "{path}");
    }
}

#[test]
fn a_room_deals_by_the_rules_that_it_stored_and_a_round_keeps_its_own() {
    let mut stored = serde_json::to_value(Table::of_humans(&["red-draw2", "red-4"]).room).unwrap();
    stored["settings"]["rules"]["house"]["hand_size"] = json!(3);
    stored["settings"]["rules"]["winning_card_draws"] = json!(false);
    let mut table = Table::reopened(serde_json::from_value(stored).unwrap(), Time(0));
    assert_eq!(table.plays(A, "red-draw2").counts(), [0, 3]);
    assert_eq!(table.does(A, Action::Start).counts(), [3, 3]);
    assert_eq!(table.view(0).house_rules.hand_size, 3);
}

/// A room as format 1 would have stored it.
fn in_format_1(room: &Room) -> String {
    let mut stored = serde_json::to_value(room).unwrap();
    let mut settings = stored.as_object_mut().unwrap().remove("settings").unwrap();
    stored["turn_seconds"] = settings["turn_seconds"].take();
    stored["rules"] = settings["rules"]["name"].take();
    stored["game"]["round"]["rules"] = stored["rules"].clone();
    for seat in stored["seats"].as_array_mut().unwrap() {
        seat["wins"] = json!(seat["wins"].as_u64().unwrap_or(0));
        if let Some(human) = seat["mind"].get_mut("human") {
            human["rematch"] = json!(human["rematch"] == true);
        }
    }
    for notes in stored["game"]["notes"].as_array_mut().unwrap() {
        notes["score"] = json!(serde_json::from_value::<Scorecard>(notes["score"].take()).unwrap());
        notes["vacated"] = notes["score"]["left"].take();
        let added = ["author", "place", "timeouts", "left"];
        notes["score"].as_object_mut().unwrap().retain(|field, _| !added.contains(&&**field));
    }
    stored.to_string()
}

#[test]
fn a_room_in_format_1_becomes_the_room_that_would_be_stored_today() {
    for setup in [wild8(&[HUMAN, Opponent::Hard]), Setup::NoMercy] {
        let mut table = Table::playing(&setup, None, 1);
        let under_way = table.wait_ms(35_000).room.clone();
        for room in [&under_way, &table.play_out().room] {
            assert_eq!(Room::from_snapshot(1, &in_format_1(room)).as_ref(), Ok(room));
        }
    }
}
