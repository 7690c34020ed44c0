//! A rule-based bot of another school than Medium. Training never meets it, so it shows whether
//! Hard has learned the game or only Medium's habits.

use std::cmp::Reverse;

use wild8_rules::{Card, Color, Decision, Move, Play, View};

/// A rival with this few cards gets a +4 at once.
const DANGER: usize = 2;

/// Sheds its most expensive card first, stays on the colour when that costs nothing, and saves
/// wilds until it is stuck or a rival is nearly out. It names the colour it has most points in.
pub fn choose(view: &View) -> Move {
    let nearest = view.rivals().min_by_key(|seat| view.seats[seat.index()].cards);
    match (view.decision, nearest) {
        (Some(Decision::Swap), Some(seat)) => return Move::Swap(seat),
        (Some(Decision::NameColor), _) => return Move::NameColor(richest_color(view.hand)),
        _ => {}
    }
    let in_danger = nearest.is_some_and(|seat| view.seats[seat.index()].cards <= DANGER);
    let preference = |&card: &Card| {
        let urgent = in_danger && card == Card::WILD_DRAW_FOUR;
        (urgent, !card.is_wild(), card.points(), card.color() == Some(view.color), Reverse(card))
    };
    match view.playable.iter().max_by_key(preference) {
        Some(card) => Move::Play(Play::naming(card, || richest_color(view.hand))),
        None => Move::Draw,
    }
}

pub fn richest_color(hand: &[Card]) -> Color {
    let worth = |&color: &Color| -> u32 {
        let cards = hand.iter().filter(|card| card.color() == Some(color));
        // A zero is worth naming too.
        cards.map(|&card| u32::from(card.points()) + 1).sum()
    };
    Color::ALL.into_iter().max_by_key(worth).unwrap_or(Color::Red)
}
