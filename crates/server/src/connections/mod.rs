//! TCP connections: accepting them, and ending those that hold more than their share.

mod reserve;
mod stall;

use std::{net::SocketAddr, pin::pin, sync::Arc, time::Duration};

use axum::{Router, extract::ConnectInfo};
use hyper::{server::conn::http1, service::Service};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    time::{sleep, timeout},
};

use self::{reserve::Reserve, stall::StallGuard};
use crate::{http, limits::Occasional, node::Node};

const ACCEPT_RETRY: Duration = Duration::from_millis(10);
const MAX_HEADER_BYTES: usize = 32 * 1024;
/// A connection that is turned away holds one of the last few files, so it cannot be waited for.
const TURN_AWAY_WITHIN: Duration = Duration::from_millis(500);

/// Never ends.
pub async fn accept_all(listener: TcpListener, node: &Arc<Node>, router: Router) {
    let (mut reserve, refuser) = (Reserve::new(&listener), http::full_router(node.clone()));
    let (accept_warning, full_warning) = (Occasional::default(), Occasional::default());
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                if accept_warning.is_due(node.now()) {
                    tracing::warn!(%error, "could not accept a connection");
                }
                reserve.release();
                sleep(ACCEPT_RETRY).await;
                continue;
            }
        };
        if reserve.replenish() {
            node.tasks.spawn(serve(node.clone(), router.clone(), stream, peer));
            continue;
        }
        if full_warning.is_due(node.now()) {
            tracing::warn!("out of open files, so newcomers are turned away; raise the limit");
        }
        let place = reserve.lend().await;
        let refusing =
            timeout(TURN_AWAY_WITHIN, serve(node.clone(), refuser.clone(), stream, peer));
        node.tasks.spawn(async move {
            refusing.await.ok();
            drop(place);
        });
    }
}

/// `axum::serve` would do, but for the limits on the time to send a request and to read its answer.
async fn serve(node: Arc<Node>, router: Router, stream: TcpStream, peer: SocketAddr) {
    if let Err(error) = stream.set_nodelay(true) {
        tracing::debug!(%error, "could not turn off Nagle's algorithm");
    }
    let router = TowerToHyperService::new(router);
    let service = hyper::service::service_fn(move |mut request| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(http::REQUEST_TIMEOUT)
            .max_buf_size(MAX_HEADER_BYTES)
            .serve_connection(TokioIo::new(StallGuard::new(stream)), service)
            .with_upgrades()
    );
    // A connection's errors are its client's doing, and end only that connection.
    if node.stopping.run_until_cancelled(&mut connection).await.is_none() {
        connection.as_mut().graceful_shutdown();
        connection.await.ok();
    }
}
