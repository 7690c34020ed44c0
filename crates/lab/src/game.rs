use anyhow::{Context, Result};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use wild8_bots::{HeldHands, Memory, hard::Network};
use wild8_rules::{Log, Move, Round, RoundEvent, Rules, Seat, Seed};

use crate::player::Player;

/// The bots' randomness: a named generator, so that a seed means the same on every machine.
pub type Dice = Xoshiro256PlusPlus;

/// Part of every deal's seed, so that no deal that is measured can have been trained on.
#[derive(Clone, Copy)]
pub enum Purpose {
    Measuring = 1,
    Training = 2,
}

/// One game of a seeded series. It owes nothing to the others, so any thread may play it.
#[derive(Clone, Copy)]
pub struct Game {
    pub purpose: Purpose,
    pub series: u64,
    pub number: u64,
}

impl Game {
    pub fn dice(self) -> Dice {
        Dice::seed_from_u64(self.series.rotate_left(32) ^ self.number)
    }

    /// The seed of the deal. Only a match has a `round` after 0.
    pub fn deal(self, round: u64) -> Seed {
        let words = [self.purpose as u64, self.series, self.number, round].map(u64::to_le_bytes);
        Seed::new(std::array::from_fn(|place| words.as_flattened()[place]))
    }
}

/// A round with its players and what they remember. Nobody's safe time ends, so nobody is caught,
/// and whoever notices a chance to jump in is quick enough to take it.
#[derive(Clone)]
pub struct Table<'a> {
    pub round: Round,
    pub memory: Memory,
    pub dice: Dice,
    players: &'a [Player],
    /// By seat, for those who use it. Empty if hands never move.
    held: Vec<HeldHands>,
    /// Those who noticed that they hold the top card's twin, and have yet to decide.
    jumpers: Vec<Seat>,
}

impl<'a> Table<'a> {
    pub fn deal(
        rules: Rules,
        players: &'a [Player],
        starter: Seat,
        seed: Seed,
        dice: Dice,
        log: &mut Log,
    ) -> Result<Table<'a>> {
        log.clear();
        let round = Round::deal(rules, players.len(), Some(starter), seed, log)?;
        let held =
            vec![HeldHands::default(); if rules.house.seven_zero { players.len() } else { 0 }];
        let mut table =
            Table { round, memory: Memory::new(&rules), dice, players, held, jumpers: Vec::new() };
        table.take_in(&log.events);
        Ok(table)
    }

    /// Who decides next; `None` once the round is over.
    pub fn decider(&self) -> Option<Seat> {
        let seat = self.jumpers.last().copied().unwrap_or(self.round.turn());
        self.round.outcome().is_none().then_some(seat)
    }

    pub fn held_by(&self, seat: Seat) -> &HeldHands {
        self.held.get(seat.index()).unwrap_or(HeldHands::NONE)
    }

    /// What the player in `seat` would do, with `network` as Hard's weights.
    pub fn choice(&mut self, seat: Seat, network: &Network) -> Move {
        let held = self.held.get(seat.index()).unwrap_or(HeldHands::NONE);
        let view = self.round.view(seat);
        self.players[seat.index()].choose(&view, &self.memory, held, network, &mut self.dice)
    }

    /// Out of turn, a pass lets the chance go. `log` is left with just this move's events.
    pub fn make(&mut self, seat: Seat, action: Move, log: &mut Log) -> Result<()> {
        log.clear();
        if self.jumpers.pop().is_none() || action != Move::Pass {
            self.round
                .apply(seat, action, log)
                .with_context(|| format!("{action:?} was refused"))?;
            self.take_in(&log.events);
        }
        Ok(())
    }

    fn take_in(&mut self, events: &[RoundEvent]) {
        events.iter().for_each(|event| self.memory.observe(event));
        for ((seat, held), player) in
            Seat::all(self.players.len()).zip(&mut self.held).zip(self.players)
        {
            if matches!(player, Player::Hard | Player::Pupil) {
                held.observe(events, &self.round.view(seat));
            }
        }
        self.jumpers.clear();
        let is_news = |event: &RoundEvent| {
            matches!(
                event,
                RoundEvent::Dealt { .. } | RoundEvent::Played { .. } | RoundEvent::Swapped { .. }
            )
        };
        if self.round.rules().house.jump_in && events.iter().any(is_news) {
            let others = self.round.active_seats().filter(|&seat| seat != self.round.turn());
            let holders = others.filter(|&seat| !self.round.view(seat).playable.is_empty());
            let notices =
                |seat: &Seat| self.dice.random_bool(self.players[seat.index()].alertness());
            self.jumpers.extend(holders.filter(notices));
        }
    }
}
