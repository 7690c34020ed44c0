//! A real PgBouncer in front of the test's server.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::{env, thread};

use crate::{TestPostgres, USER, free_port};

/// Killed on drop.
pub struct Pooler {
    /// The database's URL, through the pooler.
    pub url: String,
    child: Child,
}

impl TestPostgres {
    /// `settings` are lines of `pgbouncer.ini`.
    pub fn pooler(&self, url: &str, settings: &str) -> Pooler {
        let (port, upstream) = (free_port(), self.port);
        let config = format!(
            "[databases]\n* = host=127.0.0.1 port={upstream}\n\
             [pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n\
             auth_type = scram-sha-256\nauth_file = users.txt\n{settings}\n"
        );
        self.write("users.txt", &format!("\"{USER}\" \"{}\"\n", self.password));
        self.write("pgbouncer.ini", &config);
        // Debian puts it where only root looks.
        let path = format!("{}:/usr/sbin", env::var("PATH").unwrap_or_default());
        let mut command = Command::new("pgbouncer");
        // It refuses to stay root, but may be unpacked where only root can reach it.
        command.current_dir(&self.folder).args(self.programs.owner.map(|_| "--user=nobody"));
        let command = command.env("PATH", path).arg("pgbouncer.ini").stderr(Stdio::piped());
        let child = command.spawn().expect("PgBouncer is installed (`apt install pgbouncer`)");
        let url = url.replace(&format!(":{upstream}/"), &format!(":{port}/"));
        let mut pooler = Pooler { url, child };

        let log = BufReader::new(pooler.child.stderr.take().expect("a pipe"));
        let mut lines = log.lines().map_while(Result::ok);
        let mut said = Vec::new();
        let is_up = lines.any(|line| {
            said.push(line.clone());
            line.contains("process up")
        });
        assert!(is_up, "PgBouncer does not start: {said:#?}");
        thread::spawn(|| lines.for_each(drop));
        pooler
    }
}

impl Drop for Pooler {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
