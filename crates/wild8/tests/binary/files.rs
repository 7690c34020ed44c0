//! What connections hold: open files, and the kernel's memory.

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

#[cfg(target_os = "linux")]
#[tokio::test]
async fn answers_that_fit_the_kernels_buffer_and_are_never_read_are_given_up() {
    use tokio::io::AsyncWriteExt;

    let database = Database::sqlite();
    let server = Process::start(&database.location);
    let mut stream = TcpStream::connect(&server.address).await.unwrap();
    let requests = "GET /api/openapi.json HTTP/1.1\r\nhost: cards.test\r\n\r\n".repeat(100);
    stream.write_all(requests.as_bytes()).await.unwrap();

    let [theirs, ours] = [stream.peer_addr(), stream.local_addr()].map(|end| end.unwrap().port());
    let row = format!(":{theirs:04X} 0100007F:{ours:04X} ");
    let is_held = || std::fs::read_to_string("/proc/net/tcp").unwrap().contains(&row);
    assert!(is_held());
    eventually("the kernel lets go", async || (!is_held()).then_some(())).await;
}
