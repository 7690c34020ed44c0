//! The nodes, their clocks, and the one source of chance.

use std::{
    ops::Range,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tokio::{sync::mpsc, time::Instant};
use tokio_util::sync::CancellationToken;
use wild8_room::{Dealer, Time};
use wild8_rules::{Log, Round, RuleSetName, Rules, Seat, Seed};
use wild8_store::Notice;

use super::{
    Plan,
    audit::Journal,
    database::Database,
    store::{FaultyStore, Line},
};
use crate::{Client, Clock, Parts, Settings, node::Node, startup::start_node};

/// Two nodes' clocks differ by up to this many milliseconds.
const SKEW: u64 = 3_000;

/// One life of a node.
#[derive(Clone)]
pub struct Process {
    pub node: Arc<Node>,
    pub crashed: CancellationToken,
    notices: mpsc::Sender<Notice>,
}

pub struct Cluster {
    pub plan: Plan,
    pub database: Mutex<Database>,
    pub journal: Mutex<Journal>,
    pub began: Instant,
    /// The latest time in which no traffic reached or left any player, though no socket closed.
    pub lost_signal: Mutex<Range<Instant>>,
    stormy: AtomicBool,
    dice: Mutex<ChaCha8Rng>,
    processes: Mutex<Vec<Process>>,
    /// For each node, its latest process and its line to the database.
    places: Mutex<Vec<(usize, Line)>>,
}

impl Cluster {
    pub fn start(plan: Plan) -> Arc<Cluster> {
        let database = Database { compare_and_swap: plan.compare_and_swap, ..Database::default() };
        let cluster = Arc::new(Cluster {
            plan,
            database: database.into(),
            journal: Mutex::default(),
            began: Instant::now(),
            lost_signal: (Instant::now()..Instant::now()).into(),
            stormy: false.into(),
            dice: ChaCha8Rng::seed_from_u64(plan.seed).into(),
            processes: Mutex::default(),
            places: vec![Default::default(); plan.nodes].into(),
        });
        (0..plan.nodes).for_each(|place| cluster.boot(place));
        cluster
    }

    pub fn boot(self: &Arc<Self>, place: usize) {
        let (process, (notices, heard)) = (self.processes.lock().len(), mpsc::channel(1_024));
        let store = FaultyStore::open(self.clone(), place, process, heard);
        let mut parts = Parts::new(Arc::new(store), Client::default());
        let start = Time(1_800_000_000_000) + self.millis(0..SKEW);
        parts.clock = Arc::new(SkewedClock { began: self.began, start });
        parts.dealer = self.clone();
        let node = start_node(Settings::default(), parts);
        self.processes.lock().push(Process { node, crashed: CancellationToken::new(), notices });
        self.places.lock()[place].0 = process;
    }

    pub fn crash(&self, place: usize) {
        let process = self.process(place);
        process.crashed.cancel();
        process.node.stopping.cancel();
    }

    pub fn process(&self, place: usize) -> Process {
        self.processes.lock()[self.places.lock()[place].0].clone()
    }

    pub fn node(&self, place: usize) -> Arc<Node> {
        self.process(place).node
    }

    pub fn has_crashed(&self, process: usize) -> bool {
        self.processes.lock()[process].crashed.is_cancelled()
    }

    pub fn line(&self, place: usize) -> Line {
        self.places.lock()[place].1
    }

    pub fn set_line(&self, places: Range<usize>, line: Line) {
        self.places.lock()[places].iter_mut().for_each(|place| place.1 = line);
    }

    pub fn announce(&self, from: usize, notice: &Notice) {
        for (process, line) in self.places.lock().clone() {
            if self.plan.notices && process != from && line == Line::Clear && !self.strikes(0.2) {
                self.processes.lock()[process].notices.try_send(notice.clone()).ok();
            }
        }
    }

    pub fn set_stormy(&self, stormy: bool) {
        self.stormy.store(stormy, Relaxed);
    }

    /// Whether something that happens only in the storm happens now.
    pub fn strikes(&self, probability: f64) -> bool {
        self.stormy.load(Relaxed) && self.chance(probability)
    }

    pub fn chance(&self, probability: f64) -> bool {
        self.dice.lock().random_bool(probability)
    }

    pub fn below(&self, bound: usize) -> usize {
        self.dice.lock().random_range(0..bound as u64) as usize
    }

    pub fn millis(&self, range: Range<u64>) -> Duration {
        Duration::from_millis(self.dice.lock().random_range(range))
    }

    /// With everyone gone, no running node may hold the room or say that anyone is in it.
    pub fn assert_deserted(&self) {
        for &(process, _) in &*self.places.lock() {
            assert_eq!(self.processes.lock()[process].node.rooms.count(), 0);
            assert_eq!(self.database.lock().presence.get(&process), None);
        }
    }
}

impl Dealer for Cluster {
    fn deal(
        &self,
        rules: RuleSetName,
        seats: usize,
        starter: Option<Seat>,
        log: &mut Log,
    ) -> Option<Round> {
        self.deal_under(rules.preset(), seats, starter, log)
    }

    fn deal_under(
        &self,
        rules: Rules,
        seats: usize,
        starter: Option<Seat>,
        log: &mut Log,
    ) -> Option<Round> {
        Round::deal(rules, seats, starter, Seed::numbered(self.dice.lock().random()), log).ok()
    }

    fn luck(&self) -> u64 {
        self.plan.seed
    }
}

struct SkewedClock {
    began: Instant,
    start: Time,
}

impl Clock for SkewedClock {
    fn now(&self) -> Time {
        self.start + self.began.elapsed()
    }

    fn sleep_until(&self, time: Time) -> BoxFuture<'static, ()> {
        Box::pin(tokio::time::sleep(self.now().until(time)))
    }
}
