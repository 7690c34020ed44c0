//! Times are the thread's CPU time, so that other programs disturb them little.

use std::{
    io::{Write, stdout},
    time::Duration,
};

use anyhow::Result;
use cpu_time::ThreadTime;
use wild8_bots::hard::TRAINED;
use wild8_rules::{Log, Move, Seat};

use crate::{
    game::{Game, Purpose, Table},
    player::Player,
    rules,
};

#[derive(clap::Args)]
pub struct Options {
    /// Rounds to play for each line of the result
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    #[command(flatten)]
    rules: rules::Options,
}

pub fn run(options: &Options) -> Result<()> {
    for measure in [random_games, hard_moves] {
        for seats in [2, 3, 4, 10] {
            writeln!(stdout(), "{}", measure(seats, options)?)?;
        }
    }
    Ok(())
}

/// Returns the number of turns.
fn play_series(
    players: &[Player],
    options: &Options,
    mut choose: impl FnMut(&mut Table, Seat) -> Move,
) -> Result<u64> {
    let (rules, log, mut turns) = (options.rules.rules()?, &mut Log::default(), 0);
    for number in 0..options.games {
        let game = Game { purpose: Purpose::Measuring, series: 0, number };
        let mut table = Table::deal(rules, players, Seat(0), game.deal(0), game.dice(), log)?;
        while let Some(seat) = table.decider() {
            let action = choose(&mut table, seat);
            table.make(seat, action, log)?;
        }
        turns += u64::from(table.round.turns());
    }
    Ok(turns)
}

/// Whole games: the shuffle, and for each move a view, a random choice, events and memory.
fn random_games(seats: usize, options: &Options) -> Result<String> {
    let started = ThreadTime::try_now()?;
    let turns = play_series(&vec![Player::Easy; seats], options, |table, seat| {
        table.choice(seat, &TRAINED)
    })?;
    let rate = options.games as f64 / started.try_elapsed()?.as_secs_f64();
    let length = turns as f64 / options.games as f64;
    Ok(format!("engine, {seats} seats: {rate:.0} random games a second, {length:.1} turns a game"))
}

/// Each time includes one reading of the clock.
fn hard_moves(seats: usize, options: &Options) -> Result<String> {
    let (mut moves, mut total, mut slowest) = (0u64, Duration::ZERO, Duration::ZERO);
    let mut players = vec![Player::Medium; seats];
    players[0] = Player::Hard;
    play_series(&players, options, |table, seat| {
        let started = (seat == Seat(0)).then(ThreadTime::now);
        let action = table.choice(seat, &TRAINED);
        if let Some(time) = started.map(|started| started.elapsed()) {
            (moves, total, slowest) = (moves + 1, total + time, slowest.max(time));
        }
        action
    })?;
    let mean = total.div_f64(moves.max(1) as f64);
    Ok(format!("Hard, {seats} seats: {mean:.1?} a move, the slowest of {moves} {slowest:.1?}"))
}
