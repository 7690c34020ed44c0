//! Messages that are not in English, which the answerer cannot read.

use std::sync::LazyLock;

use crate::{
    language::language_of,
    reader::lexicon::Lexicon,
    text::{folded, is_word_part, labelled_lines},
};

/// Each phrase as [`letters`], with the label of its line.
type Phrases = Vec<(String, &'static str)>;

static CALLS_FOR_HELP: LazyLock<Phrases> =
    LazyLock::new(|| phrases(include_str!("../../data/calls.txt")));
static REPORTS: LazyLock<Phrases> =
    LazyLock::new(|| phrases(include_str!("../../data/reports.txt")));

/// The little that can be told of such a message.
#[derive(Clone, Copy)]
pub struct Foreign {
    /// Its language's.
    pub tag: &'static str,
    pub gist: Gist,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Gist {
    /// A child's report on this topic, which must not wait for a button.
    Report(&'static str),
    /// A bare call for help, which is too short for the library to judge.
    CallForHelp,
    Unknown,
}

impl Foreign {
    /// `None` for English. `question` is the message without the bot's name, and may have lost its
    /// accents.
    pub fn of(text: &str, question: &str, lexicon: &Lexicon) -> Option<Foreign> {
        let said = letters(question);
        let report = REPORTS.iter().find(|(phrase, _)| said.contains(phrase));
        if let Some((tag, topic)) = report.and_then(|(_, label)| label.split_once(' ')) {
            return Some(Foreign { tag, gist: Gist::Report(topic) });
        }
        if let Some((_, tag)) = CALLS_FOR_HELP.iter().find(|(call, _)| *call == said) {
            return Some(Foreign { tag, gist: Gist::CallForHelp });
        }
        // A child's spelling can look foreign to the library, but is still mostly of words we know.
        let tag = language_of(text)?.tag();
        let is_foreign = tag != "en" && !lexicon.knows_most_of(question);
        is_foreign.then_some(Foreign { tag, gist: Gist::Unknown })
    }
}

fn phrases(file: &'static str) -> Phrases {
    let each = |(label, phrases): (&'static str, &'static str)| {
        phrases.split(", ").map(move |phrase| (letters(phrase), label))
    };
    labelled_lines(file).flat_map(each).collect()
}

fn letters(text: &str) -> String {
    folded(text).replace(|c| !is_word_part(c), "")
}
