//! What can be asked of a room: by its creator, and by those seated in it.

use wild8_bots::Bot;
use wild8_rules::{Move, RuleSetName, Seat};

use crate::{
    Animal, Author, Opponent, Refusal, SeatChoice, Step, TableOptions, settings::Settings,
};

/// What the creator of a room asks for.
#[derive(Clone, Debug)]
pub enum Setup {
    Wild8 {
        opponents: Vec<Opponent>,
        turn_seconds: Option<u32>,
    },
    NoMercy,
    /// Wild8 with no clock, changed by `options`.
    Table {
        opponents: Vec<Opponent>,
        options: TableOptions,
    },
}

/// What a seated player may ask of a room. Names arrive already checked.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// An answer to the decision named, or a jump-in ahead of it.
    Turn(Step, Move),
    CallUno,
    CatchUno(Seat),
    Start,
    Rematch,
    Leave,
    SetSeat(Seat, SeatChoice),
    AddSeat(SeatChoice),
    DropSeat(Seat),
    Rename(String),
    /// Starts with whoever is there.
    DropOpenSeatsAndStart,
    SetTable(TableOptions),
    Pause,
    Resume,
    SetTimed(Seat, bool),
    GiveSeat(Author, Seat),
    TurnAway(Author),
    /// Throws in the round with this number, for a fresh one.
    DealAgain(u32),
    SetAnimal(Animal),
}

impl Setup {
    /// The settings, and the bot for each seat after the creator's.
    pub(crate) fn lay_out(&self) -> Result<(Settings, Vec<Option<Bot>>), Refusal> {
        let (opponents, options) = match *self {
            Setup::Table { ref opponents, options } => (opponents, options),
            Setup::Wild8 { ref opponents, turn_seconds } => {
                (opponents, TableOptions { turn_seconds: Some(turn_seconds), ..Default::default() })
            }
            Setup::NoMercy => {
                let settings = Settings::new(RuleSetName::NoMercy.preset(), true, None);
                return Ok((settings, vec![Some(Bot::FirstLegal)]));
            }
        };
        let settings = Settings::new(RuleSetName::Wild8.preset(), false, None).with(&options);
        settings.check_seat_count(opponents.len() + 1)?;
        options.check()?;
        Ok((settings, opponents.iter().map(|&opponent| SeatChoice::from(opponent).bot()).collect()))
    }
}
