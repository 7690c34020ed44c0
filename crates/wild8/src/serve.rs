use std::{
    fs::{File, TryLockError},
    io::ErrorKind,
    net::SocketAddr,
    time::Duration,
};

use anyhow::{Result, anyhow};
use tokio::net::{TcpListener, TcpSocket};
use wild8_chat::{ChatBot, ModelSettings};
use wild8_server::{Client, Parts, Server, Settings};

use crate::{
    banner,
    cli::{Chat, Cli},
    lan,
    platform::{self, Database},
    signals, telemetry,
};

const CLIENT_FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/client_files.rs"));
const MODEL_TIMEOUT: Duration = Duration::from_secs(8);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// After a restart every player reconnects at once.
const BACKLOG: u32 = 4_096;

pub async fn run(cli: Cli) -> Result<()> {
    raise_file_limit(cli.hosting.max_rooms);
    let chat_bot = chat_bot(&cli.chat)?;
    let listener = listen(platform::address(cli.listen)?, "--listen")?;
    let metrics =
        cli.hosting.metrics_listen.map(|at| listen(at, "--metrics-listen")).transpose()?;
    let database = Database::choose(cli.database.as_deref())?;
    let store = wild8_store::open(&database.location).await.map_err(|e| database.explain(e))?;
    let _claim = (!store.is_shared()).then(|| claim_file(&database.location));
    if let Some(listener) = metrics {
        telemetry::serve_metrics(listener)?;
    }

    let address = listener.local_addr()?;
    let settings = settings(&cli, address);
    let stop = signals::stop()?;
    let stop = async {
        stop.await;
        tracing::info!("stopping; every game is saved");
    };
    // A URL may hold a password.
    banner::print(
        address,
        &settings,
        if store.is_shared() { "PostgreSQL" } else { &database.location },
    );
    let files = CLIENT_FILES.iter().map(|&(name, bytes)| (name.to_owned(), bytes.into()));
    let mut parts = Parts::new(store, Client::from_iter(files));
    parts.chat_bot = chat_bot;
    Server::new(settings, parts).serve(listener, stop).await;
    Ok(())
}

fn raise_file_limit(max_rooms: usize) {
    match rlimit::increase_nofile_limit(u64::MAX) {
        Ok(files) if files < max_rooms as u64 => tracing::warn!(
            files,
            max_rooms,
            "the limit on open files is below --max-rooms, and each player needs one; \
             raise it (ulimit -n, LimitNOFILE) or lower --max-rooms"
        ),
        Ok(_) => {}
        Err(error) => tracing::warn!(%error, "could not raise the limit on open files"),
    }
}

/// Two servers on one SQLite file lose nothing, but neither sees the other's players.
fn claim_file(database: &str) -> Option<File> {
    let claim = File::create(format!("{database}.lock")).ok()?;
    if let Err(TryLockError::WouldBlock) = claim.try_lock() {
        tracing::warn!(
            "another Wild8 is serving this database, and its players will look offline here; \
             stop it, or pick another file with --database"
        );
    }
    Some(claim)
}

fn settings(cli: &Cli, address: SocketAddr) -> Settings {
    let mut settings = Settings::default();
    settings.public_url = cli.public_url.clone();
    settings.lan_url = lan::url(address);
    settings.bot_delay = cli.bot_delay_ms.map(Duration::from_millis);
    settings.lobby_chat = !cli.chat.no_lobby_chat;
    settings.chat = cli.chat.cap;
    settings.rate_limits = !cli.hosting.no_rate_limits;
    settings.trust_proxy = cli.hosting.trust_proxy;
    settings.client_ip_header = cli.hosting.client_ip_header.clone();
    settings.keep_rooms_for = DAY * cli.hosting.keep_days;
    settings.max_live_rooms = cli.hosting.max_rooms;
    settings
}

fn chat_bot(chat: &Chat) -> Result<ChatBot> {
    // Off the runtime, so that no game waits and the first page is served meanwhile.
    std::thread::spawn(ChatBot::warm_up);
    let (Some(url), Some(model)) = (chat.chat_model_url.clone(), chat.chat_model.clone()) else {
        return Ok(ChatBot::built_in());
    };
    // Never a flag, which would show in the list of processes.
    let key = platform::variable("WILD8_CHAT_MODEL_KEY");
    let calls_per_hour = chat.chat_model_calls_per_hour;
    Ok(ChatBot::with_model(ModelSettings {
        url,
        model,
        key,
        calls_per_hour,
        timeout: MODEL_TIMEOUT,
    })?)
}

fn listen(address: SocketAddr, flag: &str) -> Result<TcpListener> {
    let bind = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows this would let a second server take the port from the first.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    bind().map_err(|error| {
        let (port, other) = (address.port(), SocketAddr::new(address.ip(), address.port() ^ 1));
        match error.kind() {
            ErrorKind::AddrInUse => anyhow!(
                "port {port} is already in use; stop what is using it, or pick another with {flag} {other}"
            ),
            ErrorKind::PermissionDenied => {
                anyhow!("port {port} needs privileges; pick one above 1023 with {flag}")
            }
            _ => anyhow!("cannot listen on {address}: {error}; pick another address with {flag}"),
        }
    })
}
