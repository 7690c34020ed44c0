mod absence;
mod challenge;
mod choices;
mod deal;
mod draw;
mod hands;
mod play;
mod position;
mod showing;
mod stored;
mod uno;

use serde::{Deserialize, Serialize};

use self::challenge::Four;
pub use self::{
    position::Position,
    stored::{Impossible, StoredRound},
};
use crate::{
    Card, Color, Direction, EndReason, Log, Move, Outcome, Pile, Refusal, RoundEvent, Rules, Seat,
    Uno, player::Player, shuffle::Shuffler,
};

const MAX_TURNS: u32 = 2_000;

/// One round, hidden cards and all. Show a viewer their [`Round::view`], never this.
///
/// Every round can be played on: dealing, laying out and deserialising all refuse any other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredRound")]
pub struct Round {
    rules: Rules,
    shuffler: Shuffler,
    players: Vec<Player>,
    /// Drawn from the end.
    deck: Pile,
    /// The discards under `top`.
    covered: Pile,
    /// The discards that went under a Discard All, which only their player has seen.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tucked: Pile,
    /// The cards of those who folded or left.
    out_of_play: Pile,
    /// The cards of the knocked out, which come back with the next shuffle.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    set_aside: Pile,
    top: Card,
    color: Color,
    direction: Direction,
    turn: Seat,
    phase: Phase,
    turns: u32,
    /// Turns in a row in which no card was played or gained.
    idle_turns: u8,
}

/// A phase for each [`Decision`](crate::Decision), and the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Phase {
    Fresh,
    /// The last card of the hand has just been drawn, and is playable.
    Drawn,
    /// As `Drawn`, by a player who held only a wild that may not finish, and so may always keep it.
    DrawnToLoneWild,
    FacingStack(u8),
    /// A stack of one +4, which may be challenged.
    FacingFour(Four),
    OwingSwap,
    FacingRoulette,
    Over(Outcome),
}

impl Round {
    /// Makes a move, or refuses it and changes nothing.
    pub fn apply(&mut self, seat: Seat, action: Move, log: &mut Log) -> Result<(), Refusal> {
        self.check_move(seat, action)?;
        match action {
            Move::Play(play) if seat != self.turn => self.jump_in(seat, play, log),
            Move::Play(play) => self.put_down(play, log),
            Move::Draw => self.draw(log),
            Move::Pass => self.pass(log),
            Move::CallUno => self.call_uno(seat, log),
            Move::CatchUno(target) => self.catch_uno(seat, target, log),
            Move::Challenge => self.challenge(log),
            Move::Swap(with) => self.swap(with, log),
            Move::NameColor(color) => self.answer_roulette(color, log),
        }
        Ok(())
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whose turn it is, or was when the round ended.
    pub fn turn(&self) -> Seat {
        self.turn
    }

    /// How many turns have been completed.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// What each seat's hand gives the winner of a scored round. `None` until somebody has won.
    pub fn hand_points(&self) -> Option<Vec<u32>> {
        self.outcome()?.winner.map(|_| self.players.iter().map(Player::worth).collect())
    }

    /// The seats that have not folded, in rising order.
    pub fn active_seats(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.players.len()).filter(|seat| !self.players[seat.index()].folded)
    }

    fn is_duel(&self) -> bool {
        self.active_seats().count() == 2
    }

    fn is_turn_of(&self, seat: Seat) -> bool {
        seat == self.turn && self.outcome().is_none()
    }

    fn mover(&self) -> &Player {
        &self.players[self.turn.index()]
    }

    fn mover_mut(&mut self) -> &mut Player {
        &mut self.players[self.turn.index()]
    }

    fn stack(&self) -> u8 {
        match self.phase {
            Phase::FacingStack(stack) => stack,
            Phase::FacingFour(_) => Four::STACK,
            _ => 0,
        }
    }

    fn drawn(&self) -> Option<Card> {
        let has_drawn = matches!(self.phase, Phase::Drawn | Phase::DrawnToLoneWild);
        self.mover().hand.last().copied().filter(|_| has_drawn)
    }

    fn next_active(&self, after: Seat) -> Seat {
        let count = self.players.len();
        std::iter::successors(Some(after), |seat| Some(seat.next(self.direction, count)))
            .skip(1)
            .take(count)
            .find(|seat| !self.players[seat.index()].folded)
            .unwrap_or(after)
    }

    fn end_turn(&mut self, log: &mut Log) {
        self.hand_over(self.next_active(self.turn), Phase::Fresh, log);
    }

    fn hand_over(&mut self, next: Seat, phase: Phase, log: &mut Log) {
        self.lapse_early_call();
        self.turns += 1;
        (self.turn, self.phase) = (next, phase);
        if self.end_if_last_standing(log) {
            return;
        }
        self.call_automatically(log);
        let all_idle =
            self.idle_turns > 0 && usize::from(self.idle_turns) >= self.active_seats().count();
        if all_idle || self.turns >= MAX_TURNS {
            self.finish(None, EndReason::Stalemate, log);
        }
    }

    /// After anything that may have knocked a player out. Says whether the round has ended.
    fn end_if_last_standing(&mut self, log: &mut Log) -> bool {
        let is_alone = self.rules.hand_limit.is_some() && self.active_seats().count() == 1;
        if is_alone {
            let survivor = self.active_seats().next();
            self.finish(survivor, EndReason::LastStanding, log);
        }
        is_alone
    }

    fn finish(&mut self, winner: Option<Seat>, reason: EndReason, log: &mut Log) {
        self.phase = Phase::Over(Outcome { winner, reason });
        self.players.iter_mut().for_each(|player| player.uno = Uno::None);
        log.events.push(RoundEvent::Ended { winner, reason });
    }
}
