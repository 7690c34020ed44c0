//! Files that are locked, unusable or someone else's. A full one is tested inside the crate.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::sync::Arc;

use futures_util::future::join_all;
use rusqlite::Connection;
use rusqlite::config::DbConfig;
use tempfile::TempDir;
use wild8_store::{RoomId, RoomWrite, StoreError, Swap};

use crate::support::{create, draft, eventually, open, refusal, rival, version, write};

fn place() -> (TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("wild8.db").display().to_string();
    (folder, path)
}

/// Every file but SQLite's shared memory, which holds no data.
fn contents(folder: &TempDir) -> BTreeMap<OsString, Vec<u8>> {
    let files = fs::read_dir(folder).unwrap().map(Result::unwrap);
    files
        .filter(|file| file.file_name() != "wild8.db-shm")
        .map(|file| (file.file_name(), fs::read(file.path()).unwrap()))
        .collect()
}

async fn assert_refused_untouched(folder: &TempDir, path: &str, words: &str) {
    let before = contents(folder);
    let message = refusal(path).await;
    assert!(message.contains(words) && message.contains(path), "{message}");
    assert!(wild8_store::open_existing(path).await.is_err());
    assert!(contents(folder) == before);
}

#[tokio::test]
async fn a_locked_file_stops_writes_but_not_reads() {
    let (_folder, path) = place();
    let store = open(&path).await;
    create(&*store, [1]).await;
    let other = Connection::open(&path).unwrap();
    other.execute_batch("BEGIN EXCLUSIVE").unwrap();

    let (commit, heartbeat, seen) =
        tokio::join!(store.commit(write(1, 2)), store.heartbeat(), version(&*store, 1));
    assert!(matches!(commit, Err(StoreError::Unavailable(_))), "{commit:?}");
    assert!(heartbeat.is_err());
    assert_eq!(seen, 1);

    other.execute_batch("ROLLBACK").unwrap();
    store.heartbeat().await.unwrap();
    assert_eq!(store.commit(write(1, 2)).await.unwrap(), Swap::Committed);
}

#[tokio::test]
async fn an_idle_heartbeat_writes_nothing_and_closing_leaves_one_file() {
    let (folder, path) = place();
    let store = open(&path).await;
    let size = || fs::metadata(format!("{path}-wal")).unwrap().len();
    let before = size();
    store.heartbeat().await.unwrap();
    assert_eq!(size(), before);
    store.close().await;
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[tokio::test]
async fn most_moves_write_one_page_and_every_one_is_logged() {
    let (_folder, path) = place();
    let store = open(&path).await;
    let four_seats =
        |version| Arc::new(RoomWrite { snapshot: "x".repeat(3400), ..draft(1, version) });
    let pages = || fs::metadata(format!("{path}-wal")).unwrap().len() / 4120;
    store.create_room("CODE", four_seats(1)).await.unwrap();
    let before = pages();
    for version in 2..=61 {
        assert_eq!(store.commit(four_seats(version)).await.unwrap(), Swap::Committed);
    }
    assert!((60..=66).contains(&(pages() - before)), "{} pages", pages() - before);

    let events = store.room_since(RoomId(1), 30).await.unwrap().unwrap().events;
    assert_eq!(events, Vec::from_iter((31..=61).map(|version| format!("events {version}"))));
    for version in 2..=61 {
        assert_eq!(store.commit(write(1, version)).await.unwrap(), Swap::Committed, "a repeat");
        assert_eq!(store.commit(rival(1, version)).await.unwrap(), Swap::Conflict);
    }
}

#[tokio::test]
async fn a_damaged_recent_log_costs_only_those_entries() {
    let (_folder, path) = place();
    let store = open(&path).await;
    create(&*store, [1, 2]).await;
    let damage = "UPDATE rooms SET recent_log = iif(id = 1, '[2,', '\"text\",')";
    Connection::open(&path).unwrap().execute_batch(damage).unwrap();
    for room in [1, 2] {
        assert_eq!(version(&*store, room).await, 1);
        let overflowing = RoomWrite { snapshot: "x".repeat(5000), ..draft(room, 2) };
        assert_eq!(store.commit(overflowing.into()).await.unwrap(), Swap::Committed);
        let update = store.room_since(RoomId(room), 0).await.unwrap().unwrap();
        assert_eq!(update.events, ["events 1", "events 2"]);
    }
}

#[tokio::test]
async fn the_file_catches_up_with_a_long_log_and_after_a_sweep() {
    let (_folder, path) = place();
    let store = open(&path).await;
    let observer = Connection::open(&path).unwrap();
    let folded_in = async || {
        store.heartbeat().await.unwrap();
        let pages = observer.query_row("PRAGMA wal_checkpoint(NOOP)", [], |row| row.try_into());
        let (_, pages, folded): (i64, i64, i64) = pages.unwrap();
        if pages == folded { Ok(()) } else { Err(()) }
    };
    observer.execute_batch("SELECT count(*) FROM rooms").unwrap();
    create(&*store, [1]).await;
    assert!(folded_in().await.is_err());
    store.expire(u64::MAX).await.unwrap();
    eventually(folded_in).await;

    let long = RoomWrite { snapshot: "x".repeat(50 << 20), ..draft(2, 1) };
    store.create_room("LONG", long.into()).await.unwrap();
    eventually(folded_in).await;
}

#[tokio::test]
async fn the_first_schema_is_read_as_it_is_and_upgraded_to_be_written() {
    let (_folder, path) = place();
    let file = Connection::open(&path).unwrap();
    file.execute_batch(include_str!("../../src/sqlite/schema-1.sql")).unwrap();
    file.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA application_id = 0x576c6438; PRAGMA user_version = 1;
         INSERT INTO meta (token_key) VALUES (zeroblob(32));
         INSERT INTO rooms VALUES (1, 'CODE', 1, 0, 0, 1, 'snapshot 1');
         INSERT INTO log VALUES (1, 1, 1, 0, 1, 'events 1')",
    )
    .unwrap();
    let schema = || file.pragma_query_value(None, "user_version", |row| row.get::<_, i64>(0));

    let store = wild8_store::open_existing(&path).await.unwrap();
    let events = async || store.room_since(RoomId(1), 0).await.unwrap().unwrap().events;
    assert_eq!((events().await, schema()), (vec!["events 1".into()], Ok(1)));
    assert_eq!(store.commit(write(1, 2)).await.unwrap(), Swap::Committed);
    assert_eq!((events().await, schema()), (vec!["events 1".into(), "events 2".into()], Ok(2)));

    let as_schema_1_writes = "INSERT INTO log VALUES (1, 3, 3, 0, 1, 'events 3');
        DELETE FROM log WHERE room = 1 AND version <= 1";
    file.execute_batch(as_schema_1_writes).unwrap();
    assert_eq!(events().await, ["events 2", "events 3"]);
}

