//! Backups and restores, in a shell.

use std::{
    env, fs,
    os::unix::fs::{MetadataExt, chown},
    path::Path,
    process::Command,
};

use tempfile::TempDir;
use wild8_harness::client::play_out;

use super::documented;
use crate::{
    database::Database,
    process::{Process, printed},
    table::Table,
};

const NOBODY: u32 = 65_534;

/// Runs `script` in `folder`, with `programs` at hand. Nothing is stopped or started.
fn shell(script: &str, folder: &TempDir, programs: &Path) {
    let script = format!("sudo() {{ \"$@\"; }}; systemctl() {{ :; }}; umask 022\n{script}");
    let path = format!("{}:{}", programs.display(), env::var("PATH").unwrap());
    printed(Command::new("sh").args(["-ec", &script]).current_dir(folder).env("PATH", path));
}

/// Backs up a round, plays it out, kills the server, restores, and finds the round as it was.
async fn rewind(location: &str, back_up: impl FnOnce(), restore: impl FnOnce() -> String) {
    let node = Process::start(location);
    let mut table = Table::deal([&node; 2]).await;
    let round = table.sockets[0].view().round.clone();
    back_up();
    play_out(&mut table.sockets).await.unwrap();
    drop(node);

    let node = Process::start(&restore());
    table.reconnect(0, &node).await;
    table.reconnect(1, &node).await;
    assert_eq!(table.sockets[0].view().round, round);
    play_out(&mut table.sockets).await.unwrap();
}

#[tokio::test]
async fn sqlite_is_restored_for_its_owner() {
    let (database, folder) = (Database::sqlite(), tempfile::tempdir().unwrap());
    let state = Path::new(&database.location).parent().unwrap();
    let programs = Path::new(env!("CARGO_BIN_EXE_wild8")).parent().unwrap();
    let run = |words| {
        let script = documented(words).replace("/var/lib/wild8", state.to_str().unwrap());
        shell(&script, &folder, programs);
    };
    let restore = || {
        // Only root can give the folder away, and only root could get the owner wrong.
        chown(state, Some(NOBODY), None).ok();
        run("install -m");
        let file = fs::metadata(&database.location).unwrap();
        assert_eq!((file.uid(), file.mode() & 0o777), (state.metadata().unwrap().uid(), 0o600));
        database.location.clone()
    };
    rewind(&database.location, || run("wild8 backup"), restore).await;
}

#[tokio::test]
async fn postgres_is_restored_in_place_or_for_another_user() {
    let (database, folder) = (Database::postgres(), tempfile::tempdir().unwrap());
    let (url, server) = (&database.location, database.server());
    let run = |words, url: &str| {
        shell(&format!("URL='{url}'\n{}", documented(words)), &folder, server.programs_folder());
    };
    let restore = || {
        assert_eq!(fs::metadata(folder.path().join("backup.dump")).unwrap().mode() & 0o777, 0o600);
        server.execute(url, "CREATE USER heir PASSWORD 'heir'");
        server.execute(url, "CREATE DATABASE estate OWNER heir");
        let elsewhere = format!("postgres://heir:heir@127.0.0.1:{}/estate", server.port());
        // The second time, the schema is there.
        run("pg_restore", &elsewhere);
        run("pg_restore", &elsewhere);
        elsewhere
    };
    rewind(url, || run("pg_dump", url), restore).await;
}
