//! The bounds that both databases keep.

use std::time::Duration;

/// The longest that a caller waits for an answer.
pub const DEADLINE: Duration = Duration::from_secs(3);
/// The longest wait for someone else's lock: short enough that a caller queued behind one such
/// wait still gets a definite answer from its own.
pub const LOCK_WAIT: Duration = Duration::from_secs(1);

/// Calls waiting for the database. A room has one write in flight, so this is many rooms' worth.
pub const QUEUE: usize = 16_384;

/// Log entries in an [`Update`](crate::Update).
pub const RECENT_EVENTS: i64 = 32;
/// Log entries that a room keeps after a trim.
pub const LOG_KEPT: i64 = 1024;
/// A room's log is trimmed once in this many versions, so that most moves delete nothing.
pub const LOG_TRIM_EVERY: i64 = 128;
/// Lines that a channel keeps.
pub const CHAT_KEPT: i64 = 50;

/// Rooms looked at in one piece of expiry.
pub const EXPIRY_SCAN: i64 = 512;
/// Rooms deleted in one piece of expiry.
pub const EXPIRY_DELETE: usize = 4;
/// After a piece, expiry rests for this many times as long as it took.
pub const EXPIRY_REST: u32 = 3;

/// Both databases hold signed integers; anything larger is as good as the largest.
pub fn signed(number: u64) -> i64 {
    i64::try_from(number).unwrap_or(i64::MAX)
}