#[cfg(unix)]
#[tokio::test]
async fn only_the_owner_can_read_the_hands() {
    use std::os::unix::fs::MetadataExt;
    let (folder, path) = place();
    let _store = open(&path).await;
    for file in fs::read_dir(&folder).unwrap() {
        assert_eq!(file.unwrap().metadata().unwrap().mode() & 0o077, 0);
    }
}

#[tokio::test]
async fn first_starts_agree_on_a_key_of_their_own() {
    let ((_one, path), (_other, elsewhere)) = (place(), place());
    let stores = join_all((0..4).map(|_| open(&path))).await;
    assert!(stores.iter().all(|store| store.token_key() == stores[0].token_key()));
    assert_ne!(open(&elsewhere).await.token_key(), stores[0].token_key());
}

#[tokio::test]
async fn a_newer_file_is_refused_untouched() {
    let (folder, path) = place();
    open(&path).await.close().await;
    Connection::open(&path).unwrap().pragma_update(None, "user_version", 3).unwrap();
    assert_refused_untouched(&folder, &path, "upgrade Wild8").await;
}

#[tokio::test]
async fn a_foreign_file_is_refused_untouched() {
    for text in ["x".to_owned(), "notes\n".repeat(1000)] {
        let (folder, path) = place();
        fs::write(&path, text).unwrap();
        assert_refused_untouched(&folder, &path, "other than a Wild8 database").await;
    }
    for (journal, crashed) in [("DELETE", false), ("WAL", false), ("WAL", true)] {
        let (folder, path) = place();
        let theirs = Connection::open(&path).unwrap();
        theirs.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, crashed).unwrap();
        theirs.pragma_update(None, "journal_mode", journal).unwrap();
        theirs.execute_batch("CREATE TABLE recipes (name)").unwrap();
        drop(theirs);
        assert_refused_untouched(&folder, &path, "other than a Wild8 database").await;
    }
}

#[tokio::test]
async fn an_unwritable_place_names_the_fix() {
    let (folder, path) = place();
    fs::write(&path, "a file, not a folder").unwrap();
    for place in [format!("{path}/wild8.db"), folder.path().display().to_string()] {
        assert!(refusal(&place).await.contains("a file that this user can write"));
    }
}

#[tokio::test]
async fn a_read_only_file_is_refused_at_the_start() {
    let (_folder, path) = place();
    open(&path).await.close().await;
    // Permissions do not stop root, but a write version from the future stops everyone.
    let mut bytes = fs::read(&path).unwrap();
    bytes[18] = 3;
    fs::write(&path, bytes).unwrap();
    assert!(refusal(&path).await.contains("a file that this user can write"));
}

#[tokio::test]
async fn looking_creates_nothing() {
    let (folder, path) = place();
    let error = wild8_store::open_existing(&path).await.err().unwrap();
    assert!(error.to_string().contains("no Wild8 database"));
    assert!(contents(&folder).is_empty());
}
