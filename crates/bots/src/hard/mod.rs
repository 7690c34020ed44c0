//! The Hard bot: a small network scores each move worth considering, and the best is made.
//!
//! What is public here is what `lab train` needs to learn the weights.

mod after;
mod cards;
mod features;
mod finish;
pub(crate) mod hint;
mod network;
mod reading;
mod situation;

use wild8_rules::{Card, Color, LegalMove, Move, Play, View};

pub use self::{
    features::{FEATURES, Features},
    network::{DEEP, HIDDEN, Network},
    situation::Situation,
};
use crate::Memory;

/// The weights that `lab train` gives with its default options.
pub static TRAINED: Network =
    Network::from_file(include_bytes!("weights.bin")).expect("weights for these features");

/// With more cards than this Hard plays whenever it can: watching a bot hoard is no fun.
const MOST_CARDS_TO_HOLD_BACK: usize = 12;

/// As [`Situation::best_move`], for a player who remembers no hand.
pub fn best_move(network: &Network, view: &View, memory: &Memory) -> Option<Move> {
    Situation::new(view, memory).best_move(network)
}

/// The moves that are left to the network. A sure win is not left to it, nor is hoarding. Out of
/// turn, a pass stands for not jumping in.
pub fn candidates(view: &View) -> Vec<Move> {
    if view.drew_to_lone_wild {
        return vec![Move::Pass];
    }
    if let Some(play) = finish::sure_win(view) {
        return vec![Move::Play(play)];
    }
    let held = view.hand.len() - usize::from(view.drawn.is_some());
    let may_hold_back = view.playable.is_empty() || held <= MOST_CARDS_TO_HOLD_BACK;
    let mut moves = Vec::new();
    for legal in view.moves() {
        match legal {
            LegalMove::Play { card } => moves.extend(plays(card).map(Move::Play)),
            LegalMove::Draw | LegalMove::Pass if !may_hold_back => {}
            LegalMove::CallUno | LegalMove::CatchUno { .. } => {}
            answer => moves.push(answer.naming(view.color)),
        }
    }
    if view.turn != view.you && !moves.is_empty() {
        moves.push(Move::Pass);
    }
    moves
}

/// Four plays for a card that names a colour, and one for any other.
fn plays(card: Card) -> impl Iterator<Item = Play> {
    let colors = Color::ALL.into_iter().take(if card.names_color() { Color::ALL.len() } else { 1 });
    colors.map(move |color| Play::naming(card, || color))
}
