use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use wild8_bots::{Bot, Memory};
use wild8_rules::{Color, Log, Move, Play, Position, Round, RuleSetName, Rules, Seed};

pub fn dice(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// Reads `draw`, `pass`, `red-7`, or `wild blue` for a wild and the colour it names.
pub fn parse(text: &str) -> Move {
    let color = |name: &str| serde_json::from_value::<Color>(name.into()).unwrap();
    let play = |card: &str, color| Move::Play(Play::new(card.parse().unwrap(), color).unwrap());
    match text.split_once(' ') {
        Some((card, name)) => play(card, Some(color(name))),
        None if text == "draw" => Move::Draw,
        None if text == "pass" => Move::Pass,
        None => play(text, None),
    }
}

/// A round, and the memory that a room would keep beside it.
pub struct Table {
    pub round: Round,
    pub memory: Memory,
}

impl Table {
    fn new(deal: impl FnOnce(&mut Log) -> Round) -> Table {
        let mut log = Log::default();
        let round = deal(&mut log);
        let mut table = Table { memory: Memory::new(round.rules()), round };
        log.events.iter().for_each(|event| table.memory.observe(event));
        table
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
        log.events.iter().for_each(|event| self.memory.observe(event));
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
        bot.choose(&self.round.view(self.round.turn()), &self.memory, &mut dice(seed))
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
