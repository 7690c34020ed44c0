//! Clients that send too much, too fast or too slowly, or never read.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, Interest},
    net::TcpStream,
    time::{Instant, pause, timeout},
};
use tokio_tungstenite::tungstenite::{
    Message as Frame,
    client::IntoClientRequest,
    protocol::frame::{
        Frame as Fragment,
        coding::{Data, OpCode},
    },
};
use wild8_harness::client::{Message, Site};

use crate::support::*;

const LARGEST: usize = 32 * 1024;
const POST: &str = "POST /api/players HTTP/1.1\r\nhost: cards.test\r\n";

fn padded(json: &Value, bytes: usize) -> String {
    let text = json.to_string();
    format!("{text}{}", " ".repeat(bytes - text.len()))
}

fn fragment(bytes: &[u8], kind: Data, is_last: bool) -> Frame {
    Frame::Frame(Fragment::message(bytes.to_vec(), OpCode::Data(kind), is_last))
}

/// Sends all of `request` before reading anything, as simple clients do.
async fn begin(server: &Server, request: &str) -> TcpStream {
    let mut stream = TcpStream::connect(server.harness.address).await.unwrap();
    stream.write_all(request.as_bytes()).await.unwrap();
    stream
}

async fn read_until_closed(mut stream: TcpStream) -> String {
    let mut text = String::new();
    timeout(Duration::from_secs(60), stream.read_to_string(&mut text)).await.unwrap().unwrap();
    text
}

#[tokio::test]
async fn a_body_may_hold_32_kib() {
    let server = Server::start().await;
    let ann = server.player().await;
    let create = |bytes| {
        Site::answer(ann.request(Method::POST, "/api/rooms").body(padded(&wild8(&["easy"]), bytes)))
    };
    create(LARGEST).await.unwrap();
    assert_eq!(refusal(&create(LARGEST + 1).await), (413, "too_long"));
}

#[tokio::test]
async fn a_client_that_is_still_sending_gets_to_read_its_413() {
    let server = Server::start().await;
    // More than the buffers of a loopback connection can hold.
    let body = " ".repeat(8 << 20);
    for request in [
        format!("{POST}content-length: {}\r\n\r\n{body}", body.len()),
        format!("{POST}transfer-encoding: chunked\r\n\r\n{:x}\r\n{body}\r\n0\r\n\r\n", body.len()),
    ] {
        let response = read_until_closed(begin(&server, &request).await).await;
        assert!(
            response.starts_with("HTTP/1.1 413") && response.contains("too_long"),
            "{response}"
        );
    }
}

#[tokio::test]
async fn a_frame_over_32_kib_or_a_garbled_one_ends_that_socket_alone() {
    let server = Server::start().await;
    let Table { code, players, sockets: [mut ann, _bo] } = server.waiting().await;
    let (ping, half) = (json!({ "type": "ping", "id": "big" }), [b' '; LARGEST / 2 + 1]);
    ann.send(padded(&ping, LARGEST)).await.unwrap();
    assert_eq!(ann.next().await, Ok(Message::Ok { id: "big".into() }));
    for (frames, closing) in [
        (vec![padded(&ping, LARGEST + 1).into()], 1009),
        (vec![fragment(&half, Data::Text, false), fragment(&half, Data::Continue, true)], 1009),
        (vec![fragment(&[0xff], Data::Text, true)], 1007),
        (vec![fragment(b"{}", Data::Continue, true)], 1002),
    ] {
        let mut tab = players[0].connect(&code).await.unwrap();
        for frame in frames {
            tab.send(frame).await.unwrap();
        }
        assert_eq!(tab.closed().await, Ok(Some(closing)));
    }
    accept(&mut ann, plain("start")).await;
}

