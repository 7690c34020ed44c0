use rand::{Rng, RngExt};
use wild8_rules::{Color, Decision, Move, Play, View};

use crate::hand::{pick, playable_cards};

/// Any playable card, any colour, and anyone's hand. It never challenges.
pub fn decide(view: &View, rng: &mut impl Rng) -> Option<Move> {
    match view.decision? {
        Decision::Swap => pick(view.rivals(), rng).map(Move::Swap),
        Decision::NameColor => Some(Move::NameColor(any_color(rng))),
        _ => {
            let card = pick(playable_cards(view), rng)?;
            Some(Move::Play(Play::naming(card, || any_color(rng))))
        }
    }
}

fn any_color(rng: &mut impl Rng) -> Color {
    Color::ALL[rng.random_range(0..Color::ALL.len())]
}
