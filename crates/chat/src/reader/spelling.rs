//! Finds the known word behind an inflection, a slip of the finger or a spelling by ear.

use std::collections::HashSet;

const ENDINGS: [(&str, &str); 17] = [
    ("pped", "p"),
    ("pping", "p"),
    ("tting", "t"),
    ("nning", "n"),
    ("gged", "g"),
    ("gging", "g"),
    ("ies", "y"),
    ("ied", "y"),
    ("s", ""),
    ("es", ""),
    ("ed", ""),
    ("ed", "e"),
    ("ing", ""),
    ("ing", "e"),
    ("in", ""),
    ("z", ""),
    ("ly", ""),
];
const SAME_SOUNDS: [(&str, &str); 9] = [
    ("ph", "f"),
    ("wh", "w"),
    ("ck", "k"),
    ("ce", "se"),
    ("tch", "ch"),
    ("c", "k"),
    ("q", "k"),
    ("z", "s"),
    ("y", "i"),
];
/// Shorter words are too often one letter from another.
const SHORTEST_GUESS: usize = 4;
const LONGEST_GUESS: usize = 16;

pub struct Speller {
    known: HashSet<&'static str>,
    /// The words that a typo may be corrected to, with how each sounds.
    targets: Vec<(&'static str, String)>,
}

impl Speller {
    pub fn new(known: HashSet<&'static str>, targets: HashSet<&'static str>) -> Self {
        Self { known, targets: targets.into_iter().map(|word| (word, sound(word))).collect() }
    }

    /// The word itself, or the one it is a form of: "skipping", "heyyyy".
    pub fn recognise(&self, word: &str) -> Option<&'static str> {
        self.forms(word).next()
    }

    /// Every known word that this could be a form of, itself first.
    pub fn forms(&self, word: &str) -> impl Iterator<Item = &'static str> {
        let known = |word: &str| self.known.get(word).copied();
        with_stems(word).filter_map(move |form| {
            known(&form)
                .or_else(|| known(&squeezed(&form, 2)))
                .or_else(|| known(&squeezed(&form, 1)).filter(|known| known.len() >= 3))
        })
    }

    /// The nearest known word, if any is near enough.
    pub fn guess(&self, word: &str) -> Option<&'static str> {
        let mut long_stems = with_stems(word).skip(1).filter(|stem| stem.len() > SHORTEST_GUESS);
        self.nearest(word).or_else(|| long_stems.find_map(|stem| self.nearest(&stem)))
    }

    fn nearest(&self, word: &str) -> Option<&'static str> {
        if !word.is_ascii() || !(SHORTEST_GUESS..=LONGEST_GUESS).contains(&word.len()) {
            return None;
        }
        let heard = sound(word);
        let candidates = self.targets.iter().filter_map(|(known, known_sound)| {
            let alike_at_start = known_sound.bytes().next() == heard.bytes().next();
            if !alike_at_start
                || known.len() < SHORTEST_GUESS
                || known.len().abs_diff(word.len()) > 2
            {
                return None;
            }
            let allowed = if word.len().min(known.len()) >= 7 { 2 } else { 1 };
            // Each foreign letter is a slip, and counting them spares most of the slow distances.
            let foreign = word.bytes().filter(|letter| !known.as_bytes().contains(letter)).count();
            if foreign > allowed && *known_sound != heard {
                return None;
            }
            let slips = strsim::osa_distance(word, known);
            let sounds_alike = *known_sound == heard && heard.len() >= 4 && slips <= 3;
            // Swapped letters are the surest sign of a slip, and a changed consonant the weakest.
            let same_letters = word.len() == known.len() && foreign == 0;
            // One letter changed in a short word is as likely another word: "hope", "home".
            let is_other_word = known.len() == word.len() && allowed == 1 && !same_letters;
            (slips <= allowed && !is_other_word || sounds_alike).then_some((
                slips,
                !same_letters,
                *known_sound != heard,
                usize::MAX - known.len(),
                *known,
            ))
        });
        candidates.min().map(|(.., known)| known)
    }
}

fn with_stems(word: &str) -> impl Iterator<Item = String> {
    let stems = ENDINGS.iter().filter_map(move |(ending, replacement)| {
        let stem = word.strip_suffix(ending).filter(|stem| stem.len() >= 3)?;
        Some(format!("{stem}{replacement}"))
    });
    std::iter::once(word.to_owned()).chain(stems)
}

/// Shortens every run of one letter to at most `longest`.
fn squeezed(word: &str, longest: usize) -> String {
    let letters: Vec<char> = word.chars().collect();
    letters.chunk_by(|a, b| a == b).flat_map(|run| run.iter().take(longest)).collect()
}

/// A key that "revurs" shares with "reverse": one letter a sound, and all vowels alike.
fn sound(word: &str) -> String {
    let spelled =
        SAME_SOUNDS.iter().fold(word.to_owned(), |word, (from, to)| word.replace(from, to));
    squeezed(&spelled.trim_end_matches('e').replace(['e', 'i', 'o', 'u'], "a"), 1)
}
