//! One training game. At each of the learner's decisions, every move with a real chance is tried on
//! a copy of the table. The copies share their hidden cards and their dice, so most of the luck
//! drops out of the comparison.

use anyhow::Result;
use rand::RngExt;
use wild8_bots::hard::{self, Network, Situation};
use wild8_rules::{Log, Seat};

use super::{
    knob,
    learner::{Pass, add},
    tables,
};
use crate::game::{Game, Table};

const LEARNER: Seat = Seat(0);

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

/// Plays one game and adds what it teaches to `gradient`.
pub fn learn_from(game: Game, networks: &Pair, remaining: f32, gradient: &mut Pair) -> Result<()> {
    let (mut dice, mut log) = (game.dice(), Log::default());
    let (rules, players) = tables::sample(&mut dice);
    let starter = Seat(dice.random_range(0..players.len() as u8));
    let table = Table::deal(rules, &players, starter, game.deal(0), dice, &mut log)?;
    let par = 2.0 / players.len() as f32;
    let cost =
        if rules.house.draw_until_playable { knob!("COST2", 0.001) } else { knob!("COST", 0.001) };
    let mut episode = Episode {
        networks,
        log,
        temperature: knob!("ENT", 0.003) + remaining * knob!("ENT0", 0.0),
        turn_cost: cost * par * par,
        weight: 1.0 / par.sqrt(),
    };

    let (mut at, mut steps) = (episode.play_on(table)?, Vec::new());
    while let Some(estimate) = at.estimate {
        let (expected, next) = episode.decide(at.table, &mut gradient.policy)?;
        steps.push((estimate, expected - at.value));
        at = next;
    }
    let mut error = 0.0;
    for (estimate, surprise) in steps.iter().rev() {
        error = surprise + knob!("TRACE", 0.5) * error;
        estimate.add_gradient(&networks.critic, error, &mut gradient.critic);
    }
    Ok(())
}

struct Episode<'a> {
    networks: &'a Pair,
    log: Log,
    turn_cost: f32,
    temperature: f32,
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

impl Episode<'_> {
    /// Returns the value of the decision under the policy, and where the move that it made leads.
    fn decide<'t>(
        &mut self,
        mut table: Table<'t>,
        gradient: &mut Network,
    ) -> Result<(f32, Stop<'t>)> {
        let (policy, mut roll) = (&self.networks.policy, table.dice.random::<f32>());
        let view = table.round.view(LEARNER);
        let moves = hard::candidates(&view);
        if let [only] = moves[..] {
            drop(view);
            table.make(LEARNER, only, &mut self.log)?;
            let stop = self.play_on(table)?;
            return Ok((stop.value, stop));
        }
        let situation = Situation::recalling(&view, &table.memory, table.held_by(LEARNER));
        let mut choices: Vec<_> = moves
            .iter()
            .map(|&action| (action, Pass::new(policy, situation.features(action))))
            .collect();
        let best = choices.iter().map(|(_, pass)| pass.output).fold(f32::MIN, f32::max);
        choices.retain(|(_, pass)| pass.output >= best - knob!("GAP", 6.0));
        // `libm`, because the platform's `exp` may round differently elsewhere.
        let total: f32 = choices.iter().map(|(_, pass)| libm::expf(pass.output - best)).sum();
        let mut branches = Vec::with_capacity(choices.len());
        for (action, pass) in choices.iter() {
            let mut copy = table.clone();
            copy.make(LEARNER, *action, &mut self.log)?;
            let stop = self.play_on(copy)?;
            let mut far = stop.value;
            if choices.len() > 1 && knob!("DEPTH", 0.0) > 0.0 && stop.estimate.is_some() {
                let mut t = stop.table.clone();
                let (mut w, mut last) = (1.0, stop.value);
                for _ in 0..knob!("DEPTH", 0.0) as u32 {
                    let action = t.choice(LEARNER, policy);
                    t.make(LEARNER, action, &mut self.log)?;
                    let s = self.play_on(t)?;
                    w *= knob!("FAR", 0.7);
                    far += w * (s.value - last);
                    last = s.value;
                    t = s.table;
                    if s.estimate.is_none() {
                        break;
                    }
                }
            }
            branches.push((pass, libm::expf(pass.output - best) / total, stop, far));
        }
        let expected = branches.iter().map(|(_, chance, stop, _)| chance * stop.value).sum();
        let merit = |pass: &Pass, far: f32| self.weight * far - self.temperature * pass.output;
        let mean: f32 =
            branches.iter().map(|(pass, chance, _, far)| chance * merit(pass, *far)).sum();
        if branches.len() > 1 {
            for (pass, chance, _, far) in &branches {
                pass.add_gradient(policy, chance * (merit(pass, *far) - mean), gradient);
            }
        }
        let chosen = branches.iter().position(|(_, chance, ..)| {
            roll -= chance;
            roll < 0.0
        });
        Ok((expected, branches.swap_remove(chosen.unwrap_or(0)).2))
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
        let floor = 100.0 * self.turn_cost;
        let squash = |pass: &Pass| (1.0 + floor) / (1.0 + libm::expf(-pass.output)) - floor;
        let value = estimate.as_ref().map_or(f32::from(has_won), squash)
            - self.turn_cost * table.round.turns() as f32;
        Ok(Stop { table, estimate, value })
    }
}
