//! Measures and trains Wild8. Not shipped to players.

mod arena;
mod bench;
mod game;
mod load;
mod player;
mod rules;
mod train;
mod workers;

use clap::Parser;

#[derive(Parser)]
#[command(name = "lab", version, about)]
enum Command {
    /// Play bots against each other and report their win rates
    Arena(arena::Options),
    /// Time the engine and the Hard bot on one core
    Bench(bench::Options),
    /// Play many rooms against a server on loopback, and measure it
    Load(load::Options),
    /// Learn the Hard bot's weights
    Train(train::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Arena(options) => arena::run(&options),
        Command::Bench(options) => bench::run(&options),
        Command::Load(options) => load::run(&options),
        Command::Train(options) => train::run(&options),
    }
}
