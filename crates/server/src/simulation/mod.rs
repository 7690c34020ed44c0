//! The real room tasks on several nodes, over a database in memory that fails on cue.
//!
//! Time is the paused runtime's and all chance comes from one seed, so a run can be repeated.
//! `WILD8_SEEDS=100..200` runs other seeds than the usual few.

mod audit;
mod cluster;
mod database;
mod mishaps;
mod player;
mod scenarios;
mod store;
mod watcher;

use std::{ops::Range, time::Duration};

use futures_util::future::join_all;
use serde_json::json;
use tokio::time::{sleep, timeout};
use wild8_room::Setup;

use self::{
    audit::Journal,
    cluster::Cluster,
    player::{Player, Temper},
};
use crate::{live::rooms, protocol::NewRoom};

const STORM: Duration = Duration::from_secs(240);
/// Far longer than two rounds take once nothing goes wrong.
const CALM: Duration = Duration::from_secs(3_600);

#[derive(Clone, Copy, Debug)]
struct Plan {
    seed: u64,
    /// With one node the database is not shared, as with SQLite.
    nodes: usize,
    notices: bool,
    compare_and_swap: bool,
    turn_seconds: u32,
    game: Game,
    /// A TV watches, the host pauses, a leaver comes back through the queue, and a latecomer is
    /// handed the bot's seat.
    gallery: bool,
}

#[derive(Clone, Copy, Debug)]
enum Game {
    Classic,
    /// Every house rule, in a match that the first round usually wins.
    EveryOption,
    /// With jumping in, to a goal that takes both rounds or more.
    Mayhem,
}

impl Plan {
    fn new(seed: u64) -> Plan {
        let turn_seconds = if seed % 4 == 3 { 30 } else { 5 };
        Plan {
            seed,
            nodes: 3,
            notices: true,
            compare_and_swap: true,
            turn_seconds,
            game: Game::Classic,
            gallery: false,
        }
    }

    /// As the host would ask for it.
    fn setup(self) -> Setup {
        let mut room = match self.game {
            Game::Classic => json!({ "rules": "wild8" }),
            Game::EveryOption => json!({ "rules": "wild8", "goal": 100, "house_rules": {
                "stacking": "any", "challenge": true, "seven_zero": true, "jump_in": true,
                "draw_until_playable": true, "force_play": true, "no_wild_finish": true,
                "hand_size": 5, "auto_uno": true,
            } }),
            Game::Mayhem => {
                json!({ "rules": "mayhem", "goal": 1_000, "house_rules": { "jump_in": true } })
            }
        };
        room["opponents"] = json!(["human", "easy", "human"]);
        room["turn_seconds"] = self.turn_seconds.into();
        NewRoom::parse(room.to_string().as_bytes()).unwrap().0
    }
}

/// Three people and a bot play two rounds, through a storm of faults and then a calm.
fn run(plan: Plan) -> Journal {
    println!("{plan:?}");
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_time().start_paused(true).build().unwrap().block_on(async {
        let cluster = Cluster::start(plan);
        let third = [Temper::Attentive, Temper::Restless, Temper::Asleep][plan.seed as usize % 3];
        let code = rooms::create(&cluster.node(0), &plan.setup(), player::id(0), None.into())
            .await
            .unwrap();
        let players = (0..).zip([Temper::Attentive, Temper::Attentive, third]);
        let latecomer = plan.gallery.then_some((3, Temper::Late));
        let games =
            players.chain(latecomer).map(|(n, how)| Player::new(&cluster, code, n, how).play());
        let evening = async {
            tokio::select! {
                biased;
                links = join_all(games) => links,
                () = watcher::television(&cluster, code), if plan.gallery => unreachable!(),
            }
        };
        let (finished, ()) =
            tokio::join!(timeout(STORM + CALM, evening), mishaps::storm(&cluster, STORM));

        let journal = std::mem::take(&mut *cluster.journal.lock());
        audit::check(&journal, &cluster.database.lock(), code);
        drop(finished.expect("the game must finish once the faults stop"));
        sleep(Duration::from_secs(30)).await;
        cluster.assert_deserted();
        journal
    })
}

fn seeds(usual: Range<u64>) -> Range<u64> {
    let Ok(range) = std::env::var("WILD8_SEEDS") else { return usual };
    let (from, to) = range.split_once("..").expect("a range such as 100..200");
    from.parse().unwrap()..to.parse().unwrap()
}

#[test]
fn three_nodes_keep_every_promise() {
    seeds(0..12).for_each(|seed| drop(run(Plan::new(seed))));
}

#[test]
fn three_nodes_need_no_notices() {
    seeds(12..18).for_each(|seed| drop(run(Plan { notices: false, ..Plan::new(seed) })));
}

#[test]
fn a_lone_node_keeps_every_promise() {
    seeds(18..24).for_each(|seed| drop(run(Plan { nodes: 1, ..Plan::new(seed) })));
}

/// Runs each plan, on one node or three, and checks that they came to each of `events`.
fn keeps_every_promise(usual: Range<u64>, vary: impl Fn(Plan) -> Plan, events: &str) {
    let plan = |seed| vary(Plan { nodes: [3, 3, 3, 1][seed as usize % 4], ..Plan::new(seed) });
    let seen: Vec<_> = seeds(usual).flat_map(|seed| run(plan(seed)).seen).collect();
    let told = seen.iter().filter_map(|seen| seen.message["events"].as_array()).flatten();
    for wanted in events.split(' ') {
        assert!(told.clone().any(|event| event["type"] == wanted), "no {wanted}");
    }
}

#[test]
fn house_rules_keep_every_promise() {
    let events = "stacked challenged swapped hands_passed jumped_in match_won";
    keeps_every_promise(24..28, |plan| Plan { game: Game::EveryOption, ..plan }, events);
}

#[test]
fn mayhem_keeps_every_promise() {
    let events = "color_named discarded_all skipped_all knocked_out scored";
    keeps_every_promise(28..32, |plan| Plan { game: Game::Mayhem, ..plan }, events);
}

#[test]
fn pauses_the_queue_and_hand_overs_keep_every_promise() {
    let events = "paused resumed took_seat left joined";
    keeps_every_promise(32..40, |plan| Plan { gallery: true, ..plan }, events);
}

#[test]
#[should_panic(expected = "is not the stored one")]
fn without_the_compare_and_swap_moves_are_lost() {
    (0..12).for_each(|seed| drop(run(Plan { compare_and_swap: false, ..Plan::new(seed) })));
}

#[test]
fn the_same_seed_gives_the_same_run() {
    let [first, again, other] = [1, 1, 2].map(|seed| run(Plan::new(seed)).story());
    assert!(first == again);
    assert!(first != other);
}
