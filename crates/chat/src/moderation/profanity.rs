//! Profanity, judged by whole words so that Harshit, Hancock and "this hit" pass.
//!
//! rustrict finds disguised spellings. Its mild tier holds "love you" and "mommy", so only its
//! moderate and severe matches count, and only where they line up with the words around them.

use std::{collections::HashSet, ops::Range, sync::LazyLock};

use regex::Regex;
use rustrict::{Censor, Type};
use unicode_normalization::char::is_combining_mark;

use super::{foreign, refused_words::has_refused_word, scripts::is_unspaced};
use crate::language::{Language, language_of};
use crate::text::{
    data_entries, folded, is_accent, is_word_part, pattern, repeats_one_character, undecorated,
    without_ids,
};

/// Stands for a word that needs no judging, and stops a match from running across it.
const HARMLESS: &str = "table";
/// Marks rustrict's matches. Control characters were refused earlier, so no text holds it.
const MATCHED: char = '\0';

static INNOCENT: LazyLock<HashSet<&str>> =
    LazyLock::new(|| data_entries(include_str!("../../data/innocent.txt")).collect());

/// What may be glued to a rude word and leave it rude: "shitlord", but not "Yamashita".
static PADDING: LazyLock<Regex> = LazyLock::new(|| {
    let words: Vec<&str> = data_entries(include_str!("../../data/padding.txt")).collect();
    pattern(&format!("^(?:{})*$", words.join("|")))
});

/// Numbers and card shorthand, which would otherwise be read as letters: "4 5 5", "b00".
static CARD_TALK: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:[rgby]?[0-9]+(?:'?s|st|nd|rd|th)?[-+,./:*=x]*)+$"));

/// Six random letters and digits spell something now and then.
static ROOM_CODE: LazyLock<Regex> = LazyLock::new(|| pattern("^[A-Z2-9]{6}$"));

pub fn is_profane(text: &str) -> bool {
    let text = without_ids(&undecorated(text));
    let language = language_of(&text).map(Language::tag).filter(|&tag| tag != "en");
    let words = without_innocent_words(&text, language);
    if has_refused_word(&words.join(" ")) {
        return true;
    }
    let words: Vec<&str> = words
        .into_iter()
        .flat_map(|word| word.split(is_unspaced))
        .map(|word| if suits_rustrict(word) { word } else { HARMLESS })
        .collect();
    let counts = |found: &[char]| language.is_none() || !foreign::only_resembles_english(found);
    words.iter().any(|word| is_rude_word(word, counts))
        || (words.len() > 1 && has_rude_phrase(&words.join(" "), counts))
}

fn without_innocent_words<'a>(text: &'a str, language: Option<&str>) -> Vec<&'a str> {
    let mut words: Vec<&str> = text.split_whitespace().collect();
    let keys: Vec<String> = words.iter().map(|word| folded(bare(word))).collect();
    for length in 1..=2 {
        for (start, phrase) in keys.windows(length).enumerate() {
            if INNOCENT.contains(phrase.join(" ").as_str()) {
                words[start..start + length].fill(HARMLESS);
            }
        }
    }
    for (at, word) in words.iter_mut().enumerate() {
        if language.is_some_and(|language| foreign::is_native(language, &keys, at)) {
            *word = HARMLESS;
        }
    }
    words
}

fn bare(word: &str) -> &str {
    let word = word.trim_matches(|c| !is_word_part(c) && c != '$' && c != '@');
    word.strip_suffix("'s").unwrap_or(word)
}

/// rustrict drops accents and reads every script as Latin look-alikes, which turns Vietnamese
/// "cụm" and Russian "сок" rude. Such words answer to our own list alone.
fn suits_rustrict(word: &str) -> bool {
    let bare = bare(word);
    let is_foreign = |c: char| matches!(c, '\u{370}'..='\u{1CFF}' | '\u{1F00}'..='\u{1FFF}' | '\u{3040}'..='\u{A6FF}' | '\u{AC00}'..='\u{D7FF}');
    let is_accented = |c: char| is_accent(c) || matches!(c, 'À'..='ſ' | 'Ơ'..='ɏ' | 'Ḁ'..='ỿ');
    // The Cyrillic ѕ is rare outside disguises.
    let other_script =
        bare.contains(is_foreign) && !bare.contains(|c: char| c.is_ascii_alphabetic() || c == 'ѕ');
    let is_name = bare.starts_with(char::is_uppercase) && INNOCENT.contains(bare);
    let is_code = ROOM_CODE.is_match(bare) && bare.contains(char::is_numeric);
    !(bare.is_empty()
        || other_script
        || bare.contains(is_accented)
        || is_name
        || is_code
        || is_held_key(bare)
        || CARD_TALK.is_match(bare))
}

