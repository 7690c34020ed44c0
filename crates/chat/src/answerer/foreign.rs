//! Messages that are not in English, which the answerer cannot read.

use std::sync::LazyLock;

use crate::{
    language::language_of,
    reader::lexicon::Lexicon,
    text::{folded, is_word_part, labelled_lines},
};

const CALLS_FOR_HELP: &str = include_str!("../../data/calls.txt");
const REPORTS: &str = include_str!("../../data/reports.txt");

/// The tag of the message's language, unless that is English. `question` is the message without the
/// bot's name, and may have lost its accents.
pub fn language(text: &str, question: &str, lexicon: &Lexicon) -> Option<&'static str> {
    // A child's spelling can look foreign to the library, but is still mostly of words we know.
    let judged = || {
        let tag = language_of(text)?.tag();
        (tag != "en" && !lexicon.knows_most_of(question)).then_some(tag)
    };
    report(question).map(|(tag, _)| tag).or(call_for_help(question)).or_else(judged)
}

/// The language of a bare call for help, which is too short for the library to judge.
pub fn call_for_help(question: &str) -> Option<&'static str> {
    let said = letters(question);
    let has_it = |(_, calls): &(&str, &str)| calls.split(',').any(|call| letters(call) == said);
    labelled_lines(CALLS_FOR_HELP).find(has_it).map(|(tag, _)| tag)
}

/// The language and the topic of a child's report, which must not wait for a button.
pub fn report(question: &str) -> Option<(&'static str, &'static str)> {
    static PHRASES: LazyLock<Vec<(String, &str)>> = LazyLock::new(|| {
        let each = |(label, phrases): (&'static str, &'static str)| {
            phrases.split(", ").map(move |phrase| (letters(phrase), label))
        };
        labelled_lines(REPORTS).flat_map(each).collect()
    });
    let said = letters(question);
    PHRASES.iter().find(|(phrase, _)| said.contains(phrase))?.1.split_once(' ')
}

fn letters(text: &str) -> String {
    folded(text).replace(|c| !is_word_part(c), "")
}
