use serde_json::json;
use wild8_room::{Animal::*, *};
use wild8_rules::Seat;

use crate::table::*;

fn join_as(table: &mut Table, player: PlayerId, name: Option<&str>, animal: Animal) {
    let introduction = Introduction { name: name.map(str::to_owned), animal: Some(animal) };
    (table.room, table.record) = table.room.join_as(player, introduction, table.context()).unwrap();
}

fn look(table: &Table, seat: u8) -> (String, Animal) {
    (table.seat(seat).name.to_owned(), table.seat(seat).animal.unwrap())
}

#[test]
fn a_made_up_name_follows_the_face_and_a_given_one_stays() {
    let mut table = Table::created(&wild8(&[HUMAN; 2]), None, 1).unwrap();
    join_as(&mut table, B, None, Owl);
    assert_eq!(look(&table, 1), ("Sunny Owl".into(), Owl));
    table.does(A, Action::SetAnimal(Yak)).does(B, Action::SetAnimal(Seal));
    assert_eq!(table.events(), [json!({ "type": "animal_changed", "seat": 1 })]);
    assert_eq!(
        [look(&table, 0), look(&table, 1)],
        [("Ann".into(), Yak), ("Sunny Seal".into(), Seal)]
    );
    assert_eq!(table.seat(2).animal, None);
}

#[test]
fn the_first_person_to_an_animal_keeps_it() {
    let mut table = Table::created(&wild8(&[HUMAN]), None, 1).unwrap();
    table.does(A, Action::SetAnimal(Owl));
    join_as(&mut table, B, None, Owl);
    assert_eq!(look(&table, 1), ("Sunny Hedgehog".into(), Hedgehog));
    assert_eq!(table.tries(B, Action::SetAnimal(Owl)), Err(Refusal::AnimalTaken));
    assert!(table.does(A, Action::SetAnimal(Owl)).record.is_empty());
}

#[test]
fn a_bot_gives_its_animal_up_to_a_person_and_its_name_with_it() {
    let mut table = Table::playing(&wild8(&[Opponent::Easy]), None, 1);
    let (name, wanted) = look(&table, 1);
    assert_eq!(json!(wanted), name.to_lowercase());
    table.does(A, Action::SetAnimal(wanted));
    let (name, animal) = look(&table, 1);
    assert!(animal != wanted && json!(animal) == name.to_lowercase());
    assert_eq!(table.events()[0], json!({ "type": "renamed", "seat": 1 }));
}

#[test]
fn an_absent_players_animal_waits_for_them() {
    let mut table = Table::of_humans(&["red-1 red-2", "blue-1 blue-2", "green-1 green-2"]);
    table.does(A, Action::Pause).does(B, Action::SetAnimal(Owl)).connect(&[A, C]).wait_ms(60_000);
    table.does(A, Action::SetSeat(Seat(1), SeatChoice::Easy));
    assert_eq!(table.tries(C, Action::SetAnimal(Owl)), Err(Refusal::AnimalTaken));
    table.join(B).unwrap();
    assert_eq!(look(&table, 1).1, Owl);
}
