//! A private, real PostgreSQL server for tests.
//!
//! Every call blocks until it is done and panics if it cannot be, so no test is skipped silently.
#![allow(clippy::expect_used, clippy::panic, reason = "a failure here must fail the test")]

mod certificates;
mod pooler;
mod programs;

use std::fs;
use std::net::{Ipv4Addr, TcpListener};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Child;
use std::sync::atomic::{AtomicU32, Ordering};

use tempfile::TempDir;

pub use crate::pooler::Pooler;
use crate::programs::{Programs, run};

/// Below the range that systems give to outgoing connections, so that none of those can take the
/// port while the server is stopped.
const PORTS: Range<u16> = 20_000..32_768;
const START_ATTEMPTS: usize = 5;
const USER: &str = "wild8";

/// A cluster in a temporary folder, on a loopback port. It is stopped and deleted on drop, or when
/// the test's process dies.
pub struct TestPostgres {
    programs: Programs,
    folder: TempDir,
    port: u16,
    fsync: bool,
    password: String,
    databases: AtomicU32,
    janitor: Child,
}

impl TestPostgres {
    /// Starts a server that neither speaks TLS nor syncs. Commits survive its crash all the same,
    /// since the machine stays up, and recovery need not sync every file on a busy disk.
    pub fn start() -> Self {
        Self::initialise().listen()
    }

    /// Starts a server that syncs each commit to disk, as a benchmark needs.
    pub fn start_with_fsync() -> Self {
        let mut server = Self::initialise();
        server.fsync = true;
        server.listen()
    }

    /// Starts a server that speaks only TLS. Its certificate names `127.0.0.1` alone and is signed
    /// by [`root_certificate`](Self::root_certificate).
    pub fn start_with_tls() -> Self {
        let server = Self::initialise();
        let issued = certificates::issue();
        server.write("root.crt", &issued.authority);
        server.write("data/server.crt", &issued.certificate);
        server.write("data/server.key", &issued.key);
        server.write("data/pg_hba.conf", "hostssl all all 127.0.0.1/32 scram-sha-256\n");
        server.write("data/postgresql.auto.conf", "ssl = on\n");
        server.listen()
    }

    /// The PEM file of the authority that signed a TLS server's certificate.
    pub fn root_certificate(&self) -> PathBuf {
        self.folder.path().join("root.crt")
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    /// Makes an empty database and returns its URL, which holds a password and no query.
    pub fn new_database(&self) -> String {
        let name = format!("test_{}", self.databases.fetch_add(1, Ordering::Relaxed));
        self.execute(&self.url("postgres"), &format!("CREATE DATABASE {name}"));
        self.url(&name)
    }

    /// The folder of `pg_dump` and the other programs.
    pub fn programs_folder(&self) -> &Path {
        &self.programs.bin
    }

    /// Runs SQL and returns what it selects: a row a line, with `|` between columns.
    pub fn execute(&self, url: &str, sql: &str) -> String {
        let mut psql = self.programs.command("psql");
        psql.args(["--no-psqlrc", "--quiet", "--no-align", "--tuples-only"]);
        run(psql.args(["--dbname", url, "--command", sql])).expect("the SQL runs")
    }

    /// Shuts the server down in good order.
    pub fn stop(&self) {
        self.control(&["stop", "--mode=fast"]).expect("the server stops");
    }

    /// Ends the server at once, without a checkpoint: the next start is a crash recovery.
    pub fn crash(&self) {
        self.control(&["stop", "--mode=immediate"]).expect("the server stops");
    }

    /// Starts the server again on the same port, stopping it first if it is running.
    pub fn restart(&self) {
        if self.control(&["status"]).is_ok() {
            self.stop();
        }
        self.launch().expect("the server starts again");
    }

    fn initialise() -> Self {
        let folder = TempDir::with_prefix("wild8-postgres-").expect("a temporary folder");
        let programs = Programs::find(folder.path());
        let janitor = programs.janitor();
        let password = format!("{:032x}", rand::random::<u128>());
        let server = Self {
            programs,
            folder,
            port: 0,
            fsync: false,
            password,
            databases: 0.into(),
            janitor,
        };
        server.write("password", &server.password);
        let mut initdb = server.programs.command("initdb");
        initdb.args(["--pgdata=data", "--no-sync", "--encoding=UTF8", "--locale=C"]);
        initdb.args(["--auth=scram-sha-256", "--pwfile=password", "--username", USER]);
        run(&mut initdb).expect("initdb makes a cluster");
        server
    }

    /// Another test may take a port between our finding it free and the server binding it.
    fn listen(mut self) -> Self {
        let mut failure = String::new();
        for _ in 0..START_ATTEMPTS {
            self.port = free_port();
            match self.launch() {
                Ok(()) => return self,
                Err(log) => failure = log,
            }
        }
        panic!("PostgreSQL does not start:\n{failure}");
    }

    fn launch(&self) -> Result<(), String> {
        let Self { port, fsync, .. } = self;
        let options = format!("-h 127.0.0.1 -p {port} -k '' -c fsync={fsync}");
        let started = self.control(&["start", "--log=server.log", "--options", &options]);
        started.map(drop).map_err(|failure| {
            failure + &fs::read_to_string(self.folder.path().join("server.log")).unwrap_or_default()
        })
    }

    fn control(&self, arguments: &[&str]) -> Result<String, String> {
        run(self.programs.command("pg_ctl").args(["--pgdata=data", "--wait"]).args(arguments))
    }

    fn write(&self, name: &str, text: &str) {
        self.programs.write_private(&self.folder.path().join(name), text);
    }

    fn url(&self, database: &str) -> String {
        format!("postgres://{USER}:{}@127.0.0.1:{}/{database}", self.password, self.port)
    }
}

/// A loopback port for a program that cannot pick its own.
pub fn free_port() -> u16 {
    std::iter::repeat_with(|| rand::random_range(PORTS))
        .take(PORTS.len())
        .find(|&port| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).is_ok())
        .expect("a free loopback port")
}

impl Drop for TestPostgres {
    fn drop(&mut self) {
        // Waiting closes the janitor's input, which is its cue.
        let _ = self.janitor.wait();
    }
}
