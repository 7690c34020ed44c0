//! A hard ceiling on model calls in any sixty minutes.

use std::{
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use wild8_window::SlidingWindow;

const HOUR: Duration = Duration::from_secs(60 * 60);

pub struct Budget {
    opened: Instant,
    calls: Mutex<SlidingWindow>,
}

impl Budget {
    pub fn per_hour(limit: u32) -> Self {
        Self { opened: Instant::now(), calls: SlidingWindow::new(limit as usize, HOUR).into() }
    }

    /// Records a call if there is room for it.
    pub fn spend(&self, now: Instant) -> bool {
        let mut calls = self.calls.lock().unwrap_or_else(PoisonError::into_inner);
        calls.spend(now.duration_since(self.opened)).is_ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_call_is_given_back_an_hour_later() {
        let (budget, start) = (Budget::per_hour(2), Instant::now());
        let spent = [0, 30, 31, 59, 60, 61, 90]
            .map(|minute| budget.spend(start + Duration::from_secs(60 * minute)));
        assert_eq!(spent, [true, true, false, false, true, false, true]);
    }
}
