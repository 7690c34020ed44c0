//! Rooms for the sweep to delete: copies of one in which a whole round was played.

use anyhow::Result;
use rusqlite::Connection;

use super::{PLAIN, dialect::Dialect, process::Process, run::runtime, table::Table};

/// Rounds differ, so the copies keep this much of the log, which is about the average.
const LOG_ENTRIES: usize = 50;

/// Ids are spread evenly, and codes are in no order, as in real life.
const COPY: &str = "
    WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ?1)
    INSERT INTO rooms (id, code, version, touched_ms, format, snapshot)
    SELECT n * (0x7fffffffffffffff / ?1), hex(randomblob(8)), version, 0, format, snapshot
    FROM copies, (SELECT * FROM rooms LIMIT 1)";
const COPY_LOG: &str = "
    WITH entries AS MATERIALIZED (SELECT * FROM log LIMIT ?)
    INSERT INTO log
    SELECT id, entries.version, write_id, at_ms, entries.format, events
    FROM rooms CROSS JOIN entries WHERE touched_ms = 0";

pub struct OldRooms(Connection);

impl OldRooms {
    /// Stops `server`, which must be the only one on the SQLite file.
    pub fn plant(server: Process, database: &str, count: u32) -> Result<OldRooms> {
        runtime()?.block_on(async {
            let mut table = Table::open(Dialect::Wild8, PLAIN, |_| server.address).await?;
            for _ in 0..2 * LOG_ENTRIES {
                if !table.is_playing() {
                    table.deal().await?;
                }
                table.make_move().await?;
            }
            anyhow::Ok(())
        })?;
        drop(server);
        let db = Connection::open(database)?;
        db.execute(COPY, [count])?;
        db.execute(COPY_LOG, [LOG_ENTRIES])?;
        db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?;
        Ok(OldRooms(db))
    }

    /// Reads only the index of codes, which for real rooms are shorter.
    pub fn left(&self) -> Result<u32> {
        let count = "SELECT count(*) FROM rooms WHERE length(code) = 16";
        Ok(self.0.query_row(count, [], |row| row.get(0))?)
    }

    /// The sweep goes by id, and the last copy has the highest.
    pub fn are_gone(&self) -> Result<bool> {
        let last = "SELECT touched_ms > 0 FROM rooms ORDER BY id DESC LIMIT 1";
        Ok(self.0.query_row(last, [], |row| row.get(0))?)
    }
}
