//! How bots behave apart from choosing cards: their pace, and their attention to UNO and to a
//! chance to jump in.

use std::{ops::RangeInclusive, time::Duration};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use wild8_bots::Bot;
use wild8_rules::Seat;

use crate::{Step, Time};

/// A room's dice. Each question has its own stream, so the answer is the same on every node and
/// after every restart, and nothing but the seed is stored.
#[derive(Clone, Copy)]
pub(crate) struct Habits(pub u64);

#[derive(Clone, Copy)]
enum Question {
    Pause,
    Choice,
    Forget,
    Catch,
    JumpIn,
}

impl Habits {
    fn dice(self, question: Question, occasion: u64) -> ChaCha8Rng {
        let mut dice = ChaCha8Rng::seed_from_u64(self.0.wrapping_add(question as u64));
        dice.set_stream(occasion);
        dice
    }

    pub fn pause(self, step: Step) -> Duration {
        Duration::from_millis(self.dice(Question::Pause, step.0).random_range(800..=1_800))
    }

    pub fn choice_dice(self, step: Step) -> ChaCha8Rng {
        self.dice(Question::Choice, step.0)
    }

    pub fn forgets_uno(self, bot: Bot, step: Step) -> bool {
        bot == Bot::Easy && self.dice(Question::Forget, step.0).random_bool(0.3)
    }

    /// How long the bot in `seat` takes to catch someone who came down to one card at `slip`;
    /// `None` if it never notices.
    pub fn catch_delay(self, bot: Bot, seat: Seat, slip: Time) -> Option<Duration> {
        let (chance, millis) = match bot {
            Bot::Easy => (0.1, 1_500..=3_000),
            Bot::Medium => (0.5, 1_000..=2_000),
            Bot::Hard => (1.0, 900..=1_100),
            Bot::FirstLegal => return None,
        };
        self.reaction(Question::Catch, slip.0, seat, chance, millis)
    }

    /// How long the bot in `seat` takes to jump in on the card that is `play` of `round`; `None`
    /// if it never notices.
    pub fn jump_delay(self, bot: Bot, seat: Seat, round: u32, play: u32) -> Option<Duration> {
        let millis = match bot {
            Bot::Easy => 2_000..=3_000,
            Bot::Medium => 1_500..=2_500,
            Bot::Hard => 1_000..=2_000,
            Bot::FirstLegal => return None,
        };
        let occasion = u64::from(round) << 24 | u64::from(play);
        self.reaction(Question::JumpIn, occasion, seat, bot.alertness(), millis)
    }

    fn reaction(
        self,
        question: Question,
        occasion: u64,
        seat: Seat,
        chance: f64,
        millis: RangeInclusive<u64>,
    ) -> Option<Duration> {
        let mut dice = self.dice(question, occasion << 8 | u64::from(seat.0));
        dice.random_bool(chance).then(|| Duration::from_millis(dice.random_range(millis)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn share(happens: impl Fn(u64) -> bool) -> f64 {
        (0..4_000).filter(|&occasion| happens(occasion)).count() as f64 / 4_000.0
    }

    #[test]
    fn only_easy_forgets_and_three_times_in_ten() {
        let forgets = |bot| share(|step| Habits(1).forgets_uno(bot, Step(step)));
        assert!((forgets(Bot::Easy) - 0.3).abs() < 0.03);
        assert_eq!([Bot::Medium, Bot::Hard, Bot::FirstLegal].map(forgets), [0.0; 3]);
    }

    #[test]
    fn better_bots_jump_in_more_often_and_sooner() {
        for (bot, chance, soonest) in
            [(Bot::Easy, 0.3, 2_000), (Bot::Medium, 0.7, 1_500), (Bot::Hard, 1.0, 1_000)]
        {
            let delay = |play| Habits(1).jump_delay(bot, Seat(1), 1, play as u32);
            assert!((share(|play| delay(play).is_some()) - chance).abs() < 0.03);
            let mut millis = (0..500).filter_map(delay).map(|delay| delay.as_millis());
            assert!(millis.all(|millis| (soonest..=soonest + 1_000).contains(&millis)));
        }
    }

    #[test]
    fn better_bots_catch_more_often() {
        let catches = |bot| share(|at| Habits(1).catch_delay(bot, Seat(1), Time(at)).is_some());
        assert!((catches(Bot::Easy) - 0.1).abs() < 0.03);
        assert!((catches(Bot::Medium) - 0.5).abs() < 0.03);
        assert_eq!(catches(Bot::Hard), 1.0);
    }
}
