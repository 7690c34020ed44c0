//! Every room's code, in the order of their last use.

use std::cmp::Reverse;

use crate::StoreError;

/// Rooms asked for at once, so that no call outlasts its deadline and no read stays open.
pub const PAGE: i64 = 2048;

/// A room in [`Store::list_rooms`](crate::Store::list_rooms).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListedRoom {
    pub code: String,
    /// When it was last written or chatted in.
    pub touched_ms: i64,
}

/// `page` gives the next rooms after an id, in id order. No index orders them by age.
pub async fn newest_first<F>(page: impl Fn(i64) -> F) -> Result<Vec<ListedRoom>, StoreError>
where
    F: Future<Output = Result<Vec<(i64, ListedRoom)>, StoreError>>,
{
    let (mut rooms, mut after) = (Vec::new(), 0);
    loop {
        let found = page(after).await?;
        let Some(&(last, _)) = found.last() else { break };
        after = last;
        rooms.extend(found.into_iter().map(|(_, room)| room));
    }
    rooms.sort_unstable_by_key(|room| Reverse(room.touched_ms));
    Ok(rooms)
}
