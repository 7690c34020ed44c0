//! A copy of a live file as it was at one moment.
//!
//! `VACUUM INTO` reads in one transaction, which no writer waits for. SQLite's backup API starts
//! again after every write, and so never finishes on a busy server.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, absolute};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, InterruptHandle, OpenFlags};
use tempfile::{Builder, TempDir, TempPath};
use tokio::task::spawn_blocking;

use super::file::APPLICATION_ID;
use crate::OpenError;
use crate::limits::DEADLINE;

const TARGET_FIX: &str = "name a new file in a folder that this user can write, with free space";
/// What SQLite would take for a part of the database, beside it.
const COMPANIONS: [&str; 3] = ["-wal", "-shm", "-journal"];
const SYNC_BYTES: u64 = 1024 * 1024;
/// Of SQLite's virtual machine, which takes a few for each row.
const STEPS_BETWEEN_LOOKS: i32 = 500;

pub async fn backup(source: &Path, target: &Path) -> Result<(), OpenError> {
    let cannot_write = |error: &dyn Display| {
        OpenError::new(format!("cannot write {}: {error}", target.display()), TARGET_FIX)
    };
    let mut db = open(source)?;
    if target.symlink_metadata().is_ok() || is_companion(source, target) {
        return Err(taken(target));
    }
    let draft = Draft::beside(target).map_err(|error| cannot_write(&error))?;
    let path =
        draft.file.to_str().ok_or_else(|| cannot_write(&"its path is not UTF-8"))?.to_owned();
    sync_as_it_grows(&mut db, &draft.file).map_err(|error| cannot_write(&error))?;

    let _stop_if_dropped = Interrupter(db.get_interrupt_handle());
    let copied = spawn_blocking(move || db.execute("VACUUM INTO ?", [path])).await;
    copied.map_err(|error| cannot_write(&error))?.map_err(|error| {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt) => unreadable(source, error),
            _ => cannot_write(&error),
        }
    })?;
    draft.publish(target).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => taken(target),
        _ => cannot_write(&error),
    })
}

/// Any release's schema will do, so that a backup can come before an upgrade.
fn open(source: &Path) -> Result<Connection, OpenError> {
    let path = absolute(source).map_err(|error| unreadable(source, error))?;
    if !path.try_exists().map_err(|error| unreadable(source, error))? {
        return Err(OpenError::absent(path.display()));
    }
    let identify = || {
        // Read-only, it would leave a log of its own behind. One that was there is left as it is.
        let had_log = Path::new(&format!("{}-wal", path.display())).exists();
        let db = Connection::open_with_flags(&path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, had_log)?;
        db.busy_timeout(DEADLINE)?;
        let id: i64 = db.pragma_query_value(None, "application_id", |row| row.get(0))?;
        Ok::<_, rusqlite::Error>((db, id))
    };
    match identify() {
        Ok((db, APPLICATION_ID)) => Ok(db),
        Err(error) if error.sqlite_error_code() != Some(ErrorCode::NotADatabase) => {
            Err(unreadable(source, error))
        }
        _ => Err(OpenError::foreign(path.display())),
    }
}

/// The server's syncs queue behind ours, so one at the end of a large copy would hold up play.
fn sync_as_it_grows(db: &mut Connection, draft: &Path) -> io::Result<()> {
    let (file, mut synced) = (File::options().write(true).open(draft)?, 0);
    let mut catch_up = move || {
        let length = file.metadata()?.len();
        if length >= synced + SYNC_BYTES {
            file.sync_data()?;
            synced = length;
        }
        io::Result::Ok(())
    };
    let must_stop = move || catch_up().is_err();
    db.progress_handler(STEPS_BETWEEN_LOOKS, Some(must_stop)).map_err(io::Error::other)
}

fn is_companion(source: &Path, target: &Path) -> bool {
    let resolved = || {
        let target = absolute(target).ok()?;
        let target = fs::canonicalize(target.parent()?).ok()?.join(target.file_name()?);
        let source = fs::canonicalize(source).ok()?;
        Some(COMPANIONS.contains(&target.to_str()?.strip_prefix(source.to_str()?)?))
    };
    resolved().unwrap_or(false)
}

fn taken(target: &Path) -> OpenError {
    OpenError::new(
        format!("{} already exists, and a backup never overwrites", target.display()),
        "name a new file",
    )
}

fn unreadable(source: &Path, error: impl Display) -> OpenError {
    OpenError::new(
        format!("cannot read {}: {error}", source.display()),
        "run this as the file's owner or as root, on a sound database",
    )
}

/// The copy while it is being made: out of sight, private, and deleted on drop.
struct Draft {
    file: TempPath,
    /// Also takes whatever SQLite puts beside the file.
    _folder: TempDir,
}

impl Draft {
    fn beside(target: &Path) -> io::Result<Draft> {
        let target = absolute(target)?;
        let parent = target.parent().ok_or(ErrorKind::InvalidFilename)?;
        if !parent.is_dir() {
            return Err(io::Error::other("there is no such folder"));
        }
        let mut builder = Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        // The whole error would name the draft, which means nothing to the host.
        let folder = builder.prefix(".wild8-backup-").tempdir_in(parent).map_err(|e| e.kind())?;
        Ok(Draft { file: Builder::new().tempfile_in(&folder)?.into_temp_path(), _folder: folder })
    }

    /// Gives the whole, synced copy its name, unless that was taken meanwhile.
    fn publish(self, target: &Path) -> io::Result<()> {
        File::options().write(true).open(&self.file)?.sync_all()?;
        self.file.persist_noclobber(target)?;
        // Not every system can sync a folder.
        let _ = absolute(target)?.parent().map(|folder| File::open(folder)?.sync_all());
        Ok(())
    }
}

struct Interrupter(InterruptHandle);

impl Drop for Interrupter {
    fn drop(&mut self) {
        self.0.interrupt();
    }
}
