//! Actor-critic policy gradient, from random weights.

mod episode;
mod learner;
mod tables;

use std::{fs, ops::Range, path::PathBuf};

use anyhow::{Context, Result};
use rand::SeedableRng;
use rayon::prelude::*;
use wild8_bots::hard::Network;

use self::{episode::Pair, learner::Learner};
use crate::{
    game::{Dice, Game, Purpose},
    workers::{Workers, progress_bar},
};

#[derive(clap::Args)]
pub struct Options {
    /// Where to write the weights
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Rounds to learn from
    #[arg(long, default_value_t = 5_000_000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Picks the first weights, the deals and every random choice
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    workers: Workers,
}

const GAMES_PER_UPDATE: u64 = 384;
/// Floating-point sums depend on their order, so the work is cut up alike for any thread count.
const GAMES_PER_TASK: u64 = 64;
/// At the start; it falls to zero in a straight line.
const LEARNING_RATE: f32 = 0.006;
/// Likewise, from the first to the second. A cold start never discovers holding cards back.
const TEMPERATURES: [f32; 2] = [0.02, 0.0015];

pub fn run(options: &Options) -> Result<()> {
    let cannot_write = || format!("cannot write {}", options.out.display());
    // Fails now rather than after minutes, and keeps the old weights until there are new ones.
    fs::File::options().append(true).create(true).open(&options.out).with_context(cannot_write)?;
    let policy = options.workers.pool()?.install(|| train(options))?;
    fs::write(&options.out, policy.to_file()).with_context(cannot_write)
}

fn train(options: &Options) -> Result<Network> {
    let mut dice = Dice::seed_from_u64(options.seed);
    let (mut policy, mut critic) = (Learner::new(&mut dice), Learner::new(&mut dice));
    let progress = progress_bar(options.games)?;
    for batch in chunks(0..options.games, GAMES_PER_UPDATE) {
        let remaining = 1.0 - batch.start as f32 / options.games as f32;
        let temperature = TEMPERATURES[1] + remaining * (TEMPERATURES[0] - TEMPERATURES[1]);
        let networks = Pair { policy: policy.network.clone(), critic: critic.network.clone() };
        let gradient = gradient_over(batch.clone(), options.seed, &networks, temperature)?;
        policy.climb(&gradient.policy, remaining * LEARNING_RATE);
        critic.climb(&gradient.critic, remaining * LEARNING_RATE);
        progress.set_position(batch.end);
    }
    progress.finish_and_clear();
    Ok(policy.network)
}

fn gradient_over(
    games: Range<u64>,
    series: u64,
    networks: &Pair,
    temperature: f32,
) -> Result<Pair> {
    let task = |numbers: Range<u64>| {
        let mut gradient = Pair::ZERO;
        for number in numbers {
            let game = Game { purpose: Purpose::Training, series, number };
            episode::learn_from(game, networks, temperature, &mut gradient)?;
        }
        Ok(gradient)
    };
    let tasks: Vec<_> = chunks(games, GAMES_PER_TASK).collect();
    let parts: Vec<Pair> = tasks.into_par_iter().map(task).collect::<Result<_>>()?;
    let mut sum = Pair::ZERO;
    parts.iter().for_each(|part| sum.add(part));
    Ok(sum)
}

fn chunks(all: Range<u64>, size: u64) -> impl Iterator<Item = Range<u64>> {
    all.clone().step_by(size as usize).map(move |start| start..all.end.min(start + size))
}
