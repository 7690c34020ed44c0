//! Times are the thread's CPU time, so that other programs disturb them little.

use std::{
    io::{Write, stdout},
    time::Duration,
};

use anyhow::Result;
use cpu_time::ThreadTime;
use wild8_bots::Bot;

use crate::game::{Game, Purpose};

#[derive(clap::Args)]
pub struct Options {
    /// Rounds to play for each line of the result
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
}

pub fn run(options: &Options) -> Result<()> {
    for measure in [random_games, hard_moves] {
        for seats in [2, 3, 4] {
            writeln!(stdout(), "{}", measure(seats, options.games)?)?;
        }
    }
    Ok(())
}

fn series(games: u64) -> impl Iterator<Item = Game> {
    (0..games).map(|number| Game { purpose: Purpose::Measuring, series: 0, number })
}

/// Whole games: the shuffle, and for each move a view, a random choice, events and memory.
fn random_games(seats: usize, games: u64) -> Result<String> {
    let started = ThreadTime::try_now()?;
    let mut turns = 0;
    for game in series(games) {
        let ending = game.play(seats, |view, memory, dice| Bot::Easy.choose(view, memory, dice))?;
        turns += u64::from(ending.turns);
    }
    let rate = games as f64 / started.try_elapsed()?.as_secs_f64();
    let length = turns as f64 / games as f64;
    Ok(format!("engine, {seats} seats: {rate:.0} random games a second, {length:.1} turns a game"))
}

/// Each time includes one reading of the clock.
fn hard_moves(seats: usize, games: u64) -> Result<String> {
    let (mut moves, mut total, mut slowest) = (0u64, Duration::ZERO, Duration::ZERO);
    for game in series(games) {
        game.play(seats, |view, memory, dice| {
            if view.you.index() > 0 {
                return Bot::Medium.choose(view, memory, dice);
            }
            let started = ThreadTime::now();
            let action = Bot::Hard.choose(view, memory, dice);
            let time = started.elapsed();
            (moves, total, slowest) = (moves + 1, total + time, slowest.max(time));
            action
        })?;
    }
    let mean = total.div_f64(moves as f64);
    Ok(format!("Hard, {seats} seats: {mean:.1?} a move, the slowest of {moves} {slowest:.1?}"))
}
