//! A node's background work. Its rhythm is the runtime's; only what expires goes by the game clock.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use tokio::time::{Instant, MissedTickBehavior, interval};
use wild8_store::{Channel, Notice};

use crate::{mail::Request, node::Node};

const PULSE: Duration = Duration::from_secs(1);
/// A node that cannot reach a shared database may be the only one, and then the others run its
/// players' clocks. It sends its players away before the usual clock could run out.
const CUT_OFF_AFTER: Duration = Duration::from_secs(20);
const FLUSH_EVERY: Duration = Duration::from_secs(2);
const SWEEP_EVERY: Duration = Duration::from_secs(60);

pub fn start(node: &Arc<Node>) {
    until_stopped(node, watch_health);
    until_stopped(node, |node| every(FLUSH_EVERY, node, flush_totals));
    until_stopped(node, |node| every(SWEEP_EVERY, node, sweep));
    until_stopped(node, |node| {
        every(SWEEP_EVERY, node, async |node| node.limits.sweep(node.now()))
    });
    if node.store.is_shared() {
        until_stopped(node, |node| every(PULSE, node, poll));
        until_stopped(node, follow_notices);
    }
}

fn until_stopped<F>(node: &Arc<Node>, work: impl FnOnce(Arc<Node>) -> F)
where
    F: Future<Output = ()> + Send + 'static,
{
    node.tasks.spawn(node.stopping.clone().run_until_cancelled_owned(work(node.clone())));
}

async fn every<F: Future>(period: Duration, node: Arc<Node>, mut work: impl FnMut(Arc<Node>) -> F) {
    let mut ticks = interval(period);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        ticks.tick().await;
        work(node.clone()).await;
    }
}

async fn watch_health(node: Arc<Node>) {
    let mut announced = node.health.recoveries();
    let mut cut_off_at = None;
    loop {
        node.check_health().await;
        if node.health.is_up() {
            cut_off_at = node.store.is_shared().then(|| Instant::now() + CUT_OFF_AFTER);
        } else if cut_off_at.take_if(|at| *at <= Instant::now()).is_some() {
            node.rooms.hint_all(|| Request::CutOff);
        }
        let recoveries = node.health.recoveries();
        if std::mem::replace(&mut announced, recoveries) != recoveries {
            node.rooms.hint_all(|| Request::Wake);
            node.lobby.hint(Request::Refresh);
        }
        tokio::time::sleep(PULSE).await;
    }
}

/// In a task of its own, which a stop waits for: a flush cut short would lose its totals.
async fn flush_totals(node: Arc<Node>) {
    let tasks = node.tasks.clone();
    tasks.spawn(async move { node.moves.flush(&*node.store).await }).await.ok();
}

async fn sweep(node: Arc<Node>) {
    match node.store.expire(node.kept_since().0).await {
        Ok(0) => {}
        Ok(rooms) => tracing::info!(rooms, "deleted old rooms"),
        Err(error) => tracing::warn!(%error, "could not delete old rooms"),
    }
    tell_deleted_rooms(&node).await;
}

/// A tab left open keeps its room in memory, though this node or another has deleted it.
async fn tell_deleted_rooms(node: &Node) {
    let ids = node.rooms.ids();
    let Ok(surveys) = node.store.survey(&ids).await else { return };
    let stored: BTreeSet<_> = surveys.iter().map(|survey| survey.room).collect();
    let deleted = ids.into_iter().filter(|id| !stored.contains(id));
    deleted.filter_map(|id| node.rooms.with_id(id)).for_each(|room| room.hint(Request::Deleted));
}

/// Notices can be lost, so every room is also looked up once a pulse.
async fn poll(node: Arc<Node>) {
    node.lobby.hint(Request::Refresh);
    let asked = Instant::now();
    let ids = node.rooms.ids();
    if ids.is_empty() {
        return;
    }
    // A failure is the health check's to report.
    for survey in node.store.survey(&ids).await.unwrap_or_default() {
        if let Some(room) = node.rooms.with_id(survey.room) {
            room.hint(Request::Surveyed(survey, asked));
        }
    }
}

async fn follow_notices(node: Arc<Node>) {
    let Some(mut notices) = node.store.take_notices() else { return };
    while let Some(notice) = notices.recv().await {
        let (mailbox, request) = match notice {
            Notice::Changed(Channel::Lobby) => (Some(node.lobby.clone()), Request::Refresh),
            Notice::Changed(Channel::Room(room)) => (node.rooms.with_id(room), Request::Refresh),
            Notice::Signal { room, body } => (node.rooms.with_id(room), Request::Relay(body)),
        };
        if let Some(mailbox) = mailbox {
            mailbox.hint(request);
        }
    }
}
