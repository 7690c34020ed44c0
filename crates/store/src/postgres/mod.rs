//! The store in PostgreSQL, which any number of nodes may share.

mod address;
mod failure;
mod migrate;
mod notices;
mod pool;
mod pooler;
mod rows;
mod session;
mod sql;
mod tls;
mod writer;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use async_trait::async_trait;
use tokio::sync::mpsc;
use tokio::task::AbortHandle;
use tokio::time::{Instant, timeout};

use self::address::Address;
use self::notices::{Announcer, Subscription};
use self::pool::Pool;
use self::session::Params;
use self::writer::Writer;
use crate::limits::{CHAT_KEPT, DEADLINE, EXPIRY_SCAN, QUEUE, RECENT_EVENTS, signed};
use crate::{
    Channel, ChatLine, ListedRoom, Notice, OpenError, Opening, RoomId, RoomWrite, Store,
    StoreError, StoredRoom, Survey, Swap, Update, expiry, listing,
};

/// Connections for everything but moves, heartbeats, announcing and listening, which have one each.
const POOL_SIZE: usize = 6;

pub struct Postgres {
    /// New at every start.
    node: i64,
    opened: migrate::Opened,
    pool: Pool,
    /// Apart from the pool, so that a busy node is not taken for a dead one.
    pulse: Pool,
    writer: Writer,
    announcer: Announcer,
    listener: AbortHandle,
    notices: Mutex<Option<mpsc::Receiver<Notice>>>,
}

impl Postgres {
    pub async fn open(url: &str, opening: Opening) -> Result<Self, OpenError> {
        let address = Arc::new(Address::parse(url)?);
        let opened = migrate::open(&address, opening).await?;
        let node = rand::random();
        let pool = |size| Pool::new(Arc::clone(&address), size);
        let announcer = Announcer::start(Arc::clone(&address), node);
        let (heard, notices) = mpsc::channel(QUEUE);
        let subscription = Subscription::open(&address).await;
        let listen = notices::listen(Arc::clone(&address), node, subscription, heard);
        Ok(Self {
            node,
            opened,
            pool: pool(POOL_SIZE),
            pulse: pool(1),
            writer: Writer::start(pool(1), announcer.clone()),
            announcer,
            listener: tokio::spawn(listen).abort_handle(),
            notices: Mutex::new(Some(notices)),
        })
    }

    async fn drain(&self) {
        self.writer.stop().await;
        self.announcer.stop().await;
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.listener.abort();
    }
}

#[async_trait]
impl Store for Postgres {
    fn is_shared(&self) -> bool {
        true
    }

    fn token_key(&self) -> [u8; 32] {
        self.opened.token_key
    }

    async fn create_room(&self, code: &str, write: Arc<RoomWrite>) -> Result<Swap, StoreError> {
        write.check_first()?;
        let deadline = Instant::now() + DEADLINE;
        let params: &Params = &[
            &write.room.0,
            &code,
            &write.write_id,
            &signed(write.at_ms),
            &i64::from(write.format),
            &write.snapshot.as_bytes(),
            &write.events.as_bytes(),
            &write.milestones,
        ];
        let mut made = self.pool.write_by(deadline, sql::CREATE_ROOM, params).await?;
        if made.is_empty() {
            // The insert waited for its rival to finish, but only a new statement can see it.
            let params: &Params = &[&write.room.0, &write.write_id];
            made = self.pool.write_by(deadline, sql::CREATED_BY, params).await?;
        }
        Ok(if made.is_empty() { Swap::Conflict } else { Swap::Committed })
    }

    async fn commit(&self, write: Arc<RoomWrite>) -> Result<Swap, StoreError> {
        write.check()?;
        self.writer.commit(write).await
    }

    async fn load_room(&self, code: &str) -> Result<Option<StoredRoom>, StoreError> {
        // No room has such a code, and PostgreSQL would call the question an error.
        if code.contains('\0') {
            return Ok(None);
        }
        self.pool.read(sql::LOAD_ROOM, &[&code]).await?.first().map(rows::stored_room).transpose()
    }

