use std::sync::Arc;

use axum::Router;
use tokio::net::TcpListener;

use crate::{Parts, Settings, connections, http, node::Node, startup::start_node};

pub struct Server {
    node: Arc<Node>,
    router: Router,
}

impl Server {
    /// Must be called on a Tokio runtime.
    pub fn new(settings: Settings, parts: Parts) -> Server {
        let node = start_node(settings, parts);
        tokio::task::spawn_blocking(wild8_chat::warm_up);
        Server { router: http::router(node.clone()), node }
    }

    /// Serves the embedding program's own routes beside ours.
    pub fn with_routes(self, routes: Router) -> Server {
        Server { router: self.router.merge(routes), ..self }
    }

    /// Serves until `stop` completes, then finishes every write and closes every socket.
    pub async fn serve(self, listener: TcpListener, stop: impl Future<Output = ()>) {
        tokio::select! {
            () = stop => {}
            () = connections::accept_all(listener, &self.node, self.router) => {}
        }
        self.node.shut_down().await;
    }
}
