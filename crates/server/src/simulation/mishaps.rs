//! The large faults, one after another. The small ones are in the store.

use std::{sync::Arc, time::Duration};

use tokio::time::{Instant, sleep};

use super::{cluster::Cluster, store::Line};

pub async fn storm(cluster: &Arc<Cluster>, length: Duration) {
    let end = Instant::now() + length;
    cluster.set_stormy(true);
    while Instant::now() < end {
        sleep(cluster.millis(3_000..15_000)).await;
        mishap(cluster).await;
    }
    cluster.set_stormy(false);
}

async fn mishap(cluster: &Arc<Cluster>) {
    let (nodes, victim) = (cluster.plan.nodes, cluster.below(cluster.plan.nodes));
    let broken = if cluster.chance(0.5) { Line::Refused } else { Line::Silent };
    // The others take a node that is cut off for dead. Only a long clock outlasts the time for
    // which it keeps its players, as docs/limits.md says.
    let cut_off = if cluster.plan.turn_seconds < 30 { 8_000 } else { 90_000 };
    let (places, line, longest) = match cluster.below(6) {
        0 => (0..nodes, broken, 30_000),
        1 => (victim..victim + 1, broken, cut_off),
        2 => (victim..victim + 1, Line::MovesStuck, 15_000),
        5 => return lose_signal(cluster).await,
        kind => {
            if kind == 3 {
                note(cluster, &format!("node {victim} crashes"));
                cluster.crash(victim);
            } else {
                note(cluster, &format!("node {victim} stops"));
                cluster.node(victim).shut_down().await;
            }
            sleep(cluster.millis(100..8_000)).await;
            note(cluster, &format!("node {victim} starts"));
            return cluster.boot(victim);
        }
    };
    let length = cluster.millis(300..longest);
    note(cluster, &format!("nodes {places:?} are {line:?} for {length:?}"));
    cluster.set_line(places.clone(), line);
    sleep(length).await;
    cluster.set_line(places, Line::Clear);
}

/// For long enough that a turn runs out, and every node finds that nobody is there.
async fn lose_signal(cluster: &Cluster) {
    let length =
        Duration::from_secs(cluster.plan.turn_seconds.into()) + cluster.millis(12_000..50_000);
    note(cluster, &format!("every player loses the signal for {length:?}"));
    *cluster.lost_signal.lock() = Instant::now()..Instant::now() + length;
    let before = cluster.database.lock().log.len();
    sleep(length).await;
    let meanwhile = &cluster.database.lock().log[before..];
    assert!(meanwhile.iter().all(|write| !write.events.contains("host_changed")));
}

/// A test's output is shown only if it fails.
fn note(cluster: &Cluster, what: &str) {
    println!("{:?}: {what}", cluster.began.elapsed());
}
