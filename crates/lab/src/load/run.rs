//! One workload against one server: fill it, warm it up, measure it.

use std::{cell::RefCell, net::SocketAddr, rc::Rc, time::Duration};

use anyhow::{Result, bail};
use hdrhistogram::Histogram;
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use tokio::{
    runtime::{Builder, Runtime},
    task::{JoinSet, LocalSet},
    time::{Instant, sleep},
};

use super::{
    Options, Workload,
    crowd::{Crowd, CrowdTally},
    dialect::Dialect,
    old_rooms::OldRooms,
    process::Process,
    report::{LobbyReport, Report},
    table::Table,
};

const MEMORY_SAMPLES: u32 = 10;
/// Lets a server finish starting, so that its empty size is a fair baseline.
const SETTLE: Duration = Duration::from_secs(1);

struct Run {
    dialect: Dialect,
    workload: Workload,
    servers: Vec<SocketAddr>,
    sticky: bool,
    flat_out: bool,
    churn: bool,
    tally: RefCell<Tally>,
}

struct Tally {
    latency_us: Histogram<u64>,
    rooms_opened: u64,
}

impl Tally {
    fn new() -> Result<Tally> {
        Ok(Tally { latency_us: Histogram::new(3)?, rooms_opened: 0 })
    }
}

impl Run {
    /// For the player or watcher in `place`.
    fn server(&self, room: u32, place: usize) -> SocketAddr {
        self.servers[(room as usize + if self.sticky { 0 } else { place }) % self.servers.len()]
    }

    async fn open_table(&self, number: u32) -> Result<Table> {
        self.tally.borrow_mut().rooms_opened += 1;
        Table::open(self.dialect, self.workload, |seat| self.server(number, seat)).await
    }

    /// Starts every player, watcher and reader, each of which ends only by failing.
    async fn fill(self: &Rc<Self>, rooms: u32, crowd: &Crowd) -> Result<JoinSet<Result<()>>> {
        let (mut tables, mut tasks) = (Vec::new(), JoinSet::new());
        crowd.fill_lobby(&self.servers, self.workload, &mut tasks).await?;
        for number in 0..rooms {
            let table = self.open_table(number).await?;
            for place in 0..self.workload.watchers as usize {
                crowd.add_watcher(self.server(number, place), &table.code, &mut tasks).await?;
            }
            tables.push((number, table));
            // A room opened amid flat-out play would wait its turn.
            if !self.flat_out || number + 1 == rooms {
                for (number, table) in tables.drain(..) {
                    tasks.spawn_local(self.clone().play(number, table));
                }
            }
        }
        Ok(tasks)
    }

    async fn play(self: Rc<Self>, number: u32, mut table: Table) -> Result<()> {
        let mut rng = SmallRng::seed_from_u64(number.into());
        loop {
            table.deal().await?;
            while table.is_playing() {
                if !self.flat_out {
                    sleep(Duration::from_millis(rng.random_range(1_000..=3_000))).await;
                }
                let latency = table.make_move().await?;
                self.tally.borrow_mut().latency_us.record(latency.as_micros().try_into()?)?;
            }
            if self.churn {
                table = self.open_table(number).await?;
            }
        }
    }
}

/// One thread, so that the players leave the server a core.
pub fn runtime() -> Result<Runtime> {
    Ok(Builder::new_current_thread().enable_all().build()?)
}

pub fn measure(
    label: &'static str,
    dialect: Dialect,
    servers: &[Process],
    workload: Workload,
    old_rooms: Option<OldRooms>,
    options: &Options,
) -> Result<Report> {
    let run = Rc::new(Run {
        dialect,
        workload,
        servers: servers.iter().map(|server| server.address).collect(),
        sticky: options.sticky,
        flat_out: options.flat_out,
        churn: options.churn,
        tally: Tally::new()?.into(),
    });
    let crowd = Crowd::new()?;
    let observing = observe(label, run, servers, &crowd, old_rooms.as_ref(), options);
    LocalSet::new().block_on(&runtime()?, observing)
}

async fn observe(
    label: &'static str,
    run: Rc<Run>,
    servers: &[Process],
    crowd: &Crowd,
    old_rooms: Option<&OldRooms>,
    options: &Options,
) -> Result<Report> {
    let cpu = || servers.iter().map(Process::cpu).sum::<Result<Duration>>();
    let total =
        |figure: fn(&Process) -> Result<u64>| servers.iter().map(figure).sum::<Result<u64>>();
    sleep(SETTLE).await;
    let empty_kib = total(Process::resident_kib)?;
    let mut tasks = run.fill(options.rooms, crowd).await?;
    // A sweep starts with the server, and does not wait.
    let rooms_swept = match old_rooms {
        Some(old_rooms) => Some(old_rooms.left()?),
        None => play_for(Duration::from_secs(options.warm_up), &mut tasks).await.map(|()| None)?,
    };

    run.tally.replace(Tally::new()?);
    *crowd.tally.lock() = CrowdTally::new()?;
    let (began, cpu_before, written_before) =
        (Instant::now(), cpu()?, total(Process::bytes_written)?);
    let mut samples_kib = Vec::new();
    loop {
        play_for(Duration::from_secs(options.seconds) / MEMORY_SAMPLES, &mut tasks).await?;
        samples_kib.push(total(Process::resident_kib)?);
        if old_rooms.map_or(Ok(samples_kib.len() == MEMORY_SAMPLES as usize), OldRooms::are_gone)? {
            break;
        }
    }
    let (seconds, cpu_used) = (began.elapsed().as_secs_f64(), cpu()? - cpu_before);
    let written = total(Process::bytes_written)? - written_before;

    let (tally, seen) = (run.tally.borrow(), crowd.tally.lock());
    let moves = tally.latency_us.len();
    let ms_at = |quantile| tally.latency_us.value_at_quantile(quantile) as f64 / 1_000.0;
    let grown_kib = samples_kib.iter().max().map_or(0, |most| most.saturating_sub(empty_kib));
    Ok(Report {
        server: label,
        rooms: options.rooms,
        seats: run.workload.seats,
        watchers: run.workload.watchers,
        rooms_replaced: tally.rooms_opened,
        rooms_swept,
        seconds,
        moves,
        moves_per_second: moves as f64 / seconds,
        cpu_us_per_move: cpu_used.as_micros() as f64 / moves as f64,
        disk_kb_per_move: written as f64 / 1_000.0 / moves as f64,
        kib_per_room: grown_kib as f64 / f64::from(options.rooms),
        p50_ms: ms_at(0.5),
        p90_ms: ms_at(0.9),
        p99_ms: ms_at(0.99),
        max_ms: ms_at(1.0),
        resident_mib: samples_kib.iter().map(|&kib| kib as f64 / 1_024.0).collect(),
        frames_watched: seen.frames_watched,
        lobby: (run.workload.lobby > 0).then(|| LobbyReport {
            people: run.workload.lobby,
            lines_accepted: seen.lines_accepted,
            lines_refused: seen.lines_refused,
            p50_ms: seen.line_ms.value_at_quantile(0.5),
            p99_ms: seen.line_ms.value_at_quantile(0.99),
        }),
    })
}

/// A run in which any client fails has measured nothing.
async fn play_for(duration: Duration, tasks: &mut JoinSet<Result<()>>) -> Result<()> {
    match tokio::time::timeout(duration, tasks.join_next()).await {
        Err(_) => Ok(()),
        Ok(Some(ended)) => ended?,
        Ok(None) => bail!("no room is playing"),
    }
}
