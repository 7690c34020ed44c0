use std::{sync::Arc, time::Duration};

use tokio_util::{sync::CancellationToken, task::TaskTracker};
use wild8_chat::ChatBot;
use wild8_room::{Attendance, Context, Dealer, Time};
use wild8_store::Store;

use crate::{
    Client, Clock, Parts, Settings,
    health::Health,
    limits::{Limits, Occasional},
    mail::{Directory, Mailbox, Request},
    tokens::Tokens,
    usage::MoveTally,
};

const SHUTDOWN_GRACE: Duration = Duration::from_secs(5);

/// All that the tasks of one server process share.
pub struct Node {
    pub settings: Settings,
    pub store: Arc<dyn Store>,
    pub clock: Arc<dyn Clock>,
    dealer: Arc<dyn Dealer>,
    pub chat_bot: ChatBot,
    pub client: Client,
    pub tokens: Tokens,
    pub limits: Limits,
    pub proxy_warning: Occasional,
    pub address_warning: Occasional,
    pub health: Health,
    pub moves: MoveTally,
    pub rooms: Directory,
    pub lobby: Mailbox,
    /// What a shutdown waits for.
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
}

impl Node {
    pub fn new(settings: Settings, parts: Parts, lobby: Mailbox) -> Node {
        Node {
            tokens: Tokens::new(parts.store.token_key()),
            limits: Limits::new(settings.rate_limits),
            proxy_warning: Occasional::default(),
            address_warning: Occasional::default(),
            health: Health::new(parts.clock.now(), settings.longest_stall),
            moves: MoveTally::default(),
            rooms: Directory::default(),
            lobby,
            tasks: TaskTracker::new(),
            stopping: CancellationToken::new(),
            settings,
            store: parts.store,
            clock: parts.clock,
            dealer: parts.dealer,
            chat_bot: parts.chat_bot,
            client: parts.client,
        }
    }

    pub fn now(&self) -> Time {
        self.clock.now()
    }

    /// Rooms and lobby lines from before this have expired.
    pub fn kept_since(&self) -> Time {
        self.now() - self.settings.keep_rooms_for
    }

    pub fn context<'a>(&'a self, attendance: &'a Attendance) -> Context<'a> {
        let bot_delay = self.settings.bot_delay;
        Context { now: self.now(), attendance, bot_delay, dealer: &*self.dealer }
    }

    pub async fn check_health(&self) {
        self.health.check(&*self.store, &*self.clock).await;
    }

    /// Finishes every write, closes every socket and lets go of the database.
    pub async fn shut_down(&self) {
        self.stopping.cancel();
        self.rooms.hint_all(|| Request::Wake);
        self.tasks.close();
        if tokio::time::timeout(SHUTDOWN_GRACE, self.tasks.wait()).await.is_err() {
            tracing::warn!(tasks = self.tasks.len(), "stopping without waiting any longer");
        }
        self.moves.flush(&*self.store).await;
        self.store.close().await;
    }
}
