//! Messages that are not in English, which the answerer cannot read.

use crate::{
    language::language_of,
    reader::lexicon::Lexicon,
    text::{folded, is_word_part, labelled_lines},
};

const CALLS_FOR_HELP: &str = include_str!("../../data/calls.txt");

/// The tag of the message's language, unless that is English. `question` is the message without the
/// bot's name, and may have lost its accents.
pub fn language(text: &str, question: &str, lexicon: &Lexicon) -> Option<&'static str> {
    // A child's spelling can look foreign to the library, but is still mostly of words we know.
    let judged = || {
        let tag = language_of(text)?.tag();
        (tag != "en" && !lexicon.knows_most_of(question)).then_some(tag)
    };
    call_for_help(question).or_else(judged)
}

/// The language of a bare call for help, which is too short for the library to judge.
pub fn call_for_help(question: &str) -> Option<&'static str> {
    let letters = |text: &str| folded(text).replace(|c| !is_word_part(c), "");
    let said = letters(question);
    let has_it = |(_, calls): &(&str, &str)| calls.split(',').any(|call| letters(call) == said);
    labelled_lines(CALLS_FOR_HELP).find(has_it).map(|(tag, _)| tag)
}
