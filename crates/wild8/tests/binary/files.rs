//! A server that runs out of open files.

use std::process::Command;

use tokio::net::TcpStream;
use wild8_harness::client::Failure;

use crate::{
    database::Database,
    process::{Process, eventually},
};

const FILES: usize = 100;

fn with_few_files(database: &Database, max_rooms: usize) -> Process {
    let script = format!(r#"ulimit -n {FILES} && exec "$0" "$@""#);
    let mut command = Command::new("/bin/sh");
    command.env_clear().args(["-c", &script, env!("CARGO_BIN_EXE_wild8")]);
    command.args(["--listen=127.0.0.1:0", "--no-rate-limits", "--database", &database.location]);
    Process::run(command.arg(format!("--max-rooms={max_rooms}")))
}

#[test]
fn a_limit_below_the_most_rooms_is_warned_of_at_the_start() {
    let is_warned =
        |rooms| with_few_files(&Database::sqlite(), rooms).log().contains("--max-rooms");
    assert_eq!([FILES, FILES + 1].map(is_warned), [false, true]);
}

#[tokio::test]
async fn at_the_limit_newcomers_are_told_so_while_the_seated_play_on() {
    let database = Database::sqlite();
    let server = with_few_files(&database, 10);
    let player = server.site.new_player().await.unwrap();
    let code = player.create(serde_json::json!({ "rules": "no_mercy" })).await.unwrap();
    let mut sockets = Vec::new();
    let refusal = loop {
        match player.connect(&code).await {
            Ok(socket) => sockets.push(socket),
            Err(refusal) => break refusal,
        }
    };
    assert!(matches!(refusal, Failure::Refused { status: Some(503), .. }), "{refusal}");

    // Connections that say nothing do not keep the answer from those behind them.
    let mut idle = Vec::new();
    for _ in 0..40 {
        idle.push(TcpStream::connect(&server.address).await.unwrap());
    }
    for _ in 0..20 {
        assert_eq!(server.site.get("/healthz").await.unwrap_err().code(), "unavailable");
    }
    assert!(sockets[0].play_listed_move().await.unwrap());
    assert_eq!(server.log().matches("newcomers are turned away").count(), 1);

    drop((sockets, idle));
    eventually("there is room again", async || server.site.get("/healthz").await.ok()).await;
}
