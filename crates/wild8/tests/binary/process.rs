//! A running `wild8`, on a loopback port of its own choosing.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, ExitStatus, Stdio},
    time::{Duration, Instant},
};

use tempfile::NamedTempFile;
use wild8_harness::client::Site;

/// Turns a hang into a failure. No passing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// The program, with none of the developer's own settings.
pub fn wild8() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wild8"));
    command.env_clear().env("WILD8_LISTEN", "127.0.0.1:0");
    command
}

/// What a command prints, which must succeed.
pub fn printed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// A file of the repository.
pub fn shipped(path: &str) -> String {
    std::fs::read_to_string(format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Looks again and again at something that sends no news of itself.
pub async fn eventually<T>(what: &str, mut look: impl AsyncFnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = look().await {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "gave up waiting until {what}");
        tokio::time::sleep(Duration::from_millis(25)).await;
    }
}

/// Killed on drop.
pub struct Process {
    pub site: Site,
    pub address: String,
    child: Child,
    log: NamedTempFile,
}

impl Process {
    /// A server with instant bots and no rate limits.
    pub fn start(database: &str) -> Process {
        Process::start_with(database, &[])
    }

    pub fn start_with(database: &str, flags: &[&str]) -> Process {
        let usual = ["--database", database, "--bot-delay-ms=0", "--no-rate-limits"];
        Process::run(wild8().args(usual).args(flags))
    }

    pub fn run(command: &mut Command) -> Process {
        let log = NamedTempFile::new().unwrap();
        let command = command.stdout(Stdio::piped()).stderr(log.reopen().unwrap());
        let mut child = command.spawn().unwrap();
        let mut banner = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let Some(address) = banner.find_map(|line| Some(line.split_once("http://")?.1.to_owned()))
        else {
            panic!("{}: {:?}", child.wait().unwrap(), std::fs::read_to_string(log.path()));
        };
        Process { site: Site::at(&format!("http://{address}")).unwrap(), address, child, log }
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.log.path()).unwrap()
    }

    /// `name` is like `TERM`.
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// With SIGKILL.
    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }

    pub async fn exit(&mut self) -> ExitStatus {
        eventually("the server exits", async || self.child.try_wait().unwrap()).await
    }

    pub async fn until_healthy(&self, wanted: bool) {
        let is_so = async || match self.site.get("/healthz").await {
            Ok(_) => wanted,
            Err(failure) => {
                assert!(format!("{failure:?}").contains("status: Some(503)"), "{failure:?}");
                !wanted
            }
        };
        eventually("/healthz changes", async || is_so().await.then_some(())).await;
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            eprintln!("The log of {}:\n{}", self.address, self.log());
        }
    }
}
