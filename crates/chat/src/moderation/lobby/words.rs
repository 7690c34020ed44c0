//! A sentence as a row of words, spelled one way however they were typed.

use std::{collections::HashMap, sync::LazyLock};

use regex::Regex;

use crate::{
    moderation::scripts::{is_unspaced, plain},
    text::{labelled_lines, pattern, undecorated},
};

/// Stands for punctuation, and for each end of the sentence.
pub const PAUSE: &str = "$";
/// Stands for any number.
const NUMBER: &str = "0";
/// Stands for what looks like a username: `@ann`, `ann_b`, `ann2014`.
const USERNAME: &str = "@";
/// Stands for a username that only another app would have: `ann#1234`.
const TAGGED_USERNAME: &str = "#";
/// Fewer lone letters in a row may be words: "y r u a".
const SHORTEST_SPELLED_OUT: usize = 5;

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"@?\w[\w']*(?:#[0-9]{4}(?-u:\b))?|\.\.+|[,.!?;\n。、¿¡؟،।]+|: |:(?-u:\b)")
});

static SPELLINGS: LazyLock<HashMap<String, Vec<String>>> = LazyLock::new(|| {
    labelled_lines(include_str!("../../../data/lobby/spellings.txt"))
        .flat_map(|(right, typed)| {
            let right: Vec<String> = right.split(' ').map(squeezed).collect();
            typed.split(", ").map(move |typed| (squeezed(typed), right.clone()))
        })
        .collect()
});

/// The sentence as typed and, if that differs, with names such as `AddMe_OnSnap2` taken apart.
pub fn readings(sentence: &str) -> Vec<Vec<String>> {
    let between_pauses = |text: &str| {
        let mut words = words_of(&format!(", {text} ,"));
        words.dedup_by(|a, b| a == PAUSE && b == PAUSE);
        words
    };
    let mut readings = vec![between_pauses(sentence), between_pauses(&taken_apart(sentence))];
    readings.dedup();
    readings
}

pub fn words_of(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for c in plain(text).chars() {
        if is_unspaced(c) { spaced.extend([' ', c, ' ']) } else { spaced.push(c) }
    }
    let tokens: Vec<&str> = TOKEN.find_iter(&spaced).map(|token| token.as_str()).collect();
    let is_letter = |token: &str| matches!(token.as_bytes(), [b'a'..=b'z']);
    tokens
        .chunk_by(|a, b| is_letter(a) && is_letter(b))
        .flat_map(|run| match run.len() {
            SHORTEST_SPELLED_OUT.. => respelled(&run.concat()),
            _ => run.iter().flat_map(|token| respelled(token)).collect(),
        })
        .collect()
}

fn taken_apart(text: &str) -> String {
    let mut apart = String::new();
    let mut previous = ' ';
    for c in undecorated(text).chars() {
        let starts_word = c.is_uppercase() && (previous.is_lowercase() || apart == "I");
        if starts_word || (previous.is_lowercase() && c.is_ascii_digit()) {
            apart.push(' ');
        }
        apart.push(if c == '_' { ' ' } else { c });
        previous = c;
    }
    apart
}

fn respelled(token: &str) -> Vec<String> {
    let letters = token.matches(char::is_alphabetic).count();
    let is_numbered = letters > 2 && token.ends_with(char::is_numeric) && token != "wild8";
    let stand_in = match token.chars().next() {
        _ if token.starts_with("..") => return Vec::new(),
        Some(':') => ":",
        _ if token.contains('#') => TAGGED_USERNAME,
        _ if is_numbered || token.contains(['@', '_']) => USERNAME,
        Some(first) if first.is_numeric() && letters <= 2 => NUMBER,
        _ if letters == 0 => PAUSE,
        _ => {
            let word = squeezed(token);
            return SPELLINGS.get(&word).cloned().unwrap_or_else(|| vec![word]);
        }
    };
    vec![stand_in.to_owned()]
}

/// Without apostrophes, doubled letters or digits for letters: "l0oo0ser" is "loser".
fn squeezed(word: &str) -> String {
    let as_letter = |c| match c {
        '0' => 'o',
        '1' => 'i',
        '3' => 'e',
        '4' => 'a',
        '5' => 's',
        '7' => 't',
        _ => c,
    };
    let mut letters: Vec<char> = word.chars().filter(|&c| c != '\'').map(as_letter).collect();
    letters.dedup();
    letters.into_iter().collect()
}
