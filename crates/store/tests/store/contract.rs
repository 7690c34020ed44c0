//! What every database must do alike.

use std::collections::BTreeMap;
use std::sync::Arc;

use futures_util::future::join_all;
use wild8_store::Swap::{Committed, Conflict};
use wild8_store::{Channel, RoomId, RoomWrite, Store, StoreError};
use wild8_test_postgres::TestPostgres;

use crate::support::{counting, create, draft, open, rival, version, write};

const ROOM: Channel = Channel::Room(RoomId(1));

enum Database {
    Sqlite(tempfile::TempDir),
    Postgres(TestPostgres, String),
}

impl Database {
    fn sqlite() -> Self {
        Self::Sqlite(tempfile::tempdir().unwrap())
    }

    fn postgres() -> Self {
        let server = TestPostgres::start();
        let url = server.new_database();
        Self::Postgres(server, url)
    }

    fn location(&self) -> String {
        match self {
            Self::Sqlite(folder) => folder.path().join("new/wild8.db").display().to_string(),
            Self::Postgres(_, url) => url.clone(),
        }
    }

    /// Runs SQL behind the store's back, and returns the number that it selects.
    fn sql(&self, sql: &str) -> i64 {
        match self {
            Self::Sqlite(_) => rusqlite::Connection::open(self.location())
                .and_then(|db| db.query_row(&sql.replace("wild8.", ""), [], |row| row.get(0)))
                .unwrap(),
            Self::Postgres(server, url) => server.execute(url, sql).parse().unwrap(),
        }
    }

    fn rows(&self, table: &str) -> i64 {
        self.sql(&format!("SELECT count(*) FROM wild8.{table}"))
    }
}

macro_rules! on_both {
    ($($check:ident),* $(,)?) => {$(
        mod $check {
            use super::*;

            async fn run(db: Database) {
                $check(&*open(&db.location()).await, &db).await;
            }

            #[tokio::test]
            async fn sqlite() {
                run(Database::sqlite()).await;
            }

            #[tokio::test]
            async fn postgres() {
                run(Database::postgres()).await;
            }
        }
    )*};
}

on_both!(
    a_code_has_one_room,
    a_version_has_one_writer,
    writes_to_one_room_share_a_batch,
    any_text_survives,
    a_bad_row_fails_alone,
    the_log_is_recent_and_bounded,
    chat_is_gapless_and_bounded,
    old_rooms_expire,
    closing_keeps_everything,
);

async fn a_code_has_one_room(store: &dyn Store, _: &Database) {
    assert!(store.load_room("CODE").await.unwrap().is_none());
    let claims = join_all([1, 1, 2, 2].map(|id| store.create_room("CODE", counting(id, 1)))).await;
    let room = store.load_room("CODE").await.unwrap().unwrap();
    let expected = [1, 1, 2, 2].map(|id| if id == room.id.0 { Committed } else { Conflict });
    assert_eq!(claims.into_iter().map(Result::unwrap).collect::<Vec<_>>(), expected);
    assert_eq!((room.version, room.format, room.snapshot.as_str()), (1, 1, "snapshot 1"));
    assert_eq!(store.counts().await.unwrap()["reached"], 1);
    assert!(matches!(store.create_room("LATE", write(3, 2)).await, Err(StoreError::Rejected(_))));
}

async fn a_version_has_one_writer(store: &dyn Store, _: &Database) {
    create(store, [1]).await;
    assert_eq!(store.commit(write(1, 3)).await.unwrap(), Conflict);
    assert_eq!(store.commit(counting(1, 2)).await.unwrap(), Committed);
    assert_eq!(store.commit(rival(1, 2)).await.unwrap(), Conflict);
    assert_eq!(store.commit(write(1, 3)).await.unwrap(), Committed);
    assert_eq!(store.commit(counting(1, 2)).await.unwrap(), Committed, "a late repeat");
    assert_eq!(store.commit(counting(9, 2)).await.unwrap(), Conflict, "no such room");

    let update = store.room_since(RoomId(1), 1).await.unwrap().unwrap();
    assert_eq!(update.room.snapshot, "snapshot 3");
    assert_eq!(update.events, ["events 2", "events 3"]);
    assert_eq!(store.counts().await.unwrap()["reached"], 1);
}

