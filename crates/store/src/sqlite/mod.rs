//! The store in one SQLite file, for a single node.

mod backup;
mod checkpoints;
mod file;
mod listing;
mod queries;
mod schema;
mod worker;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use async_trait::async_trait;
use rusqlite::Connection;
use tokio::sync::mpsc;
use tokio::time::timeout;

pub use self::backup::backup;
use self::checkpoints::Checkpoints;
use self::worker::{Role, Worker};
use crate::limits::{DEADLINE, signed};
use crate::{
    Channel, ChatLine, Notice, OpenError, Opening, RoomId, RoomWrite, Store, StoreError,
    StoredRoom, Survey, Swap, Update, expiry,
};

/// More than any one move writes, so that a disk with room for the probe has room for a move.
const PROBE_BYTES: i64 = 64 * 1024;

pub struct Sqlite {
    writer: Worker,
    /// Has its own connection and thread, so that reads never wait for a sync or a lock.
    reader: Worker,
    /// A write failed, and no heartbeat has yet proved that writes work again.
    in_doubt: AtomicBool,
    /// `false` while a file that was only opened to look at has an older schema.
    is_current: AtomicBool,
    token_key: [u8; 32],
}

impl Sqlite {
    pub async fn open(path: PathBuf, opening: Opening) -> Result<Self, OpenError> {
        let owned = path.clone();
        let opened = tokio::task::spawn_blocking(move || file::open(&owned, opening))
            .await
            .map_err(|error| file::unusable(&path, error))??;
        let start = |db, role| Worker::start(db, role).map_err(|e| file::unusable(&path, e));
        let checkpoints =
            Checkpoints::start(opened.checkpointer).map_err(|e| file::unusable(&path, e))?;
        Ok(Self {
            writer: start(opened.writer, Role::Writer(checkpoints))?,
            reader: start(opened.reader, Role::Reader)?,
            in_doubt: AtomicBool::new(false),
            is_current: AtomicBool::new(opened.is_current),
            token_key: opened.token_key,
        })
    }

    async fn write<T: Send + 'static>(
        &self,
        work: impl Fn(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        let result = self.writer.call(work).await;
        if matches!(result, Err(StoreError::Unavailable(_) | StoreError::Uncertain(_))) {
            self.in_doubt.store(true, Ordering::Relaxed);
        }
        result
    }

    /// Every schema can be read, but rooms are written only to the latest.
    async fn write_rooms<T: Send + 'static>(
        &self,
        work: impl Fn(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        if !self.is_current.load(Ordering::Relaxed) {
            self.write(schema::upgrade).await?;
            self.is_current.store(true, Ordering::Relaxed);
        }
        self.write(work).await
    }

    async fn read<T: Send + 'static>(
        &self,
        work: impl Fn(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        self.reader.call(work).await.map_err(StoreError::of_read)
    }

    /// Takes space in one transaction and gives it back in another.
    async fn probe(&self) -> Result<(), StoreError> {
        self.write(|db| db.execute("UPDATE meta SET probe = randomblob(?)", [PROBE_BYTES])).await?;
        self.write(|db| db.execute("UPDATE meta SET probe = NULL", [])).await?;
        self.in_doubt.store(false, Ordering::Relaxed);
        Ok(())
    }
}

#[async_trait]
impl Store for Sqlite {
    fn is_shared(&self) -> bool {
        false
    }

    fn token_key(&self) -> [u8; 32] {
        self.token_key
    }

    async fn create_room(&self, code: &str, write: Arc<RoomWrite>) -> Result<Swap, StoreError> {
        write.check_first()?;
        let code = code.to_owned();
        self.write_rooms(move |db| queries::create_room(db, &code, &write)).await
    }

    async fn commit(&self, write: Arc<RoomWrite>) -> Result<Swap, StoreError> {
        write.check()?;
        self.write_rooms(move |db| queries::commit(db, &write)).await
    }

    async fn load_room(&self, code: &str) -> Result<Option<StoredRoom>, StoreError> {
        let code = code.to_owned();
        self.read(move |db| queries::load_room(db, &code)).await
    }

    async fn list_rooms(&self) -> Result<Vec<crate::ListedRoom>, StoreError> {
        crate::listing::newest_first(|after| self.read(move |db| listing::page(db, after))).await
    }

