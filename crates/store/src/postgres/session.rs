//! One connection, with its settings and prepared statements.

use std::collections::HashMap;
use std::future::poll_fn;

use tokio::sync::mpsc;
use tokio::task::AbortHandle;
use tokio_postgres::config::SslMode;
use tokio_postgres::types::ToSql;
use tokio_postgres::{AsyncMessage, Client, Error, Row, Statement};

use super::address::Address;
use crate::limits::LOCK_WAIT;

pub type Params<'a> = [&'a (dyn ToSql + Sync)];

/// Plans are made once, often while the tables are still tiny, so the planner is told to go by
/// index whatever their size. The keepalives free the locks of a node that vanished.
const SETTINGS: &str = "
    SET statement_timeout = '2s';
    SET idle_in_transaction_session_timeout = '10s';
    SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3;
    SET default_transaction_isolation = 'read committed';
    SET plan_cache_mode = force_generic_plan;
    SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET jit = off;
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off';";

pub struct Session {
    pub client: Client,
    statements: HashMap<&'static str, Statement>,
    driver: AbortHandle,
}

impl Session {
    /// The payloads of notifications go to `heard`, as far as it has room for them.
    pub async fn connect(
        address: &Address,
        heard: Option<mpsc::Sender<String>>,
    ) -> Result<Self, Error> {
        let session = Self::connect_bare(address, heard).await?;
        session.apply_settings().await?;
        Ok(session)
    }

    pub async fn connect_bare(
        address: &Address,
        heard: Option<mpsc::Sender<String>>,
    ) -> Result<Self, Error> {
        let (client, mut connection) = match address.config.connect(address.tls.clone()).await {
            Err(error) if address.config.get_ssl_mode() == SslMode::Prefer && is_tls(&error) => {
                let mut plain = address.config.clone();
                plain.ssl_mode(SslMode::Disable).connect(address.tls.clone()).await?
            }
            outcome => outcome?,
        };
        let driver = tokio::spawn(async move {
            while let Some(Ok(message)) = poll_fn(|cx| connection.poll_message(cx)).await {
                if let (AsyncMessage::Notification(note), Some(heard)) = (message, &heard) {
                    let _ = heard.try_send(note.payload().to_owned());
                }
            }
        });
        Ok(Self { client, statements: HashMap::new(), driver: driver.abort_handle() })
    }

    pub async fn apply_settings(&self) -> Result<(), Error> {
        let settings = format!("SET lock_timeout = {}; {SETTINGS}", LOCK_WAIT.as_millis());
        self.client.batch_execute(&settings).await
    }

    /// Runs one statement as its own transaction, and returns once that has committed.
    pub async fn query(
        &mut self,
        sql: &'static str,
        params: &Params<'_>,
    ) -> Result<Vec<Row>, Error> {
        if let Some(statement) = self.statements.get(sql) {
            return self.client.query(statement, params).await;
        }
        let statement = self.client.prepare(sql).await?;
        self.statements.insert(sql, statement.clone());
        self.client.query(&statement, params).await
    }
}

impl Drop for Session {
    /// Left alone, the driver would wait for ever for an answer from a server that has gone quiet.
    fn drop(&mut self) {
        self.driver.abort();
    }
}

/// Whether the TLS handshake failed. The driver tells its kinds of error apart only in words.
pub fn is_tls(error: &Error) -> bool {
    error.to_string().contains("TLS")
}
