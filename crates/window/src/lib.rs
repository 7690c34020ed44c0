//! At most so many uses in any stretch of a given length. The usual token bucket allows twice that
//! in its first stretch, and cannot be asked without being spent.

use std::{collections::VecDeque, time::Duration};

/// Times are durations since any one moment that the caller likes.
pub struct SlidingWindow {
    most: usize,
    length: Duration,
    uses: VecDeque<Duration>,
}

impl SlidingWindow {
    pub const fn new(most: usize, length: Duration) -> SlidingWindow {
        SlidingWindow { most, length, uses: VecDeque::new() }
    }

    /// Counts one use, or says how long it must wait.
    pub fn spend(&mut self, now: Duration) -> Result<(), Duration> {
        self.check(now).map(|()| self.uses.push_back(now))
    }

    /// What [`SlidingWindow::spend`] would answer.
    pub fn check(&mut self, now: Duration) -> Result<(), Duration> {
        // A use in the future means that the clock was set back.
        while self.uses.pop_front_if(|at| at.abs_diff(now) >= self.length).is_some() {}
        if self.uses.len() < self.most {
            return Ok(());
        }
        Err(self.uses.front().map_or(self.length, |&oldest| oldest + self.length - now))
    }

    /// Whether it is as good as new.
    pub fn is_idle(&self, now: Duration) -> bool {
        self.uses.back().is_none_or(|&last| last + self.length <= now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seconds(count: u64) -> Duration {
        Duration::from_secs(count)
    }

    #[test]
    fn each_use_is_given_back_one_length_later() {
        let mut window = SlidingWindow::new(2, seconds(60));
        let waits = [0, 30, 31, 59, 60, 61, 90]
            .map(|at| window.spend(seconds(at)).err().map(|wait| wait.as_secs()));
        assert_eq!(waits, [None, None, Some(29), Some(1), None, Some(29), None]);
        assert!(!window.is_idle(seconds(149)) && window.is_idle(seconds(150)));
    }

    #[test]
    fn a_clock_set_back_does_not_lock_anyone_out() {
        let mut window = SlidingWindow::new(1, seconds(60));
        assert_eq!([3_600, 0].map(|at| window.spend(seconds(at))), [Ok(()); 2]);
    }

    #[test]
    fn a_limit_of_none_refuses_everything() {
        assert_eq!(SlidingWindow::new(0, seconds(60)).spend(seconds(0)), Err(seconds(60)));
    }
}
