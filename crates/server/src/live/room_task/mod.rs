//! The task that runs one room on this node.

mod changes;
mod chat_cap;
mod commands;
mod requests;
mod talk;
mod timers;
mod watching;

use std::{panic::AssertUnwindSafe, pin::pin, sync::Arc, time::Duration};

use futures_util::{FutureExt, future::BoxFuture};
use tokio::time::sleep;
use wild8_room::{Context, Gallery, Time};
use wild8_store::Channel;

use super::{
    chat_feed::ChatFeed,
    fair_clock::{FairClock, Trouble},
    presence::Presence,
    replica::Replica,
    watchers::Watchers,
};
use crate::{
    mail::{Inbox, Listeners, Listing, Mailbox},
    node::Node,
    protocol::Closing,
};

/// How long a room stays in memory with no socket and no request.
const IDLE_LIMIT: Duration = Duration::from_secs(10);

pub struct RoomTask {
    node: Arc<Node>,
    mailbox: Mailbox,
    replica: Replica,
    /// The players' sockets.
    listeners: Listeners,
    watchers: Watchers,
    clock: FairClock,
    presence: Presence,
    chat: ChatFeed,
    /// When someone last wanted this room.
    last_wanted: Time,
    wrote_last: bool,
    /// No duty is tried before this, after one that could not be done.
    duties_held_until: Time,
    /// When the views must be sent again though nothing was stored.
    show_again_at: Option<Time>,
    /// Set when the task must end, with what its sockets are told.
    ending: Option<Closing>,
}

impl RoomTask {
    pub fn new(node: Arc<Node>, replica: Replica, mailbox: Mailbox) -> RoomTask {
        let runs_in_real_time = node.settings.longest_stall.is_some();
        RoomTask {
            mailbox,
            listeners: Listeners::default(),
            watchers: Watchers::default(),
            clock: FairClock::new(node.now(), node.health.recoveries(), runs_in_real_time),
            presence: Presence::default(),
            chat: ChatFeed::new(node.clone(), Channel::Room(replica.id)),
            last_wanted: node.now(),
            wrote_last: false,
            duties_held_until: Time(0),
            show_again_at: None,
            ending: None,
            replica,
            node,
        }
    }

    pub async fn run(mut self, mut inbox: Inbox, listing: Listing) {
        // Even after a panic, the other nodes must hear that nobody is connected here.
        if AssertUnwindSafe(self.serve(&mut inbox)).catch_unwind().await.is_err() {
            self.ending = Some(Closing::TryAgain);
        }
        self.close().await;
        drop(listing);
    }

    async fn serve(&mut self, inbox: &mut Inbox) {
        let mut alarm: Option<(Time, BoxFuture<()>)> = None;
        let mut socket_alarm = pin!(sleep(Duration::MAX));
        while self.ending.is_none() && !self.node.stopping.is_cancelled() {
            // An alarm that is too early is harmless, so one move after another sets no timer.
            let wake_at = self.next_wake();
            let (_, ringing) = match &mut alarm {
                Some(alarm) if alarm.0 <= wake_at => alarm,
                unfit => unfit.insert((wake_at, self.node.clock.sleep_until(wake_at))),
            };
            let check_at = self.clock.watch(self.replica.room.awaited_player());
            if let Some(at) =
                check_at.filter(|&at| at < socket_alarm.deadline() || socket_alarm.is_elapsed())
            {
                socket_alarm.as_mut().reset(at);
            }
            tokio::select! {
                // A move that arrived in time beats its timeout, and a pong its socket's silence.
                biased;
                Some(request) = inbox.recv() => {
                    self.notice_recovery().await;
                    self.handle(*request).await;
                }
                () = &mut socket_alarm, if check_at.is_some() => self.check_sockets(),
                () = ringing => {
                    alarm = None;
                    self.on_alarm(inbox).await;
                }
            }
            self.take_attendance().await;
        }
    }

    fn context(&self) -> Context<'_> {
        self.node.context(self.clock.attendance())
    }

    fn has_no_sockets(&self) -> bool {
        self.listeners.is_empty() && self.watchers.listeners.is_empty()
    }

    async fn take_attendance(&mut self) {
        // Showing a change can cost a slow socket its place, which is another change.
        while self.count_players() || self.count_watchers() || self.seat_from_queue().await {
            self.last_wanted = self.node.now();
        }
        self.publish_presence().await;
    }

    fn count_players(&mut self) -> bool {
        let has_changed = self.listeners.take_stock();
        if has_changed && self.clock.set_sockets(self.node.now(), self.listeners.sockets()) {
            self.show(&[]);
        }
        has_changed
    }

    async fn publish_presence(&mut self) {
        if self.node.store.is_shared() && self.node.health.is_up() {
            self.presence.publish(self.clock.claim(), &*self.node.store, self.replica.id).await;
        }
    }

    fn report(&mut self, trouble: Trouble) {
        let now = self.node.now();
        if self.clock.report(now, trouble) {
            self.presence.doubt();
            self.show_again_at = self.node.health.is_up().then_some(now);
        }
    }

    /// After an outage, a write that was in doubt may have landed.
    async fn notice_recovery(&mut self) {
        if self.clock.set_recoveries(self.node.now(), self.node.health.recoveries()) {
            self.presence.doubt();
            if self.catch_up().await != Ok(true) {
                self.show(&[]);
            }
            self.chat.catch_up(&mut self.listeners).await.ok();
        }
    }

    async fn close(&mut self) {
        let closing = self.ending.unwrap_or(Closing::Restarting);
        self.listeners.close(|_| Some(closing));
        self.watchers.listeners.close(|_| Some(closing));
        // A node that stops leaves its claim standing. The others then see it fall silent, as in a
        // crash, and give its players a full clock by their own time.
        if closing != Closing::Restarting {
            self.clock.set_sockets(self.node.now(), std::iter::empty());
            self.clock.set_gallery(Gallery::default());
            self.publish_presence().await;
        }
    }
}
