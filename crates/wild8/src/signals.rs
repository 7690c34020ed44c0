//! Signals. Each is listened for from the call on, so that an early one is not missed.

use std::io::Result;

#[cfg(unix)]
use tokio::signal::unix::{SignalKind, signal};

/// Completes on Ctrl+C or SIGTERM.
#[cfg(unix)]
pub fn stop() -> Result<impl Future<Output = ()>> {
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
pub fn stop() -> Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or_default() })
}

/// Makes a write beyond `ulimit -f` fail as on a full disk, instead of killing the process.
#[cfg(unix)]
pub fn survive_file_size_limit() -> Result<()> {
    const SIGXFSZ: i32 = 25;
    signal(SignalKind::from_raw(SIGXFSZ)).map(drop)
}
