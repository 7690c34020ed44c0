use rand::Rng;
use wild8_rules::{Card, Color, Decision, Move, Play, View};

use crate::hand::{color_counts, longest_colors, pick, playable_cards, smallest_hands};

/// Its longest colour, its smallest answer to a stack, and the smallest hand. It never challenges.
pub fn decide(view: &View, rng: &mut impl Rng) -> Option<Move> {
    let card = match view.decision? {
        Decision::Swap => return pick(smallest_hands(view), rng).map(Move::Swap),
        Decision::NameColor => return Some(Move::NameColor(longest_color(view, rng))),
        Decision::AnswerOrTake { .. } => {
            let smallest = playable_cards(view).map(Card::penalty).min()?;
            best_of(playable_cards(view).filter(|card| card.penalty() == smallest), view, rng)
        }
        _ => best_of(playable_cards(view), view, rng),
    }?;
    Some(Move::Play(Play::naming(card, || longest_color(view, rng))))
}

/// A card of the longest colour among `cards`; failing that, the mildest wild.
fn best_of(
    cards: impl Iterator<Item = Card> + Clone,
    view: &View,
    rng: &mut impl Rng,
) -> Option<Card> {
    let counts = color_counts(view.hand);
    let length = |card: Card| card.color().map(|color| counts[color.index()]);
    match cards.clone().filter_map(length).max() {
        Some(longest) => pick(cards.filter(|&card| length(card) == Some(longest)), rng),
        None => cards.min_by_key(|card| card.penalty()),
    }
}

pub fn longest_color(view: &View, rng: &mut impl Rng) -> Color {
    pick(longest_colors(view.hand), rng).unwrap_or(Color::Red)
}
