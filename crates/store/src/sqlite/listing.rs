use rusqlite::{Connection, Result};

use crate::ListedRoom;
use crate::listing::PAGE;

/// One room's damaged values must not fail the page.
pub fn page(db: &Connection, after: i64) -> Result<Vec<(i64, ListedRoom)>> {
    db.prepare_cached("SELECT id, code, touched_ms FROM rooms WHERE id > ? ORDER BY id LIMIT ?")?
        .query_map([after, PAGE], |row| {
            let (code, touched_ms) = (row.get(1).unwrap_or_default(), row.get(2).unwrap_or(0));
            Ok((row.get(0)?, ListedRoom { code, touched_ms }))
        })?
        .collect()
}
