//! Single faults at a chosen moment, too rare for the storm to be sure of.

use std::{sync::Arc, time::Duration};

use futures_util::{FutureExt, future::join_all};
use serde_json::Value;
use tokio::time::{Instant, sleep};
use wild8_room::{
    Action, Attendance, Context, Opponent, Record, Room, RoomCode, Setup, Status, Time,
};
use wild8_rules::Seat;
use wild8_store::RoomWrite;

use super::{Plan, cluster::Cluster, player::id, store::Line};
use crate::{
    live::rooms,
    mail::{Link, Outgoing},
    protocol::{Closing, Command},
};

/// A waiting room with player 0 connected to node 0, and player 1 seated.
async fn table() -> (Arc<Cluster>, RoomCode, Link) {
    let cluster = Cluster::start(Plan::new(0));
    let setup = Setup::Wild8 { opponents: vec![Opponent::Human], turn_seconds: None };
    let code = rooms::create(&cluster.node(0), &setup, id(0), None.into()).await.unwrap();
    rooms::join(&cluster.node(0), code, id(1), None.into()).await.unwrap();
    let link = rooms::connect(&cluster.node(0), code, id(0)).await.unwrap();
    (cluster, code, link)
}

/// Whether player 1 shows as connected once `link` has heard all there is to hear.
async fn sees_guest(link: &mut Link) -> bool {
    sleep(Duration::from_secs(3)).await;
    let heard = std::iter::from_fn(|| link.outgoing.try_recv().ok());
    let Some(Outgoing::Frame(frame)) = heard.last() else { panic!("no state came") };
    serde_json::from_str::<Value>(&frame).unwrap()["view"]["seats"][1]["connected"] == true
}

async fn until(link: &mut Link, wanted: impl Fn(&Value) -> bool) -> Value {
    loop {
        match link.outgoing.recv().await {
            Some(Outgoing::Frame(frame)) => {
                let message: Value = serde_json::from_str(&frame).unwrap();
                if wanted(&message["view"]) {
                    return message;
                }
            }
            Some(Outgoing::Ping) => link.show_life().await,
            Some(Outgoing::Close(_)) | None => panic!("the socket was closed"),
        }
    }
}

