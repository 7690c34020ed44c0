//! Reading a round back, and refusing one that could not be played.

use serde::Deserialize;

use super::{MAX_TURNS, Phase, Round, uno::UNO_PENALTY};
use crate::{
    Card, CardSet, Color, Direction, Face, Format1Rules, Pile, Rules, Seat, player::Player,
    shuffle::Shuffler,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    #[error("the seats do not fit the rules")]
    Seats,
    #[error("the cards are not one whole deck")]
    Cards,
    #[error("the turn cannot be played")]
    Turn,
}

/// A round as it was read, in any format. It can do nothing but become a [`Round`], or say why not.
#[derive(Deserialize)]
pub struct StoredRound {
    rules: StoredRules,
    shuffler: Shuffler,
    players: Vec<Player>,
    deck: Pile,
    covered: Pile,
    #[serde(default)]
    tucked: Pile,
    out_of_play: Pile,
    #[serde(default)]
    set_aside: Pile,
    top: Card,
    color: Color,
    direction: Direction,
    turn: Seat,
    phase: Phase,
    turns: u32,
    idle_turns: u8,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum StoredRules {
    Value(Rules),
    Format1(Format1Rules),
}

impl TryFrom<StoredRound> for Round {
    type Error = Impossible;

    fn try_from(stored: StoredRound) -> Result<Round, Impossible> {
        let round = Round {
            rules: match stored.rules {
                StoredRules::Value(rules) => rules,
                StoredRules::Format1(name) => name.into(),
            },
            shuffler: stored.shuffler,
            players: stored.players,
            deck: stored.deck,
            covered: stored.covered,
            tucked: stored.tucked,
            out_of_play: stored.out_of_play,
            set_aside: stored.set_aside,
            top: stored.top,
            color: stored.color,
            direction: stored.direction,
            turn: stored.turn,
            phase: stored.phase,
            turns: stored.turns,
            idle_turns: stored.idle_turns,
        };
        round.check().map(|()| round)
    }
}

impl Round {
    /// Confirms that the round holds its whole deck and can be played on.
    pub fn check(&self) -> Result<(), Impossible> {
        let seated = |seat: Seat| seat.index() < self.players.len();
        let winner = self.outcome().and_then(|outcome| outcome.winner);
        if !self.rules.name.seats().contains(&self.players.len())
            || !seated(self.turn)
            || !winner.is_none_or(seated)
        {
            return Err(Impossible::Seats);
        }
        let hands = self.players.iter().map(|player| &player.hand[..]);
        let piles = [&self.deck, &self.covered, &self.tucked, &self.out_of_play, &self.set_aside];
        let piles = hands.chain(piles.map(|pile| &pile[..]));
        let mut cards: Vec<Card> = piles.flat_map(|pile| pile.iter().copied()).collect();
        cards.push(self.top);
        cards.sort_unstable();
        if cards != *self.rules.deck.unshuffled() {
            return Err(Impossible::Cards);
        }
        let playable = self.turns < MAX_TURNS
            && !self.mover().folded
            && self.active_seats().count() > 1
            && self.players.iter().all(|player| player.folded == player.hand.is_empty())
            && self.players.iter().all(|player| self.rules.lets_hold(player.hand.len()))
            // A catch is made out of turn, so it must never knock anybody out.
            && self.rules.lets_hold(usize::from(1 + UNO_PENALTY))
            && self.phase_fits_table();
        if self.outcome().is_some() || playable { Ok(()) } else { Err(Impossible::Turn) }
    }

    fn phase_fits_table(&self) -> bool {
        let playable = CardSet::matching(self.top, self.color);
        match self.phase {
            Phase::Fresh | Phase::Over(_) => true,
            Phase::Drawn | Phase::DrawnToLoneWild => {
                self.drawn().is_some_and(|card| playable.contains(card))
            }
            Phase::FacingStack(stack) => stack > 0 && self.top.penalty() > 0,
            Phase::FacingFour(four) => {
                let is_accusable = |seat| seat == four.by && seat != self.turn;
                self.top == Card::WILD_DRAW_FOUR && self.active_seats().any(is_accusable)
            }
            Phase::OwingSwap => self.top.face() == Face::Number(7),
            Phase::FacingRoulette => self.top.effect().roulette,
        }
    }
}
