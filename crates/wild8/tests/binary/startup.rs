//! Settings, and what a host is told when the server cannot start.

use std::{fs, net::TcpListener, process::Command};

use reqwest::Method;
use serde_json::{Value, json};
use wild8_harness::client::Site;

use crate::{
    database::Database,
    process::{Process, wild8},
    reports::stats,
};

/// Runs a command that must fail with one line, which says all of `wanted`.
pub fn assert_fails(command: &mut Command, wanted: &[&str]) -> String {
    let output = command.output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), complaint.lines().count()), (Some(1), 1), "{complaint}");
    assert!(wanted.iter().all(|words| complaint.contains(words)), "{complaint}");
    assert!(output.stdout.is_empty());
    complaint
}

#[test]
fn a_busy_port_names_the_flag_to_change() {
    let (database, taken) = (Database::sqlite(), TcpListener::bind("127.0.0.1:0").unwrap());
    let address = taken.local_addr().unwrap().to_string();
    for flag in ["--listen", "--metrics-listen"] {
        let flags = ["--database", &database.location, flag, &address];
        assert_fails(wild8().args(flags), &["already in use", flag]);
    }
}

#[test]
fn a_second_server_on_one_sqlite_file_is_warned() {
    let database = Database::sqlite();
    let [first, second] = [(); 2].map(|()| Process::start(&database.location));
    let is_warned = |node: &Process| node.log().contains("another Wild8");
    assert_eq!((is_warned(&first), is_warned(&second)), (false, true));
    drop((first, second));
    assert!(!is_warned(&Process::start(&database.location)));
}

#[test]
fn an_unwritable_database_says_what_is_needed() {
    // Permissions would not stop root.
    let file = tempfile::NamedTempFile::new().unwrap();
    let folder = tempfile::tempdir().unwrap();
    for path in [&file.path().join("wild8.db"), folder.path()] {
        let wanted = [path.to_str().unwrap(), "a file that this user can write"];
        assert_fails(wild8().arg("--database").arg(path), &wanted);
    }
}

#[test]
fn a_newer_database_is_refused_untouched() {
    let database = Database::sqlite();
    drop(Process::start(&database.location));
    database.file().pragma_update(None, "user_version", 999).unwrap();
    let before = fs::read(&database.location).unwrap();
    assert_fails(wild8().args(["--database", &database.location]), &["newer", "upgrade Wild8"]);
    assert!(fs::read(&database.location).unwrap() == before);
}

#[test]
fn postgres_that_is_newer_or_away_is_reported_without_its_password() {
    let database = Database::postgres();
    let (url, server) = (&database.location, database.server());
    let password = url.split([':', '@']).nth(2).unwrap();
    drop(Process::start(url));
    server.execute(url, "UPDATE wild8.meta SET schema_version = 999");
    let newer = assert_fails(wild8().args(["--database", url]), &["newer", "upgrade Wild8"]);
    assert_eq!(server.execute(url, "SELECT schema_version FROM wild8.meta").trim(), "999");
    server.stop();
    let away = assert_fails(wild8().args(["--database", url]), &[&server.port().to_string()]);
    assert!(!newer.contains(password) && !away.contains(password));
}

#[test]
fn no_command_creates_a_database() {
    let folder = tempfile::tempdir().unwrap();
    for command in [&["stats"][..], &["rooms"], &["backup", "copy.db"]] {
        let mut run = wild8();
        run.current_dir(&folder).args(command).args(["--database", "games/wild8.db"]);
        assert_fails(&mut run, &["no Wild8 database"]);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }
}

#[test]
fn every_flag_has_a_variable() {
    let help = String::from_utf8(wild8().arg("--help").output().unwrap().stdout).unwrap();
    let flags = help.lines().filter_map(|line| line.trim().strip_prefix("--")?.split(' ').next());
    let variables: Vec<_> = flags.map(|flag| flag.to_uppercase().replace('-', "_")).collect();
    assert!(variables.contains(&"LISTEN".into()), "{help}");
    for variable in variables {
        assert!(help.contains(&format!("WILD8_{variable}")), "{variable}");
    }
}

#[tokio::test]
async fn variables_set_the_server_up_and_flags_override_them() {
    let database = Database::sqlite();
    let variables = [
        ("WILD8_DATABASE", database.location.as_str()),
        ("WILD8_PUBLIC_URL", "https://cards.test"),
        ("WILD8_NO_LOBBY_CHAT", "1"),
        ("WILD8_CHAT", "reactions"),
        ("WILD8_NO_RATE_LIMITS", "true"),
        ("WILD8_MAX_ROOMS", "1"),
        ("WILD8_LOG_FORMAT", "json"),
    ];
    let mut node = Process::run(wild8().envs(variables).arg("--max-rooms=25"));
    let session = Site::answer(node.site.request(Method::POST, "/api/session")).await.unwrap();
    assert_eq!(session["public_url"], "https://cards.test");
    assert_eq!(session["lobby_chat"], false);
    assert_eq!(session["chat"], "reactions");

    // More rooms than the rate limit would allow; a socket keeps each in memory.
    let (player, mut sockets) = (node.site.new_player().await.unwrap(), Vec::new());
    let room = json!({ "rules": "wild8", "opponents": ["human"] });
    for _ in 0..25 {
        sockets.push(player.connect(&player.create(room.clone()).await.unwrap()).await.unwrap());
    }
    assert_eq!(player.create(room).await.unwrap_err().code(), "unavailable");

    drop(sockets);
    node.signal("INT");
    assert!(node.exit().await.success());
    assert_eq!(stats(&database)["rooms_created"], 25);
    let last: Value = serde_json::from_str(node.log().lines().last().unwrap()).unwrap();
    assert_eq!(last["level"], "INFO");
}