async fn writes_to_one_room_share_a_batch(store: &dyn Store, _: &Database) {
    create(store, [1, 2]).await;
    let writes =
        [counting(1, 2), counting(1, 2), rival(1, 2), write(1, 3), counting(2, 2), write(1, 4)];
    let swaps = join_all(writes.map(|write| store.commit(write))).await;
    let swaps: Vec<_> = swaps.into_iter().map(Result::unwrap).collect();
    assert_eq!(swaps, [Committed, Committed, Conflict, Committed, Committed, Committed]);
    assert_eq!(version(store, 1).await, 4);
    assert_eq!(store.counts().await.unwrap()["reached"], 2);
}

async fn any_text_survives(store: &dyn Store, _: &Database) {
    let awkward = "\0 \\u0000 '; DROP TABLE rooms; -- \"\n🃏 \u{10FFFF}";
    for (room, text) in [(1, awkward.to_owned()), (2, awkward.repeat(9000)), (3, String::new())] {
        let (snapshot, events) = (text.clone(), text.clone());
        let first = RoomWrite { snapshot, events, format: u32::MAX, ..draft(room, 1) };
        store.create_room(&room.to_string(), Arc::new(first.clone())).await.unwrap();
        store.commit(Arc::new(RoomWrite { version: 2, ..first })).await.unwrap();
        let update = store.room_since(RoomId(room), 0).await.unwrap().unwrap();
        assert_eq!((&update.room.snapshot, update.room.format), (&text, u32::MAX));
        assert_eq!(update.events, [text.as_str(); 2]);

        let seq = store.append_chat(Channel::Lobby, u64::MAX, text.clone()).await.unwrap();
        assert_eq!(store.chat_since(Channel::Lobby, seq - 1).await.unwrap()[0].body, text);
    }
    assert!(store.load_room(awkward).await.unwrap().is_none());
}

async fn a_bad_row_fails_alone(store: &dyn Store, db: &Database) {
    create(store, 1..=6).await;
    db.sql("UPDATE wild8.rooms SET format = -1, version = -1 WHERE id = 6 RETURNING id");
    assert!(matches!(store.load_room("R6").await, Err(StoreError::Rejected(_))));
    assert_eq!(store.survey(&[RoomId(5), RoomId(6)]).await.unwrap().len(), 2);

    // Room 3's next log entry is taken, so its write breaks a constraint in mid-batch.
    db.sql("INSERT INTO wild8.log VALUES (3, 2, 0, 0, 1, '') RETURNING room");
    let too_long_for_the_row =
        |room| Arc::new(RoomWrite { events: "x".repeat(5000), ..(*counting(room, 2)).clone() });
    let results = join_all((1..=5).map(|room| store.commit(too_long_for_the_row(room)))).await;
    for (room, result) in (1..).zip(results) {
        match result {
            Err(StoreError::Rejected(why)) if room == 3 => assert!(!why.contains("snapshot 2")),
            result => assert_eq!((room == 3, result.unwrap()), (false, Committed)),
        }
    }
    assert_eq!(version(store, 3).await, 1);
    assert_eq!(store.counts().await.unwrap()["reached"], 4);
    assert!(matches!(store.commit(write(1, u64::MAX)).await, Err(StoreError::Rejected(_))));
    store.heartbeat().await.unwrap();
}

async fn the_log_is_recent_and_bounded(store: &dyn Store, db: &Database) {
    create(store, [1, 2]).await;
    for start in (2..1302).step_by(20) {
        let swaps = join_all((start..start + 20).map(|v| store.commit(write(1, v)))).await;
        assert!(swaps.into_iter().all(|swap| swap.unwrap() == Committed));
    }
    let since = async |version| store.room_since(RoomId(1), version).await.unwrap().unwrap().events;
    assert_eq!(since(0).await, (1270..=1301).map(|v| format!("events {v}")).collect::<Vec<_>>());
    assert_eq!(since(1300).await, ["events 1301"]);
    assert!(since(1301).await.is_empty() && since(u64::MAX).await.is_empty());
    // Trimmed to 1,024 at version 1,280, 21 since, and the other room's one.
    assert_eq!(db.rows("log"), 1024 + 21 + 1);
}

