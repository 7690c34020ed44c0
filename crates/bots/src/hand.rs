use rand::{Rng, RngExt};
use wild8_rules::{Card, Color, Seat, View};

/// In the order received, and a card held twice comes twice.
pub fn playable_cards(view: &View) -> impl Iterator<Item = Card> + Clone {
    view.hand.iter().copied().filter(|&card| view.playable.contains(card))
}

pub fn color_counts(hand: &[Card]) -> [usize; Color::ALL.len()] {
    let mut counts = [0; Color::ALL.len()];
    hand.iter().filter_map(|card| card.color()).for_each(|color| counts[color.index()] += 1);
    counts
}

/// The colours tied for the most cards: all four if the hand holds none.
pub fn longest_colors(hand: &[Card]) -> impl Iterator<Item = Color> + Clone {
    let counts = color_counts(hand);
    let most = counts.into_iter().max();
    Color::ALL.into_iter().filter(move |color| Some(counts[color.index()]) == most)
}

/// The opponents tied for the fewest cards.
pub fn smallest_hands(view: &View) -> impl Iterator<Item = Seat> + Clone {
    let size = |seat: Seat| view.seats[seat.index()].cards;
    let fewest = view.rivals().map(size).min();
    view.rivals().filter(move |&seat| Some(size(seat)) == fewest)
}

pub fn pick<T>(mut options: impl Iterator<Item = T> + Clone, rng: &mut impl Rng) -> Option<T> {
    match options.clone().count() {
        0 | 1 => options.next(),
        count => options.nth(rng.random_range(0..count)),
    }
}
