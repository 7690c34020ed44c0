use std::time::Duration;

use rand::{TryRng, rngs::SysRng};
use wild8_rules::{Log, Round, RuleSetName, Rules, Seat, Seed};

use crate::{Attendance, Time};

/// All that a room needs from the world in order to decide.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub now: Time,
    pub attendance: &'a Attendance,
    /// A fixed pause before bot moves and automatic plays, in place of a human pace.
    pub bot_delay: Option<Duration>,
    pub dealer: &'a dyn Dealer,
}

impl Context<'_> {
    /// When a wait that began at `start` ends, counting only time in which the room was attended.
    pub(crate) fn after(&self, start: Time, wait: Duration) -> Time {
        start.max(self.attendance.since().unwrap_or(self.now)) + wait
    }
}

/// The source of fresh rounds.
pub trait Dealer: Send + Sync {
    /// A new round, as by [`Round::deal`]; `None` if none can be had.
    fn deal(
        &self,
        rules: RuleSetName,
        seats: usize,
        starter: Option<Seat>,
        log: &mut Log,
    ) -> Option<Round>;

    /// A new round under the rules that a room has stored. Unless this is implemented, rules that
    /// are not a preset get a fair shuffle.
    fn deal_under(
        &self,
        rules: Rules,
        seats: usize,
        starter: Option<Seat>,
        log: &mut Log,
    ) -> Option<Round> {
        if rules == rules.name.preset() {
            self.deal(rules.name, seats, starter, log)
        } else {
            FairDealer.deal_under(rules, seats, starter, log)
        }
    }

    /// A seed for a room's bots, unrelated to any deck.
    fn luck(&self) -> u64;
}

/// Shuffles with 256 bits from the operating system.
pub struct FairDealer;

impl Dealer for FairDealer {
    fn deal(
        &self,
        rules: RuleSetName,
        seats: usize,
        starter: Option<Seat>,
        log: &mut Log,
    ) -> Option<Round> {
        self.deal_under(rules.preset(), seats, starter, log)
    }

    fn deal_under(
        &self,
        rules: Rules,
        seats: usize,
        starter: Option<Seat>,
        log: &mut Log,
    ) -> Option<Round> {
        let mut seed = [0; 32];
        SysRng.try_fill_bytes(&mut seed).ok()?;
        Round::deal(rules, seats, starter, Seed::new(seed), log).ok()
    }

    fn luck(&self) -> u64 {
        rand::random()
    }
}