async fn chat_is_gapless_and_bounded(store: &dyn Store, db: &Database) {
    create(store, [1]).await;
    for channel in [Channel::Lobby, ROOM] {
        let mut seqs = Vec::new();
        for _ in 0..10 {
            let said = join_all((0..7).map(|_| store.append_chat(channel, 0, "hi".into()))).await;
            seqs.extend(said.into_iter().map(Result::unwrap));
        }
        seqs.sort_unstable();
        assert_eq!(seqs, (1..=70).collect::<Vec<_>>());
        for (after, first) in [(0, 21), (67, 68), (70, 71)] {
            let lines = store.chat_since(channel, after).await.unwrap();
            assert!(lines.iter().map(|line| line.seq).eq(first..=70));
        }
    }
    assert_eq!(db.rows("chat"), 100);

    let surveys = store.survey(&[RoomId(1), RoomId(2)]).await.unwrap();
    let [survey] = &surveys[..] else { panic!("{surveys:?}") };
    assert_eq!((survey.room, survey.version, survey.chat_seq), (RoomId(1), 1, 70));
    let nowhere = store.append_chat(Channel::Room(RoomId(2)), 0, "hi".into()).await;
    assert!(matches!(nowhere, Err(StoreError::Rejected(_))));
}

async fn old_rooms_expire(store: &dyn Store, db: &Database) {
    // More rooms than one piece of expiry looks at.
    create(store, 1..=530).await;
    store.commit(counting(1, 2)).await.unwrap();
    store.set_presence(RoomId(1), Some("here".into())).await.unwrap();
    for channel in [Channel::Lobby, ROOM] {
        store.append_chat(channel, 1000, "old".into()).await.unwrap();
    }
    store.commit(Arc::new(RoomWrite { at_ms: 2000, ..draft(2, 2) })).await.unwrap();
    store.append_chat(Channel::Room(RoomId(3)), 2000, "new".into()).await.unwrap();
    // From a node whose clock is behind.
    store.commit(write(3, 2)).await.unwrap();

    assert_eq!(store.expire(1000).await.unwrap(), 0);
    assert_eq!(store.expire(2000).await.unwrap(), 528);
    assert_eq!(["rooms", "log", "chat"].map(|table| db.rows(table)), [2, 4, 1]);
    assert!(store.room_since(RoomId(1), 0).await.unwrap().is_none());
    assert_eq!(store.commit(counting(1, 2)).await.unwrap(), Conflict);
    store.set_presence(RoomId(1), Some("still here".into())).await.unwrap();
    assert_eq!(store.append_chat(Channel::Lobby, 3000, "new".into()).await.unwrap(), 2);
    assert_eq!(store.create_room("R1", write(999, 1)).await.unwrap(), Committed);
    assert_eq!(store.counts().await.unwrap()["reached"], 1);
}

async fn closing_keeps_everything(store: &dyn Store, db: &Database) {
    create(store, [1]).await;
    let amounts = vec![("b".into(), 2), ("a".into(), 1), ("b".into(), 3)];
    store.add_counts(amounts.clone()).await.unwrap();
    store.add_counts(amounts).await.unwrap();
    let (queued, ()) = tokio::join!(biased; store.commit(write(1, 2)), store.close());
    assert_eq!(queued.unwrap(), Committed);
    assert!(matches!(store.commit(write(1, 3)).await, Err(StoreError::Unavailable(_))));
    assert!(store.heartbeat().await.is_err());
    store.close().await;

    let again = wild8_store::open_existing(&db.location()).await.unwrap();
    assert_eq!(version(&*again, 1).await, 2);
    assert_eq!(again.counts().await.unwrap(), BTreeMap::from([("a".into(), 2), ("b".into(), 10)]));
    assert_eq!(again.token_key(), store.token_key());
    assert_eq!(again.is_shared(), matches!(db, Database::Postgres(..)));
}
