use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use serde_json::{Value, json};
use wild8_bots::{Bot, HeldHands, Hint, Memory};
use wild8_rules::{
    Color, HouseRules, Log, Move, Play, Position, Round, RoundEvent, RuleSetName, Rules, Seat,
    Seed, Watcher,
};

pub fn dice(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub const MAYHEM: Rules = RuleSetName::Mayhem.preset();

pub fn house(options: Value) -> Rules {
    RuleSetName::Wild8.under(serde_json::from_value(options).unwrap())
}

pub fn party() -> Rules {
    house(
        json!({ "stacking": "rising", "seven_zero": true, "jump_in": true, "draw_until_playable": true }),
    )
}

pub fn official() -> Rules {
    house(json!({ "challenge": true }))
}

/// Each preset in turn, and between them any options with either deck.
pub fn rules_numbered(number: u64) -> Rules {
    let little_ones = house(json!({ "hand_size": 5, "auto_uno": true }));
    let presets = [house(json!({})), party(), official(), little_ones, MAYHEM];
    let (mut dice, mut options) = (dice(number), json!(HouseRules::default()));
    let switches = options.as_object_mut().unwrap().values_mut();
    switches.filter(|value| value.is_boolean()).for_each(|on| *on = dice.random_bool(0.5).into());
    options["stacking"] = json!(["off", "same", "rising", "any"].choose(&mut dice));
    options["hand_size"] = json!(dice.random_range(3..=7));
    let name = [RuleSetName::Wild8, RuleSetName::Mayhem].choose(&mut dice).unwrap();
    presets.get(number as usize % 11).copied().unwrap_or(name.under(house(options).house))
}

/// Reads `draw`, `pass`, `red-7`, or `wild blue` for a wild and the colour it names.
pub fn parse(text: &str) -> Move {
    let color = |name: &str| serde_json::from_value::<Color>(name.into()).unwrap();
    let play = |card: &str, color| Move::Play(Play::new(card.parse().unwrap(), color).unwrap());
    match text.split_once(' ') {
        Some((card, name)) => play(card, Some(color(name))),
        None if text == "draw" => Move::Draw,
        None if text == "challenge" => Move::Challenge,
        None if text == "pass" => Move::Pass,
        None => play(text, None),
    }
}

/// A round, and the memories that a room would keep beside it.
#[derive(Clone)]
pub struct Table {
    pub round: Round,
    pub memory: Memory,
    pub held: Vec<HeldHands>,
    pub events: Vec<RoundEvent>,
}

impl Table {
    fn new(deal: impl FnOnce(&mut Log) -> Round) -> Table {
        let mut log = Log::default();
        let round = deal(&mut log);
        let held = vec![HeldHands::default(); round.view(Watcher).seats.len()];
        let mut table = Table { memory: Memory::new(round.rules()), round, held, events: vec![] };
        table.take_in(log);
        table
    }

    fn take_in(&mut self, log: Log) {
        log.events.iter().for_each(|event| self.memory.observe(event));
        for (seat, held) in Seat::all(self.held.len()).zip(&mut self.held) {
            held.observe(&log.events, &self.round.view(seat));
        }
        self.events.extend(log.events);
    }

    /// The same table as `seat` knows it, with all that it cannot see dealt anew.
    pub fn redealt_around(&self, seat: Seat, seed: u64) -> Table {
        Table { round: self.round.redealt_around(seat, Seed::numbered(seed)), ..self.clone() }
    }

    pub fn deal(rules: impl Into<Rules>, seats: usize, seed: u64) -> Table {
        Table::new(|log| Round::deal(rules, seats, None, Seed::numbered(seed), log).unwrap())
    }

    pub fn at(rules: impl Into<Rules>, position: Position) -> Table {
        Table::new(|log| Round::from_position(rules, position, Seed::numbered(0), log).unwrap())
    }

    /// A position of Wild8 with seat 0 to move, and `deck` the next cards to be drawn.
    pub fn wild8(hands: &[&str], top: &str, deck: &str) -> Table {
        let deck = deck.split_whitespace().map(|card| card.parse().unwrap()).collect();
        Table::at(RuleSetName::Wild8, Position { deck, ..Position::parse(hands, top).unwrap() })
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Round, &mut Log)) {
        let mut log = Log::default();
        change(&mut self.round, &mut log);
        self.take_in(log);
    }

    pub fn make(&mut self, action: Move) {
        self.change(|round, log| {
            round.apply(round.turn(), action, log).unwrap_or_else(|why| panic!("{action:?}: {why}"))
        });
    }

    pub fn after(mut self, moves: &[&str]) -> Table {
        moves.iter().for_each(|text| self.make(parse(text)));
        self
    }

    pub fn choice(&self, bot: Bot, seed: u64) -> Move {
        let seat = self.round.turn();
        bot.decide(&self.round.view(seat), &self.memory, &self.held[seat.index()], &mut dice(seed))
    }

    pub fn jump(&self, bot: Bot, seat: Seat) -> Option<Move> {
        bot.jump_in(&self.round.view(seat), &self.memory, &self.held[seat.index()])
    }

    pub fn hint(&self, seat: Seat) -> Option<Hint> {
        Hint::new(&self.round.view(seat), &self.memory, &self.held[seat.index()])
    }

    /// Plays to the end, calling UNO for everyone, with the moves that `choose` makes.
    pub fn play_out(&mut self, mut choose: impl FnMut(&Table) -> Move) {
        while self.round.outcome().is_none() {
            if self.round.view(self.round.turn()).can_call_uno {
                self.make(Move::CallUno);
            }
            if self.round.automatic_play().is_some() {
                self.change(|round, log| round.play_automatically(log).unwrap());
            } else {
                self.make(choose(self));
            }
        }
    }
}
