//! Watchers and the lobby. They have a thread of their own, so that reading their sockets does not
//! count as the players' latency.

use std::{
    net::SocketAddr,
    sync::Arc,
    time::{Duration, UNIX_EPOCH},
};

use anyhow::{Context, Result, bail, ensure};
use futures_util::{SinkExt, StreamExt, future::OptionFuture};
use hdrhistogram::Histogram;
use parking_lot::Mutex;
use serde::Deserialize;
use serde_json::json;
use tokio::{
    runtime::{Builder, Runtime},
    task::JoinSet,
    time::{Instant, Interval, interval_at},
};
use tokio_tungstenite::tungstenite::Message;

use super::{
    Workload,
    client::{Client, Socket},
};

/// Between one person's try at a line and the next person's.
const LINE_EVERY: Duration = Duration::from_millis(20);
/// This many speak as they arrive, so that the others are sent a whole history.
const HISTORY: u32 = 50;
/// The rest only read. Each of these keeps within their own rate.
const TALKERS: u32 = 200;
const LONGEST_EMOJI: &str = "👩🏽‍❤️‍💋‍👨🏿";

pub struct Crowd {
    runtime: Runtime,
    pub tally: Arc<Mutex<CrowdTally>>,
}

pub struct CrowdTally {
    pub frames_watched: u64,
    pub lines_accepted: u64,
    pub lines_refused: u64,
    /// From the server's time on a line until a reader had it.
    pub line_ms: Histogram<u64>,
}

impl CrowdTally {
    pub fn new() -> Result<CrowdTally> {
        let line_ms = Histogram::new(3)?;
        Ok(CrowdTally { frames_watched: 0, lines_accepted: 0, lines_refused: 0, line_ms })
    }
}

/// A chat line, an error or an `ok`.
#[derive(Deserialize)]
struct Incoming {
    seq: Option<u64>,
    at: Option<u64>,
    code: Option<String>,
}

impl Crowd {
    pub fn new() -> Result<Crowd> {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        Ok(Crowd { runtime, tally: Arc::new(CrowdTally::new()?.into()) })
    }

    pub async fn add_watcher(
        &self,
        server: SocketAddr,
        code: &str,
        tasks: &mut JoinSet<Result<()>>,
    ) -> Result<()> {
        let mut socket = self.open(server, format!("/api/rooms/{code}/watch")).await?;
        let tally = self.tally.clone();
        let watch = async move {
            loop {
                let frame = socket.next().await.context("a watcher was dropped")??;
                tally.lock().frames_watched += u64::from(frame.is_text());
            }
        };
        tasks.spawn_on(watch, self.runtime.handle());
        Ok(())
    }

    pub async fn fill_lobby(
        &self,
        servers: &[SocketAddr],
        workload: Workload,
        tasks: &mut JoinSet<Result<()>>,
    ) -> Result<()> {
        let text = if workload.long_lines { &LONGEST_EMOJI.repeat(500) } else { "Good game, all!" };
        let line = Message::text(json!({"type": "chat", "id": "1", "text": text}).to_string());
        let began = Instant::now();
        for (number, &server) in (0..workload.lobby).zip(servers.iter().cycle()) {
            let mut socket = self.open(server, "/api/lobby/socket".into()).await?;
            if number < HISTORY {
                socket.send(line.clone()).await?;
            }
            let turns = (number < TALKERS).then(|| {
                let round = LINE_EVERY * workload.lobby.min(TALKERS);
                interval_at(began + LINE_EVERY * (HISTORY + number), round)
            });
            let chatting = chat(socket, line.clone(), turns, self.tally.clone());
            tasks.spawn_on(chatting, self.runtime.handle());
        }
        Ok(())
    }

    /// A socket is served by the runtime that opened it.
    async fn open(&self, server: SocketAddr, path: String) -> Result<Socket> {
        self.runtime.spawn(async move { Client::guest(server).await?.open(&path).await }).await?
    }
}

async fn chat(
    mut socket: Socket,
    line: Message,
    mut turns: Option<Interval>,
    tally: Arc<Mutex<CrowdTally>>,
) -> Result<()> {
    let mut last_seq = None;
    loop {
        let frame = tokio::select! {
            frame = socket.next() => frame.context("a reader was dropped from the lobby")??,
            Some(_) = OptionFuture::from(turns.as_mut().map(Interval::tick)) => {
                socket.send(line.clone()).await?;
                continue;
            }
        };
        let Message::Text(text) = frame else { continue };
        match serde_json::from_str(&text)? {
            Incoming { seq: Some(seq), at: Some(at), .. } => {
                ensure!(
                    last_seq.replace(seq).is_none_or(|last| last + 1 == seq),
                    "a line was lost"
                );
                let now = u64::try_from(UNIX_EPOCH.elapsed()?.as_millis())?;
                tally.lock().line_ms.record(now.saturating_sub(at))?;
            }
            Incoming { code: None, .. } => tally.lock().lines_accepted += 1,
            Incoming { code: Some(code), .. } if code == "rate_limited" => {
                tally.lock().lines_refused += 1;
            }
            _ => bail!("a line was refused: {text}"),
        }
    }
}
