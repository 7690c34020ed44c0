//! A server under test, and what Linux says it costs.

use std::{
    fs,
    io::{BufRead, BufReader},
    net::{Ipv4Addr, SocketAddr},
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result};

/// The unit of the times in /proc, which is the same on every Linux.
const TICK: Duration = Duration::from_millis(10);

/// Killed on drop.
pub struct Process {
    child: Child,
    pub address: SocketAddr,
}

impl Process {
    pub fn wild8(binary: &Path, database: &str, has_limits: bool) -> Result<Process> {
        let limits = if has_limits { "--trust-proxy" } else { "--no-rate-limits" };
        let flags = ["--listen", "127.0.0.1:0", limits, "--database", database];
        Process::start(Command::new(binary).args(flags).env_clear()).with_context(|| {
            format!("cannot run {}; try `cargo build --release`", binary.display())
        })
    }

    pub fn colyseus(script: &Path) -> Result<Process> {
        Process::start(Command::new("node").arg(script).env("NODE_ENV", "production")).with_context(
            || format!("cannot run {}; try `npm install` beside it", script.display()),
        )
    }

    fn start(command: &mut Command) -> Result<Process> {
        let child = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn()?;
        let mut process = Process { child, address: (Ipv4Addr::LOCALHOST, 0).into() };
        let output = BufReader::new(process.child.stdout.as_mut().context("it has no output")?);
        let mut lines = output.lines().map_while(Result::ok);
        let port = lines.find_map(|line| line.split_once("http://127.0.0.1:")?.1.parse().ok());
        process.address.set_port(port.context("it ended before it printed its address")?);
        Ok(process)
    }

    /// User and system time, over all threads.
    pub fn cpu(&self) -> Result<Duration> {
        let stat = self.read("stat")?;
        let after_name = stat.rsplit(')').next().unwrap_or_default();
        let times = after_name.split_whitespace().skip(11).take(2);
        Ok(TICK * times.map(str::parse::<u32>).sum::<Result<u32, _>>()?)
    }

    pub fn resident_kib(&self) -> Result<u64> {
        self.figure("status", "VmRSS:")
    }

    /// What it has caused to be sent to the disk, in whole pages.
    pub fn bytes_written(&self) -> Result<u64> {
        self.figure("io", "write_bytes:")
    }

    fn figure(&self, file: &str, label: &str) -> Result<u64> {
        let text = self.read(file)?;
        let line = text.lines().find_map(|line| line.strip_prefix(label));
        Ok(line.context("the server has died")?.trim_end_matches("kB").trim().parse()?)
    }

    fn read(&self, file: &str) -> Result<String> {
        fs::read_to_string(format!("/proc/{}/{file}", self.child.id()))
            .context("measuring a server needs Linux's /proc")
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.child.kill().is_ok() {
            self.child.wait().ok();
        }
    }
}
