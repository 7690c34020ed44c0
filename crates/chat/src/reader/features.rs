//! What the classifier is shown of a message.

use std::hash::{DefaultHasher, Hasher};

use super::{
    classifier::Feature,
    lexicon::{FOREIGN, Reading},
};

/// How many later words each word is paired with.
const PAIR_REACH: usize = 4;

enum Clue<'a> {
    Meaning(&'a str),
    Word(&'a str),
    Adjacent(&'a [&'a str]),
    /// Two meanings near each other, in either order.
    Pair(&'a str, &'a str),
    /// Two words side by side, which keeps the idioms that their meanings lose.
    Wording(&'a [&'a str]),
    /// How much of the message is foreign to the game. One odd word in four says more than in twenty.
    ForeignEighths(usize),
}

impl Clue<'_> {
    fn feature(self) -> Feature {
        let (kind, weight, words): (u8, f32, &[&str]) = match self {
            Self::Meaning(meaning) => (b'm', 1.0, &[meaning]),
            Self::Word(word) => (b'w', 0.5, &[word]),
            Self::Adjacent(meanings) => (b'a', 0.5, meanings),
            Self::Pair(one, other) => (b'p', 0.35, &[one, other]),
            Self::Wording(words) => (b'i', 0.35, words),
            Self::ForeignEighths(eighths) => (eighths as u8, 0.7, &[]),
        };
        // Bytes alone, since the machine that trains may differ in word size from the one that runs.
        let mut hasher = DefaultHasher::new();
        hasher.write_u8(kind);
        for word in words {
            hasher.write(word.as_bytes());
            hasher.write_u8(b' ');
        }
        Feature { key: hasher.finish() as u32, weight }
    }
}

/// Each feature once, however often the message has it.
pub fn of(Reading { typed, spelled, meanings }: &Reading) -> Vec<Feature> {
    let words = typed.iter().map(String::as_str).chain(spelled.iter().copied());
    let mut clues: Vec<Clue> = words.map(Clue::Word).collect();
    clues.extend(meanings.windows(2).map(Clue::Adjacent));
    clues.extend(spelled.windows(2).map(Clue::Wording));
    let inner = &meanings[1..meanings.len() - 1];
    let foreign = inner.iter().filter(|meaning| FOREIGN.contains(meaning)).count();
    clues.extend((foreign * 8).checked_div(inner.len()).map(Clue::ForeignEighths));
    for (at, &meaning) in inner.iter().enumerate() {
        clues.push(Clue::Meaning(meaning));
        let later = inner[at + 1..].iter().take(PAIR_REACH);
        clues.extend(later.map(|&other| Clue::Pair(meaning.min(other), meaning.max(other))));
    }

    let mut features: Vec<Feature> = clues.into_iter().map(Clue::feature).collect();
    features.sort_unstable_by_key(|feature| feature.key);
    features.dedup_by_key(|feature| feature.key);
    features
}
