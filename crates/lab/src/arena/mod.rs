mod report;

use std::{
    fs,
    io::{Write, stdout},
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use wild8_bots::hard::{self, Network};
use wild8_rules::{Log, Rules, Seat};

use self::report::{Report, Tally};
use crate::{
    game::{Game, Purpose, Table},
    player::Player,
    rules,
    workers::{Workers, progress_bar},
};

#[derive(clap::Args)]
pub struct Options {
    /// One bot a seat, in the order of play
    #[arg(required = true, value_name = "BOT")]
    lineup: Vec<Player>,
    #[command(flatten)]
    rules: rules::Options,
    /// Play matches to this many points, instead of single rounds
    #[arg(long, value_name = "POINTS", value_parser = clap::value_parser!(u32).range(100..=10_000))]
    goal: Option<u32>,
    /// Rounds or matches to play; the bots take turns to start
    #[arg(long, default_value_t = 20_000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Picks the deals and the bots' random choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Weights from `lab train` for Hard to play with, instead of its own
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    workers: Workers,
}

pub fn run(options: &Options) -> Result<()> {
    let rules = options.rules.rules()?;
    let seats = rules.name.seats();
    let (fewest, most, named) = (seats.start(), seats.end(), options.lineup.len());
    ensure!(seats.contains(&named), "a line-up has {fewest} to {most} bots, not {named}");
    let network = options.weights.as_deref().map_or(Ok(hard::TRAINED.clone()), read_weights)?;

    let (pool, progress) = (options.workers.pool()?, progress_bar(options.games)?);
    let started = Instant::now();
    let tally = pool.install(|| {
        (0..options.games)
            .into_par_iter()
            .map(|number| play(options, rules, &network, number))
            .inspect(|_| progress.inc(1))
            .try_reduce(|| Tally::new(named), |a, b| Ok(a.merged(&b)))
    })?;
    progress.finish_and_clear();

    let report = Report::new(&options.lineup, options.seed, &tally, started.elapsed());
    let text = if options.json { serde_json::to_string_pretty(&report)? } else { report.table() };
    Ok(writeln!(stdout(), "{text}")?)
}

fn read_weights(path: &Path) -> Result<Network> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Network::from_file(&bytes).with_context(|| {
        format!("{} is not a weights file from this version of `lab train`", path.display())
    })
}

/// One round, or the rounds of one match.
fn play(options: &Options, rules: Rules, network: &Network, number: u64) -> Result<Tally> {
    let (seats, log) = (options.lineup.len(), &mut Log::default());
    let game = Game { purpose: Purpose::Measuring, series: options.seed, number };
    let (mut tally, mut points, mut dice) = (Tally::new(seats), vec![0; seats], game.dice());
    tally.games = 1;
    loop {
        let starter = Seat(((number + tally.rounds) % seats as u64) as u8);
        let mut table =
            Table::deal(rules, &options.lineup, starter, game.deal(tally.rounds), dice, log)?;
        while let Some(seat) = table.decider() {
            let action = table.choice(seat, network);
            tally.entrants[seat.index()].note(&table.round.view(seat), action);
            table.make(seat, action, log)?;
        }
        tally.rounds += 1;
        tally.turns += u64::from(table.round.turns());
        let winner = table.round.outcome().and_then(|outcome| outcome.winner).map(Seat::index);
        if let (Some(winner), Some(worths)) = (winner, table.round.hand_points()) {
            points[winner] += worths.iter().sum::<u32>() - worths[winner];
            if options.goal.is_none_or(|goal| points[winner] >= goal) {
                tally.entrants[winner].wins = 1;
                return Ok(tally);
            }
        } else if options.goal.is_none() {
            return Ok(tally);
        }
        dice = table.dice;
    }
}
