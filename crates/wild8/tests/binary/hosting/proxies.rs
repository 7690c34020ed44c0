//! The real Caddy and nginx, on loopback and without TLS.

use std::{
    env, fs,
    net::TcpStream,
    process::{Child, Command},
};

use reqwest::Method;
use serde_json::json;
use tempfile::TempDir;
use wild8_harness::client::{Site, play_out};
use wild8_test_postgres::free_port;

use super::{as_documented, documented};
use crate::{
    database::Database,
    process::{Process, eventually},
};

/// Killed on drop.
struct Proxy {
    child: Child,
    origin: String,
    folder: TempDir,
}

impl Proxy {
    /// `command` reads the file `config`.
    async fn start(command: &[&str], port: u16, config: &str) -> Proxy {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("config"), config).unwrap();
        let log = fs::File::create(folder.path().join("log")).unwrap();
        let mut program = Command::new(command[0]);
        program.args(&command[1..]).current_dir(&folder).stderr(log);
        // Debian puts nginx where only root looks.
        program.env("PATH", format!("{}:/usr/sbin", env::var("PATH").unwrap()));
        program
            .envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, folder.path())));
        let child = program.spawn().expect("Caddy and nginx are installed");
        let mut proxy = Proxy { child, origin: format!("http://127.0.0.1:{port}"), folder };
        eventually("the proxy listens", async || {
            let log = fs::read_to_string(proxy.folder.path().join("log")).unwrap();
            assert!(proxy.child.try_wait().unwrap().is_none(), "{log}");
            TcpStream::connect(("127.0.0.1", port)).ok()
        })
        .await;
        proxy
    }

    /// Two people start a round, `mishap` happens, and they play it out.
    async fn carries_a_round(&self, mishap: impl FnOnce()) {
        let site = Site::at(&self.origin).unwrap();
        let (host, guest) = (site.new_player().await.unwrap(), site.new_player().await.unwrap());
        let code = host.create(json!({ "rules": "wild8", "opponents": ["human"] })).await.unwrap();
        guest.join(&code, "Guest").await.unwrap();
        host.connect(&code).await.unwrap().command(json!({ "type": "start" })).await.unwrap();

        // What a client claims does not get past the proxy.
        for (origin, status) in [(self.origin.as_str(), 200), ("http://other.test", 403)] {
            let request = host.request(Method::POST, "/api/session").header("origin", origin);
            let response = request.header("x-forwarded-host", "other.test").send().await.unwrap();
            assert_eq!(response.status(), status);
        }
        mishap();
        let mut sockets = [host.connect(&code).await.unwrap(), guest.connect(&code).await.unwrap()];
        play_out(&mut sockets).await.unwrap();
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn start_node(block: &str, database: &Database) -> Process {
    let flags = ["--bot-delay-ms=0", "--no-rate-limits"];
    Process::run(as_documented(&documented(block), database).args(flags))
}

#[tokio::test]
async fn a_small_server_works_behind_caddy() {
    let (database, port) = (Database::sqlite(), free_port());
    let node = start_node("WILD8_LISTEN", &database);
    let site = documented("reverse_proxy")
        .replace("127.0.0.1:8080", &node.address)
        .replace("cards.example.com", &format!("http://127.0.0.1:{port}"));
    let config = format!("{{\nadmin off\nauto_https off\ndefault_bind 127.0.0.1\n}}\n{site}");
    let command = ["caddy", "run", "--adapter=caddyfile", "--config=config"];
    Proxy::start(&command, port, &config).await.carries_a_round(|| ()).await;
}

#[tokio::test]
async fn two_nodes_work_behind_nginx_and_one_may_die() {
    let (database, port) = (Database::postgres(), free_port());
    let [mut first, second] = [(); 2].map(|()| start_node("export WILD8_DATABASE", &database));
    let site = documented("proxy_pass")
        .replace("127.0.0.1:8081", &first.address)
        .replace("127.0.0.1:8082", &second.address)
        .replace("443 ssl", &format!("127.0.0.1:{port}"))
        .replace("ssl_certificate", "# ssl_certificate");
    let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    let folders = folders.map(|kind| format!("{kind}_temp_path temp;")).concat();
    let config = format!(
        "daemon off; master_process off; pid pid; events {{}}
         http {{ access_log off; {folders} {site} }}"
    );
    let command = ["nginx", "-p", ".", "-c", "config", "-e", "stderr"];
    Proxy::start(&command, port, &config).await.carries_a_round(|| first.kill()).await;
}
