use std::{
    sync::{
        LazyLock,
        atomic::{AtomicBool, AtomicU64, Ordering::SeqCst},
    },
    time::{Duration, Instant},
};

use tokio::sync::Mutex;
use wild8_room::Time;
use wild8_store::{Store, StoreError};
use wild8_window::SlidingWindow;

use crate::{Clock, protocol::ApiError};

const WARNINGS_A_MINUTE: usize = 6;

/// Counts and logs a failed request to the database, and gives what its asker is told.
pub fn report_failure(error: StoreError) -> ApiError {
    metrics::counter!("wild8_database_errors_total").increment(1);
    match error {
        StoreError::Rejected(_) => tracing::error!(%error, "the database refused a request"),
        _ if may_warn() => tracing::warn!(%error, "a database request failed"),
        _ => tracing::debug!(%error, "a database request failed"),
    }
    ApiError::unavailable()
}

/// A database may refuse one kind of write and still pass the health check, so the host must hear
/// of it. But in an outage every request fails.
fn may_warn() -> bool {
    static WARNINGS: LazyLock<(Instant, parking_lot::Mutex<SlidingWindow>)> = LazyLock::new(|| {
        (Instant::now(), SlidingWindow::new(WARNINGS_A_MINUTE, Duration::from_secs(60)).into())
    });
    let (opened, window) = &*WARNINGS;
    window.lock().spend(opened.elapsed()).is_ok()
}

/// Whether this node can store moves, and how often it has come back from being unable to.
pub struct Health {
    down: AtomicBool,
    recoveries: AtomicU64,
    up_since: AtomicU64,
    checks_begun: AtomicU64,
    /// Held for the length of a check.
    last_good: Mutex<Time>,
    longest_stall: Option<Duration>,
}

impl Health {
    pub fn new(now: Time, longest_stall: Option<Duration>) -> Health {
        Health {
            down: false.into(),
            recoveries: 0.into(),
            up_since: now.0.into(),
            checks_begun: 0.into(),
            last_good: now.into(),
            longest_stall,
        }
    }

    pub fn is_up(&self) -> bool {
        !self.down.load(SeqCst)
    }

    /// Rises when an outage ends. A room that sees it rise starts its timers afresh.
    pub fn recoveries(&self) -> u64 {
        self.recoveries.load(SeqCst)
    }

    /// When this node started or last recovered.
    pub fn up_since(&self) -> Time {
        Time(self.up_since.load(SeqCst))
    }

    /// Waits for a heartbeat that begins after this call. Callers share one: after an outage every
    /// clock runs out together, and a heartbeat each would queue up and look like the next outage.
    pub async fn check(&self, store: &dyn Store, clock: &dyn Clock) {
        let begun = self.checks_begun.load(SeqCst);
        let mut last_good = self.last_good.lock().await;
        if self.checks_begun.compare_exchange(begun, begun + 1, SeqCst, SeqCst).is_ok() {
            let heartbeat = store.heartbeat().await;
            self.report(heartbeat, clock.now(), &mut last_good);
        }
    }

    fn report(&self, heartbeat: Result<(), StoreError>, now: Time, last_good: &mut Time) {
        metrics::gauge!("wild8_database_up").set(u8::from(heartbeat.is_ok()));
        if let Err(error) = heartbeat {
            if !self.down.swap(true, SeqCst) {
                tracing::error!(%error, "the database is unavailable; play is paused");
            }
            return;
        }
        let gap = std::mem::replace(last_good, now).until(now);
        if !self.is_up() || self.longest_stall.is_some_and(|longest| gap > longest) {
            // In this order, so that no room can find us up without also finding the recovery.
            self.up_since.store(now.0, SeqCst);
            self.recoveries.fetch_add(1, SeqCst);
            self.down.store(false, SeqCst);
            tracing::info!(seconds = gap.as_secs(), "back after a pause; turn clocks restart");
        }
    }
}
