//! `wild8 backup`.

use std::{
    fs,
    os::unix::fs::{PermissionsExt, symlink},
    path::Path,
    process::Command,
};

use wild8_harness::client::play_out;

use crate::{
    crowd::Crowd,
    database::Database,
    process::{Process, printed, wild8},
    startup::assert_fails,
    table::Table,
};

fn backup(database: &Database, file: &Path) -> Command {
    let mut command = wild8();
    command.args(["--database", &database.location, "backup"]).arg(file);
    command
}

/// Each file beside the database, with what it holds. The index of the log is SQLite's scratch.
pub fn files_of(database: &Database) -> Vec<(String, Vec<u8>)> {
    let folder = fs::read_dir(Path::new(&database.location).parent().unwrap()).unwrap();
    let paths = folder.map(|entry| entry.unwrap().path().display().to_string());
    let read = |path: String| (path.clone(), fs::read(path).unwrap());
    let mut files: Vec<_> = paths.filter(|path| !path.ends_with("-shm")).map(read).collect();
    files.sort();
    files
}

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_under_play_is_private_whole_and_can_be_played_on() {
    let (database, copy) = (Database::sqlite(), Database::sqlite());
    let node = Process::start(&database.location);
    let mut table = Table::deal([&node; 2]).await;
    let round = table.sockets[0].view().round.clone();
    let crowd = Crowd::gather(&[&node]).await;
    crowd.get_going().await;
    printed(&mut backup(&database, copy.location.as_ref()));
    crowd.finish(&database).await;

    assert_eq!(files_of(&copy).len(), 1);
    assert_eq!(fs::metadata(&copy.location).unwrap().permissions().mode() & 0o777, 0o600);
    let torn = "SELECT integrity_check, (SELECT count(*) FROM rooms WHERE version <>
                (SELECT max(version) FROM log WHERE room = id)) FROM pragma_integrity_check";
    let found: (String, i64) = copy.file().query_row(torn, [], |row| row.try_into()).unwrap();
    assert_eq!(found, ("ok".into(), 0));

    let restored = Process::start(&copy.location);
    table.reconnect(0, &restored).await;
    table.reconnect(1, &restored).await;
    assert_eq!(table.sockets[0].view().round, round);
    play_out(&mut table.sockets).await.unwrap();
}

#[test]
fn a_backup_that_cannot_be_made_changes_nothing() {
    let database = Database::sqlite();
    drop(Process::start(&database.location));
    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name);
    fs::write(at("empty"), "").unwrap();
    symlink(at("nowhere"), at("link")).unwrap();
    let before = files_of(&database);

    let [itself, journal] =
        ["", "-journal"].map(|end| format!("{}{end}", database.location).into());
    for taken in [at("empty"), at("link"), at(""), itself, journal] {
        assert_fails(&mut backup(&database, &taken), &["never overwrites"]);
    }
    assert_fails(&mut backup(&database, &at("no/copy.db")), &["no/copy.db", "no such folder"]);
    assert!(files_of(&database) == before);

    database.file().execute("UPDATE meta SET probe = zeroblob(200000)", []).unwrap();
    let mut full_disk = Command::new("sh");
    full_disk.env_clear().args(["-c", r#"ulimit -f 80; exec "$@""#, "sh"]);
    let command = backup(&database, &at("copy.db"));
    assert_fails(full_disk.arg(command.get_program()).args(command.get_args()), &["cannot write"]);

    let from = |location: &str| {
        let mut command = wild8();
        command.arg("backup").arg(at("copy.db")).env("WILD8_DATABASE", location);
        command
    };
    assert_fails(&mut from(env!("CARGO_MANIFEST_PATH")), &["other than a Wild8 database"]);
    let url = "postgresql://ann:hunter2@127.0.0.1/games";
    assert!(!assert_fails(&mut from(url), &["umask 077; pg_dump"]).contains("hunter2"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    assert_eq!(fs::read(at("empty")).unwrap(), b"");
}
