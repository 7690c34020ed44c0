use std::fmt::{self, Display};

use serde::Serialize;

#[derive(Serialize)]
pub struct Report {
    pub server: &'static str,
    pub rooms: u32,
    pub seats: u8,
    /// In each room.
    pub watchers: u32,
    pub rooms_replaced: u64,
    /// While measuring.
    pub rooms_swept: Option<u32>,
    pub seconds: f64,
    pub moves: u64,
    pub moves_per_second: f64,
    /// Of the server processes, and not of a PostgreSQL behind them. So is the disk.
    pub cpu_us_per_move: f64,
    pub disk_kb_per_move: f64,
    /// The highest resident size sampled, less that of the empty server.
    pub kib_per_room: f64,
    pub p50_ms: f64,
    pub p90_ms: f64,
    pub p99_ms: f64,
    pub max_ms: f64,
    /// At even intervals through the run.
    pub resident_mib: Vec<f64>,
    pub frames_watched: u64,
    pub lobby: Option<LobbyReport>,
}

#[derive(Serialize)]
pub struct LobbyReport {
    pub people: u32,
    pub lines_accepted: u64,
    pub lines_refused: u64,
    /// Until a line reaches a reader.
    pub p50_ms: u64,
    pub p99_ms: u64,
}

type Column = (&'static str, fn(&Report) -> f64);

const COLUMNS: [Column; 8] = [
    ("moves/s", |report| report.moves_per_second),
    ("CPU µs/move", |report| report.cpu_us_per_move),
    ("disk kB/move", |report| report.disk_kb_per_move),
    ("KiB/room", |report| report.kib_per_room),
    ("p50 ms", |report| report.p50_ms),
    ("p90 ms", |report| report.p90_ms),
    ("p99 ms", |report| report.p99_ms),
    ("max ms", |report| report.max_ms),
];

/// The first report is the subject, and is compared with each of the others.
pub struct Comparison<'a>(pub &'a [Report]);

impl Display for Comparison<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Some((ours, others)) = self.0.split_first() else { return Ok(()) };
        row(out, "", |(heading, _)| heading.to_owned())?;
        row(out, ours.server, |(_, figure)| format!("{:.1}", figure(ours)))?;
        for other in others {
            row(out, other.server, |(_, figure)| format!("{:.1}", figure(other)))?;
            row(out, "  ratio", |(_, figure)| match figure(other) {
                0.0 => "-".to_owned(),
                theirs => format!("{:.2}x", figure(ours) / theirs),
            })?;
        }
        self.0.iter().try_for_each(|report| notes(out, report))?;
        others.first().map_or(Ok(()), |plain| cost_of_the_crowd(out, ours, plain))
    }
}

fn row(out: &mut fmt::Formatter, label: &str, cell: impl Fn(Column) -> String) -> fmt::Result {
    writeln!(out, "{label:<9}{}", COLUMNS.map(|column| format!("{:>13}", cell(column))).concat())
}

fn notes(out: &mut fmt::Formatter, report: &Report) -> fmt::Result {
    let Report { server, resident_mib, rooms_replaced, seconds, .. } = report;
    writeln!(out, "{server}: {rooms_replaced} rooms replaced; resident MiB {resident_mib:.0?}")?;
    if let Some(rooms) = report.rooms_swept {
        writeln!(out, "{server}: {rooms} rooms swept in {seconds:.0} s")?;
    }
    if let Some(LobbyReport { lines_accepted, lines_refused, p50_ms, p99_ms, .. }) = report.lobby {
        writeln!(
            out,
            "{server}: the lobby took {lines_accepted} lines and refused {lines_refused}; \
             readers had them in {p50_ms} ms at p50, {p99_ms} at p99"
        )?;
    }
    Ok(())
}

fn cost_of_the_crowd(out: &mut fmt::Formatter, ours: &Report, plain: &Report) -> fmt::Result {
    if ours.watchers > 0 {
        let watcher = (ours.cpu_us_per_move - plain.cpu_us_per_move) / f64::from(ours.watchers);
        let share = watcher / (plain.cpu_us_per_move / f64::from(plain.seats));
        let frames = ours.frames_watched as f64 / ours.moves as f64;
        writeln!(
            out,
            "a watcher costs {watcher:.1} µs a move, {share:.2} of a player; \
             {frames:.0} frames were watched a move"
        )?;
    }
    if let Some(lobby) = &ours.lobby {
        let kib = (ours.kib_per_room - plain.kib_per_room) * f64::from(ours.rooms);
        writeln!(out, "a socket in the lobby costs {:.1} KiB", kib / f64::from(lobby.people))?;
    }
    Ok(())
}
