use std::num::NonZeroUsize;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::{ThreadPool, ThreadPoolBuilder};

/// Training passes whole networks around by value.
const STACK_BYTES: usize = 32 << 20;

#[derive(clap::Args)]
pub struct Workers {
    /// Threads to use; the result is the same with any number [default: one a core]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
}

impl Workers {
    pub fn pool(&self) -> Result<ThreadPool> {
        let threads = self.threads.map_or(0, NonZeroUsize::get);
        Ok(ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build()?)
    }
}

/// Drawn on standard error, and only if that is a terminal.
pub fn progress_bar(games: u64) -> Result<ProgressBar> {
    let template = "{wide_bar} {human_pos}/{human_len} games, {eta} left";
    Ok(ProgressBar::new(games).with_style(ProgressStyle::with_template(template)?))
}
