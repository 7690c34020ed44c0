//! Folding the write-ahead log into the file.
//!
//! It is done rarely, so that a room's page is copied once for many moves. That makes it long, so
//! a thread of its own does it while play goes on. The log starts over only when all of it has been
//! folded in, so the writer does the last few pages between two commits.

use std::io;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rusqlite::Connection;

/// The log is folded in at this length, or this long after the last time.
const LONGEST_LOG_PAGES: i64 = 12_000;
const LONGEST_GAP: Duration = Duration::from_secs(60);
const CALLS_BETWEEN_LOOKS: usize = 64;
/// SQLite syncs the file only in a pass that no commit overtakes, and each pass is shorter.
const PASSES: usize = 4;

pub struct Checkpoints {
    calls: usize,
    /// Takes the length of the log from which it is to be folded in.
    look: SyncSender<i64>,
    nearly_done: Receiver<()>,
    thread: JoinHandle<()>,
}

impl Checkpoints {
    /// `db` is a connection for this alone.
    pub fn start(db: Connection) -> io::Result<Self> {
        let ((look, looks), (report, nearly_done)) = (sync_channel(1), sync_channel(1));
        let thread = thread::Builder::new().name("sqlite-checkpoints".into()).spawn(move || {
            let mut last = Instant::now();
            for longest in looks {
                if fold_from(&db, if last.elapsed() < LONGEST_GAP { longest } else { 0 }) {
                    last = Instant::now();
                    let _ = report.try_send(());
                }
            }
        })?;
        Ok(Self { calls: 0, look, nearly_done, thread })
    }

    /// Call once a batch has been answered.
    pub fn after_batch(&mut self, writer: &Connection, calls: usize) {
        self.calls += calls;
        if self.nearly_done.try_recv().is_ok() {
            self.calls = 0;
            checkpoint(writer, "PASSIVE");
        } else if self.calls >= CALLS_BETWEEN_LOOKS {
            self.calls = 0;
            let _ = self.look.try_send(LONGEST_LOG_PAGES);
        }
    }

    /// Asks for one however short the log is.
    pub fn hurry(&self) {
        let _ = self.look.try_send(0);
    }

    /// Waits until the connection is closed.
    pub fn stop(self) {
        drop(self.look);
        let _ = self.thread.join();
    }
}

/// Says whether the log had reached `length`.
fn fold_from(db: &Connection, length: i64) -> bool {
    let (pages, folded) = checkpoint(db, "NOOP");
    let is_due = folded < pages && pages >= length;
    if is_due {
        for _ in 0..PASSES {
            let (pages, _) = checkpoint(db, "PASSIVE");
            if checkpoint(db, "NOOP").0 <= pages {
                break;
            }
        }
    }
    is_due
}

/// The pages in the log, and how many are folded in. After a failure they stay safe in the log.
fn checkpoint(db: &Connection, mode: &str) -> (i64, i64) {
    db.query_row(&format!("PRAGMA wal_checkpoint({mode})"), [], |row| {
        Ok((row.get(1)?, row.get(2)?))
    })
    .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_log_that_is_long_enough_is_folded_in_and_starts_over() {
        let folder = tempfile::tempdir().unwrap();
        let db = Connection::open(folder.path().join("db")).unwrap();
        db.execute_batch("PRAGMA journal_mode = WAL; CREATE TABLE moves (card)").unwrap();

        assert!(!fold_from(&db, 3));
        assert_eq!(checkpoint(&db, "NOOP"), (2, 0));
        assert!(fold_from(&db, 2));
        assert!(!fold_from(&db, 0), "there is nothing left to fold");
        db.execute("INSERT INTO moves VALUES ('wild')", []).unwrap();
        assert_eq!(checkpoint(&db, "NOOP"), (1, 0));
    }
}
