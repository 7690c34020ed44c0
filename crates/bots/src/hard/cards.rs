//! Counting cards with bit operations. Training spends most of its time here.

use std::sync::LazyLock;

use wild8_rules::{Card, CardSet, Color, Effect, Face};

/// So many copies of each card, up to 15, as the set of cards for each binary digit.
#[derive(Clone, Copy, Default)]
pub struct Counts([CardSet; 4]);

impl Counts {
    pub fn with_copies(copies: &[u8; Card::ALL_KINDS]) -> Counts {
        let has_digit = |digit| move |card: &Card| copies[card.index()] >> digit & 1 == 1;
        Counts(std::array::from_fn(|digit| Card::all_kinds().filter(has_digit(digit)).collect()))
    }

    pub fn of(cards: &[Card]) -> Counts {
        let mut counts = Counts::default();
        for &card in cards {
            let mut carry = CardSet::of(card);
            for digit in &mut counts.0 {
                (*digit, carry) = ((*digit | carry) - (*digit & carry), *digit & carry);
            }
        }
        counts
    }

    pub fn among(&self, cards: CardSet) -> usize {
        self.0.iter().enumerate().map(|(digit, &set)| (set & cards).len() << digit).sum()
    }

    pub fn kinds(&self) -> CardSet {
        self.0.iter().fold(CardSet::EMPTY, |all, &set| all | set)
    }
}

/// In the order of [`suit`](crate::clues::suit).
pub const SUIT_CARDS: [CardSet; 5] = {
    let [a, b, c, d] = Color::ALL;
    [
        CardSet::of_color(a),
        CardSet::of_color(b),
        CardSet::of_color(c),
        CardSet::of_color(d),
        CardSet::WILDS,
    ]
};

static BY_EFFECT: LazyLock<Vec<(Effect, CardSet)>> = LazyLock::new(|| {
    let mut groups = Vec::new();
    for effect in Card::all_kinds().map(Card::effect) {
        let group = (effect, Card::all_kinds().filter(|card| card.effect() == effect).collect());
        if !groups.contains(&group) {
            groups.push(group);
        }
    }
    groups
});

/// What moves hands at a table with that rule.
pub static SEVENS_AND_ZEROS: LazyLock<CardSet> = LazyLock::new(|| {
    Card::all_kinds().filter(|card| matches!(card.face(), Face::Number(0 | 7))).collect()
});

pub fn with_effect(wanted: impl Fn(Effect) -> bool) -> CardSet {
    let groups = BY_EFFECT.iter().filter(|(effect, _)| wanted(*effect));
    groups.fold(CardSet::EMPTY, |all, &(_, cards)| all | cards)
}

/// The cards that one of `cards`, other than a wild, would go on.
pub fn answered_by(cards: CardSet) -> CardSet {
    let goes_on = |card: Card| Some(CardSet::of_color(card.color()?) | CardSet::like(card));
    cards.iter().filter_map(goes_on).fold(CardSet::EMPTY, |all, set| all | set)
}
