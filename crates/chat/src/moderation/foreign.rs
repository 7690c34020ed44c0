//! Keeps the English word lists from judging the ordinary words of other languages.

use std::{collections::HashSet, sync::LazyLock};

use rustrict::{Censor, Replacements, Type};

use crate::text::labelled_lines;

/// Shorter look-alikes are likelier to be disguises.
const SHORTEST_RESEMBLANCE: usize = 5;
/// A run like this, as in "bltch", is a disguise in any language.
const UNSPEAKABLE_CONSONANTS: usize = 4;

static NATIVE: LazyLock<HashSet<(&str, &str)>> = LazyLock::new(|| {
    labelled_lines(include_str!("../../data/native.txt"))
        .flat_map(|(language, words)| words.split(", ").map(move |word| (language, word)))
        .collect()
});

/// Whether `words[at]` is ordinary in this language, like German "dick", and not used as English.
pub fn is_native(language: &str, words: &[String], at: usize) -> bool {
    let is_in = |language, word: &String| NATIVE.contains(&(language, word.as_str()));
    let mut around = words.iter().take(at + 2).skip(at.saturating_sub(1));
    is_in(language, &words[at]) && !around.any(|word| is_in("english", word))
}

/// Whether a match is plain, speakable letters that turn rude only when some are read as others,
/// as Spanish "cumple" does.
pub fn only_resembles_english(found: &[char]) -> bool {
    static AS_WRITTEN: LazyLock<Replacements> = LazyLock::new(Replacements::new);
    let text = found.iter().collect::<String>().to_ascii_lowercase();
    let is_plain = text.chars().all(|c| c.is_ascii_lowercase() || " '-".contains(c));
    let mut consonants = text.split(|c| "aeiou '-".contains(c));
    is_plain
        && text.len() >= SHORTEST_RESEMBLANCE
        && consonants.all(|run| run.len() < UNSPEAKABLE_CONSONANTS)
        && !Censor::from_str(&text)
            .with_replacements(&AS_WRITTEN)
            .analyze()
            .is(Type::INAPPROPRIATE & Type::MODERATE_OR_HIGHER)
}
