//! Our own list of refused words, for the mild ones and the languages that rustrict lacks.

use std::sync::LazyLock;

use regex::Regex;

use super::scripts::{is_unspaced, plain};
use crate::text::{data_entries, is_word_part, pattern};

/// A first letter with the rest starred out.
const STARRED_OUT: &str = " [abcdfnpsw][a-z]?[*#]{2}";

static REFUSED: LazyLock<Regex> = LazyLock::new(|| {
    let entries = data_entries(include_str!("../../data/refused.txt")).map(entry_pattern);
    pattern(&entries.chain([STARRED_OUT.to_owned()]).collect::<Vec<_>>().join("|"))
});

pub fn has_refused_word(text: &str) -> bool {
    // Without its tilde, a Spanish oath is a cone.
    is_listed(&plain(text)) || (text.contains(['ñ', 'Ñ']) && is_listed(&keeping_tildes(text)))
}

fn keeping_tildes(text: &str) -> String {
    plain(&text.replace(['ñ', 'Ñ'], "n~")).replace("n~", "ñ")
}

fn is_listed(text: &str) -> bool {
    let words: Vec<&str> = text
        .split(|c: char| c.is_ascii() && !is_word_part(c) && !"@$!*#'".contains(c))
        .map(|word| word.trim_matches(['!', '\'']).trim_start_matches(['*', '#']))
        .filter(|word| !word.is_empty())
        .collect();
    let bare_words: Vec<&str> = text.split(|c| !is_word_part(c) && c != '\'').collect();
    [words.join(" "), bare_words.join(" "), join_spelled_out(&words)]
        .iter()
        .any(|reading| REFUSED.is_match(&format!(" {reading} ")))
}

/// Reads "p i s s" as one word.
fn join_spelled_out(words: &[&str]) -> String {
    let is_letter = |word: &str| word.chars().count() == 1;
    let runs = words.chunk_by(|a, b| is_letter(a) && is_letter(b)).map(<[_]>::concat);
    let is_cards = |run: &String| 2 * run.matches(char::is_numeric).count() >= run.len();
    runs.map(|run| if is_cards(&run) { "0".to_owned() } else { run }).collect::<Vec<_>>().join(" ")
}

/// Matches an entry stretched ("piiiss") or with stand-ins for its letters ("p1$$").
fn entry_pattern(entry: &str) -> String {
    let letters: String = keeping_tildes(entry.trim_matches('*'))
        .chars()
        .enumerate()
        .map(|(index, letter)| match letter {
            // A doubled character is another word: 他妈妈的 is "his mum's".
            _ if is_unspaced(letter) => letter.to_string(),
            'a' if index == 0 => "[a@]+".to_owned(),
            _ if index == 0 && letter != 's' => format!("{letter}+"),
            'a' => "[a4@*]+".to_owned(),
            'e' => "[e3*]+".to_owned(),
            'i' => "[i1!*]+".to_owned(),
            'o' => "[o0*]+".to_owned(),
            'u' => "[u*#]+".to_owned(),
            's' => "[s5$]+".to_owned(),
            't' => "[t7]+".to_owned(),
            _ => format!("{letter}+"),
        })
        .collect();
    let before = if entry.starts_with('*') { "" } else { " " };
    let after = if entry.ends_with('*') { "" } else { " " };
    format!("{before}{letters}{after}")
}
