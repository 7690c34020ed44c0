//! Plays real rounds against servers that it starts on loopback, and measures them.

mod client;
mod crowd;
mod dialect;
mod old_rooms;
mod process;
mod report;
mod run;
mod table;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::value_parser;

use self::{
    dialect::Dialect,
    old_rooms::OldRooms,
    process::Process,
    report::{Comparison, Report},
};

#[derive(clap::Args)]
pub struct Options {
    /// Rooms to play in
    #[arg(long, default_value_t = 1_000, value_parser = value_parser!(u32).range(1..))]
    rooms: u32,
    /// Move at once, instead of thinking for 1-3 s
    #[arg(long)]
    flat_out: bool,
    /// Leave each room after one round and open a new one
    #[arg(long, conflicts_with = "watchers")]
    churn: bool,
    /// How long to measure
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u64).range(1..=3_600))]
    seconds: u64,
    /// How long to play before measuring, unless there is a sweep to measure
    #[arg(long, default_value_t = 5, value_name = "SECONDS")]
    warm_up: u64,
    /// The server to measure
    #[arg(long, default_value = "target/release/wild8", value_name = "PATH")]
    server: PathBuf,
    /// Leave its rate limits on. Each client claims an address of its own
    #[arg(long, conflicts_with = "flat_out")]
    limits: bool,
    /// A database for it [default: a temporary SQLite file]
    #[arg(long, value_name = "PATH_OR_URL", conflicts_with_all = ["against", "sweep"])]
    database: Option<String>,
    /// Servers on that database, which must be PostgreSQL for more than one
    #[arg(long, default_value_t = 1, requires = "database", value_parser = value_parser!(u8).range(1..=8))]
    nodes: u8,
    /// Keep each room's players on one node, instead of spreading them over all
    #[arg(long)]
    sticky: bool,
    /// Also measure the Colyseus peer; run `npm install` in crates/lab/colyseus first
    #[arg(long, value_name = "SCRIPT", num_args = 0..=1, default_missing_value = "crates/lab/colyseus/peer.js")]
    colyseus: Option<PathBuf>,
    /// Also measure another build of Wild8
    #[arg(long, value_name = "PATH")]
    against: Option<PathBuf>,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    workload: Workload,
}

#[derive(Clone, Copy, PartialEq, clap::Args)]
#[command(next_help_heading = "Workloads, each compared with plain rooms of four")]
struct Workload {
    /// Players in each room
    #[arg(long, default_value_t = PLAIN.seats, value_parser = value_parser!(u8).range(2..=10))]
    seats: u8,
    /// Play Mayhem
    #[arg(long)]
    mayhem: bool,
    /// Watchers in each room
    #[arg(long, default_value_t = 0)]
    watchers: u32,
    /// People in the lobby, who between them try to say 50 lines a second
    #[arg(long, default_value_t = 0, value_name = "PEOPLE")]
    lobby: u32,
    /// Make each of their lines 500 long emoji, 17 kB
    #[arg(long, requires = "lobby")]
    long_lines: bool,
    /// Start with this many expired rooms, and measure until they are deleted
    #[arg(long, default_value_t = 0, value_name = "ROOMS")]
    sweep: u32,
}

const PLAIN: Workload =
    Workload { seats: 4, mayhem: false, watchers: 0, lobby: 0, long_lines: false, sweep: 0 };

pub fn run(options: &Options) -> Result<()> {
    let workload = options.workload;
    ensure!(options.colyseus.is_none() || workload == PLAIN, "the peer has only rooms of four");
    rlimit::increase_nofile_limit(u64::MAX)?;

    let mut reports = vec![measure_wild8("Wild8", &options.server, workload, options)?];
    if workload != PLAIN {
        reports.push(measure_wild8("plain", &options.server, PLAIN, options)?);
    }
    if let Some(other) = &options.against {
        reports.push(measure_wild8("other", other, workload, options)?);
    }
    if let Some(script) = &options.colyseus {
        let peer = [Process::colyseus(script)?];
        reports.push(run::measure("Colyseus", Dialect::Colyseus, &peer, PLAIN, None, options)?);
    }
    if options.json {
        println!("{}", serde_json::to_string_pretty(&reports)?);
    } else {
        print!("{}", Comparison(&reports));
    }
    Ok(())
}

fn measure_wild8(
    label: &'static str,
    binary: &Path,
    workload: Workload,
    options: &Options,
) -> Result<Report> {
    let folder = tempfile::tempdir()?;
    let temporary = || folder.path().join("load.db").display().to_string();
    let database = options.database.clone().unwrap_or_else(temporary);
    let start = || Process::wild8(binary, &database, options.limits);
    let old_rooms = (workload.sweep > 0)
        .then(|| OldRooms::plant(start()?, &database, workload.sweep))
        .transpose()?;
    let nodes = (0..options.nodes).map(|_| start()).collect::<Result<Vec<_>>>()?;
    run::measure(label, Dialect::Wild8, &nodes, workload, old_rooms, options)
}
