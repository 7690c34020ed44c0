mod backup;
mod banner;
mod cli;
mod lan;
mod platform;
mod rooms;
mod serve;
mod signals;
mod stats;
mod telemetry;

use std::{
    io::{self, ErrorKind, Write},
    process::ExitCode,
    thread::available_parallelism,
};

use tokio::runtime::Builder;

use crate::{
    cli::{Cli, Command},
    platform::Database,
};

fn main() -> ExitCode {
    match start(Cli::read()) {
        Err(error) if !is_closed_pipe(&error) => {
            writeln!(io::stderr(), "error: {error}").ok();
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn start(cli: Cli) -> anyhow::Result<()> {
    telemetry::start_logging(&cli.hosting);
    // One core is left for the database. On two cores this also saves the CPU that a second
    // worker would spend being woken for every move.
    let workers = available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
    let runtime = Builder::new_multi_thread().worker_threads(workers).enable_all().build()?;
    runtime.block_on(run(cli))
}

async fn run(cli: Cli) -> anyhow::Result<()> {
    let Some(command) = &cli.command else { return serve::run(cli).await };
    let database = Database::choose(cli.database.as_deref())?;
    match command {
        Command::Stats { json } => stats::run(&database, *json).await,
        Command::Rooms { json } => rooms::run(&database, *json).await,
        Command::Backup { file } => backup::run(&database, file).await,
    }
}

/// A reader such as `head` has seen enough.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
