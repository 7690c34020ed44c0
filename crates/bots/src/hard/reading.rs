use wild8_rules::{Card, CardSet, Color, View};

use crate::clues::{Clues, SUITS, WILDS, suit};

/// The cards that one seat cannot see: in other hands, in the deck or out of play.
pub struct Unseen {
    copies: [u8; Card::ALL_KINDS],
    by_suit: [f32; SUITS],
    total: f32,
}

impl Unseen {
    pub fn new(view: &View) -> Unseen {
        let mut copies = [0; Card::ALL_KINDS];
        Card::all_kinds().for_each(|card| copies[card.index()] = view.rules.deck.copies(card));
        for card in view.hand.iter().chain(view.covered).chain([&view.top]) {
            copies[card.index()] = copies[card.index()].saturating_sub(1);
        }
        let mut by_suit = [0; SUITS];
        Card::all_kinds().for_each(|card| by_suit[suit(card)] += copies[card.index()]);
        let by_suit = by_suit.map(f32::from);
        Unseen { copies, by_suit, total: by_suit.iter().sum::<f32>().max(1.0) }
    }

    pub fn copies(&self, card: Card) -> f32 {
        f32::from(self.copies[card.index()])
    }

    /// The chance that a card off the deck is one of `cards`.
    pub fn share(&self, cards: CardSet) -> f32 {
        f32::from(cards.iter().map(|card| self.copies[card.index()]).sum::<u8>()) / self.total
    }

    pub fn share_of_color(&self, color: Color) -> f32 {
        self.by_suit[color.index()] / self.total
    }
}

/// A guess at one opponent's hand: the unseen cards, weighted by the clues it has given.
pub struct Rival {
    pub cards: usize,
    pub wanted: Option<Color>,
    /// The chance that a given card of the hand is a given unseen card, by that card's suit.
    per_copy: [f32; SUITS],
    /// The chance that a given card of the hand is of each suit.
    per_suit: [f32; SUITS],
}

/// No clue is taken as proof.
const BENEFIT_OF_DOUBT: f32 = 0.01;

impl Rival {
    pub fn new(cards: usize, clues: Clues, unseen: &Unseen) -> Rival {
        let open = clues.open_shares().map(|share| share + BENEFIT_OF_DOUBT);
        let total: f32 = open.iter().zip(unseen.by_suit).map(|(open, count)| open * count).sum();
        let per_copy = open.map(|open| open / total.max(BENEFIT_OF_DOUBT));
        let per_suit = std::array::from_fn(|suit| per_copy[suit] * unseen.by_suit[suit]);
        Rival { cards, wanted: clues.wanted, per_copy, per_suit }
    }

    /// 1 with one card left, and falling as the hand grows.
    pub fn threat(&self) -> f32 {
        1.0 / self.cards.max(1) as f32
    }

    /// The chance that a given card of the hand is one of `cards`.
    pub fn share(&self, cards: CardSet, unseen: &Unseen) -> f32 {
        cards.iter().map(|card| self.per_copy[suit(card)] * unseen.copies(card)).sum()
    }

    pub fn share_of_color(&self, color: Color) -> f32 {
        self.per_suit[color.index()]
    }

    pub fn share_of_wilds(&self) -> f32 {
        self.per_suit[WILDS]
    }

    /// The chance that the hand holds one of a group of cards that has this `share`.
    pub fn chance_of_any(&self, share: f32) -> f32 {
        // `powi` may round differently from one platform to the next.
        1.0 - std::iter::repeat_n((1.0 - share).max(0.0), self.cards).product::<f32>()
    }
}
