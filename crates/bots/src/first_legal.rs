use wild8_rules::{Color, Decision, Move, Play, View};

use crate::hand::{longest_colors, playable_cards};

/// The playable card held longest, or the first seat to swap with.
pub fn decide(view: &View) -> Option<Move> {
    match view.decision? {
        Decision::Swap => view.rivals().next().map(Move::Swap),
        Decision::NameColor => Some(Move::NameColor(color(view))),
        _ => playable_cards(view).next().map(|card| Move::Play(Play::naming(card, || color(view)))),
    }
}

/// The most frequent colour, or red on any tie.
fn color(view: &View) -> Color {
    let mut longest = longest_colors(view.hand);
    match (longest.next(), longest.next()) {
        (Some(color), None) => color,
        _ => Color::Red,
    }
}
