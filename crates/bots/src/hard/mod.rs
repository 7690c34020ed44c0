//! The Hard bot: a small network scores each move worth considering, and the best is made.
//!
//! What is public here is what `lab train` needs to learn the network's weights.

mod features;
mod finish;
mod network;
mod options;
mod reading;

use wild8_rules::{Card, CardSet, Color, Move, Play, View};

pub(crate) use self::options::{decide, pays_to_play};
pub use self::{
    features::{FEATURES, Features, Situation},
    network::{HIDDEN, Network},
};
use crate::Memory;

/// The weights that `lab train` gives with its default options.
pub static TRAINED: Network =
    Network::from_file(include_bytes!("weights.bin")).expect("weights for these features");

/// With more cards than this Hard plays whenever it can: watching a bot hoard is no fun.
const MOST_CARDS_TO_HOLD_BACK: usize = 12;

/// The candidate that `network` scores highest, if the view offers any.
pub fn best_move(network: &Network, view: &View, memory: &Memory) -> Option<Move> {
    let situation = Situation::new(view, memory);
    let score = |action| network.score(&situation.features(action));
    let mut moves = candidates(view);
    // Too rare for training to settle, and a blunder that the whole table would see.
    let is_gift = |action| situation.hands_turn_to_last_card(action);
    let is_plain_play = |action| matches!(action, Move::Play(play) if !play.card().is_wild());
    if moves.iter().any(|&action| is_plain_play(action) && !is_gift(action)) {
        moves.retain(|&action| !is_gift(action));
    }
    let scored = moves.into_iter().map(|action| (action, score(action)));
    scored.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(action, _)| action)
}

/// The legal moves that are left to the network. A sure win is not left to it, nor is hoarding,
/// nor a card that an option turns against its player.
pub fn candidates(view: &View) -> Vec<Move> {
    if let Some(play) = finish::sure_win(view) {
        return vec![Move::Play(play)];
    }
    let sound: CardSet = view.playable.iter().filter(|&card| pays_to_play(view, card)).collect();
    let must_play = sound.is_empty() && !view.can_draw && !view.can_pass;
    let cards = if must_play { view.playable } else { sound };
    let mut moves: Vec<Move> = cards.iter().flat_map(plays).map(Move::Play).collect();
    let held = view.hand.len() - usize::from(view.drawn.is_some());
    if moves.is_empty() || held <= MOST_CARDS_TO_HOLD_BACK {
        moves.extend(view.can_draw.then_some(Move::Draw));
        moves.extend(view.can_pass.then_some(Move::Pass));
    }
    moves
}

/// One play for a coloured card, and four for a wild.
fn plays(card: Card) -> impl Iterator<Item = Play> {
    let colors = Color::ALL.into_iter().filter(move |&c| card.color().is_none_or(|own| own == c));
    colors.map(move |color| Play::naming(card, || color))
}
