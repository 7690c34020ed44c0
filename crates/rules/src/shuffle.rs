use std::fmt;

use rand_chacha::{
    ChaCha20Rng,
    rand_core::{Rng, SeedableRng},
};
use serde::{Deserialize, Serialize};

/// The 256 bits behind every shuffle of one round. Whoever knows them knows the deck.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(#[serde(with = "const_hex::serde::no_prefix")] [u8; 32]);

impl Seed {
    pub const fn new(bytes: [u8; 32]) -> Seed {
        Seed(bytes)
    }

    /// A repeatable seed for tests and experiments. Far too guessable for a real game.
    pub fn numbered(number: u64) -> Seed {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&number.to_le_bytes());
        Seed(bytes)
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

/// Hands out one ChaCha20 stream per use, so that a counter is all there is to store.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Shuffler {
    seed: Seed,
    uses: u64,
}

impl Shuffler {
    pub fn new(seed: Seed) -> Shuffler {
        Shuffler { seed, uses: 0 }
    }

    pub fn next_stream(&mut self) -> Stream {
        let mut generator = ChaCha20Rng::from_seed(self.seed.0);
        generator.set_stream(self.uses);
        self.uses = self.uses.wrapping_add(1);
        Stream(generator)
    }
}

/// Sampling is spelled out here because `rand` may change its algorithms between releases,
/// and a seed must keep dealing the same cards.
pub(crate) struct Stream(ChaCha20Rng);

impl Stream {
    /// A uniform number below `bound`, by Lemire's multiply-and-reject.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let fraction = product as u32;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// Fisher-Yates.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    fn chi_squared(counts: impl Iterator<Item = u32>, expected: f64) -> f64 {
        counts.map(|count| (f64::from(count) - expected).powi(2) / expected).sum()
    }

    #[test]
    fn the_generator_is_chacha20() {
        // The first key-stream word for an all-zero key and nonce, from RFC 8439 appendix A.1.
        let mut stream = Shuffler::new(Seed::new([0; 32])).next_stream();
        assert_eq!(stream.0.next_u32().to_le_bytes(), [0x76, 0xb8, 0xe0, 0xad]);
    }

    #[test]
    fn a_seed_always_gives_the_same_shuffles() {
        let mut shuffler = Shuffler::new(Seed::numbered(8));
        let orders = [(); 2].map(|()| {
            let mut items = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
            shuffler.next_stream().shuffle(&mut items);
            items
        });
        assert_eq!(orders, [[2, 3, 9, 4, 1, 6, 0, 5, 8, 7], [8, 0, 3, 7, 9, 5, 4, 2, 1, 6]]);
    }

    #[test]
    fn every_order_is_equally_likely() {
        let mut counts = HashMap::new();
        for number in 0..48_000 {
            let mut items = [0, 1, 2, 3];
            Shuffler::new(Seed::numbered(number)).next_stream().shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 24);
        // The 99.9th percentile for 23 degrees of freedom.
        assert!(chi_squared(counts.into_values(), 2_000.0) < 49.7);
    }

    #[test]
    fn every_card_reaches_every_place_equally_often() {
        let mut counts = vec![0; 108 * 108];
        let mut shuffler = Shuffler::new(Seed::numbered(1));
        for _ in 0..10_800 {
            let mut deck: Vec<usize> = (0..108).collect();
            shuffler.next_stream().shuffle(&mut deck);
            deck.iter().enumerate().for_each(|(place, card)| counts[card * 108 + place] += 1);
        }
        // A fair shuffle gives 108 x 107, give or take 153.
        assert!((chi_squared(counts.into_iter(), 100.0) - 11_556.0).abs() < 4.0 * 153.0);
    }
}
