use std::time::Duration;

use serde::Serialize;
use wild8_rules::{Card, Decision, Move, View};

use crate::player::Player;

/// Whole numbers only, so that the order in which threads add them up cannot matter.
pub struct Tally {
    pub games: u64,
    pub rounds: u64,
    pub turns: u64,
    pub entrants: Vec<Score>,
}

#[derive(Clone, Copy, Default)]
pub struct Score {
    pub wins: u64,
    /// Draws and passes made with a playable card.
    held_back: u64,
    /// Among its +4s that could be challenged.
    bluffs: Share,
    /// Among the +4s that it could challenge.
    challenges: Share,
}

#[derive(Clone, Copy, Default)]
struct Share {
    taken: u64,
    chances: u64,
}

impl Score {
    pub fn note(&mut self, view: &View, action: Move) {
        let declines = view.turn == view.you && matches!(action, Move::Draw | Move::Pass);
        self.held_back += u64::from(declines && !view.playable.is_empty());
        if let Some(Decision::AnswerOrTake { challenge: Some(_), .. }) = view.decision {
            self.challenges.count(action == Move::Challenge);
        }
        let is_four = matches!(action, Move::Play(play) if play.card() == Card::WILD_DRAW_FOUR);
        if is_four && view.rules.house.challenge && view.stack == 0 && view.hand.len() > 1 {
            self.bluffs.count(view.hand.iter().any(|card| card.color() == Some(view.color)));
        }
    }
}

impl Share {
    fn count(&mut self, taken: bool) {
        self.add(Share { taken: taken.into(), chances: 1 });
    }

    fn add(&mut self, more: Share) {
        self.taken += more.taken;
        self.chances += more.chances;
    }

    fn rate(self) -> Option<f64> {
        (self.chances > 0).then(|| self.taken as f64 / self.chances as f64)
    }
}

impl Tally {
    pub fn new(entrants: usize) -> Tally {
        Tally { games: 0, rounds: 0, turns: 0, entrants: vec![Score::default(); entrants] }
    }

    pub fn merged(mut self, other: &Tally) -> Tally {
        self.games += other.games;
        self.rounds += other.rounds;
        self.turns += other.turns;
        for (score, more) in self.entrants.iter_mut().zip(&other.entrants) {
            score.wins += more.wins;
            score.held_back += more.held_back;
            score.bluffs.add(more.bluffs);
            score.challenges.add(more.challenges);
        }
        self
    }
}

#[derive(Serialize)]
pub struct Report {
    seed: u64,
    games: u64,
    rounds: u64,
    stalemates: u64,
    /// Of a round.
    mean_turns: f64,
    games_per_second: f64,
    bots: Vec<Standing>,
}

#[derive(Serialize)]
struct Standing {
    bot: Player,
    wins: u64,
    win_rate: f64,
    interval_95: [f64; 2],
    held_back_per_game: f64,
    bluff_rate: Option<f64>,
    challenge_rate: Option<f64>,
}

impl Report {
    pub(super) fn new(lineup: &[Player], seed: u64, tally: &Tally, elapsed: Duration) -> Report {
        let games = tally.games as f64;
        let standing = |(&bot, score): (&Player, &Score)| Standing {
            bot,
            wins: score.wins,
            win_rate: score.wins as f64 / games,
            interval_95: wilson_interval(score.wins as f64 / games, games),
            held_back_per_game: score.held_back as f64 / games,
            bluff_rate: score.bluffs.rate(),
            challenge_rate: score.challenges.rate(),
        };
        Report {
            seed,
            games: tally.games,
            rounds: tally.rounds,
            stalemates: tally.games - tally.entrants.iter().map(|score| score.wins).sum::<u64>(),
            mean_turns: tally.turns as f64 / tally.rounds as f64,
            games_per_second: games / elapsed.as_secs_f64(),
            bots: lineup.iter().zip(&tally.entrants).map(standing).collect(),
        }
    }

    pub fn table(&self) -> String {
        let Report { seed, games, rounds, stalemates, mean_turns, games_per_second, bots } = self;
        let rows: String = bots.iter().map(Standing::row).collect();
        format!(
            "bot             wins  win rate  95% interval  held back a game   bluffs  challenges\n{rows}\n\
             {games} games from seed {seed}: {rounds} rounds of {mean_turns:.1} turns, \
             {stalemates} stalemates, {games_per_second:.0} games a second"
        )
    }
}

impl Standing {
    fn row(&self) -> String {
        let (name, wins, rate) = (format!("{:?}", self.bot), self.wins, 100.0 * self.win_rate);
        let [low, high] = self.interval_95.map(|bound| 100.0 * bound);
        let (interval, held_back) = (format!("{low:.1}-{high:.1}%"), self.held_back_per_game);
        let percent = |rate: Option<f64>| rate.map_or("-".into(), |r| format!("{:.1}%", 100.0 * r));
        let (bluffs, challenges) = (percent(self.bluff_rate), percent(self.challenge_rate));
        format!(
            "{name:<10}{wins:>10}{rate:>9.1}%{interval:>14}{held_back:>18.1}{bluffs:>9}{challenges:>12}\n"
        )
    }
}

/// Unlike the normal approximation, it stays honest for few games and for rates near 0 or 1.
fn wilson_interval(rate: f64, games: f64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let weight = Z * Z / games;
    let centre = rate + weight / 2.0;
    let spread = Z * ((rate * (1.0 - rate) + weight / 4.0) / games).sqrt();
    [centre - spread, centre + spread].map(|bound| (bound / (1.0 + weight)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let rounded = |rate, games| wilson_interval(rate, games).map(|b| (b * 1e4).round() / 1e4);
        assert_eq!(rounded(0.5, 100.0), [0.4038, 0.5962]);
        assert_eq!(rounded(0.0, 10.0), [0.0, 0.2775]);
        assert_eq!(rounded(1.0, 10.0), [0.7225, 1.0]);
    }
}
