use std::sync::Arc;

use crate::{Parts, Settings, live, mail::Mailbox, node::Node, upkeep};

/// A node with its lobby and upkeep running. Rooms start when they are first asked for.
pub fn start_node(settings: Settings, parts: Parts) -> Arc<Node> {
    let (lobby, lobby_inbox) = Mailbox::new();
    let node = Arc::new(Node::new(settings, parts, lobby));
    node.tasks.spawn(live::run_lobby(node.clone(), lobby_inbox));
    upkeep::start(&node);
    node
}
