//! The schema, as the steps that build it.

use rusqlite::{Connection, Result};

const STEPS: [&str; 2] = [include_str!("schema-1.sql"), include_str!("schema-2.sql")];
pub const VERSION: i64 = STEPS.len() as i64;

pub fn version(db: &Connection) -> Result<i64> {
    db.pragma_query_value(None, "user_version", |row| row.get(0))
}

/// Takes the steps that the file lacks. Call it in a transaction.
pub fn upgrade(db: &Connection) -> Result<()> {
    let found = version(db)?;
    for (version, step) in (1..).zip(STEPS).filter(|&(version, _)| version > found) {
        db.execute_batch(step)?;
        db.pragma_update(None, "user_version", version)?;
    }
    Ok(())
}
