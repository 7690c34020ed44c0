//! Matches phrases in the notation that `data/lobby/english.txt` explains.

use std::{collections::HashMap, ops::Range, sync::Arc};

use super::words::{PAUSE, words_of};
use crate::text::labelled_lines;

const MOST_REPEATS: usize = 4;

#[derive(Clone)]
enum Slot {
    Word(String),
    OneOf(Arc<Phrases>),
    /// One word that starts none of these.
    NoneOf(Arc<Phrases>),
    Optional(Box<Slot>),
}

#[derive(Clone, Default)]
struct Phrases {
    by_first_word: HashMap<String, Vec<Vec<Slot>>>,
    others: Vec<Vec<Slot>>,
}

/// Lists of phrases, by their labels.
#[derive(Default)]
pub struct PhraseBook(HashMap<&'static str, Arc<Phrases>>);

impl PhraseBook {
    pub fn read(files: &[&'static str]) -> Self {
        let mut book = Self::default();
        for (label, phrases) in files.iter().flat_map(|file| labelled_lines(file)) {
            for phrase in phrases.split(", ") {
                let slots = phrase.split(' ').flat_map(|part| book.slots(part)).collect();
                Arc::make_mut(book.0.entry(label).or_default()).add(slots);
            }
        }
        book
    }

    /// Every stretch of `words` that a phrase of this label matches.
    pub fn find(&self, label: &str, words: &[String]) -> Vec<Range<usize>> {
        let from = |start| self.0[label].ends(words, start).into_iter().map(move |end| start..end);
        (0..words.len()).flat_map(from).collect()
    }

    fn slots(&self, part: &str) -> Vec<Slot> {
        let optional = |slot| Slot::Optional(Box::new(slot));
        if part == "..." {
            vec![optional(Slot::NoneOf(Arc::default())); MOST_REPEATS]
        } else if let Some(part) = part.strip_suffix('*') {
            vec![optional(Slot::OneOf(self.choice(part))); MOST_REPEATS]
        } else if let Some(part) = part.strip_suffix('?') {
            vec![optional(Slot::OneOf(self.choice(part)))]
        } else if let Some(part) = part.strip_prefix('!') {
            vec![Slot::NoneOf(self.choice(part))]
        } else if part.contains(['|', '<']) {
            vec![Slot::OneOf(self.choice(part))]
        } else if ["^", "$", ":", "@", "#"].contains(&part) {
            vec![Slot::Word(part.replace('^', PAUSE))]
        } else {
            words_of(&part.replace('-', " ")).into_iter().map(Slot::Word).collect()
        }
    }

    fn choice(&self, part: &str) -> Arc<Phrases> {
        if part.starts_with('<') && !part.contains('|') {
            return Arc::clone(&self.0[part]);
        }
        let mut phrases = Phrases::default();
        part.split('|').for_each(|alternative| phrases.add(self.slots(alternative)));
        Arc::new(phrases)
    }
}

impl Phrases {
    fn add(&mut self, slots: Vec<Slot>) {
        match slots.split_first() {
            Some((Slot::Word(first), rest)) => {
                self.by_first_word.entry(first.clone()).or_default().push(rest.to_vec());
            }
            _ => self.others.push(slots),
        }
    }

    /// Where the phrases that match from `start` end.
    fn ends(&self, words: &[String], start: usize) -> Vec<usize> {
        let begun = words.get(start).and_then(|word| self.by_first_word.get(word));
        let begun = begun.into_iter().flatten().flat_map(|rest| ends(rest, words, start + 1));
        begun.chain(self.others.iter().flat_map(|slots| ends(slots, words, start))).collect()
    }
}

impl Slot {
    fn ends(&self, words: &[String], start: usize) -> Vec<usize> {
        let one_word_if = |fits: bool| if fits { vec![start + 1] } else { Vec::new() };
        match self {
            Slot::Word(word) => one_word_if(words.get(start) == Some(word)),
            Slot::OneOf(phrases) => phrases.ends(words, start),
            Slot::NoneOf(phrases) => one_word_if(
                words.get(start).is_some_and(|word| word != PAUSE)
                    && phrases.ends(words, start).is_empty(),
            ),
            Slot::Optional(slot) => [vec![start], slot.ends(words, start)].concat(),
        }
    }
}

/// Follows all the ways to match at once, so that no text makes it backtrack.
fn ends(slots: &[Slot], words: &[String], start: usize) -> Vec<usize> {
    let Some((first, rest)) = slots.split_first() else { return vec![start] };
    let mut reached = first.ends(words, start);
    for slot in rest {
        if reached.is_empty() {
            break;
        }
        reached = reached.into_iter().flat_map(|at| slot.ends(words, at)).collect();
        reached.sort_unstable();
        reached.dedup();
    }
    reached
}