    async fn room_since(&self, room: RoomId, version: u64) -> Result<Option<Update>, StoreError> {
        self.read(move |db| queries::room_since(db, room, version)).await
    }

    async fn append_chat(&self, to: Channel, at_ms: u64, body: String) -> Result<u64, StoreError> {
        let seq = self.write(move |db| queries::append_chat(db, to, signed(at_ms), &body)).await?;
        seq.ok_or_else(StoreError::room_gone)
    }

    async fn chat_since(&self, channel: Channel, seq: u64) -> Result<Vec<ChatLine>, StoreError> {
        self.read(move |db| queries::chat_since(db, channel, seq)).await
    }

    async fn heartbeat(&self) -> Result<(), StoreError> {
        if self.in_doubt.load(Ordering::Relaxed) {
            return timeout(DEADLINE, self.probe()).await.map_err(|_| StoreError::late())?;
        }
        // An empty transaction takes the write lock and leaves the disk alone.
        self.write(|_| Ok(())).await
    }

    async fn set_presence(&self, _: RoomId, _: Option<String>) -> Result<(), StoreError> {
        Ok(())
    }

    async fn survey(&self, rooms: &[RoomId]) -> Result<Vec<Survey>, StoreError> {
        let rooms = rooms.to_vec();
        self.read(move |db| queries::survey(db, &rooms)).await
    }

    fn signal(&self, _: RoomId, _: String) {}

    fn take_notices(&self) -> Option<mpsc::Receiver<Notice>> {
        None
    }

    async fn add_counts(&self, counts: Vec<(String, u64)>) -> Result<(), StoreError> {
        self.write(move |db| {
            counts.iter().try_for_each(|(name, amount)| queries::add_count(db, name, *amount))
        })
        .await
    }

    async fn counts(&self) -> Result<BTreeMap<String, u64>, StoreError> {
        self.read(queries::counts).await
    }

    async fn expire(&self, before_ms: u64) -> Result<u64, StoreError> {
        let before_ms = signed(before_ms);
        self.write(move |db| queries::delete_lobby_chat(db, before_ms)).await?;
        expiry::sweep(self, before_ms).await
    }

    async fn close(&self) {
        // What a late close leaves in the write-ahead log is safe there.
        let _ = timeout(DEADLINE, async {
            self.reader.stop().await;
            self.writer.stop().await;
        })
        .await;
    }
}

impl expiry::Rooms for Sqlite {
    async fn last_touched(&self, after: i64) -> Result<Vec<(i64, i64)>, StoreError> {
        self.read(move |db| queries::last_touched(db, after)).await
    }

    async fn delete(&self, rooms: Vec<i64>, before_ms: i64) -> Result<u64, StoreError> {
        let deleted =
            self.write_rooms(move |db| queries::delete_rooms(db, &rooms, before_ms)).await;
        // These pages will not be written again, and a sweep's worth at once would hold up the disk.
        self.writer.checkpoint_soon();
        deleted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The size limit belongs to the writer's own connection, which only this module can reach.
    #[tokio::test]
    async fn a_full_file_fails_heartbeats_until_there_is_room() {
        let folder = tempfile::tempdir().unwrap();
        let store = Sqlite::open(folder.path().join("db"), Opening::Create).await.unwrap();
        let say = || store.append_chat(Channel::Lobby, 0, "x".repeat(9000));
        let limit = |pages| store.write(move |db| db.pragma_update(None, "max_page_count", pages));

        limit(1).await.unwrap();
        assert!(matches!(say().await, Err(StoreError::Unavailable(_))));
        assert!(store.heartbeat().await.is_err());
        assert!(store.chat_since(Channel::Lobby, 0).await.unwrap().is_empty());

        limit(1000).await.unwrap();
        store.heartbeat().await.unwrap();
        assert_eq!(say().await.unwrap(), 1);
    }

    #[tokio::test]
    async fn commits_are_synced() {
        let folder = tempfile::tempdir().unwrap();
        let store = Sqlite::open(folder.path().join("db"), Opening::Create).await.unwrap();
        let sql = "SELECT * FROM pragma_journal_mode, pragma_synchronous, pragma_fullfsync";
        let settings = store.write(|db| db.query_row(sql, [], |row| row.try_into())).await.unwrap();
        assert_eq!(("wal".to_owned(), 2, true), settings);
    }
}
