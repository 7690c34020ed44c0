use std::{io::Write, path::Path};

use anyhow::{Result, bail};

use crate::{platform::Database, signals};

pub async fn run(database: &Database, file: &Path) -> Result<()> {
    // Dying of a signal would leave the unfinished copy behind.
    let stop = signals::stop()?;
    #[cfg(unix)]
    signals::survive_file_size_limit()?;
    tokio::select! {
        done = wild8_store::backup(&database.location, file) => done?,
        () = stop => bail!("stopped; no backup was made"),
    }
    let (from, to) = (&database.location, file.display());
    Ok(writeln!(
        std::io::stdout(),
        "Copied {from} to {to}. Keep it private: it holds every hand and seat."
    )?)
}
