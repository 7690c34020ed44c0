//! Reduces a message as typed to words that the bot knows, and those to their meanings.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::spelling::Speller;
use crate::text::{folded, labelled_lines};

const WORDS: &str = include_str!("../../data/words.txt");
/// Stands for a name, or a word that the bot does not know.
const STRANGE: &str = "_";
/// The entry of `words.txt` for words of other subjects.
const ELSEWHERE: &str = "elsewhere";
/// The meanings that have nothing to do with the game.
pub const FOREIGN: [&str; 2] = [STRANGE, ELSEWHERE];
/// The entry for words that add nothing.
const DROPPED: &str = "dropped";
const LONGEST_PHRASE: usize = 4;

/// The words of the examples, in alphabetical order.
#[derive(Default, Serialize, Deserialize)]
pub struct Vocabulary<'a> {
    #[serde(borrow)]
    pub known: Vec<&'a str>,
    /// Those common enough to be what a typo meant.
    pub common: Vec<&'a str>,
}

pub struct Lexicon {
    meanings: HashMap<Vec<&'static str>, &'static str>,
    speller: Speller,
}

pub struct Reading {
    pub typed: Vec<String>,
    pub spelled: Vec<&'static str>,
    /// Begins with "^" and ends with "$".
    pub meanings: Vec<&'static str>,
}

impl Lexicon {
    pub fn new(Vocabulary { known, common }: &Vocabulary<'static>) -> Self {
        let mut meanings = HashMap::new();
        for (meaning, entries) in labelled_lines(WORDS) {
            meanings.entry(vec![meaning]).or_insert(meaning);
            meanings.extend(entries.split(',').flat_map(expand).map(|phrase| (phrase, meaning)));
        }
        let of_the_game = meanings.iter().filter(|(_, meaning)| !FOREIGN.contains(meaning));
        let listed = of_the_game.flat_map(|(phrase, _)| phrase).copied();
        // A synonym that the examples hardly use is too rare to be what a typo meant.
        let targets = listed.filter(|word| known.binary_search(word).is_ok());
        let speller = Speller::new(
            meanings.keys().flatten().chain(known).copied().collect(),
            targets.chain(common.iter().copied()).collect(),
        );
        Self { meanings, speller }
    }

    pub fn read(&self, text: &str) -> Reading {
        let typed = split(text);
        let spelled: Vec<&'static str> = typed.iter().filter_map(|word| self.spell(word)).collect();
        let mut meanings = vec!["^"];
        let mut rest = spelled.as_slice();
        while let Some(first) = rest.first() {
            let (length, meaning) = (1..=rest.len().min(LONGEST_PHRASE))
                .rev()
                .find_map(|length| Some((length, *self.meanings.get(&rest[..length])?)))
                .unwrap_or_else(|| (1, self.meaning_of_stem(first)));
            if meaning != DROPPED {
                meanings.push(meaning);
            }
            rest = &rest[length..];
        }
        meanings.push("$");
        Reading { typed, spelled, meanings }
    }

    /// Whether over two thirds of its words are known as they are typed.
    pub fn knows_most_of(&self, text: &str) -> bool {
        let words = split(text).into_iter().filter(|word| word.starts_with(char::is_alphabetic));
        let (known, strange): (Vec<_>, Vec<_>) =
            words.partition(|word| self.speller.recognise(word).is_some());
        known.len() > 2 * strange.len()
    }

    /// "Played" means what "play" does. A stem with no entry means itself.
    fn meaning_of_stem(&self, word: &'static str) -> &'static str {
        let forms: Vec<_> = self.speller.forms(word).collect();
        let listed = forms.iter().find_map(|form| self.meanings.get([*form].as_slice()));
        listed.or(forms.last()).copied().unwrap_or(word)
    }

    /// Punctuation and emoji that mean nothing to the bot yield `None`.
    fn spell(&self, word: &str) -> Option<&'static str> {
        if word.starts_with(char::is_numeric) {
            return Some(
                self.speller.recognise(word).filter(|known| *known == word).unwrap_or("9"),
            );
        }
        let known = self.speller.recognise(word).or_else(|| self.speller.guess(word));
        known.or_else(|| word.starts_with(char::is_alphabetic).then_some(STRANGE))
    }
}

/// "plus/draw 2" is the two phrases "plus 2" and "draw 2".
fn expand(entry: &'static str) -> Vec<Vec<&'static str>> {
    entry.split_whitespace().fold(vec![Vec::new()], |heads, choices| {
        let longer = choices
            .split('/')
            .flat_map(|word| heads.iter().map(move |head| [head.as_slice(), &[word]].concat()));
        longer.collect()
    })
}

/// Runs of letters, runs of digits, and single emoji: "what's +2?" is "whats", "plus", "2".
fn split(text: &str) -> Vec<String> {
    let text = folded(text).replace('\'', "").replace('+', " plus ").replace('#', " hashtag ");
    // Only a question mark that stands as a word is the button of that name.
    let text =
        text.replace("the ?", "the questionmark ").replace("? button", " questionmark button");
    let characters: Vec<char> = text.chars().collect();
    characters
        .chunk_by(|a, b| a.is_alphabetic() && b.is_alphabetic() || a.is_numeric() && b.is_numeric())
        .filter(|run| run[0].is_alphanumeric() || !run[0].is_ascii())
        .map(String::from_iter)
        .collect()
}
