//! What strangers may not say to each other in clean words, by the phrases of `data/lobby`.

mod phrases;
mod words;

use std::{cell::LazyCell, ops::Range, sync::LazyLock};

use self::{
    phrases::PhraseBook,
    words::{PAUSE, readings},
};
use super::Refusal;

static BOOK: LazyLock<PhraseBook> = LazyLock::new(|| {
    PhraseBook::read(&[
        include_str!("../../../data/lobby/english.txt"),
        include_str!("../../../data/lobby/other_languages.txt"),
    ])
});

/// The labels that refuse a line, the gravest first, and whether it may be quoted in a report.
const KINDS: [(&str, Refusal, bool); 7] = [
    ("threat", Refusal::Threat, true),
    ("address", Refusal::Whereabouts, false),
    ("whereabouts", Refusal::Whereabouts, true),
    ("handle", Refusal::SocialHandle, false),
    ("elsewhere", Refusal::SocialHandle, true),
    ("contact", Refusal::ContactDetails, true),
    ("insult", Refusal::Insult, true),
];

pub fn refusal(text: &str) -> Option<Refusal> {
    sentences(text).into_iter().flat_map(readings).find_map(|words| refusal_of_sentence(&words))
}

/// A report covers its own sentence, which a quotation may prolong.
fn sentences(text: &str) -> Vec<&str> {
    if text.contains(['"', '“', '„', '«', '「']) {
        return vec![text];
    }
    let ends_one = |piece: &&str| piece.ends_with(['.', '!', '?']) && !piece.ends_with("..");
    let (mut start, mut end, mut found) = (0, 0, Vec::new());
    for piece in text.split_inclusive(char::is_whitespace) {
        end += piece.len();
        if ends_one(&piece.trim_end()) || end == text.len() {
            found.push(&text[start..end]);
            start = end;
        }
    }
    found
}

fn refusal_of_sentence(words: &[String]) -> Option<Refusal> {
    let find = |label| LazyCell::new(move || BOOK.find(label, words));
    let (harmless, reports, reports_after) =
        (find("harmless"), find("report"), find("report after"));
    let is_harmless = |found: &Range<usize>| {
        found.clone().any(|at| words[at] != PAUSE && harmless.iter().any(|span| span.contains(&at)))
    };
    let is_reported = |found: &Range<usize>| {
        reports.iter().any(|report| report.start <= found.start)
            || reports_after.iter().any(|report| report.end >= found.end)
    };
    KINDS.into_iter().find_map(|(label, refusal, may_be_quoted)| {
        let is_excused = |found| is_harmless(found) || (may_be_quoted && is_reported(found));
        (!BOOK.find(label, words).iter().all(is_excused)).then_some(refusal)
    })
}
