mod attacker;
mod report;

use std::{
    fs,
    io::{Write, stdout},
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use serde::Serialize;
use wild8_bots::{
    Bot, Memory,
    hard::{self, Network},
};
use wild8_rules::{Move, RuleSetName, Seat, View};

use self::report::{Report, Tally};
use crate::{
    game::{Dice, Game, Purpose},
    workers::{Workers, progress_bar},
};

#[derive(clap::Args)]
pub struct Options {
    /// One bot a seat, in the order of play
    #[arg(required = true, value_name = "BOT")]
    lineup: Vec<Entrant>,
    /// Rounds to play; the bots take turns to start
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

#[derive(Clone, Copy, Debug, clap::ValueEnum, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Entrant {
    Easy,
    Medium,
    Hard,
    /// The No Mercy opponent
    FirstLegal,
    /// About as strong as Medium, and left out of training
    Attacker,
}

impl Entrant {
    fn choose(self, network: &Network, view: &View, memory: &Memory, dice: &mut Dice) -> Move {
        match self {
            Entrant::Easy => Bot::Easy.choose(view, memory, dice),
            Entrant::Medium => Bot::Medium.choose(view, memory, dice),
            Entrant::Hard => hard::best_move(network, view, memory).unwrap_or(Move::Draw),
            Entrant::FirstLegal => Bot::FirstLegal.choose(view, memory, dice),
            Entrant::Attacker => attacker::choose(view),
        }
    }
}

pub fn run(options: &Options) -> Result<()> {
    let seats = RuleSetName::Wild8.seats();
    let (fewest, most, named) = (seats.start(), seats.end(), options.lineup.len());
    ensure!(seats.contains(&named), "a line-up has {fewest} to {most} bots, not {named}");
    let network = options.weights.as_deref().map_or(Ok(hard::TRAINED.clone()), read_weights)?;

    let (pool, progress) = (options.workers.pool()?, progress_bar(options.games)?);
    let started = Instant::now();
    let tally = pool.install(|| {
        (0..options.games)
            .into_par_iter()
            .map(|number| play(options, &network, number))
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

fn play(options: &Options, network: &Network, number: u64) -> Result<Tally> {
    let seats = options.lineup.len();
    let starter = (number % seats as u64) as usize;
    let entrant = |seat: Seat| (starter + seat.index()) % seats;
    let mut tally = Tally::new(seats);
    let game = Game { purpose: Purpose::Measuring, series: options.seed, number };
    let ending = game.play(seats, |view, memory, dice| {
        let action = options.lineup[entrant(view.you)].choose(network, view, memory, dice);
        let held_back = !view.playable.is_empty() && !matches!(action, Move::Play(_));
        tally.entrants[entrant(view.you)].held_back += u64::from(held_back);
        action
    })?;
    if let Some(seat) = ending.winner {
        tally.entrants[entrant(seat)].wins += 1;
    }
    Ok(Tally { games: 1, turns: ending.turns.into(), ..tally })
}
