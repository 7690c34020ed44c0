//! One training game. At each of the learner's decisions, every move with a real chance is tried on
//! a copy of the table. The copies share their hidden cards and their dice, so most of the luck
//! drops out of the comparison.

use anyhow::Result;
use rand::RngExt;
use wild8_bots::hard::{self, Network, Situation};
use wild8_rules::{Log, Move, Seat};

use super::{
    learner::{Pass, add},
    tables,
};
use crate::game::{Game, Table};

const LEARNER: Seat = Seat(0);
/// A move that scores this far below the best is too unlikely to be worth trying.
const HOPELESS: f32 = 6.0;
/// How much of the next decision's surprise counts towards this one's.
const TRACE: f32 = 0.5;
/// The critic's range leaves room for the cost of so many more turns.
const MOST_TURNS: f32 = 100.0;

/// The policy that picks moves and the critic that predicts the reward, or a gradient for each.
#[derive(Clone)]
pub struct Pair {
    pub policy: Network,
    pub critic: Network,
}

impl Pair {
    pub const ZERO: Pair = Pair { policy: Network::ZERO, critic: Network::ZERO };

    pub fn add(&mut self, more: &Pair) {
        add(&mut self.policy, &more.policy);
        add(&mut self.critic, &more.critic);
    }
}

/// Plays one game and adds what it teaches to `gradient`. The higher the `temperature`, the more
/// the policy is rewarded for keeping its options open.
pub fn learn_from(
    game: Game,
    networks: &Pair,
    temperature: f32,
    gradient: &mut Pair,
) -> Result<()> {
    let (mut dice, mut log) = (game.dice(), Log::default());
    let (rules, players) = tables::sample(&mut dice);
    let starter = Seat(dice.random_range(0..players.len() as u8));
    let table = Table::deal(rules, &players, starter, game.deal(0), dice, &mut log)?;
    let turn_cost = tables::turn_cost(&rules, players.len());
    // At a large table a move changes less, and would otherwise teach less.
    let weight = (players.len() as f32 / 2.0).sqrt();
    let mut episode = Episode { networks, log, temperature, turn_cost, weight };

    let (mut at, mut steps) = (episode.play_on(table)?, Vec::new());
    while let Some(estimate) = at.estimate {
        let (expected, next) = episode.decide(at.table, &mut gradient.policy)?;
        steps.push((estimate, expected - at.value));
        at = next;
    }
    let mut error = 0.0;
    for (estimate, surprise) in steps.iter().rev() {
        error = surprise + TRACE * error;
        estimate.add_gradient(&networks.critic, error, &mut gradient.critic);
    }
    Ok(())
}

struct Episode<'a> {
    networks: &'a Pair,
    log: Log,
    temperature: f32,
    turn_cost: f32,
    weight: f32,
}

/// A table at the learner's next decision, or at the end of its round.
struct Stop<'a> {
    table: Table<'a>,
    /// The critic's, unless the round has ended.
    estimate: Option<Pass>,
    /// The reward to expect, less the cost of all turns so far and to come.
    value: f32,
}

/// A move that was tried.
struct Branch<'a> {
    score: Pass,
    chance: f32,
    stop: Stop<'a>,
}

impl Episode<'_> {
    /// Returns the value of the decision under the policy, and where the move that it made leads.
    fn decide<'t>(
        &mut self,
        mut table: Table<'t>,
        gradient: &mut Network,
    ) -> Result<(f32, Stop<'t>)> {
        let moves = hard::candidates(&table.round.view(LEARNER));
        if let [only] = moves[..] {
            let stop = self.follow(table, only)?;
            return Ok((stop.value, stop));
        }
        let mut roll = table.dice.random::<f32>();
        let mut branches = self.try_each(&table, &moves)?;
        let merit = |branch: &Branch| {
            self.weight * branch.stop.value - self.temperature * branch.score.output
        };
        let mean: f32 = branches.iter().map(|branch| branch.chance * merit(branch)).sum();
        for branch in branches.iter().filter(|branch| branch.chance < 1.0) {
            let push = branch.chance * (merit(branch) - mean);
            branch.score.add_gradient(&self.networks.policy, push, gradient);
        }
        let expected = branches.iter().map(|branch| branch.chance * branch.stop.value).sum();
        let chosen = branches.iter().position(|branch| {
            roll -= branch.chance;
            roll < 0.0
        });
        Ok((expected, branches.swap_remove(chosen.unwrap_or(0)).stop))
    }

    fn try_each<'t>(&mut self, table: &Table<'t>, moves: &[Move]) -> Result<Vec<Branch<'t>>> {
        let view = table.round.view(LEARNER);
        let situation = Situation::recalling(&view, &table.memory, table.held_by(LEARNER));
        let score =
            |&action| (action, Pass::new(&self.networks.policy, situation.features(action)));
        let mut scored: Vec<_> = moves.iter().map(score).collect();
        let best = scored.iter().map(|(_, score)| score.output).fold(f32::MIN, f32::max);
        scored.retain(|(_, score)| score.output >= best - HOPELESS);
        // `libm`, because the platform's `exp` may round differently elsewhere.
        let odds = |score: &Pass| libm::expf(score.output - best);
        let total: f32 = scored.iter().map(|(_, score)| odds(score)).sum();
        let branch = |(action, score)| {
            Ok(Branch {
                chance: odds(&score) / total,
                score,
                stop: self.follow(table.clone(), action)?,
            })
        };
        scored.into_iter().map(branch).collect()
    }

    fn follow<'t>(&mut self, mut table: Table<'t>, action: Move) -> Result<Stop<'t>> {
        table.make(LEARNER, action, &mut self.log)?;
        self.play_on(table)
    }

    fn play_on<'t>(&mut self, mut table: Table<'t>) -> Result<Stop<'t>> {
        let is_in = |table: &Table| table.round.active_seats().next() == Some(LEARNER);
        while let Some(seat) = table.decider().filter(|&seat| seat != LEARNER && is_in(&table)) {
            let action = table.choice(seat, &self.networks.policy);
            table.make(seat, action, &mut self.log)?;
        }
        let estimate = (table.decider() == Some(LEARNER)).then(|| {
            let view = table.round.view(LEARNER);
            let situation = Situation::recalling(&view, &table.memory, table.held_by(LEARNER));
            Pass::new(&self.networks.critic, situation.standing())
        });
        let has_won = table.round.outcome().is_some_and(|outcome| outcome.winner == Some(LEARNER));
        let floor = MOST_TURNS * self.turn_cost;
        let squash = |pass: &Pass| (1.0 + floor) / (1.0 + libm::expf(-pass.output)) - floor;
        let reward = estimate.as_ref().map_or(f32::from(has_won), squash);
        Ok(Stop { value: reward - self.turn_cost * table.round.turns() as f32, table, estimate })
    }
}
