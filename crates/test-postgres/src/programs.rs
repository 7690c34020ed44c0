//! Finds PostgreSQL's programs and runs them as a user that they accept.

use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, fs};

/// The user and group `nobody`. The server refuses to run as root.
const NOBODY: u32 = 65_534;
const NEEDED: [&str; 4] = ["initdb", "pg_ctl", "postgres", "psql"];

pub struct Programs {
    pub bin: PathBuf,
    home: PathBuf,
    pub owner: Option<u32>,
}

impl Programs {
    /// `home` is a folder that this process has just made; the programs run in it.
    pub fn find(home: &Path) -> Self {
        let bin = candidates()
            .into_iter()
            .find(|bin| NEEDED.iter().all(|program| bin.join(program).is_file()))
            .and_then(|bin| std::path::absolute(bin).ok());
        let Some(bin) = bin else {
            panic!(
                "PostgreSQL's programs ({}) were not found. Install them (`apt install postgresql` \
                 or `brew install postgresql`), or set WILD8_PG_BIN to their folder.",
                NEEDED.join(", ")
            );
        };
        let is_root = fs::metadata(home).expect("the folder exists").uid() == 0;
        let owner = is_root.then_some(NOBODY);
        chown(home, owner, owner).expect("the folder changes owner");
        Self { bin, home: home.to_owned(), owner }
    }

    pub fn command(&self, program: &str) -> Command {
        self.as_owner(&self.bin.join(program))
    }

    /// A process that stops the server and deletes its folder once its input closes, which also
    /// happens when the test is killed.
    pub fn janitor(&self) -> Child {
        self.as_owner(Path::new("sh"))
            .args(["-c", r#"read _; "$0" stop --pgdata=data --mode=immediate; rm -rf "$1""#])
            .args([&self.bin.join("pg_ctl"), &self.home])
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .expect("sh starts")
    }

    pub fn write_private(&self, path: &Path, text: &str) {
        fs::write(path, text)
            .and_then(|()| fs::set_permissions(path, fs::Permissions::from_mode(0o600)))
            .and_then(|()| chown(path, self.owner, self.owner))
            .expect("the server's file is written");
    }

    fn as_owner(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.home).env("HOME", &self.home).env("LC_ALL", "C");
        // The developer's own PGHOST or PGSSLMODE must not steer these programs.
        for (name, _) in env::vars_os() {
            if name.as_encoded_bytes().starts_with(b"PG") {
                command.env_remove(name);
            }
        }
        if let Some(owner) = self.owner {
            command.uid(owner).gid(owner);
        }
        command
    }
}

fn candidates() -> Vec<PathBuf> {
    if let Some(bin) = env::var_os("WILD8_PG_BIN") {
        return vec![bin.into()];
    }
    let configured = run(Command::new("pg_config").arg("--bindir")).ok().map(PathBuf::from);
    let path = env::var_os("PATH").unwrap_or_default();
    configured.into_iter().chain(env::split_paths(&path)).collect()
}

/// What the program printed, or why it failed.
pub fn run(command: &mut Command) -> Result<String, String> {
    let program = command.get_program().display().to_string();
    let output = command.output().map_err(|error| format!("{program}: {error}"))?;
    if output.status.success() {
        Ok(String::from_utf8_lossy(&output.stdout).trim_end().to_owned())
    } else {
        Err(format!("{program}: {}", String::from_utf8_lossy(&output.stderr)))
    }
}