#[tokio::test]
async fn a_flood_is_closed_while_the_others_play_on() {
    let server = Server::limited().await;
    for frame in [Frame::text(r#"{"type":"call_uno"}"#), Frame::Pong(Vec::new().into())] {
        let Table { sockets: [mut ann, mut bo], .. } = server.playing(quiet(2)).await;
        for _ in 0..450 {
            bo.send(frame.clone()).await.unwrap();
        }
        answer(&mut ann, plain("draw")).await;
        assert_eq!(bo.closed().await, Ok(Some(1008)));
        ann.until(|view| !view.seats[1].connected).await.unwrap();
    }
}

#[tokio::test]
async fn without_rate_limits_a_long_burst_is_answered_in_full() {
    let server = Server::start().await;
    let Table { sockets: [mut ann, _bo], .. } = server.waiting().await;
    for id in 0..600 {
        ann.send(json!({ "type": "ping", "id": id.to_string() }).to_string()).await.unwrap();
    }
    for id in 0..600 {
        assert_eq!(ann.next().await, Ok(Message::Ok { id: id.to_string() }));
    }
}

#[tokio::test]
async fn pongs_and_long_messages_arrive_whole_between_each_other() {
    let server = Server::start().await;
    let url = format!("ws://{}/api/lobby/socket", server.harness.address);
    let (mut request, token) = (url.into_client_request().unwrap(), server.player().await.token);
    request.headers_mut().insert("authorization", format!("Bearer {token}").parse().unwrap());
    let (socket, _) = tokio_tungstenite::connect_async(request).await.unwrap();
    // More than the buffers of a loopback connection can hold.
    let (count, id) = (250, "x".repeat(30_000));
    let ping = Frame::text(json!({ "type": "ping", "id": id }).to_string());
    let (mut sending, mut receiving) = socket.split();
    let send = async {
        for _ in 0..count {
            sending.send(ping.clone()).await.unwrap();
            sending.send(Frame::Ping(vec![7; 125].into())).await.unwrap();
        }
    };
    let receive = async {
        let (mut answers, mut pongs) = (0, 0);
        while answers < count || pongs == 0 {
            match receiving.next().await.unwrap().unwrap() {
                Frame::Pong(payload) if payload == [7; 125][..] => pongs += 1,
                Frame::Text(text) if text.contains(&id) => answers += 1,
                other => panic!("{other:?}"),
            }
        }
    };
    tokio::join!(biased; send, receive);
}

#[tokio::test]
async fn a_client_that_never_reads_is_dropped_and_never_waited_for() {
    let server = Server::start().await;
    let Table { sockets: [mut ann, mut bo], .. } = server.playing(quiet(2)).await;
    // Long ids come back in the answers, which soon fills every buffer on the way.
    let ping = json!({ "type": "ping", "id": "x".repeat(30_000) }).to_string();
    let deaf = tokio::spawn(async move { while bo.send(ping.clone()).await.is_ok() {} });
    let mut cheers = 0..100_000;
    while ann.view().seats[1].connected {
        cheers.next().expect("the client is still connected");
        accept(&mut ann, json!({ "type": "react", "emoji": "👏" })).await;
    }
    answer(&mut ann, plain("draw")).await;
    deaf.abort();
}

// The rest run on Tokio's paused time, which jumps to the next timer whenever all tasks are idle.

#[tokio::test]
async fn a_socket_that_answers_no_pings_is_dropped_and_one_that_does_is_kept() {
    let server = Server::start().await;
    let start = Instant::now();
    let Table { sockets: [mut ann, _silent], .. } = server.waiting().await;
    pause();
    ann.until(|view| !view.seats[1].connected).await.unwrap();
    assert!(start.elapsed() >= Duration::from_secs(45));
    accept(&mut ann, plain("ping")).await;
}

#[tokio::test]
async fn a_request_has_ten_seconds_for_its_headers_and_ten_for_its_body() {
    let server = Server::start().await;
    pause();
    for (request, status, seconds) in [
        (String::new(), "", 10),
        (POST.to_owned(), "", 10),
        (format!("{POST}content-length: 9\r\n\r\n{{"), "408", 10),
        (format!("{POST}content-length: 999999999\r\n\r\n"), "413", 1),
    ] {
        let start = Instant::now();
        let response = read_until_closed(begin(&server, &request).await).await;
        assert_eq!(response.split(' ').nth(1).unwrap_or_default(), status);
        let waited = start.elapsed().as_secs();
        assert!((seconds..seconds + 9).contains(&waited), "{request:?} took {waited} s");
    }
}

#[tokio::test]
async fn a_client_that_asks_for_files_and_never_reads_is_reset_after_ten_seconds() {
    let client = [("app.js".to_owned(), vec![b' '; 1 << 20].into())].into_iter().collect();
    let server = Server::with(|options| options.client = client).await;
    let start = Instant::now();
    let stream =
        begin(&server, &"GET /app.js HTTP/1.1\r\nhost: cards.test\r\n\r\n".repeat(100)).await;
    pause();
    timeout(Duration::from_secs(60), stream.ready(Interest::ERROR)).await.unwrap().unwrap();
    assert_eq!(stream.take_error().unwrap().unwrap().kind(), std::io::ErrorKind::ConnectionReset);
    assert!((10..19).contains(&start.elapsed().as_secs()), "{:?}", start.elapsed());
}