    async fn list_rooms(&self) -> Result<Vec<ListedRoom>, StoreError> {
        listing::newest_first(|after| async move {
            let page = self.pool.read(sql::LIST_ROOMS, &[&after, &listing::PAGE]).await?;
            page.iter().map(rows::listed_room).collect()
        })
        .await
    }

    async fn room_since(&self, room: RoomId, version: u64) -> Result<Option<Update>, StoreError> {
        let params: &Params = &[&room.0, &signed(version), &RECENT_EVENTS];
        self.pool.read(sql::ROOM_SINCE, params).await?.first().map(rows::update).transpose()
    }

    async fn append_chat(&self, to: Channel, at_ms: u64, body: String) -> Result<u64, StoreError> {
        let params: &Params = &[&to.key(), &signed(at_ms), &body.as_bytes(), &CHAT_KEPT];
        let added = self.pool.write(sql::APPEND_CHAT, params).await?;
        let seq = rows::number(added.first().ok_or_else(StoreError::room_gone)?, 0)?;
        self.announcer.send(Notice::Changed(to));
        Ok(seq)
    }

    async fn chat_since(&self, channel: Channel, seq: u64) -> Result<Vec<ChatLine>, StoreError> {
        let params: &Params = &[&channel.key(), &signed(seq), &CHAT_KEPT];
        self.pool.read(sql::CHAT_SINCE, params).await?.iter().map(rows::chat_line).collect()
    }

    async fn heartbeat(&self) -> Result<(), StoreError> {
        self.pulse.write(sql::HEARTBEAT, &[&self.node]).await.map(drop)
    }

    async fn set_presence(&self, room: RoomId, presence: Option<String>) -> Result<(), StoreError> {
        let body = presence.as_ref().map(String::as_bytes);
        self.pool.write(sql::SET_PRESENCE, &[&self.node, &room.0, &body]).await?;
        self.announcer.changed(room);
        Ok(())
    }

    async fn survey(&self, rooms: &[RoomId]) -> Result<Vec<Survey>, StoreError> {
        let ids: Vec<i64> = rooms.iter().map(|room| room.0).collect();
        rows::surveys(&self.pool.read(sql::SURVEY, &[&ids, &self.node, &self.opened.at]).await?)
    }

    fn signal(&self, room: RoomId, body: String) {
        self.announcer.send(Notice::Signal { room, body });
    }

    fn take_notices(&self) -> Option<mpsc::Receiver<Notice>> {
        self.notices.lock().ok()?.take()
    }

    async fn add_counts(&self, counts: Vec<(String, u64)>) -> Result<(), StoreError> {
        let (names, amounts): (Vec<String>, Vec<i64>) =
            counts.into_iter().map(|(name, amount)| (name, signed(amount))).collect();
        self.pool.write(sql::ADD_COUNTS, &[&names, &amounts]).await.map(drop)
    }

    async fn counts(&self) -> Result<BTreeMap<String, u64>, StoreError> {
        let totals = self.pool.read(sql::COUNTS, &[]).await?;
        totals.iter().map(|row| Ok((rows::get(row, 0)?, rows::number(row, 1)?))).collect()
    }

    async fn expire(&self, before_ms: u64) -> Result<u64, StoreError> {
        let before_ms = signed(before_ms);
        self.pool.write(sql::DELETE_LOBBY_CHAT_AND_DEAD_NODES, &[&before_ms]).await?;
        expiry::sweep(self, before_ms).await
    }

    async fn close(&self) {
        self.listener.abort();
        let _ = timeout(DEADLINE, self.drain()).await;
        self.pulse.close();
        self.pool.close();
    }
}

impl expiry::Rooms for Postgres {
    async fn last_touched(&self, after: i64) -> Result<Vec<(i64, i64)>, StoreError> {
        let page = self.pool.read(sql::LAST_TOUCHED, &[&after, &EXPIRY_SCAN]).await?;
        page.iter().map(|row| Ok((rows::get(row, 0)?, rows::get(row, 1)?))).collect()
    }

    async fn delete(&self, rooms: Vec<i64>, before_ms: i64) -> Result<u64, StoreError> {
        Ok(self.pool.write(sql::DELETE_ROOMS, &[&rooms, &before_ms]).await?.len() as u64)
    }
}
