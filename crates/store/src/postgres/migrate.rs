//! The first connection: checks the way there and the schema, and makes what is missing.

use std::time::{Duration, SystemTime};

use tokio::time::timeout;
use tokio_postgres::error::SqlState;
use tokio_postgres::{Client, Error};

use super::address::Address;
use super::failure::describe;
use super::pooler::shares_sessions;
use super::session::{Session, is_tls};
use crate::limits::LOCK_WAIT;
use crate::{OpenError, Opening};

const SCHEMA_VERSION: i64 = 1;
/// "Wild8", as the key of the advisory lock under which nodes take turns to migrate.
const MIGRATION_LOCK: i64 = 0x57_696c_6438;
/// Longer than a call's deadline: a hosted database may have to wake up first.
const OPEN_DEADLINE: Duration = Duration::from_secs(10);
const REACH_FIX: &str =
    "check that the server is running and that the URL's host and port are right";

pub struct Opened {
    pub token_key: [u8; 32],
    /// By the database's clock.
    pub at: SystemTime,
}

enum Found {
    TransactionPooler,
    Nothing,
    Foreign,
    Newer(i64),
    Ours(Opened),
}

pub async fn open(address: &Address, opening: Opening) -> Result<Opened, OpenError> {
    let cannot =
        |why: &str, fix| OpenError::new(format!("cannot use PostgreSQL at {address}: {why}"), fix);
    let found = timeout(OPEN_DEADLINE, prepare(address, opening))
        .await
        .map_err(|_| cannot("no answer in time", REACH_FIX))?
        .map_err(|error| cannot(&describe(&error), fix_for(&error)))?;
    match found {
        Found::Ours(opened) => Ok(opened),
        Found::TransactionPooler => Err(cannot(
            "it is behind a pooler in transaction mode, which loses notifications and shares \
             our settings with other clients",
            "use the database's direct URL (on Neon, without -pooler in the host; on Supabase, \
             port 5432), or set PgBouncer's pool_mode to session",
        )),
        Found::Nothing => Err(OpenError::absent(address)),
        Found::Foreign => Err(OpenError::foreign(format!("the schema wild8 of {address}"))),
        Found::Newer(found) => Err(OpenError::newer(address, found, SCHEMA_VERSION)),
    }
}

fn fix_for(error: &Error) -> &'static str {
    match error.code() {
        Some(&SqlState::INVALID_PASSWORD) => "check the URL's user and password",
        Some(&SqlState::INVALID_AUTHORIZATION_SPECIFICATION) => {
            "check the URL's user and sslmode against the server's pg_hba.conf"
        }
        Some(&SqlState::INVALID_CATALOG_NAME) => "create it with `createdb`, or correct the URL",
        Some(&SqlState::INSUFFICIENT_PRIVILEGE) => "connect as the database's owner",
        Some(&SqlState::READ_ONLY_SQL_TRANSACTION) => "connect to the primary server",
        Some(_) => "see the server's log, then start again",
        None if is_tls(error) => "check the URL's host, sslmode and sslrootcert",
        None if describe(error).contains("channel binding") => {
            "it needs TLS and a SCRAM password; otherwise take channel_binding out of the URL"
        }
        None if describe(error).contains("password") => "put the user's password in the URL",
        None => REACH_FIX,
    }
}

/// On any early return the session closes, which rolls its transaction back.
async fn prepare(address: &Address, opening: Opening) -> Result<Found, Error> {
    let connect = || Session::connect_bare(address, None);
    let session = connect().await?;
    if shares_sessions([&session, &connect().await?]).await? {
        return Ok(Found::TransactionPooler);
    }
    session.apply_settings().await?;
    let db = &session.client;
    let patience = OPEN_DEADLINE.as_millis();
    db.batch_execute(&format!(
        "SET lock_timeout = {patience}; SET statement_timeout = {patience};
         BEGIN; SELECT pg_advisory_xact_lock({MIGRATION_LOCK})"
    ))
    .await?;
    let mut found = inspect(db).await?;
    if matches!(found, Found::Nothing) && opening == Opening::Create {
        create(db).await?;
        found = inspect(db).await?;
    }
    if matches!(found, Found::Ours(_)) && opening == Opening::Create {
        add_meta_key(db).await?;
    }
    db.batch_execute("COMMIT").await?;
    Ok(found)
}

async fn inspect(db: &Client) -> Result<Found, Error> {
    const RELATIONS: &str = "
        SELECT count(*) FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
        WHERE nspname = 'wild8'";
    if db.query_one(RELATIONS, &[]).await?.try_get::<_, i64>(0)? == 0 {
        return Ok(Found::Nothing);
    }
    // Every column by name, so that a newer release may change all but the version.
    let meta = match db.query_opt("SELECT *, clock_timestamp() FROM wild8.meta", &[]).await {
        Ok(Some(meta)) => meta,
        Err(error) if error.code() != Some(&SqlState::UNDEFINED_TABLE) => return Err(error),
        _ => return Ok(Found::Foreign),
    };
    let token_key = meta.try_get::<_, &[u8]>("token_key").ok().and_then(|key| key.try_into().ok());
    Ok(match (meta.try_get("schema_version"), token_key) {
        (Ok(SCHEMA_VERSION), Some(token_key)) => {
            Found::Ours(Opened { token_key, at: meta.try_get("clock_timestamp")? })
        }
        (Ok(found), _) if found > SCHEMA_VERSION => Found::Newer(found),
        _ => Found::Foreign,
    })
}

async fn create(db: &Client) -> Result<(), Error> {
    // IF NOT EXISTS would ask for a privilege that the owner of a ready-made schema need not have.
    if db.query_opt("SELECT FROM pg_namespace WHERE nspname = 'wild8'", &[]).await?.is_none() {
        db.batch_execute("CREATE SCHEMA wild8").await?;
    }
    db.batch_execute(include_str!("schema.sql")).await?;
    let token_key: [u8; 32] = rand::random();
    let insert = "INSERT INTO wild8.meta (schema_version, token_key) VALUES ($1, $2)";
    db.execute(insert, &[&SCHEMA_VERSION, &token_key.as_slice()]).await.map(drop)
}

/// The first release made `meta` without a key. Adding one needs no new version, so that release's
/// nodes go on working, and starting. They wait while this does, as behind a `pg_dump`, so it
/// gives up well before they would.
async fn add_meta_key(db: &Client) -> Result<(), Error> {
    const KEY: &str =
        "SELECT FROM pg_index WHERE indrelid = 'wild8.meta'::regclass AND indisprimary";
    if db.query_opt(KEY, &[]).await?.is_some() {
        return Ok(());
    }
    let add = format!(
        "SAVEPOINT keyless; SET LOCAL lock_timeout = {};
         ALTER TABLE wild8.meta ADD PRIMARY KEY (schema_version)",
        (LOCK_WAIT / 2).as_millis()
    );
    if let Err(error) = db.batch_execute(&add).await {
        db.batch_execute("ROLLBACK TO keyless").await?;
        tracing::warn!(
            error = describe(&error),
            "could not give wild8.meta a primary key, which lobby chat needs if the table is \
             published; the next start tries again"
        );
    }
    Ok(())
}
