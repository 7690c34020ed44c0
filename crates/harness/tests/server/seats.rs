//! Guests arriving, and the host arranging the table.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::support::*;

fn add_seat(kind: &str) -> Value {
    json!({ "type": "add_seat", "kind": kind })
}

fn drop_seat(seat: usize) -> Value {
    json!({ "type": "drop_seat", "seat": seat })
}

fn rename(name: &str) -> Value {
    json!({ "type": "rename", "name": name })
}

#[tokio::test]
async fn guests_who_arrive_together_get_one_open_seat_each() {
    let server = Server::start().await;
    let room = wild8(&["human", "easy", "human"]);
    let Table { code, sockets: [mut ann], .. } = server.gather(room).await;
    let knock = async |_| server.player().await.join(&code, "Bo").await;
    let (seated, refused): (Vec<_>, Vec<_>) =
        join_all((0..6).map(knock)).await.into_iter().partition(Result::is_ok);
    let mut seats: Vec<_> = seated.into_iter().flatten().collect();
    seats.sort_unstable();
    assert_eq!(seats, [1, 3]);
    assert!(refused.iter().all(|outcome| refusal(outcome) == (409, "room_full")));
    assert_eq!(ann.sync().await.unwrap().status, "waiting");
    assert_eq!(kinds(&ann), ["human", "human", "easy", "human"]);
}

#[tokio::test]
async fn a_latecomer_waits_for_the_round_to_end_and_a_seat_to_open() {
    let server = Server::start().await;
    let Table { code, sockets: [_ann, mut bo], .. } = server.playing(quiet(2)).await;
    let late = server.player().await;
    let summary = |status, open_seats, seated| {
        Ok(json!({
            "code": code, "rules": "wild8", "status": status,
            "open_seats": open_seats, "seated": seated,
        }))
    };
    assert_eq!(refusal(&late.join(&code, "Cy").await), (409, "round_in_progress"));
    assert_eq!(late.summary(&code).await, summary("playing", 0, false));

    accept(&mut bo, plain("leave")).await;
    assert_eq!(late.summary(&code).await, summary("finished", 1, false));
    assert_eq!(late.join(&code, "Cy").await, Ok(1));
    assert_eq!(late.summary(&code).await, summary("finished", 0, true));
}

#[tokio::test]
async fn only_the_host_starts_and_changes_seats() {
    let server = Server::start().await;
    let Table { sockets: [_ann, mut bo, _cy], .. } = server.waiting().await;
    for command in [plain("start"), set_seat(2, "open"), add_seat("easy"), drop_seat(2)] {
        refuse(&mut bo, command, "not_host").await;
    }
    assert_eq!(bo.raw_view().get("controls"), None);
}

#[tokio::test]
async fn a_table_keeps_two_seats_or_more_and_its_host() {
    let server = Server::start().await;
    let Table { sockets: [mut ann], .. } = server.gather(wild8(&["human"])).await;
    for command in [drop_seat(1), drop_seat(0), set_seat(0, "easy"), set_seat(2, "easy")] {
        refuse(&mut ann, command, "bad_request").await;
    }
    for command in [add_seat("hard"), add_seat("open"), set_seat(1, "easy")] {
        accept(&mut ann, command).await;
    }
    assert_eq!(kinds(&ann), ["human", "easy", "hard", "open"]);
    accept(&mut ann, drop_seat(3)).await;
    assert_eq!(ann.view().status, "waiting");
    accept(&mut ann, plain("start")).await;
}

#[tokio::test]
async fn dropping_a_seat_moves_the_later_players_up() {
    let server = Server::start().await;
    let Table { sockets: [mut ann, mut bo, mut cy], .. } = server.finished().await;
    accept(&mut ann, drop_seat(1)).await;
    assert_eq!(bo.closed().await, Ok(Some(4001)));
    let view = cy.sync().await.unwrap();
    assert_eq!((view.you, view.seats[1].name.as_str(), view.seats[0].wins), (1, "Cy", 1));
    assert_eq!((view.status.as_str(), &view.round), ("waiting", &None));
}

#[tokio::test]
async fn only_a_guest_who_was_removed_while_connected_cannot_rejoin() {
    let server = Server::start().await;
    let Table { code, players, sockets: [mut ann, mut bo, cy] } = server.waiting().await;
    cy.close().await.unwrap();
    ann.until(|view| !view.seats[2].connected).await.unwrap();
    accept(&mut ann, set_seat(1, "open")).await;
    accept(&mut ann, set_seat(2, "open")).await;

    assert_eq!(bo.closed().await, Ok(Some(4001)));
    assert_eq!(refusal(&players[1].join(&code, "Bo").await), (403, "blocked"));
    assert_eq!(refusal(&players[1].connect(&code).await), (403, "not_seated"));
    assert_eq!(players[2].join(&code, "Cy").await, Ok(1));
}

#[tokio::test]
async fn a_new_name_is_trimmed_and_otherwise_shown_as_typed() {
    let server = Server::start().await;
    let Table { sockets: [mut ann, mut bo], .. } = server.playing(quiet(2)).await;
    let step = round(&ann).step;
    let longest = "👨‍👩‍👧".repeat(24);
    for name in ["José", "Nguyễn", "Harshit", "Hancock", "<h1>x</h1>", "'; --", &longest] {
        accept(&mut bo, rename(&format!("  {name} "))).await;
        assert_eq!(ann.sync().await.unwrap().seats[1].name, name);
    }
    assert_eq!(round(&ann).step, step);
    refuse(&mut bo, rename(&format!("{longest}a")), "too_long").await;
    refuse(&mut bo, rename("  "), "bad_request").await;
    refuse(&mut bo, rename("a\0b"), "bad_request").await;
    refuse(&mut bo, rename("fuck"), "blocked").await;
    refuse(&mut bo, rename("Wild8 Bot"), "blocked").await;
}
