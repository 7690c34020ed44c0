//! The players of one room. Each plays the first move offered, and always calls UNO.

use std::{net::SocketAddr, time::Duration};

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, timeout};

use super::{Workload, client::Socket, dialect::Dialect};

const NAMES: [&str; 10] =
    ["North", "East", "South", "West", "Spring", "Summer", "Autumn", "Winter", "Dawn", "Dusk"];
const PATIENCE: Duration = Duration::from_secs(20);

/// As much of a server's message as a player needs.
#[derive(Deserialize)]
struct Incoming {
    version: Option<u64>,
    view: Option<View>,
    /// An error's.
    code: Option<String>,
}

#[derive(Deserialize)]
struct View {
    round: Option<Round>,
}

#[derive(Deserialize)]
struct Round {
    step: u64,
    turn: usize,
    moves: Vec<Command>,
}

#[derive(Default, Serialize, Deserialize)]
struct Command {
    #[serde(rename = "type")]
    kind: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    card: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    color: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<u8>,
    #[serde(skip_deserializing)]
    step: u64,
}

impl Command {
    fn is_call(&self) -> bool {
        self.kind == "call_uno"
    }

    /// Versions would not tell, since the end of an UNO window makes one too.
    fn has_led_to(&self, round: &Round) -> bool {
        if self.is_call() {
            round.step == self.step && !round.moves.iter().any(Command::is_call)
        } else {
            round.step > self.step
        }
    }
}

pub struct Table {
    pub code: String,
    dialect: Dialect,
    sockets: Vec<Socket>,
    step: u64,
    /// The round as the mover sees it; `None` between rounds.
    round: Option<Round>,
}

impl Table {
    /// `server_for` names each seat's server.
    pub async fn open(
        dialect: Dialect,
        workload: Workload,
        server_for: impl Fn(usize) -> SocketAddr,
    ) -> Result<Table> {
        let (mut room, mut sockets) = (None, Vec::new());
        for (seat, name) in NAMES.into_iter().take(workload.seats.into()).enumerate() {
            sockets.push(dialect.seat(server_for(seat), &mut room, name, workload).await?);
        }
        Ok(Table { code: room.unwrap_or_default(), dialect, sockets, step: 0, round: None })
    }

    pub fn is_playing(&self) -> bool {
        self.round.is_some()
    }

    pub async fn deal(&mut self) -> Result<()> {
        self.send(0, &Command { kind: "start".into(), step: self.step, ..Command::default() }).await
    }

    /// Plays or draws, and returns the time from sending that until the last seat had its view.
    pub async fn make_move(&mut self) -> Result<Duration> {
        loop {
            let Round { step, turn, mut moves } = self.round.take().context("no round is on")?;
            let call = moves.iter().position(Command::is_call);
            let mut command = Command { step, ..moves.swap_remove(call.unwrap_or(0)) };
            if command.card.as_ref().is_some_and(|card| card.starts_with("wild")) {
                command.color = Some(["red", "yellow", "green", "blue"][step as usize % 4].into());
            }
            let sent = Instant::now();
            self.send(turn, &command).await?;
            if call.is_none() {
                return Ok(sent.elapsed());
            }
        }
    }

    async fn send(&mut self, seat: usize, command: &Command) -> Result<()> {
        self.sockets[seat].send(self.dialect.encode(command)?).await?;
        timeout(PATIENCE, self.gather_views(seat, command)).await.context("a view never came")?
    }

    /// The sender first, since only the sender would hear of a refusal.
    async fn gather_views(&mut self, sender: usize, command: &Command) -> Result<()> {
        let version = self.await_view(sender, |_, round| command.has_led_to(round)).await?;
        for seat in (0..self.sockets.len()).filter(|&seat| seat != sender) {
            self.await_view(seat, |seen, _| seen >= version).await?;
        }
        Ok(())
    }

    /// Reads up to the first view that `is_wanted`, and returns its version.
    async fn await_view(
        &mut self,
        seat: usize,
        is_wanted: impl Fn(u64, &Round) -> bool,
    ) -> Result<u64> {
        loop {
            let frame = self.sockets[seat].next().await.context("the server hung up")??;
            match self.dialect.decode(&frame)? {
                Some(Incoming { code: Some(code), .. }) => bail!("a move was refused: {code}"),
                Some(Incoming {
                    version: Some(version),
                    view: Some(View { round: Some(round) }),
                    ..
                }) if is_wanted(version, &round) => {
                    self.step = round.step;
                    if round.turn == seat && !round.moves.is_empty() {
                        self.round = Some(round);
                    }
                    return Ok(version);
                }
                _ => {}
            }
        }
    }
}
