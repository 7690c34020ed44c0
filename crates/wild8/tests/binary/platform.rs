//! `PORT`, `DATABASE_URL` and empty variables, and the files that set variables for us.
#![cfg(target_os = "linux")]

use std::{net::TcpListener, process::Command};

use tempfile::TempDir;

use crate::{
    database::Database,
    process::{Process, printed, shipped, wild8},
    startup::assert_fails,
    table::Table,
};

fn at_home(home: &TempDir) -> Command {
    let mut command = wild8();
    command.env("HOME", home.path());
    command
}

/// The port is taken, so that no test listens beyond loopback.
#[test]
fn port_is_used_unless_an_address_is_given() {
    let (home, taken) = (tempfile::tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = taken.local_addr().unwrap().port();
    let with_port = |port: &str| {
        let mut command = at_home(&home);
        command.env("WILD8_LISTEN", "").env("PORT", port);
        command
    };
    assert_fails(&mut with_port(&format!(" {port}\r")), &[&format!("port {port} is already")]);
    for bad in ["http", "65536", "-1"] {
        assert_fails(&mut with_port(bad), &["PORT", bad]);
    }
    Process::run(with_port("http").arg("--listen=127.0.0.1:0"));
    Process::run(with_port("http").env("WILD8_LISTEN", "127.0.0.1:0"));
    printed(with_port("http").arg("rooms"));
}

#[tokio::test]
async fn database_url_is_used_unless_a_database_is_given_or_there_already() {
    let (home, hosted) = (tempfile::tempdir().unwrap(), Database::postgres());
    let command = || {
        let mut command = at_home(&home);
        command.env("DATABASE_URL", format!("{}\n", hosted.location));
        command
    };
    let deal = async |node: &Process| Table::deal([node; 2]).await.code;
    let code = deal(&Process::run(&mut command())).await;
    assert!(printed(command().arg("rooms")).contains(&code));
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
    assert_fails(command().env("DATABASE_URL", "mysql://h/d"), &["DATABASE_URL", "postgres://"]);

    let given = Database::sqlite();
    Process::run(command().env("WILD8_DATABASE", format!(" {} ", given.location)));
    let mut overruled = command();
    overruled.env("WILD8_DATABASE", &hosted.location).args(["--database", &given.location]);
    assert!(!printed(overruled.arg("rooms")).contains(&code));

    let local_code = deal(&Process::run(&mut at_home(&home))).await;
    let log = Process::run(&mut command()).log();
    let listing = command().arg("rooms").output().unwrap();
    assert!(String::from_utf8(listing.stdout).unwrap().contains(&local_code));
    for warning in [log, String::from_utf8(listing.stderr).unwrap()] {
        assert!(warning.contains("WARN DATABASE_URL is ignored"), "{warning}");
        assert!(warning.contains("wild8.db") && !warning.contains("postgres://"), "{warning}");
    }
}

#[test]
fn every_empty_variable_counts_as_unset() {
    let help = printed(wild8().arg("--help"));
    let words = help.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let ours = words.filter(|word| word.starts_with("WILD8_"));
    let names: Vec<_> = ours.chain(["PORT", "DATABASE_URL", "XDG_DATA_HOME"]).collect();
    assert!(names.contains(&"WILD8_NO_RATE_LIMITS"));
    for blank in ["", " "] {
        let home = tempfile::tempdir().unwrap();
        let command = || {
            let mut command = at_home(&home);
            command.current_dir(&home).envs(names.iter().map(|name| (name, blank)));
            command
        };
        assert!(!Process::run(command().arg("--listen=127.0.0.1:0")).log().contains("DATABASE"));
        for arguments in [&["stats"][..], &["rooms"], &["backup", "copy.db"]] {
            printed(command().args(arguments));
        }
    }
}

#[test]
fn the_image_and_the_unit_keep_their_file_and_heed_database_url() {
    let (image, unit) = (shipped("Dockerfile"), shipped("packaging/wild8.service"));
    assert!(!image.contains("VOLUME") && image.contains("ln -s /data /var/lib/wild8"));
    assert!(unit.contains("\nStartLimitIntervalSec=0\n") && unit.contains("\nRestartSec="));
    for (file, prefix) in [(image, "ENV "), (unit, "Environment=")] {
        let (root, hosted) = (tempfile::tempdir().unwrap(), Database::sqlite());
        let command = || {
            let set = file.lines().filter_map(|line| line.strip_prefix(prefix)?.split_once('='));
            let mut command = at_home(&root);
            command
                .envs(set.map(|(name, path)| (name, format!("{}{path}", root.path().display()))));
            command
        };
        let default_file = root.path().join("var/lib/wild8/wild8.db");
        Process::run(command().env("DATABASE_URL", &hosted.location));
        assert!(!default_file.exists());
        Process::run(&mut command());
        assert!(default_file.exists());
    }
}
