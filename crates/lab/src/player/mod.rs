//! Everyone who can sit at a table in the lab.

mod attacker;

use rand::RngExt;
use serde::Serialize;
use wild8_bots::{
    Bot, HeldHands, Memory,
    hard::{self, Network, Situation},
};
use wild8_rules::{Card, Decision, Move, Play, View};

use crate::game::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Player {
    Easy,
    Medium,
    Hard,
    /// The No Mercy opponent
    FirstLegal,
    /// About as strong as Medium, and left out of training
    Attacker,
    /// Medium, but plays a +4 whenever it can
    Bluffer,
    /// Medium, but challenges whenever it can
    Challenger,
    /// Medium, but does each of those half the time
    Gambler,
    /// Hard in training, free to make any of its candidate moves
    #[value(skip)]
    Pupil,
}

impl Player {
    /// Out of turn, a pass is a refusal to jump in.
    pub fn choose(
        self,
        view: &View,
        memory: &Memory,
        held: &HeldHands,
        network: &Network,
        dice: &mut Dice,
    ) -> Move {
        let may_challenge =
            matches!(view.decision, Some(Decision::AnswerOrTake { challenge: Some(_), .. }));
        let has_four = view.playable.contains(Card::WILD_DRAW_FOUR);
        match self {
            Player::Hard => {
                Situation::recalling(view, memory, held).best_move(network).unwrap_or(Move::Draw)
            }
            Player::Pupil => Situation::recalling(view, memory, held)
                .best_of(hard::candidates(view), network)
                .unwrap_or(Move::Draw),
            _ if view.turn != view.you => {
                self.bot().jump_in(view, memory, held).unwrap_or(Move::Pass)
            }
            _ if view.drew_to_lone_wild => Move::Pass,
            Player::Attacker => attacker::choose(view),
            Player::Challenger if may_challenge => Move::Challenge,
            Player::Gambler if may_challenge && dice.random() => Move::Challenge,
            Player::Bluffer if has_four => play_four(view),
            Player::Gambler if has_four && dice.random() => play_four(view),
            _ => self.bot().decide(view, memory, held, dice),
        }
    }

    pub fn alertness(self) -> f64 {
        self.bot().alertness()
    }

    /// The bot whose habits it has.
    fn bot(self) -> Bot {
        match self {
            Player::Easy => Bot::Easy,
            Player::Hard | Player::Pupil => Bot::Hard,
            Player::FirstLegal => Bot::FirstLegal,
            _ => Bot::Medium,
        }
    }
}

fn play_four(view: &View) -> Move {
    Move::Play(Play::naming(Card::WILD_DRAW_FOUR, || attacker::richest_color(view.hand)))
}
