//! What the server tells its host: totals, metrics and the log.

use reqwest::Method;
use serde_json::{Value, json};
use wild8_harness::client::{Site, Socket, play_out};

use crate::{
    database::Database,
    process::{Process, wild8},
    table::Table,
};

fn printed_stats(database: &Database, flags: &[&str]) -> String {
    let output = wild8().args(["stats", "--database", &database.location]).args(flags).output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

pub fn stats(database: &Database) -> Value {
    serde_json::from_str(&printed_stats(database, &["--json"])).unwrap()
}

/// In a round between people with no clock, each step after the deal was an accepted move.
fn moves_made(socket: &Socket) -> u64 {
    socket.view().round.as_ref().unwrap().step - 1
}

async fn have_a_move_refused(socket: &mut Socket) {
    let refusal = socket.command(json!({ "type": "draw", "step": 0 })).await.unwrap_err();
    assert_eq!(refusal.code(), "stale_step");
}

/// Four rooms: one played out with a rematch asked, one left at the deal, and two left alone.
async fn count_known_play(database: Database, mut nodes: Vec<Process>) {
    let ends = [&nodes[0], nodes.last().unwrap()];
    let mut played = Table::deal(ends).await;
    have_a_move_refused(&mut played.sockets[1]).await;
    play_out(&mut played.sockets).await.unwrap();
    for _ in 0..2 {
        played.sockets[0].command(json!({ "type": "rematch" })).await.unwrap();
    }
    Table::deal(ends).await.sockets[1].command(json!({ "type": "leave" })).await.unwrap();
    Table::deal(ends).await;
    played.players[0].create(json!({ "rules": "no_mercy" })).await.unwrap();
    let moves = moves_made(&played.sockets[0]);
    let turns = played.sockets[0].frames.iter().filter_map(|frame| {
        serde_json::from_str::<Value>(frame).unwrap()["view"]["round"]["turns"].as_u64()
    });
    assert!(turns.max() >= Some(5));
    drop(played);
    for node in &mut nodes {
        node.signal("TERM");
        assert!(node.exit().await.success());
    }

    let mut figures = stats(&database);
    assert!(figures["median_server_move_latency_ms"].take().as_f64() > Some(0.0));
    let expected = json!({
        "rooms_created": 4, "rooms_reached_turn_5": 1, "share_reached_turn_5": 0.25,
        "rooms_finished": 2, "rooms_asked_rematch": 1, "share_asked_rematch": 0.5,
        "moves_accepted": moves, "moves_refused": 1, "median_server_move_latency_ms": null,
    });
    assert_eq!(figures, expected);
    let table = printed_stats(&database, &[]);
    let accepted = format!("1   beside {moves} accepted");
    for row in ["25.0%   1 of 4 created", "50.0%   1 of 2 finished", &accepted] {
        assert!(table.contains(row), "{table}");
    }
}

#[tokio::test]
async fn stats_count_known_play_on_sqlite() {
    let database = Database::sqlite();
    let node = Process::start(&database.location);
    count_known_play(database, vec![node]).await;
}

#[tokio::test]
async fn stats_count_known_play_once_across_two_nodes() {
    let database = Database::postgres();
    let nodes = [(); 2].map(|()| Process::start(&database.location));
    count_known_play(database, nodes.into()).await;
}

#[tokio::test]
async fn metrics_have_a_port_of_their_own() {
    let database = Database::sqlite();
    let node = Process::start_with(&database.location, &["--metrics-listen=127.0.0.1:0"]);
    let log = node.log();
    let address = log.split_once("address=").unwrap().1.lines().next().unwrap();
    let mut table = Table::deal([&node; 2]).await;
    have_a_move_refused(&mut table.sockets[0]).await;
    play_out(&mut table.sockets).await.unwrap();

    let get = |site: &Site| site.request(Method::GET, "/metrics").send();
    assert_eq!(get(&node.site).await.unwrap().status(), 404);
    let page = get(&Site::at(&format!("http://{address}")).unwrap()).await.unwrap();
    let page = page.text().await.unwrap();
    for line in [
        "wild8_database_up 1",
        "wild8_live_rooms 1",
        "wild8_sockets 2",
        "wild8_moves_refused_total{code=\"stale_step\"} 1",
        &format!("wild8_move_seconds_count {}", moves_made(&table.sockets[0])),
        &format!("wild8_commits_total {}", table.sockets[0].state.version - 1),
    ] {
        assert!(page.lines().any(|shown| shown == line), "{line} is not in\n{page}");
    }
}

#[tokio::test]
async fn the_fullest_log_holds_no_token_card_or_key() {
    const MODEL_KEY: &str = "key-for-the-model";
    let database = Database::postgres();
    let (url, server) = (&database.location, database.server());
    // The model's address is that of another Wild8, which refuses the call.
    let model = Process::start(url);
    let model_url = format!("--chat-model-url=http://{}/v1", model.address);
    let flags = ["--database", url, "--log-level=trace", &model_url, "--chat-model=any"];
    let mut node = Process::run(wild8().args(flags).env("WILD8_CHAT_MODEL_KEY", MODEL_KEY));
    let mut table = Table::deal([&node, &model]).await;
    let mut lobby = table.players[0].lobby().await.unwrap();
    lobby.command(json!({ "type": "chat", "text": "Wild8 Bot, what is a Skip?" })).await.unwrap();
    while lobby.chat().count() < 2 {
        lobby.next().await.unwrap();
    }
    table.sockets[0].command(json!({ "type": "play", "card": "red-77" })).await.unwrap_err();

    // A failed constraint makes PostgreSQL quote the whole row, and a bad snapshot tempts a parser.
    let rename = json!({ "type": "rename", "name": "Ann" });
    server.execute(url, "ALTER TABLE wild8.rooms ADD CONSTRAINT frozen CHECK (false) NOT VALID");
    table.sockets[0].command(rename).await.unwrap_err();
    let secret = |sql| server.execute(url, sql).trim().to_owned();
    let snapshot_start = secret("SELECT left(encode(snapshot, 'hex'), 24) FROM wild8.rooms");
    let token_key = secret("SELECT encode(token_key, 'hex') FROM wild8.meta");
    server.execute(url, "ALTER TABLE wild8.rooms DROP CONSTRAINT frozen");
    let damage = r#"UPDATE wild8.rooms SET version = version + 1, snapshot = '{"rules":"red-7"}'"#;
    server.execute(url, damage);
    assert_eq!(table.sockets[0].closed().await, Ok(Some(1013)));
    server.stop();
    node.until_healthy(false).await;
    node.signal("TERM");
    assert!(node.exit().await.success());

    let log = node.log();
    for report in ["chat model", "refused a request", "cannot be opened", "is unavailable"] {
        assert!(log.contains(report), "`{report}` is not in\n{log}");
    }
    let password = url.split([':', '@']).nth(2).unwrap();
    let keys = [&table.players[0].token, &token_key, &snapshot_start, password, MODEL_KEY];
    for secret in keys.into_iter().chain(["red-", "yellow-", "green-", "blue-"]) {
        assert!(!log.contains(secret), "`{secret}` is in\n{log}");
    }
}

#[tokio::test]
async fn a_refused_write_is_a_warning_though_the_database_is_healthy() {
    let database = Database::postgres();
    let node = Process::start(&database.location);
    let keyless = "ALTER TABLE wild8.meta REPLICA IDENTITY NOTHING;
                   CREATE PUBLICATION everything FOR ALL TABLES";
    database.server().execute(&database.location, keyless);
    let mut lobby = node.site.new_player().await.unwrap().lobby().await.unwrap();
    for _ in 0..10 {
        lobby.command(json!({ "type": "chat", "text": "Hello" })).await.unwrap_err();
    }
    let log = node.log();
    let warnings = log.lines().filter(|line| line.contains("WARN") && line.contains("55000"));
    assert!((1..10).contains(&warnings.count()), "{log}");
}
