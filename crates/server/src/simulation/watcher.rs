//! People with no seat: a TV, and someone in the queue. They reconnect anywhere.

use std::sync::Arc;

use tokio::time::sleep;
use wild8_room::{PlayerId, RoomCode};

use super::{audit::Sighting, cluster::Cluster, player::id};
use crate::{
    live::rooms,
    mail::Outgoing,
    protocol::{Closing, Command},
};

/// Watches for ever.
pub async fn television(cluster: &Arc<Cluster>, code: RoomCode) {
    watch(cluster, code, id(50), None).await;
    panic!("a watcher who never asked was seated");
}

pub async fn wait_for_seat(cluster: &Arc<Cluster>, code: RoomCode, player: PlayerId) {
    watch(cluster, code, player, Some(Command::AskSeat { name: None, animal: None, seat: None }))
        .await;
}

/// Sends `greeting` on each new socket, and ends once seated.
async fn watch(
    cluster: &Arc<Cluster>,
    code: RoomCode,
    player: PlayerId,
    greeting: Option<Command>,
) {
    loop {
        let process = cluster.process(cluster.below(cluster.plan.nodes));
        let visit = process.crashed.run_until_cancelled(async {
            let mut link = rooms::watch(&process.node, code, player).await.ok()?;
            if let Some(command) = greeting.clone() {
                link.send(None, Ok(command), None).await;
            }
            loop {
                match link.outgoing.recv().await? {
                    Outgoing::Frame(frame) => {
                        let (at, message) = (cluster.began.elapsed(), frame.parse().unwrap());
                        let stored = cluster.database.lock().log.len() as u64;
                        cluster.journal.lock().seen.push(Sighting { at, player, stored, message });
                    }
                    Outgoing::Ping => panic!("a watcher was taken for attendance"),
                    Outgoing::Close(why) => return Some(why),
                }
            }
        });
        if visit.await == Some(Some(Closing::Seated)) {
            return;
        }
        sleep(cluster.millis(50..400)).await;
    }
}
