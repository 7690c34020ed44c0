//! A `postgres://` URL, read into what it takes to connect.

use std::fmt;

use percent_encoding::percent_decode_str;
use tokio_postgres::Config;
use tokio_postgres::config::Host;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::{failure, tls};
use crate::OpenError;

const URL_FIX: &str = "write it as postgres://user:password@host:5432/database, \
                       with any @ ? & or % in the password percent-encoded";

/// Platforms add these for other drivers. None of them changes where or how safely we connect.
const FOR_OTHER_DRIVERS: [&str; 9] = [
    "client_encoding",
    "connection_limit",
    "pgbouncer",
    "pool_timeout",
    "schema",
    "sslcompression",
    "statement_cache_size",
    "supa",
    "uselibpqcompat",
];

/// Displays as the server's place, never with the password.
pub struct Address {
    pub config: Config,
    pub tls: MakeRustlsConnect,
}

impl Address {
    pub fn parse(url: &str) -> Result<Self, OpenError> {
        let malformed = |detail: &str| {
            OpenError::new(format!("the PostgreSQL URL is not valid{detail}"), URL_FIX)
        };
        let (base, query) = url.split_once('?').unwrap_or((url, ""));
        // Otherwise a piece of the password would be taken for the host, and be shown as such.
        if base.matches('@').count() > 1 || query.contains('@') {
            return Err(malformed(""));
        }

        // The driver knows neither the verifying modes nor `sslrootcert`.
        let (mut sslmode, mut sslrootcert, mut others) = (None, None, Vec::new());
        for pair in query.split('&').filter(|pair| !pair.is_empty()) {
            let decode = |value| Some(percent_decode_str(value).decode_utf8_lossy());
            match pair.split_once('=') {
                Some(("sslmode", value)) => sslmode = decode(value),
                Some(("sslrootcert", value)) => sslrootcert = decode(value),
                Some(("ssl", "true" | "1")) => sslmode = sslmode.or(Some("require".into())),
                Some(("gssencmode", "disable" | "prefer")) => {}
                Some((name, _)) if FOR_OTHER_DRIVERS.contains(&name) => {}
                _ => others.push(pair),
            }
        }
        let mut config: Config = format!("{base}?{}", others.join("&")).parse().map_err(|e| {
            // What follows a stray & in a password would be named as an unknown option.
            let may_quote_password = query.contains("password=");
            let detail = format!(" ({})", failure::describe(&e));
            malformed(if may_quote_password { "" } else { &detail })
        })?;
        if config.get_hosts().is_empty() {
            return Err(malformed(" (it names no host)"));
        }

        let (mode, tls) = tls::configure(sslmode.as_deref(), sslrootcert.as_deref())?;
        config.ssl_mode(mode);
        if config.get_application_name().is_none() {
            config.application_name("wild8");
        }
        Ok(Self { config, tls })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.config.get_hosts().first() {
            Some(Host::Tcp(host)) => write!(out, "{host}")?,
            #[cfg(unix)]
            Some(Host::Unix(folder)) => write!(out, "{}", folder.display())?,
            None => {}
        }
        let port = self.config.get_ports().first().unwrap_or(&5432);
        write!(out, ":{port}/{}", self.config.get_dbname().unwrap_or_default())
    }
}
