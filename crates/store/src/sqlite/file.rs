//! Opening the file: whose it is, its schema and its settings.

use std::fmt::Display;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use super::schema;
use crate::limits::{DEADLINE, LOCK_WAIT};
use crate::{OpenError, Opening};

/// "Wld8", in the file's header.
pub const APPLICATION_ID: i64 = 0x576c_6438;
/// SQLite's smallest page. It would take a file of one byte for an empty database.
const SMALLEST_DATABASE: u64 = 512;
const BUSY_PAUSE: Duration = Duration::from_millis(10);

/// The other connections keep little, as every commit empties their caches.
const WRITER_CACHE_KIB: i64 = 6 * 1024;

/// SQLite's own checkpoint is only a backstop for ours.
const SETTINGS: &str = "
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA temp_store = MEMORY;
    PRAGMA cache_size = -256;
    PRAGMA wal_autocheckpoint = 24000;
    PRAGMA journal_size_limit = 67108864;";

pub struct Opened {
    pub writer: Connection,
    pub reader: Connection,
    pub checkpointer: Connection,
    pub token_key: [u8; 32],
    pub is_current: bool,
}

enum Refusal {
    Absent,
    Foreign,
    Newer(i64),
    Sqlite(rusqlite::Error),
}

impl From<rusqlite::Error> for Refusal {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => Self::Foreign,
            _ => Self::Sqlite(error),
        }
    }
}

pub fn open(path: &Path, opening: Opening) -> Result<Opened, OpenError> {
    // An absolute path keeps SQLite from giving `:memory:` or `file:` a meaning.
    let path = &std::path::absolute(path).map_err(|error| unusable(path, error))?;
    if opening == Opening::Create {
        create_if_missing(path).map_err(|error| unusable(path, error))?;
    }
    let started = Instant::now();
    loop {
        let error = match attempt(path, opening) {
            Ok(opened) => return Ok(opened),
            Err(Refusal::Absent) => return Err(OpenError::absent(path.display())),
            Err(Refusal::Foreign) => return Err(OpenError::foreign(path.display())),
            Err(Refusal::Newer(found)) => {
                return Err(OpenError::newer(path.display(), found, schema::VERSION));
            }
            Err(Refusal::Sqlite(error)) => error,
        };
        let fix = match error.sqlite_error_code() {
            // The switch to WAL does not wait for locks, so two first starts can collide.
            Some(ErrorCode::DatabaseBusy) if started.elapsed() < DEADLINE => {
                thread::sleep(BUSY_PAUSE);
                continue;
            }
            Some(ErrorCode::DatabaseBusy) => "stop the program that has locked it",
            Some(ErrorCode::DatabaseCorrupt) => "restore it from a backup",
            _ => return Err(unusable(path, error)),
        };
        return Err(OpenError::new(format!("cannot open {}: {error}", path.display()), fix));
    }
}

pub fn unusable(path: &Path, error: impl Display) -> OpenError {
    OpenError::new(
        format!("cannot open {}: {error}", path.display()),
        "give the path of a file that this user can write, in a writable folder with free space",
    )
}

fn create_if_missing(path: &Path) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut options = fs::File::options();
    // The file holds every hand and the token key.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

fn attempt(path: &Path, opening: Opening) -> Result<Opened, Refusal> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(Refusal::Absent),
        Ok(file) if file.is_file() && (1..SMALLEST_DATABASE).contains(&file.len()) => {
            return Err(Refusal::Foreign);
        }
        _ => {}
    }

    // Closing would fold a log left by the file's owner into a file that we may yet refuse.
    let mut log = path.as_os_str().to_owned();
    log.push("-wal");
    let has_log = Path::new(&log).exists();
    let mut writer = connect(path)?;
    writer.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log)?;
    let blank = is_blank(&writer)?;
    let only_visiting = has_log && opening == Opening::Existing;
    writer.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, only_visiting)?;
    writer.execute_batch(SETTINGS)?;
    writer.pragma_update(None, "cache_size", -WRITER_CACHE_KIB)?;

    match opening {
        Opening::Existing if blank => return Err(Refusal::Absent),
        Opening::Existing => {}
        Opening::Create => prepare(&mut writer)?,
    }
    let token_key = writer.query_row("SELECT token_key FROM meta", [], |row| row.get(0))?;
    let another = || connect(path).and_then(|db| db.execute_batch(SETTINGS).map(|()| db));
    let is_current = schema::version(&writer)? == schema::VERSION;
    Ok(Opened { writer, reader: another()?, checkpointer: another()?, token_key, is_current })
}

fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let db = Connection::open_with_flags(path, flags)?;
    db.busy_timeout(LOCK_WAIT)?;
    db.set_prepared_statement_cache_capacity(32);
    Ok(db)
}

/// Whether the schema is still to be made. Refuses a file that this release must not write.
fn is_blank(db: &Connection) -> Result<bool, Refusal> {
    let header: (i64, i64, i64) = db.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    match header {
        (0, 0, 0) => Ok(true),
        (APPLICATION_ID, 1..=schema::VERSION, _) => Ok(false),
        (APPLICATION_ID, found, _) if found > schema::VERSION => Err(Refusal::Newer(found)),
        _ => Err(Refusal::Foreign),
    }
}

fn prepare(db: &mut Connection) -> Result<(), Refusal> {
    db.pragma_update(None, "journal_mode", "WAL")?;
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let is_new = is_blank(&transaction)?;
    schema::upgrade(&transaction)?;
    if is_new {
        let token_key: [u8; 32] = rand::random();
        transaction.execute("INSERT INTO meta (token_key) VALUES (?)", [token_key])?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    } else {
        // Finds a read-only file now rather than at the first move.
        transaction.execute("UPDATE meta SET probe = NULL", [])?;
    }
    Ok(transaction.commit()?)
}