async fn closing(link: &mut Link) -> Option<Closing> {
    loop {
        if let Outgoing::Close(why) = link.outgoing.recv().await? {
            return Some(why);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_player_who_hangs_up_while_connecting_is_not_shown_as_connected() {
    let (cluster, code, mut host) = table().await;
    assert!(rooms::connect(&cluster.node(0), code, id(1)).now_or_never().is_none());
    assert!(!sees_guest(&mut host).await);
}

#[tokio::test(start_paused = true)]
async fn a_player_who_goes_during_an_outage_is_not_shown_as_connected_after_it() {
    let (cluster, code, mut host) = table().await;
    let guest = rooms::connect(&cluster.node(1), code, id(1)).await.unwrap();
    assert!(sees_guest(&mut host).await);
    cluster.set_line(1..2, Line::Refused);
    drop(guest);
    sleep(Duration::from_secs(60)).await;
    cluster.set_line(1..2, Line::Clear);
    assert!(!sees_guest(&mut host).await);
}

#[tokio::test(start_paused = true)]
async fn a_node_that_is_cut_off_sends_its_players_away_within_the_usual_clock() {
    let (cluster, _, mut host) = table().await;
    let began = Instant::now();
    cluster.set_line(0..1, Line::Silent);
    assert_eq!(closing(&mut host).await, Some(Closing::TryAgain));
    assert!((15..30).contains(&began.elapsed().as_secs()));
}

#[tokio::test(start_paused = true)]
async fn a_player_whose_node_goes_at_the_last_moment_gets_a_full_clock_at_the_next() {
    // Each seed skews the clocks in its own way.
    for seed in 0..20 {
        let cluster = Cluster::start(Plan::new(seed));
        let setup = Setup::Wild8 { opponents: vec![Opponent::Easy], turn_seconds: Some(5) };
        let code = rooms::create(&cluster.node(0), &setup, id(0), None.into()).await.unwrap();
        let mut link = rooms::connect(&cluster.node(0), code, id(0)).await.unwrap();
        until(&mut link, |view| view["round"]["turn"] == 0).await;
        sleep(Duration::from_millis(4_700)).await;
        if seed % 2 == 0 {
            cluster.crash(0);
        } else {
            cluster.node(0).shut_down().await;
        }
        let gone = Instant::now();
        let mut link = rooms::connect(&cluster.node(1), code, id(0)).await.unwrap();
        until(&mut link, |view| view["seats"][0]["timeouts"] == 1).await;
        assert!((5..11).contains(&gone.elapsed().as_secs()), "seed {seed}: {:?}", gone.elapsed());
    }
}

#[tokio::test(start_paused = true)]
async fn a_room_that_a_newer_node_has_written_is_given_up_untouched() {
    let (cluster, code, mut host) = table().await;
    let last = RoomWrite::clone(cluster.database.lock().log.last().unwrap());
    let version = last.version + 1;
    cluster.database.lock().commit(Arc::new(RoomWrite { version, format: u32::MAX, ..last }));
    assert_eq!(closing(&mut host).await, Some(Closing::TryAgain));
    let refusal = rooms::summarise(&cluster.node(0), code, id(0)).await.unwrap_err();
    assert!(refusal.message.contains("newer release"));
    assert_eq!(cluster.database.lock().log.len() as u64, version);
}

#[tokio::test(start_paused = true)]
async fn a_panic_costs_one_task_and_leaves_nobody_shown_as_connected() {
    let (cluster, code, mut host) = table().await;
    let mut guest = rooms::connect(&cluster.node(1), code, id(1)).await.unwrap();
    assert!(sees_guest(&mut host).await);
    cluster.set_line(1..2, Line::Buggy);
    guest.send(None, Ok(Command::Leave), None).await;
    assert_eq!(closing(&mut guest).await, Some(Closing::TryAgain));
    assert!(!sees_guest(&mut host).await);
    let _guest = rooms::connect(&cluster.node(1), code, id(1)).await.unwrap();
    assert!(sees_guest(&mut host).await);
}

#[tokio::test(start_paused = true)]
async fn a_node_that_catches_up_past_a_renumbering_shows_no_cards_drawn_in_the_seat_before() {
    let cluster = Cluster::start(Plan::new(0));
    let setup = Setup::Wild8 { opponents: vec![Opponent::Human; 2], turn_seconds: Some(5) };
    let node = cluster.node(0);
    let code = rooms::create(&node, &setup, id(0), None.into()).await.unwrap();
    for guest in [1, 2] {
        rooms::join(&node, code, id(guest), None.into()).await.unwrap();
    }
    let mut link = rooms::connect(&node, code, id(2)).await.unwrap();

    // Elsewhere, everyone draws on a timeout until the round ends, and seat 1 is dropped.
    let store = |(room, record): (Room, Record)| {
        let mut database = cluster.database.lock();
        let last = RoomWrite::clone(database.log.last().unwrap());
        let (snapshot, events) = (room.to_snapshot().unwrap(), serde_json::to_string(&record));
        let (version, events) = (last.version + 1, events.unwrap());
        database.commit(Arc::new(RoomWrite { version, snapshot, events, ..last }));
        room
    };
    let mut everyone = Attendance::new(Time(0));
    everyone.update(Time(0), vec![id(0), id(1), id(2)]);
    let context = node.context(&everyone);
    let stored = cluster.database.lock().latest().unwrap();
    let mut room = Room::from_snapshot(stored.format, &stored.snapshot).unwrap();
    room = store(room.act(id(0), &Action::Start, context).unwrap());
    while room.status() == Status::Playing {
        let due = room.next_due(context).unwrap();
        room = store(room.perform(due, Context { now: due.at, ..context }).unwrap());
    }
    store(room.act(id(0), &Action::DropSeat(Seat(1)), context).unwrap());

    let state = until(&mut link, |view| view["you"] == 1).await;
    assert_eq!(state["events"], serde_json::json!([{ "type": "seats_changed" }]));
}

#[tokio::test(start_paused = true)]
async fn a_thousand_clocks_running_out_together_share_their_heartbeats() {
    let cluster = Cluster::start(Plan::new(0));
    let (node, began) = (cluster.node(0), Instant::now());
    join_all((0..1_000).map(|_| node.check_health())).await;
    assert!((1..100).contains(&began.elapsed().as_millis()));
}

#[tokio::test(start_paused = true)]
async fn a_silent_player_is_shown_offline_on_another_node_and_timed_out_from_there() {
    let cluster = Cluster::start(Plan::new(0));
    let setup = Setup::Wild8 { opponents: vec![Opponent::Human], turn_seconds: Some(30) };
    let code = rooms::create(&cluster.node(0), &setup, id(0), None.into()).await.unwrap();
    rooms::join(&cluster.node(0), code, id(1), None.into()).await.unwrap();
    let mut links = Vec::new();
    for number in [0, 1] {
        links.push(rooms::connect(&cluster.node(number.into()), code, id(number)).await.unwrap());
    }
    links[0].send(None, Ok(Command::Start { drop_open: None }), None).await;
    let dealt = until(&mut links[0], |view| view["status"] == "playing").await;
    let (mover, began) =
        (dealt["view"]["round"]["turn"].as_u64().unwrap() as usize, Instant::now());

    let other = &mut links[1 - mover];
    until(other, |view| view["status"] == "playing" && view["seats"][mover]["connected"] == true)
        .await;
    until(other, |view| view["seats"][mover]["connected"] == false).await;
    assert!((9..11).contains(&began.elapsed().as_secs()), "{:?}", began.elapsed());
    until(other, |view| view["seats"][mover]["timeouts"] == 1).await;
    assert!((27..36).contains(&began.elapsed().as_secs()), "{:?}", began.elapsed());
}

#[tokio::test(start_paused = true)]
async fn the_host_is_not_handed_over_to_a_guest_whose_link_has_died() {
    let (cluster, code, host) = table().await;
    let mut guest = rooms::connect(&cluster.node(0), code, id(1)).await.unwrap();
    drop(host);
    sleep(Duration::from_secs(40)).await;
    let version = cluster.database.lock().log.len();
    assert_eq!(version, 2);

    let returned = Instant::now();
    until(&mut guest, |view| view["host"] == 1).await;
    assert!(returned.elapsed() > Duration::from_secs(20), "{:?}", returned.elapsed());
}

#[tokio::test(start_paused = true)]
async fn a_watcher_who_never_reads_is_dropped_and_no_player_waits_for_them() {
    let (cluster, code, mut host) = table().await;
    let _asleep = rooms::watch(&cluster.node(0), code, id(9)).await.unwrap();
    until(&mut host, |view| view["watchers"] == 1).await;
    for number in 0..300 {
        let (name, asked) = (format!("Ann {number}"), Instant::now());
        host.send(None, Ok(Command::Rename { name: name.clone() }), None).await;
        let state = until(&mut host, |view| view["seats"][0]["name"] == *name).await;
        assert!(asked.elapsed() < Duration::from_millis(100), "{:?}", asked.elapsed());
        assert!(number < 299 || state["view"]["watchers"] == 0);
    }
}

#[tokio::test(start_paused = true)]
async fn asking_for_a_seat_by_number_finds_out_at_once_that_its_phone_has_died() {
    let (cluster, code, mut host) = table().await;
    let mut dead = rooms::connect(&cluster.node(1), code, id(1)).await.unwrap();
    until(&mut host, |view| view["seats"][1]["connected"] == true).await;
    let (tablet, asked) =
        (rooms::watch(&cluster.node(2), code, id(9)).await.unwrap(), Instant::now());
    tablet
        .send(None, Ok(Command::AskSeat { name: None, animal: None, seat: Some(Seat(1)) }), None)
        .await;
    until(&mut host, |view| view["seats"][1]["connected"] == false).await;
    assert!(asked.elapsed() < Duration::from_secs(5), "{:?}", asked.elapsed());

    host.send(None, Ok(Command::GiveSeat { author: id(9).into(), seat: Seat(1) }), None).await;
    assert_eq!(closing(&mut dead).await, Some(Closing::Removed));
}
