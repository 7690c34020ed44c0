//! A rule-based bot of another school than Medium. Training never meets it, so it shows whether
//! Hard has learned the game or only Medium's habits.

use std::cmp::Reverse;

use wild8_rules::{Card, Color, Move, Play, View};

/// A rival with this few cards gets a +4 at once.
const DANGER: usize = 2;

/// Sheds its most expensive card first, stays on the colour when that costs nothing, and saves
/// wilds until it is stuck or a rival is nearly out. It names the colour it has most points in.
pub fn choose(view: &View) -> Move {
    let mut rivals = view.seats.iter().enumerate().filter(|(seat, _)| *seat != view.you.index());
    let in_danger = rivals.any(|(_, rival)| rival.cards <= DANGER);
    let preference = |&card: &Card| {
        let urgent = in_danger && card == Card::WILD_DRAW_FOUR;
        (urgent, !card.is_wild(), card.points(), card.color() == Some(view.color), Reverse(card))
    };
    match view.playable.iter().max_by_key(preference) {
        Some(card) => Move::Play(Play::naming(card, || richest_color(view.hand))),
        None => Move::Draw,
    }
}

fn richest_color(hand: &[Card]) -> Color {
    let worth = |&color: &Color| -> u32 {
        let cards = hand.iter().filter(|card| card.color() == Some(color));
        // A zero is worth naming too.
        cards.map(|&card| u32::from(card.points()) + 1).sum()
    };
    Color::ALL.into_iter().max_by_key(worth).unwrap_or(Color::Red)
}
