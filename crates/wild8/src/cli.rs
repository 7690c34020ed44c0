use std::{
    env,
    net::{SocketAddr, ToSocketAddrs},
    path::PathBuf,
};

use axum::http::HeaderName;
use clap::{
    Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum,
    builder::BoolishValueParser, value_parser,
};
use tracing::level_filters::LevelFilter;
use wild8_server::{ChatMode, PublicUrl, Settings};

/// UNO-style card games in the browser. With no command, serves them.
#[derive(Parser)]
#[command(name = "wild8", version, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// Address and port to serve on [default: 0.0.0.0, on $PORT or else 8080]
    #[arg(long, env = "WILD8_LISTEN", value_name = "ADDR", value_parser = address)]
    pub listen: Option<SocketAddr>,

    /// A SQLite file or a postgres:// URL [default: wild8.db in your data folder; $DATABASE_URL if
    /// that is set and the file is not there]
    #[arg(
        long,
        env = "WILD8_DATABASE",
        hide_env_values = true,
        value_name = "PATH_OR_URL",
        global = true
    )]
    pub database: Option<String>,

    /// Base of invite links [default: the page's own address; the LAN address on localhost]
    #[arg(long, env = "WILD8_PUBLIC_URL", value_name = "URL")]
    pub public_url: Option<PublicUrl>,

    /// Fixed pause before bot moves and automatic plays [default: a human pace]
    #[arg(long, env = "WILD8_BOT_DELAY_MS", value_name = "N")]
    pub bot_delay_ms: Option<u64>,

    #[command(flatten, next_help_heading = "Chat")]
    pub chat: Chat,

    #[command(flatten, next_help_heading = "Hosting")]
    pub hosting: Hosting,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the success measures from the database
    Stats {
        /// Print JSON instead of a table
        #[arg(long)]
        json: bool,
    },
    /// List the stored rooms, most recently touched first
    Rooms {
        /// Print JSON instead of a table
        #[arg(long)]
        json: bool,
    },
    /// Copy a SQLite database to a new, private file; safe while people play
    Backup {
        /// The file to make
        file: PathBuf,
    },
}

#[derive(Args)]
pub struct Chat {
    /// The most that any room or the lobby allows: open, reactions or off
    #[arg(long = "chat", env = "WILD8_CHAT", value_name = "MODE", default_value = "open")]
    pub cap: ChatMode,

    /// Turn the global lobby chat off; room chat stays
    #[arg(long, env = "WILD8_NO_LOBBY_CHAT", value_parser = BoolishValueParser::new())]
    pub no_lobby_chat: bool,

    /// An OpenAI-compatible server to answer as Wild8 Bot; its key is read from WILD8_CHAT_MODEL_KEY
    #[arg(
        long,
        env = "WILD8_CHAT_MODEL_URL",
        hide_env_values = true,
        value_name = "URL",
        requires = "chat_model"
    )]
    pub chat_model_url: Option<String>,

    /// The model to ask that server for
    #[arg(long, env = "WILD8_CHAT_MODEL", value_name = "NAME", requires = "chat_model_url")]
    pub chat_model: Option<String>,

    /// Most calls to the model in an hour; the built-in answerer takes the rest
    #[arg(long, env = "WILD8_CHAT_MODEL_CALLS_PER_HOUR", value_name = "N", default_value_t = 300)]
    pub chat_model_calls_per_hour: u32,
}

#[derive(Args)]
pub struct Hosting {
    /// Believe X-Forwarded-For, -Proto and -Host; only behind a proxy that sets them
    #[arg(long, env = "WILD8_TRUST_PROXY", value_parser = BoolishValueParser::new())]
    pub trust_proxy: bool,

    /// Take the caller's address from this header; only behind a proxy that always sets it
    #[arg(long, env = "WILD8_CLIENT_IP_HEADER", value_name = "NAME", value_parser = header_name)]
    pub client_ip_header: Option<HeaderName>,

    /// Lift rate limits and socket caps, for load tests; size limits stay
    #[arg(long, env = "WILD8_NO_RATE_LIMITS", value_parser = BoolishValueParser::new())]
    pub no_rate_limits: bool,

    /// Most rooms in this node's memory at once
    #[arg(long, env = "WILD8_MAX_ROOMS", value_name = "N", default_value_t = Settings::default().max_live_rooms)]
    pub max_rooms: usize,

    /// Delete rooms and chat untouched for this long
    #[arg(long, env = "WILD8_KEEP_DAYS", value_name = "DAYS", default_value_t = 7, value_parser = value_parser!(u32).range(1..))]
    pub keep_days: u32,

    /// Serve Prometheus metrics at /metrics on this address [default: off]
    #[arg(long, env = "WILD8_METRICS_LISTEN", value_name = "ADDR", value_parser = address)]
    pub metrics_listen: Option<SocketAddr>,

    /// How much to log, to standard error: off, error, warn, info or debug
    #[arg(long, env = "WILD8_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    pub log_level: LevelFilter,

    /// How to write the log
    #[arg(long, env = "WILD8_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    pub log_format: LogFormat,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

impl Cli {
    /// From the arguments and the environment, in which an empty variable counts as unset.
    pub fn read() -> Cli {
        let mut command = Cli::command().mut_args(|arg| {
            let value = arg.get_env().and_then(env::var_os);
            let is_blank = value.is_some_and(|value| value.to_string_lossy().trim().is_empty());
            if is_blank { arg.env(None) } else { arg }
        });
        let matches = command.get_matches_mut();
        Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.format(&mut command).exit())
    }
}

fn header_name(text: &str) -> Result<HeaderName, &'static str> {
    let name = text.trim().trim_end_matches(':').parse();
    name.map_err(|_| "give the name of one header, such as CF-Connecting-IP")
}

/// Takes a name such as `localhost:8080` as well as a number.
fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let found =
        text.trim().to_socket_addrs().ok().and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.ok_or("give an address and a port, such as 0.0.0.0:8080")
}
