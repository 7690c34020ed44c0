use std::{
    collections::HashMap,
    hash::Hash,
    net::{IpAddr, Ipv6Addr},
    sync::Arc,
    time::Duration,
};

use parking_lot::Mutex;
use wild8_room::{PlayerId, Time};
use wild8_window::SlidingWindow;

use crate::protocol::{ApiError, Reason};

/// The largest frame or request body.
pub const MAX_MESSAGE_BYTES: usize = 32 * 1024;

const MINUTE: Duration = Duration::from_secs(60);

/// Where requests come from. One IPv6 subscriber has a whole /64, so that counts as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Address {
        Address(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

/// This node's limits. Those on an address leave room for a classroom of 40.
pub struct Limits {
    pub tokens: Rate<Address>,
    pub rooms_by_player: Rate<PlayerId>,
    pub rooms_by_address: Rate<Address>,
    pub wrong_codes_by_player: Rate<PlayerId>,
    pub wrong_codes_by_address: Rate<Address>,
    pub commands: Rate<PlayerId>,
    pub reactions: Rate<PlayerId>,
    pub chat: Rate<PlayerId>,
    /// Everyone's lines together.
    pub lobby: Rate<()>,
    /// So that no one address can use all of those.
    pub lobby_by_address: Rate<Address>,
    /// Lines and names put to moderation, which costs time whether or not they pass.
    pub texts: Rate<PlayerId>,
    pub sockets_by_player: Cap<PlayerId>,
    pub sockets_by_address: Cap<Address>,
}

impl Limits {
    pub fn new(enforced: bool) -> Limits {
        let most = |count| enforced.then_some(count);
        let seconds = Duration::from_secs;
        let players: Complaint = (
            |seconds| Reason::TooManyPlayers { seconds },
            "Too many new players from your network.",
        );
        let rooms: Complaint = (|seconds| Reason::TooManyRooms { seconds }, "Too many new rooms.");
        let codes: Complaint =
            (|seconds| Reason::TooManyWrongCodes { seconds }, "Too many wrong room codes.");
        let commands: Complaint =
            (|seconds| Reason::TooManyCommands { seconds }, "You are going too fast.");
        let reactions: Complaint =
            (|seconds| Reason::TooManyReactions { seconds }, "That is a lot of reactions.");
        let chat: Complaint =
            (|seconds| Reason::TooManyMessages { seconds }, "You are sending messages too fast.");
        let tries: Complaint =
            (|seconds| Reason::TooManyTries { seconds }, "That is a lot of tries.");
        let tabs = ApiError::new(Reason::TooManyTabs, "You have too many tabs open. Close a few.");
        let connections = ApiError::new(
            Reason::TooManyConnections,
            "Your network has too many connections open.",
        );
        Limits {
            tokens: Rate::new(most(200), MINUTE, players),
            rooms_by_player: Rate::new(most(20), MINUTE, rooms),
            rooms_by_address: Rate::new(most(120), MINUTE, rooms),
            wrong_codes_by_player: Rate::new(most(20), MINUTE, codes),
            wrong_codes_by_address: Rate::new(most(160), MINUTE, codes),
            commands: Rate::new(most(100), seconds(5), commands),
            reactions: Rate::new(most(10), seconds(5), reactions),
            chat: Rate::new(most(5), seconds(10), chat),
            lobby: Rate::new(most(60), seconds(10), LOBBY_BUSY),
            lobby_by_address: Rate::new(most(40), seconds(10), LOBBY_BUSY),
            texts: Rate::new(most(20), seconds(10), tries),
            sockets_by_player: Cap::new(most(16), tabs),
            sockets_by_address: Cap::new(most(256), connections),
        }
    }

    /// Forgets those who have gone quiet.
    pub fn sweep(&self, now: Time) {
        let Limits { rooms_by_player, wrong_codes_by_player, commands, reactions, .. } = self;
        let Limits { chat, texts, .. } = self;
        for rate in [rooms_by_player, wrong_codes_by_player, commands, reactions, chat, texts] {
            rate.sweep(now);
        }
        let Limits { tokens, rooms_by_address, wrong_codes_by_address, lobby_by_address, .. } =
            self;
        for rate in [tokens, rooms_by_address, wrong_codes_by_address, lobby_by_address] {
            rate.sweep(now);
        }
    }
}

/// The reason for a wait of so many seconds, and how its sentence begins.
type Complaint = (fn(u64) -> Reason, &'static str);

const LOBBY_BUSY: Complaint = (|seconds| Reason::LobbyBusy { seconds }, "The lobby is very busy.");

/// For a lobby that cannot keep up, whatever its rate allows.
pub fn lobby_busy(wait: Duration) -> ApiError {
    ApiError::too_soon(LOBBY_BUSY.0, LOBBY_BUSY.1, wait)
}

/// A sliding window for each key.
pub struct Rate<K> {
    most: Option<usize>,
    length: Duration,
    complaint: Complaint,
    windows: Mutex<HashMap<K, SlidingWindow>>,
}

impl<K: Hash + Eq> Rate<K> {
    fn new(most: Option<usize>, length: Duration, complaint: Complaint) -> Rate<K> {
        Rate { most, length, complaint, windows: Mutex::default() }
    }

    /// Counts one use, or refuses it.
    pub fn spend(&self, key: K, now: Time) -> Result<(), ApiError> {
        let Some(most) = self.most else { return Ok(()) };
        let mut windows = self.windows.lock();
        let window = windows.entry(key).or_insert_with(|| SlidingWindow::new(most, self.length));
        window.spend(since_epoch(now)).map_err(|wait| self.refusal(wait))
    }

    /// Whether [`Rate::spend`] would succeed.
    pub fn check(&self, key: K, now: Time) -> Result<(), ApiError> {
        let verdict =
            self.windows.lock().get_mut(&key).map(|window| window.check(since_epoch(now)));
        verdict.unwrap_or(Ok(())).map_err(|wait| self.refusal(wait))
    }

    fn refusal(&self, wait: Duration) -> ApiError {
        ApiError::too_soon(self.complaint.0, self.complaint.1, wait)
    }

    fn sweep(&self, now: Time) {
        let mut windows = self.windows.lock();
        windows.retain(|_, window| !window.is_idle(since_epoch(now)));
        windows.shrink_to_fit();
    }
}

/// Lets a warning that anyone can provoke into the log once a minute.
pub struct Occasional(Mutex<SlidingWindow>);

impl Default for Occasional {
    fn default() -> Occasional {
        Occasional(SlidingWindow::new(1, MINUTE).into())
    }
}

impl Occasional {
    pub fn is_due(&self, now: Time) -> bool {
        self.0.lock().spend(since_epoch(now)).is_ok()
    }
}

fn since_epoch(now: Time) -> Duration {
    Time(0).until(now)
}

/// At most so many at once.
pub struct Cap<K> {
    most: Option<usize>,
    refusal: ApiError,
    held: Arc<Mutex<HashMap<K, usize>>>,
}

/// One place under a [`Cap`], given back on drop.
pub struct Place<K: Hash + Eq> {
    key: K,
    held: Arc<Mutex<HashMap<K, usize>>>,
}

impl<K: Hash + Eq + Copy> Cap<K> {
    fn new(most: Option<usize>, refusal: ApiError) -> Cap<K> {
        Cap { most, refusal, held: Arc::default() }
    }

    pub fn take(&self, key: K) -> Result<Place<K>, ApiError> {
        let mut held = self.held.lock();
        let count = held.entry(key).or_default();
        if self.most.is_some_and(|most| *count >= most) {
            return Err(self.refusal.clone());
        }
        *count += 1;
        Ok(Place { key, held: self.held.clone() })
    }
}

impl<K: Hash + Eq> Drop for Place<K> {
    fn drop(&mut self) {
        let mut held = self.held.lock();
        match held.get_mut(&self.key) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(held.remove(&self.key)),
        }
    }
}
