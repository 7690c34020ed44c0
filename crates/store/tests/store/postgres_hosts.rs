//! What hosted databases put in the way: poolers and publications.

use futures_util::future::join_all;
use tokio::time::timeout;
use tokio_postgres::NoTls;
use wild8_store::{Channel, Notice, RoomId, open_existing};
use wild8_test_postgres::TestPostgres;

use crate::support::{PATIENCE, create, open, postgres, refusal, write};

#[tokio::test]
async fn a_transaction_pooler_is_named_before_anything_is_set() {
    let server = TestPostgres::start();
    let url = server.new_database();
    for settings in [
        "pool_mode = transaction\ndefault_pool_size = 1",
        "pool_mode = transaction\nserver_round_robin = 1",
        "pool_mode = statement",
    ] {
        let pooler = server.pooler(&url, settings);
        // Together, so that the pool has several sessions to lend.
        for message in join_all((0..4).map(|_| refusal(&pooler.url))).await {
            assert!(message.contains("pooler in transaction mode"), "{settings}: {message}");
        }
        assert_eq!(server.execute(&pooler.url, "SHOW statement_timeout"), "0");
    }
    assert_eq!(server.execute(&url, "SELECT to_regnamespace('wild8')"), "");
}

#[tokio::test]
async fn the_documented_session_pooler_carries_moves_and_notices() {
    let manual = include_str!("../../../../docs/storage.md");
    let settings = manual.split("```ini").nth(1).unwrap().split("```").next().unwrap();
    let server = TestPostgres::start();
    let pooler = server.pooler(&server.new_database(), settings);
    let (here, there) = tokio::join!(open(&pooler.url), open(&pooler.url));
    let mut notices = there.take_notices().unwrap();
    create(&*here, [1]).await;
    here.commit(write(1, 2)).await.unwrap();
    let heard = timeout(PATIENCE, notices.recv()).await.unwrap();
    assert_eq!(heard, Some(Notice::Changed(Channel::Room(RoomId(1)))));
}

#[tokio::test]
async fn every_table_can_be_published_even_those_of_the_first_release() {
    let (server, url, running) = postgres().await;
    let keyless = || {
        let sql = "SELECT relname FROM pg_class WHERE relnamespace = 'wild8'::regnamespace
                   AND relkind = 'r' AND oid NOT IN (SELECT indrelid FROM pg_index WHERE indisprimary)";
        server.execute(&url, sql)
    };
    let say = || running.append_chat(Channel::Lobby, 0, "Hello".into());
    assert_eq!(keyless(), "");
    server.execute(&url, "ALTER TABLE wild8.meta DROP CONSTRAINT meta_pkey");
    server.execute(&url, "CREATE PUBLICATION everything FOR ALL TABLES");
    assert!(say().await.unwrap_err().to_string().contains("55000"));

    // Neither a look nor a start during a dump changes the table, and neither fails.
    open_existing(&url).await.unwrap();
    let (dump, connection) = tokio_postgres::connect(&url, NoTls).await.unwrap();
    tokio::spawn(connection);
    dump.batch_execute("BEGIN; LOCK wild8.meta IN ACCESS SHARE MODE").await.unwrap();
    open(&url).await;
    dump.batch_execute("COMMIT").await.unwrap();
    assert_eq!(keyless(), "meta");

    assert_eq!(open(&url).await.token_key(), running.token_key());
    assert_eq!(say().await.unwrap(), 1);
    assert_eq!(server.execute(&url, "SELECT schema_version FROM wild8.meta"), "1");
}
