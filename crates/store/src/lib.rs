//! Durable rooms, event logs, chat and totals, on SQLite or PostgreSQL.
//!
//! The store knows nothing of the game: snapshots, events and chat lines are opaque text.
//! `docs/storage.md` describes the schema and what is promised.

mod error;
mod expiry;
mod limits;
mod listing;
mod location;
mod postgres;
mod records;
mod sqlite;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use async_trait::async_trait;
use tokio::sync::mpsc;

use self::location::Location;

pub use error::{OpenError, StoreError};
pub use listing::ListedRoom;
pub use records::{
    Channel, ChatLine, Notice, Peer, RoomId, RoomWrite, StoredRoom, Survey, Swap, Update,
};

/// Opens the database at a file path or a `postgres://` URL, creating and migrating it as needed.
///
/// Nodes may start together. A newer schema, or a file that is not Wild8's, is refused untouched.
pub async fn open(location: &str) -> Result<Arc<dyn Store>, OpenError> {
    open_as(location, Opening::Create).await
}

/// Opens a database that is already there, and never creates one. Reading migrates nothing.
pub async fn open_existing(location: &str) -> Result<Arc<dyn Store>, OpenError> {
    open_as(location, Opening::Existing).await
}

/// Copies a SQLite database, which may be in use, to a new file that only its owner can read.
///
/// The file appears whole or not at all, even if this future is dropped.
pub async fn backup(location: &str, to: &Path) -> Result<(), OpenError> {
    match Location::parse(location)? {
        Location::File(path) => sqlite::backup(path, to).await,
        Location::Postgres(_) => Err(OpenError::new(
            "only SQLite is backed up this way",
            "for PostgreSQL, keep the dump private with: \
             (umask 077; pg_dump --schema=wild8 --format=custom --file=FILE URL)",
        )),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Opening {
    Create,
    Existing,
}

async fn open_as(location: &str, opening: Opening) -> Result<Arc<dyn Store>, OpenError> {
    Ok(match Location::parse(location)? {
        Location::File(path) => Arc::new(sqlite::Sqlite::open(path.into(), opening).await?),
        Location::Postgres(url) => Arc::new(postgres::Postgres::open(&url, opening).await?),
    })
}

/// One database. Every call answers within about three seconds, however ill the database is, and
/// the store recovers by itself when the database does.
#[async_trait]
pub trait Store: Send + Sync {
    /// Whether other nodes may be using this database, which is so on PostgreSQL.
    fn is_shared(&self) -> bool;

    /// A random key for signing tokens, made once per database.
    fn token_key(&self) -> [u8; 32];

    /// Stores version 1 of a room. [`Swap::Conflict`] means that the code is taken.
    /// Repeating a write that landed gives [`Swap::Committed`].
    async fn create_room(&self, code: &str, write: Arc<RoomWrite>) -> Result<Swap, StoreError>;

    /// Replaces the version before `write.version` and logs the events, durably and as one.
    ///
    /// Repeating a write that landed gives [`Swap::Committed`], even if the room has moved on or
    /// the first attempt is still in flight. A deleted room gives [`Swap::Conflict`].
    async fn commit(&self, write: Arc<RoomWrite>) -> Result<Swap, StoreError>;

    /// The room with this code, at its latest version.
    async fn load_room(&self, code: &str) -> Result<Option<StoredRoom>, StoreError>;

    /// Every room's code, most recently touched first. It works in pieces, as expiry does.
    async fn list_rooms(&self) -> Result<Vec<ListedRoom>, StoreError> {
        Err(StoreError::Unavailable("this store cannot list its rooms".into()))
    }

    /// The room at its latest version, with what happened after `version`. `None` if it is gone.
    async fn room_since(&self, room: RoomId, version: u64) -> Result<Option<Update>, StoreError>;

    /// Adds a line and returns its number: gapless from 1 in each channel, and never reused.
    /// A room that is gone gives [`StoreError::Rejected`].
    async fn append_chat(
        &self,
        channel: Channel,
        at_ms: u64,
        body: String,
    ) -> Result<u64, StoreError>;

    /// The lines after `seq`, oldest first: the last 50 at most.
    async fn chat_since(&self, channel: Channel, seq: u64) -> Result<Vec<ChatLine>, StoreError>;

    /// Fails if writes would, and tells other nodes that this one is alive. Call it every second.
    async fn heartbeat(&self) -> Result<(), StoreError>;

    /// Sets or clears what this node tells the others about a room, outside the room's version.
    /// Counts as a heartbeat.
    async fn set_presence(&self, room: RoomId, presence: Option<String>) -> Result<(), StoreError>;

    /// Where each of these rooms stands, in no particular order. Rooms that are gone are absent.
    async fn survey(&self, rooms: &[RoomId]) -> Result<Vec<Survey>, StoreError>;

    /// Passes a short text to the other nodes, without storing it. It may be lost.
    fn signal(&self, room: RoomId, body: String);

    /// Hints from other nodes, any of which may be lost. `None` after the first call, and when
    /// the database is not shared.
    fn take_notices(&self) -> Option<mpsc::Receiver<Notice>>;

    /// Raises the named totals, all or none.
    async fn add_counts(&self, counts: Vec<(String, u64)>) -> Result<(), StoreError>;

    /// Every total. Totals never expire.
    async fn counts(&self) -> Result<BTreeMap<String, u64>, StoreError>;

    /// Deletes the rooms last written or chatted in before `before_ms`, with all that is theirs,
    /// and lobby chat as old. Returns the number of rooms deleted.
    ///
    /// It works in small pieces, and the three seconds apply to each piece.
    async fn expire(&self, before_ms: u64) -> Result<u64, StoreError>;

    /// Finishes queued writes and lets go of the database. This node's presence stays until its
    /// heartbeat is stale, so that to the others a stop looks just like a crash.
    async fn close(&self);
}
