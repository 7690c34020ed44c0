//! The harness as a program, for browser tests. It prints its address and runs until its standard
//! input closes, so it cannot outlive the test that started it.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use clap::Parser;
use walkdir::WalkDir;
use wild8_harness::{Harness, Options, TestClock};
use wild8_server::{ChatMode, Client};

#[derive(Parser)]
struct Flags {
    /// The built client to serve
    #[arg(long, value_name = "DIR")]
    client: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// A fixed pause for bots, in place of a human pace
    #[arg(long)]
    bot_delay_ms: Option<u64>,
    /// Let time move only by POST /harness/advance
    #[arg(long)]
    frozen_clock: bool,
    #[arg(long)]
    rate_limits: bool,
    #[arg(long)]
    no_lobby_chat: bool,
    #[arg(long, default_value = "open")]
    chat: ChatMode,
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let flags = Flags::parse();
    let clock = if flags.frozen_clock { TestClock::frozen() } else { TestClock::running() };
    let client = read_client(&flags.client)?;
    let mut options = Options { seed: flags.seed, clock, client, ..Options::default() };
    options.settings.bot_delay = flags.bot_delay_ms.map(Duration::from_millis);
    options.settings.rate_limits = flags.rate_limits;
    options.settings.lobby_chat = !flags.no_lobby_chat;
    options.settings.chat = flags.chat;

    let harness = Harness::start(options).await?;
    println!("http://{}", harness.address);
    tokio::io::copy(&mut tokio::io::stdin(), &mut tokio::io::sink()).await?;
    harness.stop().await
}

fn read_client(folder: &Path) -> anyhow::Result<Client> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder) {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            files.push((name, std::fs::read(path)?.into()));
        }
    }
    Ok(files.into_iter().collect())
}
