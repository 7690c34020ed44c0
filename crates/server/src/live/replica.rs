use std::{sync::Arc, time::Duration};

use tokio::time::Instant;
use wild8_room::{FORMAT, PlayerId, Record, Room, RoomCode, SnapshotError};
use wild8_rules::Seat;
use wild8_store::{RoomId, RoomWrite, StoreError, StoredRoom, Swap};

use crate::{
    health::report_failure,
    node::Node,
    protocol::{ApiError, Reason},
    usage::counter_for,
};

/// How long a write of unknown outcome is repeated before its sender is told `unavailable`.
const DOUBT_LIMIT: Duration = Duration::from_secs(4);
const DOUBT_PAUSE: Duration = Duration::from_millis(100);

/// This node's copy of a stored room. It only ever holds a committed version.
pub struct Replica {
    pub code: RoomCode,
    pub id: RoomId,
    pub version: u64,
    pub room: Room,
}

/// A replica's step forward: the room as it was, and what has happened since.
pub struct Advance {
    pub before: Room,
    pub records: Vec<Record>,
}

/// Why a replica cannot catch up.
pub enum CatchUpError {
    Gone,
    Unreadable(ApiError),
    Database(ApiError),
}

impl From<CatchUpError> for ApiError {
    fn from(error: CatchUpError) -> ApiError {
        match error {
            CatchUpError::Gone => ApiError::room_not_found(),
            CatchUpError::Unreadable(error) | CatchUpError::Database(error) => error,
        }
    }
}

impl Advance {
    /// The seat that `player` gave up of their own accord on the way.
    pub fn seat_left_by(&self, player: PlayerId) -> Option<Seat> {
        let seat = self.before.seat_of(player)?;
        self.records.iter().any(|record| record.has_left(seat)).then_some(seat)
    }

    /// The records whose seat numbers still name the same people. Telling earlier ones could give
    /// one player the cards that another drew in that seat.
    pub fn records_since_seats_changed(&self) -> &[Record] {
        &self.records[self.records.iter().rposition(Record::moves_people).unwrap_or(0)..]
    }
}

impl Replica {
    /// Stores a new room. `None` if the code is taken.
    pub async fn create(
        node: &Node,
        code: RoomCode,
        room: &Room,
        record: &Record,
    ) -> Result<Option<Replica>, ApiError> {
        let id = RoomId(rand::random_range(1..=i64::MAX));
        let write = prepare(node, id, 1, room, record, 0)?;
        let swap =
            write_until_known(|| node.store.create_room(code.as_str(), write.clone())).await?;
        Ok((swap == Swap::Committed).then(|| Replica { code, id, version: 1, room: room.clone() }))
    }

    pub async fn load(node: &Node, code: RoomCode) -> Result<Replica, ApiError> {
        let stored = node.store.load_room(code.as_str()).await.map_err(report_failure)?;
        let stored = stored.ok_or_else(ApiError::room_not_found)?;
        Ok(Replica { code, id: stored.id, version: stored.version, room: open(code, &stored)? })
    }

    /// Stores `room` as the next version. `None` if another node got there first.
    pub async fn commit(
        &mut self,
        node: &Node,
        room: Room,
        record: Record,
    ) -> Result<Option<Advance>, ApiError> {
        let counted = self.room.milestones().len();
        let write = prepare(node, self.id, self.version + 1, &room, &record, counted)?;
        if write_until_known(|| node.store.commit(write.clone())).await? == Swap::Conflict {
            metrics::counter!("wild8_commit_conflicts_total").increment(1);
            return Ok(None);
        }
        metrics::counter!("wild8_commits_total").increment(1);
        Ok(Some(self.advance(write.version, room, vec![record])))
    }

    /// Moves on to the latest stored version. `None` if this is it.
    pub async fn catch_up(&mut self, node: &Node) -> Result<Option<Advance>, CatchUpError> {
        let update = node.store.room_since(self.id, self.version).await;
        let update = update
            .map_err(|error| CatchUpError::Database(report_failure(error)))?
            .ok_or(CatchUpError::Gone)?;
        if update.room.version <= self.version {
            return Ok(None);
        }
        let room = open(self.code, &update.room).map_err(CatchUpError::Unreadable)?;
        Ok(Some(self.advance(update.room.version, room, read_records(&update.events))))
    }

    /// The latest records of the current round that the store can give, each with its version.
    pub async fn history(&self, node: &Node) -> Result<Vec<(u64, Record)>, ApiError> {
        let update = node.store.room_since(self.id, 0).await.map_err(report_failure)?;
        let update = update.ok_or_else(ApiError::room_not_found)?;
        let records = read_records(&update.events);
        let first = (update.room.version + 1).saturating_sub(records.len() as u64);
        let before_the_deal = records.iter().rposition(Record::deals).unwrap_or(0);
        Ok((first..).zip(records).skip(before_the_deal).collect())
    }

    fn advance(&mut self, version: u64, room: Room, records: Vec<Record>) -> Advance {
        self.version = version;
        Advance { before: std::mem::replace(&mut self.room, room), records }
    }
}

/// Events only decorate a state, so if any cannot be read they are left out.
fn read_records(entries: &[String]) -> Vec<Record> {
    let records: Result<_, _> = entries.iter().map(|entry| serde_json::from_str(entry)).collect();
    records.unwrap_or_default()
}

fn prepare(
    node: &Node,
    id: RoomId,
    version: u64,
    room: &Room,
    record: &Record,
    milestones_counted: usize,
) -> Result<Arc<RoomWrite>, ApiError> {
    let milestones = room.milestones().iter().skip(milestones_counted);
    Ok(Arc::new(RoomWrite {
        room: id,
        version,
        write_id: rand::random(),
        at_ms: node.now().0,
        format: FORMAT,
        snapshot: room.to_snapshot()?,
        events: serde_json::to_string(record)?,
        milestones: milestones.copied().map(counter_for).collect(),
    }))
}

/// Repeats one write until the store says whether it landed. If it never does, a write that lands
/// after all is found later like any other node's, and shown then.
async fn write_until_known<F>(mut write: impl FnMut() -> F) -> Result<Swap, ApiError>
where
    F: Future<Output = Result<Swap, StoreError>>,
{
    let mut give_up = None;
    loop {
        let error = match write().await {
            Ok(swap) => return Ok(swap),
            Err(error) => error,
        };
        if let StoreError::Uncertain(_) = error {
            give_up.get_or_insert_with(|| Instant::now() + DOUBT_LIMIT);
        }
        if give_up.is_none_or(|at| Instant::now() >= at) {
            return Err(report_failure(error));
        }
        tokio::time::sleep(DOUBT_PAUSE).await;
    }
}

/// A room that cannot be opened is reported and left as it is, never dealt anew.
fn open(code: RoomCode, stored: &StoredRoom) -> Result<Room, ApiError> {
    Room::from_snapshot(stored.format, &stored.snapshot).map_err(|error| {
        tracing::error!(room = %code, %error, "a room cannot be opened and is left untouched");
        metrics::counter!("wild8_unreadable_rooms_total").increment(1);
        match error {
            SnapshotError::Newer(_) | SnapshotError::Unfamiliar => {
                ApiError::new(Reason::RoomNewer, "This room needs a newer release of the server.")
            }
            _ => ApiError::new(
                Reason::RoomDamaged,
                "This room's saved game is damaged and cannot be opened.",
            ),
        }
    })
}
