//! Walks the rooms and deletes the old ones, a few at a time, so that play goes on in between.
//!
//! An index by age would make the walk unnecessary, but every move would have to update it.

use tokio::time::{Instant, sleep};

use crate::StoreError;
use crate::limits::{EXPIRY_DELETE, EXPIRY_REST};

pub trait Rooms {
    /// The next few rooms in id order, each as its id and the time it was last touched.
    async fn last_touched(&self, after: i64) -> Result<Vec<(i64, i64)>, StoreError>;

    /// Deletes those of `rooms` that are still untouched since `before_ms`, and counts them.
    async fn delete(&self, rooms: Vec<i64>, before_ms: i64) -> Result<u64, StoreError>;
}

pub async fn sweep(rooms: &impl Rooms, before_ms: i64) -> Result<u64, StoreError> {
    let (mut after, mut deleted) = (0, 0);
    loop {
        let page = rooms.last_touched(after).await?;
        let Some(&(last, _)) = page.last() else { return Ok(deleted) };
        after = last;
        let old: Vec<i64> =
            page.iter().filter(|(_, touched)| *touched < before_ms).map(|(id, _)| *id).collect();
        for piece in old.chunks(EXPIRY_DELETE) {
            let began = Instant::now();
            deleted += rooms.delete(piece.to_vec(), before_ms).await?;
            sleep(began.elapsed() * EXPIRY_REST).await;
        }
    }
}
