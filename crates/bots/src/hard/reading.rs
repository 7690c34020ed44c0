//! What one seat can tell of the cards that it does not see.

use smallvec::SmallVec;
use wild8_rules::{Card, CardSet, Color, View};

use super::cards::{Counts, SUIT_CARDS};
use crate::clues::{Clues, SUITS, WILDS};

/// The cards that one seat cannot place: in other hands, in the deck or out of play.
pub struct Unseen {
    pub cards: Counts,
    by_suit: [f32; SUITS],
    total: f32,
}

impl Unseen {
    /// `known` are cards that it remembers in other hands.
    pub fn new<'a>(view: &'a View, known: impl IntoIterator<Item = &'a Card>) -> Unseen {
        let mut copies = [0; Card::ALL_KINDS];
        Card::all_kinds().for_each(|card| copies[card.index()] = view.rules.deck.copies(card));
        let seen = view.hand.iter().chain(view.covered).chain([&view.top]).chain(known);
        seen.for_each(|card| copies[card.index()] = copies[card.index()].saturating_sub(1));
        let cards = Counts::with_copies(&copies);
        let by_suit = SUIT_CARDS.map(|suit| cards.among(suit) as f32);
        Unseen { cards, by_suit, total: by_suit.iter().sum::<f32>().max(1.0) }
    }

    /// The chance that a card off the deck is one of `cards`.
    pub fn share(&self, cards: CardSet) -> f32 {
        self.cards.among(cards) as f32 / self.total
    }

    pub fn share_of_color(&self, color: Color) -> f32 {
        self.by_suit[color.index()] / self.total
    }
}

/// A hand as far as it can be told: some cards for certain, and the rest from among the unseen,
/// weighted by the clues that it has given.
#[derive(Clone)]
pub struct Guess {
    pub known: SmallVec<[Card; 24]>,
    pub counts: Counts,
    pub unknown: usize,
    pub wanted: Option<Color>,
    pub drew_on: Option<Color>,
    /// The chance that a given unknown card is a given unseen card, by that card's suit.
    per_copy: [f32; SUITS],
    /// For each suit, how many cards of it to expect, and the chance of any.
    by_suit: [Odds; SUITS],
}

/// How many of some cards a hand may hold.
#[derive(Clone, Copy, Default)]
pub struct Odds {
    pub expected: f32,
    pub any: f32,
}

/// No clue is taken as proof.
const BENEFIT_OF_DOUBT: f32 = 0.01;

impl Guess {
    pub fn new(cards: usize, known: &[Card], clues: Clues, unseen: &Unseen) -> Guess {
        let known = &known[..known.len().min(cards)];
        let open = clues.open_shares(known.len() as u8).map(|share| share + BENEFIT_OF_DOUBT);
        let total: f32 = open.iter().zip(unseen.by_suit).map(|(open, count)| open * count).sum();
        let per_copy = open.map(|open| open / total.max(BENEFIT_OF_DOUBT));
        let (unknown, counts) = (cards - known.len(), Counts::of(known));
        let by_suit = std::array::from_fn(|suit| {
            Odds::of(counts.among(SUIT_CARDS[suit]), unknown, per_copy[suit] * unseen.by_suit[suit])
        });
        let (known, Clues { wanted, drew_on, .. }) = (SmallVec::from_slice(known), clues);
        Guess { known, counts, unknown, wanted, drew_on, per_copy, by_suit }
    }

    /// `known`, and so many more off the deck.
    pub fn fresh(known: &[Card], drawn: usize, unseen: &Unseen) -> Guess {
        Guess::new(known.len() + drawn, known, Clues::dealt(0), unseen)
    }

    pub fn cards(&self) -> usize {
        self.known.len() + self.unknown
    }

    /// 1 with one card left, and falling as the hand grows.
    pub fn threat(&self) -> f32 {
        1.0 / self.cards().max(1) as f32
    }

    pub fn holds(&self, cards: CardSet, unseen: &Unseen) -> Odds {
        if cards.is_empty() {
            return Odds::default();
        }
        let copies = SUIT_CARDS.map(|suit| unseen.cards.among(cards & suit) as f32);
        let share = copies.iter().zip(self.per_copy).map(|(copies, chance)| copies * chance).sum();
        Odds::of(self.counts.among(cards), self.unknown, share)
    }

    pub fn of_color(&self, color: Color) -> Odds {
        self.by_suit[color.index()]
    }

    pub fn wilds(&self) -> Odds {
        self.by_suit[WILDS]
    }
}

impl Odds {
    /// With `known` such cards for certain, and `unknown` that each have this `share` of being one.
    pub fn of(known: usize, unknown: usize, share: f32) -> Odds {
        // `powi` may round differently from one platform to the next.
        let none = || std::iter::repeat_n((1.0 - share).max(0.0), unknown).product::<f32>();
        let any = if known > 0 { 1.0 } else { 1.0 - none() };
        Odds { expected: known as f32 + unknown as f32 * share, any }
    }
}