/// A row of kisses, or Brazilian laughter: "xxxxxx", "kkkkk".
fn is_held_key(word: &str) -> bool {
    let word = word.to_lowercase();
    word.len() > 3 && repeats_one_character(&word)
}

fn is_rude_word(word: &str, counts: impl Fn(&[char]) -> bool) -> bool {
    let letters: Vec<char> = word.chars().collect();
    matches_in(&letters).into_iter().any(|found| {
        let (before, after) = rest_of_word(&letters, &found);
        PADDING.is_match(&before) && PADDING.is_match(&after) && counts(&letters[found])
    })
}

/// Finds "s h i t" and rude phrases, but no match that starts or ends inside a word.
fn has_rude_phrase(text: &str, counts: impl Fn(&[char]) -> bool) -> bool {
    let letters: Vec<char> = text.chars().collect();
    matches_in(&letters).into_iter().any(|found| {
        let (before, after) = rest_of_word(&letters, &found);
        let phrase: String = letters[found.clone()].iter().collect();
        let crosses_sentences = [", ", ". ", "! ", "? "].iter().any(|stop| phrase.contains(stop));
        let spelled_out = phrase.split(' ').all(|part| bare(part).chars().count() <= 1);
        before.is_empty()
            && after.is_empty()
            && (spelled_out || (!crosses_sentences && counts(&letters[found])))
    })
}

/// The stretches that rustrict would censor, without punctuation at their ends.
fn matches_in(letters: &[char]) -> Vec<Range<usize>> {
    // rustrict drops marks and unassigned characters, which would shift every position.
    let is_kept = |c: char| c <= 'ÿ' || (c.is_alphanumeric() && !is_combining_mark(c));
    let kept: Vec<usize> = (0..letters.len()).filter(|&at| is_kept(letters[at])).collect();
    let rude = Type::INAPPROPRIATE & Type::MODERATE_OR_HIGHER;
    let mut censor = Censor::new(kept.iter().map(|&at| letters[at]));
    censor
        .with_censor_threshold(rude)
        .with_censor_first_character_threshold(rude)
        .with_censor_replacement(MATCHED);
    let marked: Vec<(usize, char)> = kept.iter().copied().zip(censor).collect();
    let is_letter = |at: &usize| !letters[*at].is_whitespace() && !".,?".contains(letters[*at]);
    marked
        .split(|&(_, c)| c != MATCHED)
        .filter_map(|run| {
            let mut positions = run.iter().map(|&(at, _)| at).filter(is_letter);
            let first = positions.next()?;
            Some(first..positions.next_back().unwrap_or(first) + 1)
        })
        .filter(|found| !holds_a_number(&letters[found.clone()]))
        .collect()
}

/// One or two digits may stand for letters; three in a row are a number.
fn holds_a_number(letters: &[char]) -> bool {
    letters.windows(3).any(|three| three.iter().all(char::is_ascii_digit))
}

/// The letters on each side of a match, up to a non-letter or a capital as in "BigWord".
fn rest_of_word(letters: &[char], found: &Range<usize>) -> (String, String) {
    let is_cased = |c: char| c.is_lowercase() || c.is_uppercase() || c == '\'';
    let joined = |at: usize| {
        let (left, right) = (letters[at - 1], letters[at]);
        !(left.is_lowercase() && right.is_uppercase())
    };
    let start = (0..found.start).rev().take_while(|&at| is_cased(letters[at]) && joined(at + 1));
    let end = (found.end..letters.len()).take_while(|&at| is_cased(letters[at]) && joined(at));
    let spell = |range: Range<usize>| {
        letters[range].iter().collect::<String>().trim_matches('\'').to_lowercase()
    };
    (spell(found.start - start.count()..found.start), spell(found.end..found.end + end.count()))
}
