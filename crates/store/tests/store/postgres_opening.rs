//! First starts, other people's schemas, bad URLs and TLS.

use futures_util::future::join_all;
use wild8_store::open_existing;
use wild8_test_postgres::TestPostgres;

use crate::support::{create, open, postgres, refusal};

#[tokio::test]
async fn nodes_that_start_together_agree_on_a_key() {
    let server = TestPostgres::start();
    let url = server.new_database();
    let stores = join_all((0..6).map(|_| open(&url))).await;
    assert!(stores.iter().all(|store| store.token_key() == stores[0].token_key()));
    assert_ne!(open(&server.new_database()).await.token_key(), stores[0].token_key());
}

#[tokio::test]
async fn a_missing_newer_or_foreign_schema_is_left_alone() {
    let (server, newer, _) = postgres().await;
    server.execute(&newer, "UPDATE wild8.meta SET schema_version = 2");
    assert!(refusal(&newer).await.contains("upgrade Wild8"));
    assert_eq!(server.execute(&newer, "SELECT schema_version FROM wild8.meta"), "2");

    let url = server.new_database();
    assert!(open_existing(&url).await.err().unwrap().to_string().contains("no Wild8 database"));
    server.execute(&url, "CREATE SCHEMA wild8; CREATE TABLE wild8.recipes ()");
    assert!(refusal(&url).await.contains("other than a Wild8 database"));
    let tables = "SELECT tablename FROM pg_tables WHERE schemaname = 'wild8'";
    assert_eq!(server.execute(&url, tables), "recipes");
}

#[tokio::test]
async fn an_ordinary_user_needs_only_a_schema() {
    let server = TestPostgres::start();
    let admin = server.new_database();
    let url = format!("postgresql://guest:p%40ss@{}", admin.split_once('@').unwrap().1);
    server.execute(&admin, "CREATE USER guest PASSWORD 'p@ss'");
    assert!(refusal(&url).await.contains("owner"));
    server.execute(&admin, "CREATE SCHEMA wild8 AUTHORIZATION guest");
    create(&*open(&url).await, [1]).await;
}

#[tokio::test]
async fn a_refusal_names_the_fix_and_never_the_password() {
    let server = TestPostgres::start();
    let good = server.new_database();
    let at = format!("127.0.0.1:{}", server.port());
    let wrong = format!("postgres://wild8:hunter2@{at}/test_0");
    let cases = [
        (wrong.clone(), "user and password"),
        (format!("postgres://wild8@{at}/test_0"), "put the user's password"),
        (format!("{good}_missing"), "createdb"),
        (format!("{wrong}?sslmode=require"), "sslmode"),
        (format!("{wrong}?ssl=true"), "sslmode"),
        (format!("{wrong}?channel_binding=require"), "channel_binding"),
        (format!("{wrong}?sslmode=hunter2"), "verify-full"),
        (format!("{wrong}?colour=red"), "colour"),
        (format!("postgres://wild8:a@hunter2@{at}/test_0"), "percent-encoded"),
        (format!("postgres://wild8:a?hunter2@{at}/test_0"), "percent-encoded"),
        (format!("postgres://{at}/test_0?password=a&hunter2=b"), "percent-encoded"),
        ("postgres://wild8:hunter2".into(), "postgres://user:password@host"),
        ("postgres://".into(), "names no host"),
        (format!("mysql://wild8:hunter2@{at}/test_0"), "a file path or a postgres:// URL"),
        (format!("postgres:/wild8:hunter2@{at}/test_0"), "a file path or a postgres:// URL"),
        ("user=wild8 password=hunter2".into(), "a file path or a postgres:// URL"),
    ];
    for (url, fix) in cases {
        let message = refusal(&url).await;
        assert!(message.contains(fix) && !message.contains("hunter2"), "{url}: {message}");
    }
    server.stop();
    let message = refusal(&wrong).await;
    assert!(message.contains(&at) && message.contains("running") && !message.contains("hunter2"));
}

#[tokio::test]
async fn tls_follows_sslmode() {
    let (server, stranger) = (TestPostgres::start_with_tls(), TestPostgres::start_with_tls());
    let plain = server.new_database();
    // The same server by a name that its certificate does not hold.
    let misnamed = format!("{}?hostaddr=127.0.0.1&", plain.replace("127.0.0.1", "localhost"));
    let url = format!("{plain}?");
    let [right, wrong] = [&server, &stranger].map(|s| s.root_certificate().display().to_string());
    let own = right.replace("root.crt", "data/server.crt");

    // The server lets no one in without TLS.
    for url in [
        url.clone(),
        format!("{url}sslmode=prefer"),
        format!("{url}sslmode=require"),
        // As Neon, Supabase and Heroku's guides write it.
        format!(" '{url}sslmode=require&channel_binding=require'\n"),
        format!("{url}sslmode=require&supa=base-pooler.x&pgbouncer=true&options=-cjit%3Doff"),
        format!("{url}sslmode=no-verify"),
        format!("{url}ssl=true"),
        format!("{url}sslmode=verify-full&sslrootcert={right}"),
        format!("{misnamed}sslmode=verify-ca&sslrootcert={right}"),
        format!("{url}sslmode=verify-full&sslrootcert={own}"),
    ] {
        let store = open(&url).await;
        store.heartbeat().await.unwrap();
        store.close().await;
    }
    for (url, words) in [
        (format!("{url}sslmode=disable"), "pg_hba.conf"),
        (format!("{url}sslmode=require&sslrootcert={wrong}"), "invalid peer certificate"),
        (format!("{url}sslmode=verify-ca&sslrootcert={wrong}"), "invalid peer certificate"),
        (format!("{url}sslmode=verify-full&sslrootcert={wrong}"), "invalid peer certificate"),
        (format!("{misnamed}sslmode=verify-full&sslrootcert={right}"), "not valid for name"),
        (format!("{url}sslmode=verify-full"), "sslrootcert"),
        (format!("{url}sslrootcert=system"), "sslrootcert"),
        (format!("{url}sslmode=require&sslrootcert=system"), "verify-full"),
        (format!("{url}sslmode=require&sslrootcert={right}.missing"), "cannot read"),
    ] {
        let message = refusal(&url).await;
        assert!(message.contains(words), "{url}: {message}");
    }

    // With no cipher in common, `prefer` tries again without TLS and `require` does not.
    server.execute(&plain, "ALTER SYSTEM SET ssl_max_protocol_version = 'TLSv1.2'");
    server.execute(&plain, "ALTER SYSTEM SET ssl_ciphers = 'ECDHE-ECDSA-AES128-SHA256'");
    server.restart();
    assert!(refusal(&plain).await.contains("pg_hba.conf"));
    assert!(refusal(&format!("{url}sslmode=require")).await.contains("TLS handshake"));
}
