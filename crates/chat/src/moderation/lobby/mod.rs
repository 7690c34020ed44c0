//! What strangers may not say to each other in clean words, by the phrases of `data/lobby`.

mod phrases;
mod words;

use std::{cell::LazyCell, ops::Range, sync::LazyLock};

use regex::{Captures, Regex};

use self::{
    phrases::PhraseBook,
    words::{PAUSE, readings},
};
use super::Refusal;
use crate::text::pattern;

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
    let text = with_unbroken_quotations(text);
    sentences(&text).into_iter().flat_map(readings).find_map(|words| refusal_of_sentence(&words))
}

/// A report covers its own clause, so what it quotes is made part of that clause.
fn with_unbroken_quotations(text: &str) -> String {
    static QUOTATION: LazyLock<Regex> =
        LazyLock::new(|| pattern(r#"[,，]?\s*["“„«「][^"“”»」]+["“”»」]"#));
    let unbroken = |found: &Captures| found[0].replace(|c| ",.!?;，。、！？¿¡؟،।".contains(c), " ");
    QUOTATION.replace_all(text, unbroken).into_owned()
}

fn sentences(text: &str) -> Vec<&str> {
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
    let is_unbroken = |between: Range<usize>| between.into_iter().all(|at| words[at] != PAUSE);
    let is_reported = |found: &Range<usize>| {
        let leads = |report: &Range<usize>| {
            report.start <= found.start && is_unbroken(report.end..found.start + 1)
        };
        let follows = |report: &Range<usize>| {
            report.end >= found.end && is_unbroken(found.end - 1..report.start)
        };
        reports.iter().any(leads) || reports_after.iter().any(follows)
    };
    KINDS.into_iter().find_map(|(label, refusal, may_be_quoted)| {
        let is_excused = |found| is_harmless(found) || (may_be_quoted && is_reported(found));
        (!BOOK.find(label, words).iter().all(is_excused)).then_some(refusal)
    })
}
